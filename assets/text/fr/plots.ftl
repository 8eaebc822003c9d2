### Les grands graphiques et le mode présentation. Un `.tip` est une infobulle.

dialog-plot = Graphique
plot-large = Grand graphique
plot-phase = Portrait de phase
plot-choose = Le graphique à afficher
plot-enlarge = Agrandir
    .tip = Ouvrir ce graphique en grand, pour le lire, le copier, l’enregistrer ou le présenter
plot-readout = {$name} : {$value}
plot-copy = Copier
    .tip = Mettre le graphique dans le presse-papiers
    .not-on-wayland = sous Wayland, seul du texte peut être copié ; enregistrez plutôt l’image
plot-save = Enregistrer
    .tip = Écrire le graphique dans un fichier
plot-as =
    .png = Image
    .svg = Dessin vectoriel
    .csv = Nombres
plot-gone = ce graphique n’est plus affiché ; rouvrez-le
plot-copied = Copié dans le presse-papiers
plot-present = Présenter
    .tip = N’afficher que le monde et un grand graphique (F2)
presentation = Mode présentation
presentation-tick = Pas {GROUPED($tick)}
presentation-leave = Sortir
    .tip = Réafficher les panneaux (F2 ou Échap)
