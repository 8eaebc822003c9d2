### Life's rule strings and rule files.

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
    .UnknownName = Biotope ne connaît pas la règle `{$name}`{LIST($places, "ou") ->
            [none] {""}
           *[other] , et {$name}.rule n’est pas dans {LIST($places, "ou")}
        } ; mettez ce fichier à côté du motif, collez-le après les cellules, ou donnez son dossier à --rules{$nearest}
    .Unsupported = Biotope ne prend pas en charge {$family}
    .Board = un plateau s’écrit `:T40,30` pour un tore, `:P40,30` pour des murs, `:K40*,30`, `:C40,30` ou `:S40`, avec des
        côtés jusqu’à {$most}, et 0 pour l’infini
    .UnwantedBoard = ici, le plateau se règle à part ; enlevez ce qui commence à `:`
    .Joins = les bords ne peuvent pas se joindre ainsi : un tore peut décaler un côté (`:T30+5,20`), une bouteille de Klein
        en tord un (`:K30*,20`), une sphère est carrée (`:S30`), et tous sont bornés dans les deux sens
    .Map = `MAP` est suivi de 86, 22 ou 6 symboles en base 64, et peut-être de `/` et d’un nombre d’états
    .Wolfram = `W` est suivi d’un nombre pair de 0 à 254, comme dans W110 ; un impair remplirait le plan
    .NoMarks = History et Super ne vont qu’avec une règle à deux états et à voisines immédiates, comme dans B36/S23History
    .Larger = Larger than Life s’écrit comme R5,C0,M1,S34..58,B34..45,NM ou R2,C2,S5-8,B6-7,NM
    .Range = la portée doit aller de 1 à la limite de {$most}
    .Backwards = les nombres de {$least} à {$most} vont à rebours ; écrivez d’abord le plus petit
    .BoardForLarger = Larger than Life demande le plan, un tore simple ou des murs, avec des côtés d’au moins {$least} : deux fois sa portée
    .LargerWithB0 = avec une naissance à 0 voisine, elle remplirait le plan ; donnez-lui un plateau, comme `:T200,200`
    .NotUnpacked = impossible de l’extraire de l’archive
    .InFile = {$path} : {$cause}
    .OnLine = ligne {$line} : {$cause}

RuleFamily =
    .Margolus = les règles par blocs de Margolus
    .Triangular = les règles sur grille triangulaire
    .Tripod = les règles à trois voisines hexagonales (`HT`)
    .Alternating = les règles alternées, jointes par `|`
    .GenerationsWithB0 = les règles Generations avec B0
    .OtherNeighbourhood = les voisinages de Larger than Life autres que NM, NN et NC
    .VonNeumann = les règles de von Neumann JvN29, Nobili32 et Hutton32

RuleFileError =
    .TooLong = le fichier de règle dépasse la limite de {$megabytes} Mo
    .NoName = un fichier de règle commence par `@RULE` et un nom sans `:`
    .NoTransitions = la règle n’a ni `@TABLE` ni `@TREE`
    .BirthFromNothing = la règle fait naître dans le vide, ce qui remplirait le plan
    .Missing = il manque `{$key}` ; donnez-le avant les transitions
    .States = le nombre d’états doit aller de 2 à 256
    .Neighbourhood = `{$name}` n’est pas un voisinage ; écrivez Moore, vonNeumann, hexagonal ou oneDimensional
    .Symmetry = `{$name}` n’est pas une symétrie de ce voisinage ; écrivez {LIST($known, "ou")}
    .Variable = une variable a un nom et des états, comme dans `var a={"{"}0,1,2{"}"}`
    .UnknownWord = `{$word}` n’est ni un état ni une variable définie plus haut
    .State = il n’y a pas d’état {$state} ; les états de cette règle s’arrêtent à {$last}
    .Entries = la ligne a {$found} entrées, et il en faut {$needed} : la cellule, ses voisines et son état suivant
    .LooseOutput = l’état suivant est la variable `{$name}`, qui doit alors aussi figurer plus tôt dans la ligne
    .TooManyTransitions = une fois ses symétries et ses variables répétées développées, la table dépasse la limite de
        {GROUPED($most)} transitions ; donnez des noms distincts aux variables qui n’ont pas à être égales
    .TreeNeighbours = `num_neighbors` doit valoir 4 ou 8
    .TreeNode = un nœud compte {$numbers} nombres : son niveau, puis un par état
    .TreeChild = le nœud {$node} n’est pas un nœud antérieur du niveau inférieur
    .TreeRoot = l’arbre ne finit pas par sa racine après `num_nodes` nœuds ; il est peut-être tronqué

StateName =
    .Empty = vide
    .Alive = vivante
    .Dying = mourante {$state}
    .Numbered = état {$state}
    .Trail = trace
    .MarkedAlive = marquée, vivante
    .MarkedDead = marquée, morte
    .Start = vivante depuis le début
    .Barrier = barrière
    .NoTrail = vivante, sans trace
    .Label = étiquette

# The names that the built-in rule files give their states.
state-empty = vide
state-electron-head = tête d’électron
state-electron-tail = queue d’électron
state-wire = fil
