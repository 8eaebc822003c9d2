### The Experiment dialog. A `.tip` is a tooltip.

experiment-hint = Choose what to vary, and press Start. The chart fills in here as the runs finish.
experiment-about = {$title}: many runs from the start, with its settings but for those varied.
experiment-progress = {$done ->
        [0] 0 of {GROUPED($all)} runs
       *[other] {GROUPED($done)} of {GROUPED($all)} runs, {$seconds} s left
    }
experiment-cancel = Stop, and keep the runs that are done
experiment-start = Start
    .tip = Do the runs, on all cores
experiment-table = Table…
    .tip = A CSV row for each run
experiment-chart = Chart…
    .tip = The chart as SVG
experiment-list = Values, with commas between
experiment-from = from
experiment-to = to
experiment-by = by
experiment-number = Drag sideways, or click and type
experiment-vary = Vary
    .tip = One setting gives curves, and two a heat map
experiment-vary-too = And vary
experiment-nothing-else = Nothing else
experiment-each = Each combination
experiment-runs = Runs
    .tip = Each has a seed of its own
experiment-ticks = Ticks
    .tip = The length of a run
experiment-too-large = that is {GROUPED($runs)} runs; past {GROUPED($most)}, use `biotope sweep`
experiment-measure = What to chart
experiment-curves = Band: 95% confidence. Click a dot to watch that run.
experiment-squares = Click a square to watch one of its runs.
experiment-courses = Each line is the mean of its runs, and its band has 95% confidence.
experiment-no-values = No run has had this outcome. Try longer runs, or other settings.
experiment-all-species = All species
    .tip = Which count or gene to chart
experiment-nothing = Nothing
experiment-until = End a run once it settles
    .tip = When its world is dead, stable or oscillating, or a species is gone
