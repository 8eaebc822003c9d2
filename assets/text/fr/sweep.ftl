### Préparer, lancer et reprendre un balayage.

SweepError =
    .NoRuns = un balayage demande au moins un essai par combinaison
    .RunsOfOneSeed = une graine donne toujours le même essai : chaque graine de la liste sert donc une fois, et non
        {$runs} fois ; retirez --runs, et donnez plus de graines
    .TooManyCombinations = un balayage a au plus {GROUPED($most)} combinaisons ; prenez moins de valeurs
    .TooManyRuns = un balayage a au plus {GROUPED($most)} essais en tout ; demandez-en moins
    .OtherResult = ces nombres viennent d’un autre balayage, ou ont été arrondis ou modifiés : cette commande donne un autre
        résultat pour l’essai {$run} ; reprenez avec la source et les réglages d’origine, ou indiquez un autre fichier

ValuesError =
    .VariedTwice = ce réglage varie deux fois ; donnez toutes ses valeurs dans une seule liste
    .Empty = il faut des valeurs, comme 1,2,3 ou 2..8 ou 0.1..0.5:0.1
    .Refused = {$cause}
    .ListedTwice = `{$value}` figure deux fois ; ne l’écrivez qu’une fois, et demandez plus d’essais
    .NotARange = `{$range}` n’est pas un intervalle ; écrivez par exemple 2..8, 0.1..0.5:0.1 ou 10%..50%:10%
    .NotASeed = `{$value}` n’est pas une graine ; une graine est un entier de 0 à 2^64 − 1
    .ChangesColumns = les espèces sont les colonnes d’un balayage, et ne peuvent donc pas varier ; pour en retirer une de
        certains essais, faites varier son `start`, comme dans sharks.start=0,300
    .NoStep = `{$range}` demande un incrément supérieur à 0, comme dans 0.1..0.5:0.1
    .TooMany = ce réglage peut prendre au plus {GROUPED($most)} valeurs ; augmentez l’incrément

SweepPlace =
    .Combination = avec {$values}
    .Run = essai {$run}

Outcome =
    .Mean = Moyenne sur l’essai
    .Final = Valeur finale
    .Course = Évolution dans le temps
    .Extinction = Risque d’extinction
    .ExtinctionTime = Délai d’extinction
    .Period = Période du cycle
    .Settled = Délai de stabilisation

OutcomeError =
    .Unknown = `{$typed}` n’est pas un résultat ; il faut {LIST($known, "ou")}{$nearest}
    .OfTheWorld = `{$outcome}` concerne le monde entier ; retirez les deux-points et la colonne
    .UnknownColumn = `{$outcome}` n’a pas de colonne `{$typed}`, seulement {LIST($known, "et")}{$nearest}

MeasureLabel =
    .MeanOf = {$species}, effectif moyen
    .FinalOf = {$species}, effectif final
    .MeanOfGene = {$gene}, sur tout l’essai
    .FinalOfGene = {$gene}, à la fin
    .ExtinctionOf = {$species}, risque d’extinction (%)
    .ExtinctionTimeOf = {$species}, délai d’extinction (pas)
    .Extinction = Risque d’extinction (%)
    .ExtinctionTime = Délai d’extinction (pas), si elle a lieu
    .Period = Période (pas), s’il y a un cycle
    .MeanCount = Effectif moyen
    .FinalCount = Effectif final
    .TickOfThoseSettled = Délai de stabilisation (pas), si elle a lieu
