life = Vie

life-rule-1 = Une cellule est vivante ou morte, et a huit voisines. Toutes les cellules changent au même instant.
life-rule-2 = Une cellule morte qui a exactement trois voisines vivantes naît, et une cellule vivante qui en a deux ou trois
    survit. Toutes les autres sont mortes au pas suivant. Cela s’écrit B3/S23, et le réglage `rule` accepte d’autres règles.
life-rule-3 = Le plateau est un tore, a des murs au-delà desquels tout est mort, ou est le plan infini.
life-rule-4 = Un remplissage au hasard rend chaque cellule vivante avec une certaine probabilité, une sur deux sauf autre choix.
life-rule-5 = Un monde est mort s’il n’a aucune cellule, stable si le pas suivant est identique, et oscillant s’il revient
    au bout de 2 à 64 pas.

life-species-population = Cellules

life-setting-size = Taille
    .meaning = Colonnes par lignes, ou `infini` pour le plan sans bord
life-setting-edges = Bords
    .meaning = Comment les bords d’un plateau borné se rejoignent, ou si tout est mort au-delà
life-setting-rule = Règle
    .meaning = Les nombres de voisines pour la naissance et la survie, ou le nom d’une règle
life-setting-density = Départ au hasard
    .meaning = La probabilité que chaque cellule commence vivante ; sur le plan infini, dans un carré de 256x256
life-setting-engine = Moteur
    .meaning = Comment les générations sont calculées ; tous donnent les mêmes cellules
life-setting-memory = Mémoire, Mio
    .meaning = La mémoire que le moteur à tuiles ou HashLife peut occuper au plus

LifeNote =
    .ExpectedRule = une règle comme B3/S23
    .WallsOnPlane = le plan infini n’a pas de murs ; donnez-lui une taille (`size`)
    .Neighbours = Une cellule est vivante ou morte, et a {$neighbours} voisines. Toutes les cellules changent au même instant.
    .OtherRule = Avec {$rule}, {LIST($birth, "ou") ->
            [none] aucune cellule ne naît.
           *[other] une cellule morte naît si son nombre de voisines vivantes est {LIST($birth, "ou")}.
        } {LIST($survival, "ou") ->
            [none] Aucune cellule vivante ne survit.
           *[other] Une cellule vivante survit si elle en a {LIST($survival, "ou")}.
        }{$letters ->
            [0] {""}
           *[1] {" "}Les lettres après un nombre indiquent quelles dispositions de ces voisines comptent.
        }{$dying_states ->
            [0] {""}
            [1] {" "}Les autres cellules vivantes passent par 1 état mourant, où elles ne comptent pas et gardent leur case.
           *[other] {" "}Les autres cellules vivantes passent par {$dying_states} états mourants, où elles ne comptent pas et
                gardent leur case.
        }{$b0 ->
            [0] {""}
           *[1] {" "}Le vide prend vie lui aussi : les cellules affichées sont celles qui en diffèrent.
        }
    .States = Une cellule est dans l’un de {$states} états, et a {$neighbours} voisines. Toutes les cellules changent au même instant.
    .Range = Les voisines d’une cellule sont les {GROUPED($neighbours)} cases d’un {$outline ->
            [N] losange
            [C] disque
           *[M] carré
        } de rayon {$range}. Toutes les cellules changent au même instant.
    .Wolfram = Avec la règle {$number} de Wolfram, les trois cases au-dessus d’une case vide décident de sa naissance, et aucune
        cellule ne meurt. Chaque ligne est donc le pas suivant de celle du dessus.
    .Map = Les lettres après MAP forment une table, qui dit pour chaque disposition d’une cellule et de ses voisines si la
        cellule est vivante au pas suivant.
    .History = {$plain} Les états impairs sont vivants. Une cellule qui meurt laisse une trace, une case marquée le reste, et une
        barrière tue les cellules qui la touchent.
    .Super = {$history} Une nouvelle cellule prend la couleur de ses parents s’ils ont la même, et les étiquettes changent quand on les touche.
    .Larger = Une cellule morte naît si son nombre de voisines vivantes est {$birth}. Une cellule vivante survit s’il est
        {$survival}{$itself ->
            [0] .
           *[1] , en se comptant elle-même.
        }{$dying_states ->
            [0] {""}
           *[other] {" "}Les autres s’éteignent avant de libérer leur case. États mourants : {$dying_states}.
        }
    .File = Le fichier {$name}.rule donne l’état suivant d’une cellule d’après le sien et ceux de ses voisines. {$about}
    .Shifted = Le plateau est un tore décalé : ce qui sort par un bord revient par le bord opposé, quelques cases plus loin.
    .Klein = Le plateau est une bouteille de Klein : les bords opposés se rejoignent, et l’une des paires comme dans un miroir.
    .CrossSurface = Le plateau est un plan projectif : les deux paires de bords opposés se rejoignent comme dans un miroir.
    .Sphere = Le plateau est une sphère : le haut rejoint le bord gauche, et le bas le bord droit.

