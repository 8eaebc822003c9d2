### Le récif.

reef = Récif
reef-species-plankton = Plancton
reef-species-tuna = Thons
reef-species-sharks = Requins
reef-species-orcas = Orques
reef-species-fish = Poissons
reef-species-turtles = Tortues
reef-species-crabs = Crabes
reef-species-squid = Calmars
reef-species-rays = Raies
reef-species-jellyfish = Méduses
reef-species-seahorses = Hippocampes
reef-species-yellow = Jaunes
reef-species-violet = Violets

preset-reef = Récif
    .about = Requins et tortues chassent, et les poissons prennent la teinte de l’eau
preset-reef-chain = Chaîne alimentaire
    .about = Les thons broutent le plancton et les requins mangent les thons, jusqu’à l’équilibre
preset-reef-no-sharks = Sans prédateur
    .about = Sans requins, les thons se multiplient et épuisent le plancton
preset-reef-fishing = Pêche
    .about = Thons et requins sont pêchés autant, et pourtant il y a plus de thons
preset-reef-camouflage = Camouflage
    .about = Les thons chassés prennent la teinte de l’eau et gagnent en vitesse
preset-reef-two-waters = Deux eaux
    .about = Une même espèce fonce dans l’ouest sombre et pâlit dans l’est clair
preset-reef-orcas = Un quatrième niveau
    .about = Les orques limitent les requins : les thons prospèrent et le plancton se raréfie
preset-reef-rock-paper-scissors = Pierre-feuille-ciseaux
    .about = Chacune des trois espèces mange la suivante, et aucune ne peut gagner
preset-reef-drift = Dérive génétique
    .about = Deux espèces ne diffèrent que par la couleur, et seul le hasard décide laquelle reste

reef-rule-1 = Le récif est un tore. Une case a quatre voisines et porte au plus une créature. Elle a aussi du plancton ou
    non : au départ, une fois sur deux.
reef-rule-2 = L’eau a une teinte de 0, sombre, à 100, claire. La moitié est peut avoir sa propre teinte.
reef-rule-3 = Une créature a une espèce, de l’énergie, un âge et deux gènes : la vitesse, de 1 à 100, et la teinte. Les
    fondateurs partent de cases distinctes tirées au hasard, avec une énergie aléatoire, au plus leur seuil de
    reproduction. Leurs gènes sont ceux de l’espèce, à sa dispersion près.
reef-rule-4 = Chaque pas tire un ordre au hasard parmi toutes les créatures, et chaque phase les prend dans cet ordre. Un
    petit occupe aussitôt sa case, mais n’agit qu’au pas suivant.
reef-rule-5 = Avec autant de chances sur 100 que sa vitesse, une créature passe sur une case voisine vide prise au hasard,
    s’il y en a une.
reef-rule-6 = Celle qui se nourrit de plancton et en trouve sur sa case le mange, et gagne un repas.
reef-rule-7 = Celle qui n’a pas été attrapée choisit au hasard une voisine libre parmi ses proies. Ses chances sur 100 de la
    remarquer sont de 30 plus l’écart entre la teinte de la proie et celle de son eau. Ses chances de l’attraper sont
    ensuite sa vitesse sur la somme de leurs vitesses. Elle gagne alors un repas, sans bouger.
reef-rule-8 = Celle qui n’a pas été attrapée et atteint son seuil de reproduction pose un petit sur une case voisine vide
    prise au hasard, s’il y en a une. Le petit prend la moitié de son énergie, et ses gènes. Chaque gène peut muter, de 10
    au plus dans un sens ou dans l’autre.
reef-rule-9 = Chacune paie en énergie sa dépense plus sa vitesse, et vieillit de 1. Elle meurt si elle a été attrapée, n’a
    plus d’énergie, atteint sa longévité ou est pêchée. Puis du plancton peut repousser sur chaque case nue.

reef-setting-size = Taille
    .meaning = La largeur et la hauteur du récif, en cases
reef-setting-regrow = Repousse
    .meaning = La probabilité, à chaque pas, que du plancton pousse sur une case nue
reef-setting-water = Eau
    .meaning = La teinte de l’eau, de 0, sombre, à 100, claire
reef-setting-water_east = Eau à l’est
    .meaning = La teinte de la moitié est, ou none pour une seule eau
