menu-all = Menu ⏷
play-more = More ⏶
select-all = Select all
chooser-download = Download
panel =
    .tools = Tools
    .lesson = Lesson
    .fold = Hide: {$name}
    .unfold = Show: {$name}

share = Share
    .tip = Copy a link that opens this world as it is now, or this lesson
share-copied = The link is copied.
share-as-file = Save a file to share

LinkError =
    .Place = the link
    .NoWorld = it names no world, and may have been cut off; it needs `source=` or `world=`
    .Twice = it has `{$key}` twice; keep one
    .BothKinds = it has both `source=` and `world=`; keep one
    .NotAlone = `{$key}` can't change a shared world or a lesson; take it out
    .BadSeed = `{$text}` is not a seed; give a whole number
    .Damaged = it is damaged or cut off; ask for it again, and copy all of it
    .Newer = a newer Biotope made it; reload the page while online
    .TooLarge = a link holds at most {$megabytes} MB; share a file
    .TooLong = this is too long for a link: {GROUPED($characters)} characters, where {GROUPED($most)} is the most; share a file

StorageError =
    .Full = the browser's storage is full; save a file to keep this work
    .Forbidden = the browser forbids storage here; save a file to keep this work
    .Damaged = what the browser stored is damaged
file-share = Share as a link
