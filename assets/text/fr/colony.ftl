colony = Colonie

colony-rule-1 = Le plateau a des murs. Les voisines d’une case sont celles qui la touchent, coins compris.
colony-rule-2 = Une case peut accueillir deux organismes et autant de nourriture qu’on veut, qui se garde toujours. Elle
    est libre si aucun organisme ne s’y trouve, nourriture ou pas. Les distances se mesurent en ligne droite.
colony-rule-3 = Un organisme est blanc, bleu, noir, rouge ou vert. Il naît à l’âge 0, avec l’énergie `energy`. Il peut en
    gagner sans limite, et n’en perd pas au repos.
colony-rule-4 = Les fondateurs reçoivent au hasard un rang de naissance et une case chacun, jamais la même. Le plateau
    commence sans nourriture.
colony-rule-5 = Un pas compte cinq phases : Bouger, Manger, Lutter, Naître, Mourir. Tous finissent une phase avant que la
    suivante commence. L’aîné agit le premier, et le suivant voit le résultat.
colony-rule-6 = Un organisme reste sur place s’il est sur de la nourriture, ou si son énergie est de 1 au plus. Un
    partenaire ne suffit pas à le retenir.
colony-rule-7 = Sinon, il paie 1 d’énergie pour aller sur une case voisine où il reste de la place, tirée au hasard dans
    la première catégorie qui existe : sa couleur sur de la nourriture, de la nourriture libre, sa couleur, un rival pas plus
    fort sur de la nourriture, un rival plus faible, une case libre. À défaut, il reste sans rien payer.
colony-rule-8 = Parmi les cases libres sans nourriture, il prend la plus proche de la nourriture la plus proche de lui,
    même si cela l’en éloigne. Si le plateau n’a pas de nourriture, n’importe laquelle convient.
colony-rule-9 = Un organisme seul sur de la nourriture en mange une unité et gagne 2 d’énergie, même s’il vient d’arriver.
    À deux, on ne mange pas.
colony-rule-10 = Deux couleurs sur une même case s’infligent 1 dégât au même instant. Les dégâts sont retirés de
    l’énergie, jusqu’à 0.
colony-rule-11 = Si un seul des deux finit le combat sans énergie, il a perdu et l’autre a gagné. Tout autre combat est nul.
colony-rule-12 = Deux organismes de même couleur sur une case ont un petit sur une case voisine libre tirée au hasard, s’il
    y en a. Les couples passent dans l’ordre de leurs aînés. Cela ne coûte rien, et ne demande ni âge ni énergie.
colony-rule-13 = Un petit occupe aussitôt sa case et prend le dernier rang de naissance. Il n’agit et ne vieillit qu’à
    partir du pas suivant.
colony-rule-14 = Une épidémie frappe, s’il doit y en avoir une. Puis tous vieillissent d’un pas, sauf ceux qui viennent de naître.
colony-rule-15 = Meurent ceux qui n’ont plus d’énergie, ceux qui ont atteint leur longévité (`lifespan`) et les infectés.
    Chacun garde sa case jusque-là, et y laisse 0, 1 ou 2 unités de nourriture.
colony-rule-16 = `traits` active les caractères de combat, les attributs, les deux ou aucun. Un petit tire ses propres
    caractères et n’en hérite aucun.
colony-rule-17 = Combat : le blanc naît immunisé contre une autre couleur. Elle ne peut pas le blesser, mais lui la blesse.
colony-rule-18 = Combat : le bleu naît déguisé en une autre couleur. Sur une case avec cette couleur, tous deux se battent
    comme d’habitude, puis ont un petit bleu selon la règle 12, même à bout d’énergie.
colony-rule-19 = Combat : le noir ressuscite une fois sur quatre, quelle que soit la cause de sa mort. Il laisse quand même
    de la nourriture, garde sa case, son âge et son rang de naissance, guérit et retrouve son énergie de départ.
