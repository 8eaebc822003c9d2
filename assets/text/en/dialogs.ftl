### The dialogs of the window. A `.tip` is a tooltip.

## Help

key-job =
    .step-size = Double, halve the big step
    .start = Back to the start, edits kept
    .step = One tick
    .run = Run or pause
    .back = One tick back
    .big-step = Big step
    .stage = One stage, in slow motion
    .speed = Faster, slower
    .zoom = Zoom
    .pan = Pan
    .fit = Fit the world in view
    .turn = Flip and turn a shape
    .clear = Clear the selection; with Shift, all else
    .clipboard = Cut, copy, paste, select all
    .undo = Undo, redo
    .file = Open, save, restart
    .escape = Stop, close a dialog, drop the tool
    .help = This help
    .quit = Quit; the worlds are autosaved
help-rules = {$model}: the rules
help-legend = On the board
help-tiles = Coloured by age, a cell is born yellow and turns green, then blue.
help-swimmers = A creature that is short of energy fades.
help-organisms = A creature grows with age, and fades as its energy falls.
help-keys = Keys
help-other-keys = While paused, any other letter or digit steps too. On macOS, Cmd stands for Ctrl.

## Titles

dialog-help = Help
dialog-report = Report
dialog-closing = Closing statistics
dialog-autosaved = Autosaved worlds
dialog-library = Pattern library
dialog-identify = Identify
dialog-experiment = Experiment
dialog-close = Close (Esc)

## The report

report-copy = Copy the report
    .tip = As text, to the clipboard
    .done = Copied the report
closing-stay = Keep playing

## Autosaved worlds

recent-all = All…
    .tip = The other autosaved worlds; also in the File menu
recent-about = Each world that you play or edit is autosaved here, the newest first.
recent-reading = Reading…
recent-none = There are none yet.
recent-resume = Resume
    .tip = Go on with this world; undo comes back here
recent-edited = Tick {GROUPED($tick)}, edited
date = {$day} {$month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } {$year}, {$time}

## Choosing a file

chooser-title-open = Open a pattern, scenario or save
chooser-title-save = Save the run
chooser-title-export = Export
chooser-decimal-comma = Semicolons and decimal commas
    .tip = For spreadsheets in French, German and other such languages
chooser-exists = {$name} exists. Replace it?
chooser-browse = Browse…
    .tip = Use the system's file dialog
chooser-open = Open
chooser-replace = Replace
chooser-write = Write
working = Working…
cancel = Cancel
chooser-path = A path, a library pattern or an apgcode
    .tip = Type a path, or pick one below (Enter)
chooser-no-answer = No file came from the system's dialog. If none showed, type a path or use the list.

## Questions

drop-cells = Some cells won't fit
    .question = {$cells ->
        [one] With {$key} = {$value}, 1 cell would be dropped. Undo brings it back.
       *[other] With {$key} = {$value}, {GROUPED($cells)} cells would be dropped. Undo brings them back.
    }
drop-cells-yes = Drop them
    .tip = Make the change
drop-cells-no = Leave the world as it is (Esc)
unsaved = Your work is not saved
unsaved-folder = Autosave to this folder instead:
    .tip = It is made if it doesn't exist
unsaved-save = Save there
    .tip = Write the worlds that have changed (Enter)
unsaved-cancel = Go back to the game; the autosave is tried again (Esc)
unsaved-quit = Quit anyway
    .tip = The worlds go to the temporary folder if they can (Q)
panicked = The simulation failed
    .kept = That is a fault in Biotope. The last good state, at tick {GROUPED($tick)}, has been kept.
panicked-go-on = Go on from there
    .tip = Close this (Esc)
panicked-save = Save it…
    .tip = Write it to a file

## Identify

identify-selection = Identify the selection
identify-world = Identify the world
    .tip = Ask again, of the cells as they are now
identify-limit = Limit
    .tip = Past so many generations the answer is unknown
identify-idle = There is no answer yet for the cells as they are now.
identify-copy = Copy the apgcode
    .tip = To the clipboard
identify-from = Counted from tick {GROUPED($tick)}.
identify-objects = Objects: click to see them

## The pattern library

library-search = Search by name, kind, discoverer, behaviour, or a period such as p30
    .tip = Every word has to match
discoverer =
    .eater = Bill Gosper's group, 1971
    .octagon = Sol Goodman and Arthur Taber, 1971
library-no-match = No pattern matches that.
library-open = Open
    .tip = As a world of its own, on the endless plane and under its own rule
library-place = Place
    .tip = Pick it up, then click on the board
library-other-rule = It needs another rule than this world's; open it instead
archive-choose = Which pattern of the archive?
