### La boîte de dialogue Expérience. Un `.tip` est une infobulle.

experiment-hint = Choisissez quoi faire varier, puis appuyez sur Lancer. Le graphique se remplit ici au fil des essais.
experiment-about = {$title} : de nombreux essais depuis le départ, avec les mêmes réglages sauf ceux qui varient.
experiment-progress = {$done ->
        [0] Essais : 0 sur {GROUPED($all)}
       *[other] Essais : {GROUPED($done)} sur {GROUPED($all)}, encore {$seconds} s
    }
experiment-cancel = Arrêter, en gardant les essais terminés
experiment-start = Lancer
    .tip = Faire les essais, sur tous les cœurs du processeur
experiment-table = Tableau…
    .tip = Une ligne de CSV par essai
experiment-chart = Graphique…
    .tip = Le graphique en SVG
experiment-list = Des valeurs, séparées par des virgules
experiment-from = de
experiment-to = à
experiment-by = par
experiment-number = Faites glisser de côté, ou cliquez et tapez
experiment-vary = Faire varier
    .tip = Un réglage donne des courbes, deux donnent une carte de chaleur
experiment-vary-too = Et aussi
experiment-nothing-else = Rien d’autre
experiment-each = Par combinaison
experiment-runs = Essais
    .tip = Chacun a sa propre graine
experiment-ticks = Pas
    .tip = La durée d’un essai
experiment-too-large = cela fait {GROUPED($runs)} essais ; au-delà de {GROUPED($most)}, utilisez `biotope sweep`
experiment-measure = Que tracer
experiment-curves = Bande : confiance à 95 %. Cliquez sur un point pour voir cet essai.
experiment-squares = Cliquez sur une case pour voir un de ses essais.
experiment-courses = Chaque courbe est la moyenne de ses essais, avec sa bande de confiance à 95 %.
experiment-no-values = Aucun essai n’a donné ce résultat. Allongez les essais, ou changez de réglages.
experiment-all-species = Toutes les espèces
    .tip = L’effectif ou le gène à tracer
experiment-nothing = Rien
experiment-until = Arrêter un essai stabilisé
    .tip = Quand son monde est mort, stable ou oscillant, ou qu’une espèce a disparu
