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

CountError =
    .NotWhole = `{$text}` is not a whole number; write it like 1000, 1e6 or 2^40
    .TooLarge = `{$text}` is too large; the most is 2^{$bits}

## Settings

SettingError = `{$key}`: {$problem}

KeyError =
    .Unknown = {$model} has no such setting{$nearest} (`biotope list {$name}` shows them all)

ValueError =
    .Unexpected = `{$text}` is not {$expected}{$nearest}
    .NoSquares = `{$text}` has no squares; each side must be at least 1
    .SideTooLong = `{$text}` is too large; a side can be at most {GROUPED($most)}
    .TooManySquares = `{$text}` has {GROUPED($area)} squares; the most is {GROUPED($most)}

Expected =
    .Size = a size such as 100x80
    .SizeOrUnbounded = a size such as 100x80, or `unbounded`
    .Whole = a whole number from {$min} to {GROUPED($max)}
    .Probability = a probability from 0 to 1
    .Amount = a count such as 200, or a share up to 100%
    .Choice = one of {$choices}

arrays-setting-engine = Engine
    .meaning = Whether creatures are entities or lie in flat arrays; both give the same run

## Worlds

Settled =
    .Dead = dead
    .Stable = stable
    .Oscillating = oscillating, period {$period}
    .Gone = {LIST($species, "and")} died out

ModelError =
    .Damaged = the saved world is damaged: {$cause}
    .NoSuchSpecies = {$model} has no species number {$species}
    .NoSuchAction = {$model} has no action number {$action}
    .OnlyAtStart = `{$key}` only shapes the start of a run; restart to change it
    .Founding = the model's founding system could not run: {$cause}

Damage =
    .Unreadable = its contents make no sense
    .WrongSize = its board is not of the size in its settings
    .Misnumbered = its creatures are misnumbered
    .TalliesOutOfRange = its tallies are out of range
    .TicksOutOfOrder = its ticks are out of order
    .NoRoom = there is no room for a creature at {$x}, {$y}
    .ImpossibleCreature = no creature can be like the one at {$x}, {$y}

## Cards and reports

CreatureFact =
    .Energy = Energy
    .Energy-value = {GROUPED($energy)}
    .Age = Age
    .Age-value = {GROUPED($age)}
    .Gestation = Gestation
    .Gestation-value = {GROUPED($gestation)}

ReportHeading =
    .World = World
    .World-value = {$model}, tick {GROUPED($tick)}
    .Status = Status
    .Status-value = {$settled}

CensusRow =
    .Now = Now
    .Least = Least
    .Most = Most

report-ages = Alive by age

## Adding a model

DefinitionError =
    .BadName = a name begins with a lower-case letter, and has only those, digits and hyphens
    .NameTaken = a model, a preset or a library pattern has that name already; choose another with `named`
    .BadKey = the key `{$key}` must begin with a lower-case letter, and have only those, digits and underscores
    .KeyTaken = the key `{$key}` is given twice, or is one that scenarios or CSV files use; choose another
    .NoSize = its settings must ask the form for `size`
    .SpeciesCount = it needs from 1 to {$most} species
    .BadDefault = the default of `{$key}` is out of range: {$problem}
    .SavesOnlyItsOwn = a built-in model saves only its own components and resources
    .UnorderedSystems = its systems have no fixed order; list them in one flat tuple for each stage. {$cause}
    .BadWords = line {$line} of its words is not Fluent: {$cause}
