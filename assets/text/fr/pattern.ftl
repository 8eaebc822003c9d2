-pattern-formats = Biotope lit les formats RLE, texte brut, dblife, Life 1.05 et 1.06, macrocell et les apgcodes

PatternError =
    .OnLine = ligne {$line} : {$cause}
    .TooLong = le texte du fichier dépasse la limite de {$megabytes} Mo ; le format macrocell est plus compact
    .DamagedGzip = les données gzip sont abîmées ou tronquées ; récupérez de nouveau le fichier
    .GzippedTwice = le fichier est compressé deux fois par gzip ; décompressez-le une fois
    .Zip = les archives zip ne sont pas prises en charge ; décompressez-la et ouvrez un de ses motifs
    .MCell = les fichiers MCell (.mcl) ne sont pas pris en charge ; Golly peut les enregistrer en RLE
    .Script = les scripts Python et Lua ne sont pas pris en charge ; lancez-le dans Golly et enregistrez le motif
    .RuleTable = les tables de règles ne sont pas prises en charge
    .NotText = ce n’est pas un motif : il contient des octets nuls, donc ce n’est pas du texte, ou c’est de l’UTF-16 sans
        marque d’ordre des octets ; enregistrez le texte en UTF-8
    .Empty = le fichier est vide ; {-pattern-formats}
    .OnlyComments = le fichier s’arrête après ses commentaires, sans aucune cellule
    .NoPattern = ce n’est pas un motif ; {-pattern-formats}
    .BareCoordinates = si ce sont des coordonnées de cellules, mettez `#Life 1.06` en première ligne
    .Unexpected = `{$symbol}` inattendu parmi les cellules, qui s’écrivent avec `{$alphabet}`
    .Interrupted = du texte interrompt les cellules, qui reprennent à la ligne {$resumed} ; enlevez l’un ou les autres
    .CellsAmongText = des cellules et du texte partagent cette ligne ; mettez les cellules sur une ligne à part
    .TwoRules = le fichier nomme deux règles, {$first} et {$second} ; enlevez-en une
    .State = une cellule a l’état {$state}, mais ceux de la règle s’arrêtent à {$last} ; vérifiez la règle de l’en-tête
    .ZeroCount = un compte de 0 peut signifier une cellule ou aucune ; enlevez-le
    .Position = `Pos` prend deux entiers, comme dans Pos=-3,10
    .Generation = la génération doit être un entier positif ou nul
    .TooFar = les cellules vont à plus de 2^62 cases ; seul le format macrocell le permet
    .TooManyBlocks = les cellules dépassent la limite de {$most} blocs de 64x64 ; le format macrocell en contient plus
    .TooManyDying = la limite de {$most} cellules mourantes est dépassée
    .TooVastForDying = le motif est trop grand ou trop lointain pour une règle Generations
    .HeaderSize = dans l’en-tête, `{$key}` doit être un entier, comme dans x = 3, y = 3
    .RuleAfterCells = la règle vient après les premières cellules ; placez-la au-dessus
    .EndsInRun = le fichier s’arrête au milieu d’une série ; il semble tronqué
    .NoRuns = aucune série ne suit l’en-tête ; le fichier semble tronqué
    .AmbiguousSpaces = ces espaces peuvent être des cellules mortes ou un retrait ; écrivez `.` pour une cellule morte
    .Corner = `#P` prend deux entiers, comme dans `#P -3 10`
    .Coordinates = une cellule s’écrit avec deux entiers, comme dans `-3 10`
    .SeveralApgcodes = il y a plusieurs apgcodes ; gardez celui à ouvrir
    .EmptyApgcode = l’apgcode n’a aucune cellule après son `_`
    .ApgcodeStates = les apgcodes à plus de deux états ne sont pas pris en charge
    .ApgcodeGap = dans un apgcode, `y` doit être suivi d’un chiffre ou d’une lettre
    .ApgcodeSymbol = `{$symbol}` inattendu dans l’apgcode
    .ApgcodePopulation = l’apgcode annonce {$stated} cellules mais en dessine {$drawn} ; cherchez une faute de frappe
    .Timeline = les chronologies de Golly ne sont pas prises en charge ; supprimez-la dans Golly et enregistrez de nouveau
    .Leaf = une feuille a au plus 8 lignes de 8 cellules
    .Branch = un nœud s’écrit avec cinq nombres : son niveau, puis ses quatre quarts
    .MisplacedLeaf = une feuille de 8x8 ne peut pas suivre des nœuds de niveau 1
    .Level = le niveau {$level} est hors limites : ici, les niveaux vont de {$least} à {$most}
    .UndefinedNode = le nœud {$node} n’est pas encore défini
    .NodeLevel = le nœud {$node} est de niveau {$found}, alors qu’il faut le niveau {$needed}
    .TooManyNodes = la limite de {$most} nœuds est dépassée
    .NoRoot = le dernier nœud n’est pas le plus grand ; le fichier est peut-être tronqué
    .TooVastToList = le motif est trop grand ou trop lointain pour être écrit cellule par cellule ; choisissez macrocell (.mc)
    .DyingInPlaintext = le texte brut ne peut pas contenir les cellules mourantes d’une règle Generations ; choisissez RLE (.rle)
    .TooLargeForPlaintext = {$size}, c’est trop grand pour le texte brut ; choisissez RLE (.rle)

