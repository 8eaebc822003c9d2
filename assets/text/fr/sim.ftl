Suggestion =
    .Nothing = {""}
    .Nearest = {"\u00A0"}; vouliez-vous dire `{$name}` ?

TextWarning =
    .BytesReplaced = une partie du fichier n’est pas en UTF-8 et s’affiche � ; enregistrez-le en UTF-8 pour garder ces lettres

IoError =
    .NotFound = ce fichier ou ce dossier n’existe pas ; vérifiez le chemin
    .PermissionDenied = accès refusé ; vérifiez les droits, ou prenez un autre chemin
    .ReadOnly = le disque est en lecture seule ; enregistrez ailleurs
    .DiskFull = le disque est plein ; faites de la place, ou enregistrez ailleurs
    .QuotaExceeded = votre quota de disque est épuisé ; faites de la place, ou enregistrez ailleurs
    .FileTooLarge = le fichier est plus grand que ce que le système permet ici ; enregistrez ailleurs
    .BrokenPipe = plus rien ne lit la sortie
    .Other = {$words}

CountError =
    .NotWhole = `{$text}` n’est pas un entier ; écrivez par exemple 1000, 1e6 ou 2^40
    .TooLarge = `{$text}` est trop grand ; le maximum est 2^{$bits}

SettingError = `{$key}` : {$problem}

KeyError =
    .Unknown = {$model} n’a pas ce réglage{$nearest} (`biotope list {$name}` les donne tous)

ValueError =
    .Unexpected = `{$text}` n’est pas {$expected}{$nearest}
    .NoSquares = `{$text}` n’a aucune case ; chaque côté doit valoir au moins 1
    .SideTooLong = `{$text}` est trop grand ; un côté mesure au plus {GROUPED($most)}
    .TooManySquares = `{$text}` a {GROUPED($area)} cases ; le maximum est {GROUPED($most)}

Expected =
    .Size = une taille comme 100x80
    .SizeOrUnbounded = une taille comme 100x80, ou `unbounded` (infini)
    .Whole = un entier de {$min} à {GROUPED($max)}
    .Probability = une probabilité de 0 à 1
    .Amount = un nombre comme 200, ou une part jusqu’à 100 %
    .Choice = parmi {$choices}

arrays-setting-engine = Moteur
    .meaning = Si les créatures sont des entités ou sont rangées dans des tableaux ; la simulation est la même

Settled =
    .Dead = mort
    .Stable = stable
    .Oscillating = oscillant, période {$period}
    .Gone = extinction : {LIST($species, "et")}

ModelError =
    .Damaged = le monde enregistré est abîmé : {$cause}
    .NoSuchSpecies = {$model} n’a pas d’espèce numéro {$species}
    .NoSuchAction = {$model} n’a pas d’action numéro {$action}
    .OnlyAtStart = `{$key}` ne règle que le départ ; relancez pour le changer
    .Founding = le système de départ du modèle n’a pas pu s’exécuter : {$cause}

Damage =
    .Unreadable = son contenu n’a pas de sens
    .WrongSize = son plateau n’a pas la taille de ses réglages
    .Misnumbered = ses créatures sont mal numérotées
    .TalliesOutOfRange = ses totaux sont hors limites
    .TicksOutOfOrder = ses pas sont dans le désordre
    .NoRoom = il n’y a pas de place pour une créature en {$x}, {$y}
    .ImpossibleCreature = la créature en {$x}, {$y} est impossible

CreatureFact =
    .Energy = Énergie
    .Energy-value = {GROUPED($energy)}
    .Age = Âge
    .Age-value = {GROUPED($age)}
    .Gestation = Gestation
    .Gestation-value = {GROUPED($gestation)}

ReportHeading =
    .World = Monde
    .World-value = {$model}, pas {GROUPED($tick)}
    .Status = État
    .Status-value = {$settled}

CensusRow =
    .Now = Maintenant
    .Least = Minimum
    .Most = Maximum

report-ages = Vivants par âge

DefinitionError =
    .BadName = un nom commence par une minuscule, et n’a que des minuscules, des chiffres et des tirets
    .NameTaken = un modèle, un monde tout prêt ou un motif porte déjà ce nom ; choisissez-en un autre avec `named`
    .BadKey = la clé `{$key}` doit commencer par une minuscule, et n’avoir que des minuscules, des chiffres et des tirets bas
    .KeyTaken = la clé `{$key}` est donnée deux fois, ou sert aux scénarios ou aux fichiers CSV ; choisissez-en une autre
    .NoSize = ses réglages doivent demander `size` au formulaire
    .SpeciesCount = il lui faut de 1 à {$most} espèces
    .BadDefault = la valeur par défaut de `{$key}` est hors limites : {$problem}
    .SavesOnlyItsOwn = un modèle intégré n’enregistre que ses propres composants et ressources
    .UnorderedSystems = ses systèmes n’ont pas d’ordre fixe ; listez-les dans un seul tuple par phase. {$cause}
    .BadWords = la ligne {$line} de ses textes n’est pas du Fluent : {$cause}
