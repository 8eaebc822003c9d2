### What the window's runner says.

RunnerMessage =
    .NoRoomToTurn = turned, the selection wouldn't fit on the board
    .NothingToTrack = there is no spaceship, puffer or rake to track; select one by itself
    .NoFolder = open a file first, to go through its folder
    .NoMoreFiles = the folder has no more pattern files that way
    .Wrote = wrote {$path}
    .CopiedCells = copied {GROUPED($cells)} cells as RLE
    .CutCells = cut {GROUPED($cells)} cells as RLE
    .TooManyToCopy = {GROUPED($cells)} cells are too many for the clipboard; export them as macrocell
    .CopiedCommandLine = Copied: `{$line}`
    .NoCommandLine = no command repeats a run that was pasted, drawn in, or given a new setting on the way;
        save it and run the save
    .Clipboard = the clipboard
    .PastedTitle = Pasted pattern
    .PastedNothing = the pasted pattern has no cells
    .PastedAsWorld = the pattern needs another rule or board, so it opened as its own world. Undo goes back
    .EditsKept = restarted with what you drew before the first tick. Presets has the worlds without it
    .EditNotKept = some of what you drew before the first tick doesn't fit the new start: {$cause}
    .Died = {$cause} That was by tick {GROUPED($tick)}.
    .Vanished = It is no longer in this world.
    .AutosavingTo = until you quit, autosaves go to {$folder}; File, Recent files lists them
    .AutosaveUnreadable = an autosave can't be read, and is left as it is: {$cause}
    .AutosaveRescued = the autosave failed: {$cause}. Your work is in {$paths} instead; move it somewhere safe
    .AutosaveLost = the autosave failed, and your latest work is not saved: {$cause}
    .PreferencesUnreadable = {$cause}. Until it is mended or removed, preferences aren't kept
    .PreferencesUnwritable = preferences aren't kept: {$cause}