PatternWarning =
    .CellDropped = 1 cellule hors du plateau a été supprimée
    .CellsDropped = {$count} cellules hors du plateau ont été supprimées
    .TextIgnored = le texte à partir de la ligne {$line} n’a pas été lu comme des cellules
    .EarlierPattern = un autre motif commence à la ligne {$line} et a été ignoré ; mettez-le dans un fichier à part
    .LaterPattern = un autre motif commence à la ligne {$line} ; seul le premier a été lu
    .ScriptIgnored = la commande {$command} du script LifeViewer n’a pas été exécutée ; les cellules qu’elle ajoute manquent
    .NoEnd = le fichier s’arrête sans `!` à la rangée {$row} sur {$height} ; il est peut-être tronqué
    .UnusedNodes = certains nœuds ne font pas partie du dernier ; le fichier est peut-être tronqué
    .History = LifeHistory s’ouvre avec la règle de Conway, sans ses annotations
    .HistoryBarrier = l’état 6 de LifeHistory bloque les naissances, mais n’est ici qu’une cellule morte ; le motif peut
        évoluer autrement
    .TooLargeForGolly = Golly lit mal un RLE dont la taille ou les coordonnées dépassent 2^31, comme ici ; pour Golly,
        choisissez macrocell (.mc)

RuleError =
    .TooLong = la règle dépasse la limite de {$most} octets
    .Empty = la règle est vide ; écrivez par exemple B3/S23
    .Lists = une règle a une liste pour la naissance et une pour la survie, comme B3/S23, et parfois un nombre d’états,
        comme B2/S/C3
    .Unexpected = `{$symbol}` inattendu dans la règle ; écrivez par exemple B3/S23
    .Count = avec cette règle, une cellule a au plus {$most} voisines ; le nombre ne peut pas être {$count}
    .Letter = `{$count}{$letter}` n’est pas une disposition de voisines ; les lettres de {$count} sont {$known}
    .LettersOffMoore = les lettres de Hensel ne sont pas prises en charge avec un voisinage hexagonal ou de von Neumann
    .States = le nombre d’états doit aller de 2 à 256, comme dans B2/S/C3
    .AmbiguousStates = `C` peut être une lettre de Hensel ou le nombre d’états ; écrivez `c` pour l’une ou `/C` pour l’autre
    .UnknownName = Biotope ne connaît pas la règle `{$name}` et ne lit pas les tables de règles ; écrivez une règle comme
        B3/S23 ou un nom comme HighLife{$nearest}
    .Unsupported = Biotope ne prend pas en charge {$family}
    .Board = un plateau s’écrit `:T40,30` pour un tore ou `:P40,30` pour des murs, avec des côtés jusqu’à {$most}, et 0 pour
        l’infini
    .UnwantedBoard = ici, le plateau se règle à part ; enlevez ce qui commence à `:`

RuleFamily =
    .LargerThanLife = les règles Larger than Life
    .Wolfram = les règles à une dimension de Wolfram
    .Map = les règles MAP
    .Margolus = les règles par blocs de Margolus
    .Triangular = les règles sur grille triangulaire
    .Tripod = les règles à trois voisines hexagonales (`HT`)
    .Alternating = les règles alternées, jointes par `|`
    .History = les règles History autres que LifeHistory
    .Super = les règles Super
    .GenerationsWithB0 = les règles Generations avec B0
    .ShiftedTorus = les tores décalés
    .KleinBottle = les bouteilles de Klein (`:K`)
    .CrossSurface = les plans projectifs (`:C`)
    .Sphere = les sphères (`:S`)

EngineError =
    .OutOfMemory = le motif demande plus que les {$mebibytes} Mio permis par le réglage `memory` ; augmentez-le pour continuer
    .TooVastForTiles = le motif est trop vaste pour le moteur `tiles` ; utilisez `hashlife`
    .TooFarForTiles = le moteur `tiles` ne va pas à plus de 2^62 cases de l’origine ; utilisez `hashlife`
    .RuleNotForHashLife = HashLife ne calcule que les règles à deux états sans B0, ce que {$rule} n’est pas ; mettez `engine`
        sur `auto`
    .TooDeep = le motif dépasserait la limite de 2^{$levels} cellules de côté ; demandez moins de générations
    .TooLargeToCopy = la zone est trop grande pour être copiée ; choisissez-en une plus petite

Category =
    .StillLife = Structures stables
    .Oscillator = Oscillateurs
    .Spaceship = Vaisseaux
    .Gun = Canons
    .Puffer = Locomotives
    .Methuselah = Mathusalems
    .OtherRule = Autres règles
