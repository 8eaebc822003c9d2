### Exports, the words on charts, and reading a sweep's CSV.

ExportError =
    .GifRange = a GIF has to begin between tick {GROUPED($start)} and its last tick, {GROUPED($to)}
    .NoPeriod = there is no period to loop, since this is no Life pattern that repeats
    .NoMotion = there is nothing to track, since this pattern is no spaceship, puffer or rake
    .Extension = its name must end in {$extensions}{$suggestion}
    .NoCells = {$model} has no pattern of cells; write a .biotope save instead
    .TooManyVaried = a chart shows one or two varied settings, not {$varied}; write a .csv instead
    .TooManyCourses = a chart shows the courses of at most {$most} combinations, not {GROUPED($combinations)}; vary fewer
        values, or chart another outcome, as with --chart final

ExportWarning =
    .EditsLeftOut = the scenario is how this run began, without the edits made since. To have the present settings in it,
        restart and export again

SweepCsvError =
    .NoHeader = its first row is not this sweep's header, `{$columns}`; remove any rows above that, or name another file
    .MissingColumn = it has no column `{$column}`, so it is from another sweep or was edited; give the command that
        began it, or name another file
    .ExtraColumn = this command has no column `{$column}`, so the file is from another sweep or was edited; give the
        command that began it, remove that column, or name another file
    .OtherValue = line {$line}: this is from another sweep, or was sorted, rounded or edited: `{$column}` is `{$cell}` where this
        command has `{$expected}`; give the command that began it, or name another file
    .ExtraRow = line {$line}: this is from another sweep, which has more runs than this command; give the command
        that began it, or name another file
    .ExtraCell = line {$line}: `{$cell}` is in none of the columns; remove it, or name another file
    .NotANumber = line {$line}: `{$column}` is `{$cell}`, which is not a number written out in full; correct it, or
        delete the file from that line on

ChartLabel =
    .Tick = Tick
    .Population = Population
    .Edit = Edit
    .WhatIf = Faint: the earlier future
    .AllRuns = All runs
    .UntilSettled = each until it settled
    .OfRunsStillGoing = of runs not yet settled
    .Seed = seed {$seed}
    .Ticks = ticks {GROUPED($first)} to {GROUPED($last)}
    .RunsForEachSquare = {GROUPED($runs)} {$runs ->
            [one] run
           *[other] runs
        } to tick {GROUPED($tick)} for each square
    .RunsForEachPoint = {$runs ->
            [one] 1 run to tick {GROUPED($tick)} for each point
           *[other] {GROUPED($runs)} runs to tick {GROUPED($tick)} for each point, with 95% confidence intervals
        }
    .RunsForEachLine = {$runs ->
            [one] 1 run to tick {GROUPED($tick)} for each line
           *[other] means of {GROUPED($runs)} runs to tick {GROUPED($tick)}, in 95% confidence bands
        }

EditLabel =
    .Drawn = Drawn
    .Erased = Erased
    .Cleared = Cleared
    .Filled = Filled
    .Shapes = Shape placed
    .Set = {$setting}: {$value}
