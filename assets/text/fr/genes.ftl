genes = Gènes
    .tip = À gauche, combien ont chaque valeur maintenant. À droite, son évolution, les valeurs basses en bas. Cliquez pour agrandir.
genes-of = Gènes : {$species}
genes-mean = moyenne {$mean}
genes-water = eau
genes-share = Pourcentage de l’espèce
genes-end =
    .slow = lent
    .fast = rapide
    .dark = sombre
    .light = clair
    .start = début
    .now = maintenant

relatives = Éclairer sa famille
    .tip = Un halo pour son parent, ses petits et sa fratrie, un anneau pour les autres descendants de son fondateur
    .counts = Proches : {GROUPED($close)}. Éloignés : {GROUPED($distant)}.

hunt = La chasse
hunt-open = Devenir le prédateur
    .tip = Attrapez des poissons d’un clic, pendant une minute. Les survivants se reproduisent.
hunt-leave = Quitter la chasse
hunt-start = Lancer la chasse
hunt-again = Nouvelle chasse
hunt-replay = Revoir
    .tip = Revoir cette chasse, prise par prise
hunt-seconds = {$seconds} s
hunt-catches = Prises : {$count}
hunt-history = Au fil du temps, les poissons clairs en haut
hunt-story =
    .rules = Vous avez faim. Cliquez sur le plus de poissons possible en une minute. Ceux qui vous échappent ont des petits, qui leur ressemblent.
    .replay = Vous revoyez votre chasse. Regardez l’histogramme pendant que vous prenez les poissons faciles à voir.
    .hidden = Les poissons qui restent ont presque la teinte de l’eau. Aucun n’a changé : vous avez pris ceux que vous voyiez, et les autres ont eu des petits. C’est la sélection naturelle.
    .too-few = Beaucoup de poissons restent faciles à voir, car ils ont pu avoir des petits. Recommencez, attrapez-en davantage et regardez l’histogramme.
    .all-caught = Vous avez attrapé tous les poissons : il n’en reste aucun pour se reproduire.

preset-reef-hunt = Devenir le prédateur
    .about = Attrapez le plus de poissons possible en une minute. Ceux qui vous échappent ont des petits.
