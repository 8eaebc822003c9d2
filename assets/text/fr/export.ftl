### Les exports, les mots des graphiques et la lecture du CSV d’un balayage.

ExportError =
    .GifRange = un GIF doit commencer entre le pas {GROUPED($start)} et son dernier pas, {GROUPED($to)}
    .NoPeriod = seul un motif qui se répète a une période à boucler, et celui-ci ne semble pas se répéter
    .NoMotion = il n’y a rien à suivre : ce motif n’est ni un vaisseau, ni un puffeur, ni un râteau
    .Extension = son nom doit finir par {$extensions}{$suggestion}
    .NoCells = {$model} n’a pas de motif de cellules ; enregistrez plutôt une sauvegarde .biotope
    .TooManyVaried = un graphique montre un ou deux réglages qui varient, pas {$varied} ; exportez plutôt un .csv
    .TooManyCourses = un graphique montre l’évolution de {$most} combinaisons au plus, pas de {GROUPED($combinations)} ;
        prenez moins de valeurs, ou tracez un autre résultat, par exemple avec --chart final

ExportWarning =
    .EditsLeftOut = le scénario décrit le départ de cette simulation, sans les modifications faites depuis. Pour y mettre
        les réglages actuels, relancez puis exportez de nouveau

SweepCsvError =
    .NoHeader = sa première ligne n’est pas l’en-tête de ce balayage, `{$columns}` ; supprimez les lignes qui le précèdent,
        ou indiquez un autre fichier
    .MissingColumn = il n’a pas de colonne `{$column}` : il vient d’un autre balayage ou a été modifié ; reprenez avec la
        commande qui l’a commencé, ou indiquez un autre fichier
    .ExtraColumn = cette commande n’a pas de colonne `{$column}` : le fichier vient d’un autre balayage ou a été modifié ;
        reprenez avec la commande qui l’a commencé, supprimez cette colonne, ou indiquez un autre fichier
    .OtherValue = ligne {$line} : elle vient d’un autre balayage, ou a été triée, arrondie ou modifiée : `{$column}` vaut
        `{$cell}` là où cette commande a `{$expected}` ; reprenez avec la commande d’origine, ou indiquez un autre fichier
    .ExtraRow = ligne {$line} : elle vient d’un autre balayage, qui a plus d’essais que cette commande ; reprenez avec la
        commande d’origine, ou indiquez un autre fichier
    .ExtraCell = ligne {$line} : `{$cell}` n’est dans aucune colonne ; supprimez cette valeur, ou indiquez un autre fichier
    .NotANumber = ligne {$line} : `{$column}` vaut `{$cell}`, qui n’est pas un nombre écrit en entier ; corrigez-le, ou
        effacez le fichier à partir de cette ligne

ChartLabel =
    .Tick = Pas
    .Population = Population
    .Edit = Modification
    .WhatIf = En pâle : l’ancien futur
    .AllRuns = Tous les essais
    .UntilSettled = chacun jusqu’à sa stabilisation
    .OfRunsStillGoing = parmi les essais non stabilisés
    .Seed = graine {$seed}
    .Ticks = pas {GROUPED($first)} à {GROUPED($last)}
    .RunsForEachSquare = {GROUPED($runs)} {$runs ->
            [one] essai
           *[other] essais
        } par case, jusqu’au pas {GROUPED($tick)}
    .RunsForEachPoint = {$runs ->
            [one] 1 essai par point, jusqu’au pas {GROUPED($tick)}
           *[other] {GROUPED($runs)} essais par point, jusqu’au pas {GROUPED($tick)}, intervalles de confiance à 95 %
        }
    .RunsForEachLine = {$runs ->
            [one] 1 essai par courbe, jusqu’au pas {GROUPED($tick)}
           *[other] moyennes de {GROUPED($runs)} essais jusqu’au pas {GROUPED($tick)}, bandes de confiance à 95 %
        }

EditLabel =
    .Drawn = Dessiné
    .Erased = Gommé
    .Cleared = Vidé
    .Filled = Rempli
    .Shapes = Forme placée
    .Set = {$setting} : {$value}