colony-rule-20 = Combat : le rouge inflige 1 dégât de plus, et le vert naît avec 3 d’énergie de plus.
colony-rule-21 = Attributs : le blanc vit deux fois plus longtemps.
colony-rule-22 = Attributs : le bleu se déplace deux fois, selon les règles 6 à 8, et paie deux fois.
colony-rule-23 = Attributs : un couple noir se reproduit deux fois de suite, et a donc des jumeaux s’il y a de la place.
colony-rule-24 = Attributs : le rouge et le vert gagnent comme à la règle 20. Avec les deux séries, le rouge inflige 3 dégâts
    et le vert naît avec 6 de plus.
colony-rule-25 = Nourriture de départ : chaque case a la probabilité `food` de commencer avec `food_amount` unités.
colony-rule-26 = Épidémies : à chaque pas, il en part une d’un organisme tiré au hasard, avec la probabilité `epidemic`.
    Tous ceux de sa couleur dans le rayon `radius`, lui compris, sont infectés avec la probabilité `lethality`. Avec
    `epidemic_target = age`, elle touche plutôt ceux de son âge.
colony-rule-27 = Repousse : après les morts, chaque case sans nourriture a la probabilité `regrow` d’en gagner une unité.
colony-rule-28 = Départ groupé : les cinq couleurs ont des foyers régulièrement espacés autour du centre du plateau. Un
    fondateur prend au hasard une case libre à `cluster` au plus de son foyer, ou n’importe où quand elles sont toutes prises.

colony-species-white = Blanc
colony-species-blue = Bleu
colony-species-black = Noir
colony-species-red = Rouge
colony-species-green = Vert
colony-species-food = Nourriture

colony-setting-size = Taille
    .meaning = La largeur et la hauteur du plateau, en cases
colony-setting-white = Blancs
    .meaning = Les fondateurs blancs : un nombre, ou une part des cases
colony-setting-blue = Bleus
    .meaning = Les fondateurs bleus : un nombre, ou une part des cases
colony-setting-black = Noirs
    .meaning = Les fondateurs noirs : un nombre, ou une part des cases
colony-setting-red = Rouges
    .meaning = Les fondateurs rouges : un nombre, ou une part des cases
colony-setting-green = Verts
    .meaning = Les fondateurs verts : un nombre, ou une part des cases
colony-setting-energy = Énergie
    .meaning = L’énergie d’un organisme à sa naissance
colony-setting-lifespan = Longévité
    .meaning = L’âge, en pas, auquel un organisme meurt
colony-setting-traits = Caractères
    .meaning = Les séries de caractères qui distinguent les couleurs
colony-setting-food = Nourriture
    .meaning = La probabilité qu’une case commence avec de la nourriture
colony-setting-food_amount = Quantité
    .meaning = Les unités sur une case qui commence avec de la nourriture
colony-setting-regrow = Repousse
    .meaning = La probabilité, à chaque pas, qu’une case sans nourriture en gagne une unité
colony-setting-epidemic = Épidémies
    .meaning = La probabilité, à chaque pas, qu’une épidémie parte d’un organisme tiré au hasard
colony-setting-epidemic_target = Cible
    .meaning = Ce que les victimes d’une épidémie ont en commun avec le premier malade
colony-setting-lethality = Létalité
    .meaning = La probabilité qu’un organisme à portée d’une épidémie en meure
colony-setting-radius = Rayon
    .meaning = La portée d’une épidémie, en cases ; 0 pour partout
colony-setting-cluster = Regroupement
    .meaning = À quelle distance du foyer de sa couleur un fondateur peut commencer ; 0 pour n’importe où

colony-action-epidemic-by-colour = Épidémie : couleur
    .meaning = Infecte la couleur d’un organisme tiré au hasard, avec la létalité et le rayon actuels
colony-action-epidemic-by-age = Épidémie : âge
    .meaning = Infecte ceux qui ont l’âge d’un organisme tiré au hasard, avec la létalité et le rayon actuels

