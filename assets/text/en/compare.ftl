compare = Two runs side by side
    .tip = A second run steps together with this one, with one thing changed
compare-end = End the comparison
compare-change = The second run has another
    .tip = All else is the same, your edits included
compare-behind = Catching up: {GROUPED($tick)}
compare-dashed = Dashed lines: {$difference}
