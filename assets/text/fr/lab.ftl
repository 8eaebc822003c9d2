Error =
    .At = {$place} : {$cause}

Place =
    .Line = ligne {$line}
    .StandardInput = l’entrée standard
    .Name = `{$name}`
    .Model = le modèle `{$name}`

SourceError =
    .Unknown = `{$source}` n’est ni un fichier, ni un monde tout prêt, ni un motif de la bibliothèque{$nearest}
        (`biotope list` donne les noms)
    .Empty = il est vide ; un motif, un scénario ou une sauvegarde était attendu
    .Folder = c’est un dossier ; indiquez un de ses fichiers
    .TooLarge = il dépasse la limite de {$megabytes} Mo par fichier ; le format macrocell est plus compact
    .NotASave = ce n’est pas une sauvegarde ; ouvrez-le comme un scénario
    .NotAnArchive = ce n’est ni un dossier ni une archive zip ; il ne contient rien

source-paste-prompt = Collez un motif, puis tapez Ctrl+D sur une ligne vide.

ScenarioError =
    .TooLarge = un scénario fait au plus {$megabytes} Mo ; gardez son motif dans un fichier de motif
    .TooLargeToWrite = le motif est trop grand pour un scénario ; enregistrez plutôt une sauvegarde .biotope
    .NotToml = ce n’est pas du TOML valide : {$cause}
    .Twice = cette clé est donnée deux fois ; n’en gardez qu’une
    .NoModel = un scénario doit avoir une ligne comme `model = "life"` ; les modèles sont {$models}
    .UnknownModel = `{$name}` n’est pas parmi {$models}{$nearest}
    .Section = un scénario n’a pas de sections ; écrivez toutes les clés au premier niveau
    .WrongType = il faut un nombre ou un texte entre guillemets, et non le type {$found}
    .BadSeed = `{$text}` n’est pas un entier de 0 à 2^64 - 1
    .BadCoordinate = `{$text}` n’est pas un entier à moins de deux milliards de 0
    .BadFlag = `{$text}` n’est ni true ni false
    .NotInLibrary = `{$name}` n’est pas dans la bibliothèque{$nearest} (`biotope list life` donne les noms)
    .BadShapes = écrivez par exemple [{"{"} name = "glider", x = -10, y = 4 {"}"}]
    .TooManyShapes = il en faut {$most} au plus ; au-delà, utilisez `pattern`
    .TooVastForShapes = elles ne peuvent pas s’ajouter à un motif si vaste
    .BadShapeKey = une forme n’a que `name`, `x` et `y`
    .ShapeNeedsRule = cette forme demande la règle {$rule} ; donnez-la à `rule`

ScenarioWarning =
    .StatesDropped = {$rule} n’a pas l’état de certaines cellules ({GROUPED($cells)}) ; elles ont été supprimées

SaveError =
    .NotASave = ce n’est pas une sauvegarde de Biotope, ou son début est abîmé ; ouvrez une autre copie
    .NewerFormat = la sauvegarde est au format {$version}, plus récent que ce que lit ce Biotope ({$newest}) ; mettez-le à jour
    .UnknownModel = la sauvegarde a le modèle `{$name}`, inconnu de ce Biotope ; mettez-le à jour, ou ouvrez-la avec le
        programme qui a ajouté ce modèle
    .UnknownValue = la sauvegarde a une valeur de `{$key}` inconnue de ce Biotope ; mettez-le à jour
    .TooLarge = le monde est trop grand pour une sauvegarde qui puisse se rouvrir ; exportez-le plutôt
    .NoMemory = il n’y a pas assez de mémoire pour ouvrir la sauvegarde
    .Damaged = la sauvegarde est abîmée : {$cause} ; ouvrez une autre copie

SaveDamage =
    .CutShort = elle est tronquée
    .Checksum = sa somme de contrôle est fausse
    .ClaimsTooMuch = elle annonce plus de {$megabytes} Mo une fois décompressée
    .WrongLength = elle n’a pas la longueur annoncée
    .Unreadable = son contenu n’a pas de sens
    .ImpossibleEdit = une modification est impossible
    .BrokenCensus = son recensement s’arrête au milieu d’une ligne
    .BadNumber = un nombre manque ou est trop long
