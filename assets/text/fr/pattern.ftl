-pattern-formats = Biotope lit les formats RLE, texte brut, dblife, Life 1.05 et 1.06, macrocell, MCell, PNG, BMP, zip et les apgcodes

PatternError =
    .OnLine = ligne {$line} : {$cause}
    .TooLong = le texte du fichier dépasse la limite de {$megabytes} Mo ; le format macrocell est plus compact
    .DamagedGzip = les données gzip sont abîmées ou tronquées ; récupérez de nouveau le fichier
    .GzippedTwice = le fichier est compressé deux fois par gzip ; décompressez-le une fois
    .Script = les scripts Python et Lua ne sont pas pris en charge ; lancez-le dans Golly et enregistrez le motif
    .RuleTable = cette table n’a pas de ligne `@RULE` ; mettez `@RULE Nom` et `@TABLE` au-dessus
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
    .TooLargeForPlaintext = {$size}, c’est trop grand pour le texte brut ; choisissez RLE (.rle)
    .InArchive = {$name} : {$cause}
    .DamagedArchive = l’archive est abîmée ou tronquée ; téléchargez-la de nouveau
    .LockedArchive = il a un mot de passe, ou n’est pas compressé par deflate ; décompressez-le d’abord
    .EmptyArchive = l’archive ne contient aucun motif
    .ArchiveTooLarge = l’archive dépasse la limite de {$megabytes} Mo ou de {GROUPED($files)} fichiers ; extrayez le motif voulu
    .ChooseInArchive = choisissez un des motifs de l’archive ({$count} en tout) en ajoutant son nom au chemin, comme dans
        `ARCHIVE/{$first}` : {$listed}
    .DamagedPicture = l’image est abîmée ou tronquée ({$cause}) ; enregistrez-la de nouveau
    .PictureTooLarge = une image de {$size} dépasse la limite de {GROUPED($most)} pixels ; recadrez-la ou réduisez-la
    .MCellGame = le jeu MCell `{$game}` n’est pas pris en charge ; Life, Generations, Larger than Life et WireWorld le sont
    .MCellBoard = `#BOARD` prend une taille, comme dans `#BOARD 200x150`
    .TooManyHigher = la limite de {GROUPED($most)} cellules d’état supérieur à 1 est dépassée ; macrocell en contient davantage
    .StatesInPlaintext = le texte brut ne peut pas contenir d’états supérieurs à 1, comme les cellules mourantes ; choisissez RLE (.rle)

PatternWarning =
    .CellDropped = 1 cellule hors du plateau a été supprimée
    .CellsDropped = {$count} cellules hors du plateau ont été supprimées
    .TextIgnored = le texte à partir de la ligne {$line} n’a pas été lu comme des cellules
    .EarlierPattern = un autre motif commence à la ligne {$line} et a été ignoré ; mettez-le dans un fichier à part
    .LaterPattern = un autre motif commence à la ligne {$line} ; seul le premier a été lu
    .ScriptIgnored = la commande {$command} du script LifeViewer n’a pas été exécutée ; les cellules qu’elle ajoute manquent
    .NoEnd = le fichier s’arrête sans `!` à la rangée {$row} sur {$height} ; il est peut-être tronqué
    .UnusedNodes = certains nœuds ne font pas partie du dernier ; le fichier est peut-être tronqué
    .TooLargeForGolly = Golly lit mal un RLE dont la taille ou les coordonnées dépassent 2^31, comme ici ; pour Golly,
        choisissez macrocell (.mc)
    .RuleUnused = le texte définit la règle `{$name}`, mais le motif en nomme une autre, qui est appliquée
    .RuleLeftOut = ce format ne peut pas contenir le fichier de la règle ; gardez {$name}.rule à côté, ou choisissez RLE (.rle)
    .StateReplaced = la règle n’a pas d’état {$state} ; ces cellules sont dans l’état 1, comme dans Golly
    .Background = la couleur la plus fréquente de l’image, {$colour}, a été prise pour son fond

EngineError =
    .OutOfMemory = le motif demande plus que les {$mebibytes} Mio permis par le réglage `memory` ; augmentez-le pour continuer
    .TooVastForTiles = le motif est trop vaste pour le moteur `tiles` ; utilisez `hashlife`
    .TooFarForTiles = le moteur `tiles` ne va pas à plus de 2^62 cases de l’origine ; utilisez `hashlife`
    .RuleNotForHashLife = HashLife ne calcule ni Larger than Life ni les règles dont le fond clignote, donc pas {$rule} ; mettez
        `engine` sur `auto`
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
