### Large plots, presentation mode and runs side by side. A `.tip` is a tooltip.

dialog-plot = Plot
plot-large = Large plot
plot-phase = Phase plot
plot-choose = Which plot to show
plot-enlarge = Open large
    .tip = Open this plot large, to read, copy, save or present it
plot-readout = {$name}: {$value}
plot-copy = Copy
    .tip = Put the plot on the clipboard
    .not-on-wayland = under Wayland only text can be copied; save the picture instead
plot-save = Save
    .tip = Write the plot to a file
plot-as =
    .png = Picture
    .svg = Vector drawing
    .csv = Numbers
plot-gone = that plot is no longer shown; open it again
plot-copied = Copied to the clipboard
plot-present = Present
    .tip = Show only the world and one large plot (F2)
presentation = Presentation mode
presentation-tick = Tick {GROUPED($tick)}
presentation-leave = Leave
    .tip = Show the panels again (F2 or Esc)
