## How worlds are drawn

view-reduced-motion = Animations réduites
    .tip = Les créatures sautent de case en case et restent immobiles, sans scintillement ni fondu
minimap = Carte du monde
    .tip = Cliquez ou faites glisser pour regarder à cet endroit
help-shades = Une créature est aussi claire que sa teinte, et se voit mal dans une eau de même teinte. Les rapides sont fines, les lentes sont rondes.
