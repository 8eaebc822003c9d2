### Planning, running and resuming sweeps.

SweepError =
    .NoRuns = a sweep needs at least one run of each combination
    .TooManyCombinations = a sweep has at most {GROUPED($most)} combinations; vary fewer values
    .TooManyRuns = a sweep has at most {GROUPED($most)} runs in all; ask for fewer
    .OtherResult = this is from another sweep, or its numbers were rounded or edited: this command gives another result
        for run {$run}; resume with the source and settings that began it, or name another file

ValuesError =
    .VariedTwice = it is varied twice; give all its values in one list
    .Empty = it needs values, such as 1,2,3 or 2..8 or 0.1..0.5:0.1
    .Refused = {$cause}
    .ListedTwice = `{$value}` is listed twice; list it once, and ask for more runs
    .NotARange = `{$range}` is not a range; write it like 2..8, 0.1..0.5:0.1 or 10%..50%:10%
    .Backwards = `{$range}` runs backwards; put the smaller end first
    .NoStep = `{$range}` needs a step above 0, as in 0.1..0.5:0.1
    .TooMany = it can take at most {GROUPED($most)} values; use a larger step

SweepPlace =
    .Combination = with {$values}
    .Run = run {$run}

MeasureLabel =
    .MeanOf = {$species}, mean count
    .FinalOf = {$species}, final count
    .TickSettled = Tick settled
    .MeanCount = Mean count
    .FinalCount = Final count
    .TickOfThoseSettled = Tick settled, of runs that did
