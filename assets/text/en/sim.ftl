### What all models share. A message that is named like a Rust type has an attribute for each of its variants.

Suggestion =
    .Nothing = {""}
    .Nearest = ; did you mean `{$name}`?

TextWarning =
    .BytesReplaced = some of the file is not UTF-8, and shows as �; save it as UTF-8 to keep those letters

IoError =
    .NotFound = no such file or folder; check the path
    .PermissionDenied = permission denied; check the access rights, or use another path
    .ReadOnly = the disk is read-only; write somewhere else
    .DiskFull = the disk is full; make room, or write somewhere else
    .QuotaExceeded = your share of the disk is used up; make room, or write somewhere else
    .FileTooLarge = the file is larger than the system allows here; write somewhere else
    .BrokenPipe = nothing reads the output any more
    .Other = {$words}