ColonyHint =
    .NoFounders = il n’y a aucun fondateur ; demandez-en, ou peignez-en au pinceau
    .TooWeakToMove = il faut 2 d’énergie pour bouger, donc peu d’organismes se rencontreront ; augmentez `energy` ou `food`
    .HarmlessEpidemics = les épidémies ne font de mal à personne tant que `lethality` vaut 0

ColonyError =
    .FoundersDoNotFit = {GROUPED($founders)} fondateurs ne tiennent pas sur les {GROUPED($squares)} cases d’un plateau de
        {$width}x{$height} ; demandez-en moins, ou augmentez `size`
    .TooManyFounders = {GROUPED($founders)} fondateurs, c’est plus que les {GROUPED($most)} organismes qu’une colonie peut
        contenir ; demandez-en moins
    .Overgrown = la colonie dépasse {GROUPED($most)} organismes, le maximum pour un si grand plateau ; videz-en une partie,
        ou relancez avec une taille (`size`) de 1024x1024 au plus
    .NobodyToInfect = il n’y a personne à infecter ; ajoutez d’abord des organismes

ColonyEvent =
    .Moved = {$steps ->
            [0] Aucun déplacement.
            [1] 1 déplacement.
           *[other] {GROUPED($steps)} déplacements.
        }
    .Ate = {$meals ->
            [0] Aucun repas.
           *[other] {GROUPED($meals)} repas.
        }
    .Fought = {$fights ->
            [0] Aucun combat, car aucune case ne réunit deux couleurs.
            [1] 1 combat.
           *[other] {GROUPED($fights)} combats.
        }
    .Won = {$winners ->
            [one] {$winners} vainqueur.
           *[other] {GROUPED($winners)} vainqueurs.
        }
    .Bred = {$births ->
            [0] Aucune naissance.
            [1] 1 naissance.
           *[other] {GROUPED($births)} naissances.
        }
    .Infected = {$victims ->
            [0] Une épidémie n’a infecté personne.
            [1] Une épidémie a infecté 1 organisme.
           *[other] Une épidémie a infecté {GROUPED($victims)} organismes.
        }
    .Died = Morts : {GROUPED($fighting)} au combat, {GROUPED($old)} de vieillesse et {GROUPED($infected)} d’une épidémie.
    .Revived = Résurrections : {GROUPED($revivals)}.

ColonyDeath =
    .Fight = Il a perdu sa dernière énergie au combat.
    .OldAge = Il est mort de vieillesse.
    .Epidemic = Il est mort d’une épidémie.

ColonyFact =
    .Organism = Organisme {$colour ->
            [white] blanc
            [blue] bleu
            [black] noir
            [red] rouge
           *[green] vert
        }
    .Energy = Énergie
    .Energy-value = {GROUPED($energy)}
    .Age = Âge
    .Age-value = {GROUPED($age)} sur {GROUPED($lifespan)}
    .Immunity = Immunisé contre le
    .Immunity-value = {$colour ->
            [white] blanc
            [blue] bleu
            [black] noir
            [red] rouge
           *[green] vert
        }
    .Disguise = Déguisé en
    .Disguise-value = {$colour ->
            [white] blanc
            [blue] bleu
            [black] noir
            [red] rouge
           *[green] vert
        }
    .Infected = Santé
    .Infected-value = infecté
    .Units = Unités
    .Units-value = {GROUPED($units)}
    .Organisms = Organismes
    .Organisms-value = {GROUPED($organisms)}
    .Food = Nourriture
    .Food-value = {GROUPED($units)}

ColonyRow =
    .Alive = Vivants
    .Born = Nés en tout
    .Wins = Victoires
    .Losses = Défaites
    .Draws = Nuls
    .DiedFighting = Morts au combat
    .DiedOld = Morts de vieillesse
    .DiedInfected = Morts d’épidémie
    .Revived = Ressuscités
