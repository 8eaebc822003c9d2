### Planning, running and resuming sweeps.

SweepError =
    .NoRuns = a sweep needs at least one run of each combination
    .RunsOfOneSeed = a seed always gives the same run, so each listed seed is run once, not {$runs} times; leave out
        --runs, and list more seeds
    .TooManyCombinations = a sweep has at most {GROUPED($most)} combinations; vary fewer values
    .TooManyRuns = a sweep has at most {GROUPED($most)} runs in all; ask for fewer
    .OtherResult = this is from another sweep, or its numbers were rounded or edited: this command gives another result
        for run {$run}; give the source and settings that began it, or name another file

ValuesError =
    .VariedTwice = it is varied twice; give all its values in one list
    .Empty = it needs values, such as 1,2,3 or 2..8 or 0.1..0.5:0.1
    .Refused = {$cause}
    .ListedTwice = `{$value}` is listed twice; list it once, and ask for more runs
    .NotARange = `{$range}` is not a range; write it like 2..8, 0.1..0.5:0.1 or 10%..50%:10%
    .NotASeed = `{$value}` is not a seed; a seed is a whole number from 0 to 2^64 − 1
    .ChangesColumns = the species are a sweep's columns, so they can't be varied; to leave one out of some runs, vary its
        `start`, as in sharks.start=0,300
    .NoStep = `{$range}` needs a step above 0, as in 0.1..0.5:0.1
    .TooMany = it can take at most {GROUPED($most)} values; use a larger step

SweepPlace =
    .Combination = with {$values}
    .Run = run {$run}

Outcome =
    .Mean = Mean over the run
    .Final = Final value
    .Course = Course through time
    .Extinction = Chance of extinction
    .ExtinctionTime = Time to extinction
    .Period = Period of the cycle
    .Settled = Tick settled

OutcomeError =
    .Unknown = `{$typed}` is not an outcome, which is {LIST($known, "or")}{$nearest}
    .OfTheWorld = `{$outcome}` is about the whole world; leave out the colon and the column
    .UnknownColumn = `{$outcome}` has no column `{$typed}`, only {LIST($known, "and")}{$nearest}

MeasureLabel =
    .MeanOf = {$species}, mean count
    .FinalOf = {$species}, final count
    .MeanOfGene = {$gene}, over the run
    .FinalOfGene = {$gene}, at the end
    .ExtinctionOf = {$species}, chance of extinction (%)
    .ExtinctionTimeOf = {$species}, tick of extinction
    .Extinction = Chance of extinction (%)
    .ExtinctionTime = Tick of extinction, of runs that had one
    .Period = Period in ticks, of runs that had a cycle
    .MeanCount = Mean count
    .FinalCount = Final count
    .TickOfThoseSettled = Tick settled, of runs that did
