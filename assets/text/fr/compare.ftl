compare = Deux simulations côte à côte
    .tip = Une seconde simulation avance avec celle-ci, avec une seule différence
compare-end = Terminer la comparaison
compare-change = La seconde change
    .tip = Tout le reste est identique, vos modifications comprises
compare-behind = Rattrapage : {GROUPED($tick)}
compare-dashed = En pointillés : {$difference}
