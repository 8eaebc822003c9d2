### Opening sources, scenarios and saves.

Error =
    .At = {$place}: {$cause}

Place =
    .Line = line {$line}
    .StandardInput = standard input
    .Name = `{$name}`
    .Model = the model `{$name}`

SourceError =
    .Unknown = `{$source}` is not a file, a preset or a library pattern{$nearest} (`biotope list` shows the names)
    .Empty = it is empty; a pattern, a scenario or a save was expected
    .Folder = it is a folder; name one of the files in it
    .TooLarge = it is past the limit of {$megabytes} MB for a file; macrocell holds large patterns in less
    .NotASave = it is not a save; open it as a scenario
    .NotAnArchive = it is neither a folder nor a zip archive, so nothing lies in it

source-paste-prompt = Paste a pattern, then press Ctrl+D on an empty line.

ScenarioError =
    .TooLarge = a scenario is at most {$megabytes} MB; keep its pattern in a pattern file
    .TooLargeToWrite = the pattern is too large for a scenario; write a .biotope save instead
    .NotToml = this is not valid TOML: {$cause}
    .Twice = it is given twice; keep one
    .NoModel = a scenario needs a line such as `model = "life"`; the models are {$models}
    .UnknownModel = `{$name}` is not one of {$models}{$nearest}
    .Section = a scenario has no sections; write every key at the top level
    .WrongType = it takes a number or a text in quotes, and no {$found}
    .BadSeed = `{$text}` is not a whole number from 0 to 2^64 - 1
    .BadCoordinate = `{$text}` is not a whole number within two billion of 0
    .BadFlag = `{$text}` is neither true nor false
    .NotInLibrary = `{$name}` is not in the library{$nearest} (`biotope list life` shows the names)
    .BadShapes = write it like [{"{"} name = "glider", x = -10, y = 4 {"}"}]
    .TooManyShapes = there can be at most {$most}; use `pattern` for more
    .TooVastForShapes = they can't be added to so vast a pattern
    .BadShapeKey = a shape has only a `name`, an `x` and a `y`
    .ShapeNeedsRule = that shape needs the rule {$rule}; set `rule` to it

ScenarioWarning =
    .StatesDropped = {$rule} lacks the state of {GROUPED($cells)} of the cells; they were dropped

SaveError =
    .NotASave = this is not a Biotope save, or its beginning is damaged; open another copy
    .NewerFormat = the save is in format {$version}, which is newer than this Biotope reads ({$newest}); upgrade to open it
    .UnknownModel = the save has the model `{$name}` that this Biotope doesn't know; upgrade, or open it with the program
        that added that model
    .UnknownValue = the save has a value of `{$key}` that this Biotope doesn't know; upgrade to open it
    .TooLarge = the world is too large for a save that would open again; export it instead
    .NoMemory = there is not enough memory to open the save
    .Damaged = the save is damaged: {$cause}; open another copy

SaveDamage =
    .CutShort = it is cut short
    .Checksum = its checksum is wrong
    .ClaimsTooMuch = it claims to unpack to more than {$megabytes} MB
    .WrongLength = it is not as long as it claims
    .Unreadable = its contents make no sense
    .ImpossibleEdit = an edit is impossible
    .BrokenCensus = its census ends in the middle of a row
    .BadNumber = a number is missing or too long