LifeEvent =
    .Born = {$cells ->
        [0] Aucune cellule ne naît.
        [1] 1 cellule naît.
       *[other] {GROUPED($cells)} cellules naissent.
    }
    .Died = {$cells ->
        [0] Aucune cellule ne meurt.
        [1] 1 cellule meurt.
       *[other] {GROUPED($cells)} cellules meurent.
    }

EngineEvent =
    .WholeTick = Le monde est trop grand pour les entités : le moteur {$engine} a calculé tout le pas.

CellDeath =
    .Lonely = Elle est morte de solitude.
    .Crowded = Elle est morte de surpopulation.
    .WrongNeighbours = Ses voisines ne convenaient pas pour cette règle.
    .NoneSurvive = Aucune cellule ne survit avec cette règle.
    .Faded = Elle s’est éteinte.

CellTitle =
    .Dead = Cellule morte
    .Alive = Cellule vivante
    .Dying = Cellule mourante, état {$state}
    .Named = État {$state} : {$name}

CellFact =
    .Age = Âge
    .Age-value = {GROUPED($age)}
    .Neighbours = Voisines vivantes
    .Neighbours-value = {$count}
    .NextTick = Au pas suivant
    .NextTick-value = {$next}

NextState =
    .StaysEmpty = reste vide
    .IsBorn = naît
    .Survives = survit
    .Dies = meurt
    .Fades = s’éteint
    .Stays = ne change pas
    .Becomes = {$state}

LifeFact =
    .NotSettled = Stabilisé
    .NotSettled-value = pas encore
    .SettledAt = Stabilisé
    .SettledAt-value = au pas {GROUPED($tick)}
    .SettledBy = Stabilisé
    .SettledBy-value = au plus tard au pas {GROUPED($tick)}
    .Population = Population
    .Population-value = {GROUPED($cells)}
    .LiveFraction = Part vivante
    .LiveFraction-value = {FIGURE($fraction)}
    .Peak = Maximum
    .Peak-value = {GROUPED($cells)} au pas {GROUPED($tick)}
    .PeakOfTicksCounted = Maximum relevé
    .PeakOfTicksCounted-value = {GROUPED($cells)} au pas {GROUPED($tick)}

LifeError =
    .NeedsBoard = avec cette règle, les cellules ne peuvent pas avancer hors de leur plateau
    .NoRoom = il n’y a pas de place pour cela ; faites-en, ou agrandissez le plateau
    .TooLargeToSearch = aucune place libre n’a été trouvée, et la zone est trop grande pour être fouillée ; placez la forme à
        la main, ou faites de la place
    .TooManyStates = le motif a plus d’états que la règle {$rule} ; changez d’abord de règle
    .PlacedTooFar = les cellules se placent à 2^120 cases au plus de l’origine
    .SelectionTooLarge = une sélection mesure au plus 2^62 cellules de côté ; choisissez moins
    .SoupTooLarge = un remplissage de {GROUPED($width)} sur {GROUPED($height)} est trop grand : avec 62 cases de plus par
        côté, il peut en couvrir {GROUPED($most)} ; choisissez une zone plus petite
    .PatternTooLargeForSoup = le motif est trop grand pour être mêlé à une soupe ; mettez `density` à 0
    .TooManyEntities = le moteur à entités contient {GROUPED($most)} cellules, pas {GROUPED($population)} ; mettez `engine`
        sur `auto`
    .TooFarForEntities = les cellules sont trop loin pour le moteur à entités ; mettez `engine` sur `auto`
    .OnlyLife = seul le jeu de la vie a des motifs de cellules
    .SphereNotSquare = une sphère demande un plateau carré ; rendez d’abord ses côtés égaux
