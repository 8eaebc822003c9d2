### Writing files.

Writing = can't write {$path}

DiskError =
    .NotAFile = it is a folder or a device; name a file
    .NoFolder = there is no folder {$folder}; create it first
    .LinkLoop = its symbolic links go round in a circle
    .Locked = a running sweep or another program has locked it; wait for that to end, or name another file