reef-setting-species = Espèces
    .meaning = Les noms des espèces, de une à huit
reef-setting-start = Fondateurs
    .meaning = L’effectif de départ : un nombre, ou une part des cases
reef-setting-eats = Mange
    .meaning = Sa nourriture : le plancton et toute espèce, y compris la sienne
reef-setting-meal = Repas
    .meaning = L’énergie que lui apporte chaque repas
reef-setting-upkeep = Dépense
    .meaning = L’énergie qu’elle paie à chaque pas, en plus de sa vitesse
reef-setting-breeds_at = Reproduction
    .meaning = L’énergie qu’il lui faut pour avoir un petit
reef-setting-lifespan = Longévité
    .meaning = L’âge auquel elle meurt, ou 0 pour aucun
reef-setting-speed = Vitesse
    .meaning = La vitesse des fondateurs, qui aide à attraper et à fuir, et coûte de l’énergie
reef-setting-shade = Teinte
    .meaning = La teinte des fondateurs, qui les cache quand elle ressemble à celle de l’eau
reef-setting-spread = Dispersion
    .meaning = L’écart possible entre les gènes d’un fondateur et ceux de son espèce
reef-setting-mutation = Mutation
    .meaning = La probabilité qu’un gène change chez un petit
reef-setting-fishing = Pêche
    .meaning = La probabilité d’être pêchée à chaque pas
reef-setting-sprite = Corps
    .meaning = L’image qui la représente
reef-setting-colour = Couleur
    .meaning = Sa couleur dans le monde et sur les graphiques

reef-expected-colour = une couleur telle que `teal` ou `#2cc6b4`
reef-expected-shade = une teinte de 0 à 100, ou `none`
measure-speed = vitesse
measure-shade = teinte

ReefError =
    .FoundersDoNotFit = {GROUPED($founders)} fondateurs en tout ne tiennent pas sur les {GROUPED($squares)} cases d’un récif
        de {$width}x{$height} ; baissez un `start`, ou augmentez `size`
    .NotAColour = `{$text}` n’est pas une couleur ; écrivez-la comme `#2cc6b4`, ou choisissez parmi {$names}
    .NotAShade = `{$text}` n’est ni un entier de 0 à 100, ni `none`

ReefHint =
    .NoFounders = aucune espèce n’a de fondateurs ; donnez un `start` à l’une d’elles
    .EatsNothing = `{$name}` ne mange rien et mourra de faim ; donnez-lui de quoi dans `eats`

ReefEvent =
    .Moved = Créatures qui ont avancé d’une case : {GROUPED($steps)}.
    .Grazed = Repas de plancton : {GROUPED($meals)}.
    .Hunted = Proies attrapées : {GROUPED($caught)}. Inaperçues : {GROUPED($unnoticed)}. Échappées : {GROUPED($escaped)}.
    .Bred = Naissances : {GROUPED($births)}. Avec un gène modifié : {GROUPED($mutants)}.
    .Died = Mangées : {GROUPED($caught)}. Mortes de faim : {GROUPED($starved)}. De vieillesse : {GROUPED($old)}. Pêchées :
        {GROUPED($fished)}.

ReefDeath =
    .Caught = Cette créature a été attrapée et mangée.
    .Starved = Cette créature est morte de faim.
    .OldAge = Cette créature est morte de vieillesse.
    .Fished = Cette créature a été pêchée.

ReefFact =
    .Speed = Vitesse
    .Speed-value = {$speed}
    .Shade = Teinte
    .Shade-value = {$shade}, dans une eau à {$water}
    .Energy = Énergie
    .Energy-value = {GROUPED($energy)} sur {GROUPED($breeds_at)}
    .Age = Âge
    .Age-value = {GROUPED($age)}
    .Generation = Génération
    .Generation-value = {GROUPED($generation)}
    .ParentGenes = Parent
    .ParentGenes-value = vitesse {$speed}, teinte {$shade}
    .Plankton = Plancton
    .Plankton-value = {GROUPED($squares)} {$squares ->
            [one] case
           *[other] cases
        }

ReefRow =
    .Alive = En vie
    .Born = Fondateurs et petits
    .Caught = Mangés
    .Starved = Morts de faim
    .DiedOld = Morts de vieillesse
    .Fished = Pêchés
    .MeanSpeed = Vitesse moyenne
    .MeanShade = Teinte moyenne
