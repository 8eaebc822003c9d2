wator = Wa-Tor
wator-species-tuna = Thons
wator-species-sharks = Requins

wator-rule-1 = La mer est un tore, avec au plus un poisson par case. Les voisines d’un poisson sont les cases au nord, au
    sud, à l’est et à l’ouest.
wator-rule-2 = Les premiers poissons sont dispersés au hasard sur des cases distinctes. Comme chaque nouveau-né, ils ont
    toute une gestation devant eux, et un requin a toute son énergie.
wator-rule-3 = Un tour tombe sur une case au hasard, et le poisson qui s’y trouve agit, s’il y en a un. Un pas compte autant
    de tours que la mer a de cases.
wator-rule-4 = Un thon nage vers une case voisine vide tirée au hasard, s’il en a une.
wator-rule-5 = Un requin perd 1 d’énergie. S’il lui en reste, il se jette sur un thon voisin tiré au hasard ou, à défaut,
    nage comme un thon.
wator-rule-6 = La gestation d’un poisson diminue de 1. À 0 elle recommence, et un poisson qui vient de bouger laisse un
    nouveau-né là où il était.
wator-rule-7 = L’âge d’un poisson est le nombre de tours qu’il a joués ; il ne change rien.
wator-rule-8 = Un requin mange le thon sur lequel il s’est jeté, et retrouve toute son énergie.
wator-rule-9 = Un requin qui a perdu sa dernière énergie meurt de faim, sans bouger, manger ni poursuivre sa gestation.

wator-setting-size = Taille
    .meaning = La largeur et la hauteur de la mer, en cases
wator-setting-tuna = Thons
    .meaning = Les thons au départ : un nombre, ou une part des cases
wator-setting-sharks = Requins
    .meaning = Les requins au départ : un nombre, ou une part des cases
wator-setting-tuna_gestation = Gestation thon
    .meaning = Les tours d’un thon entre deux naissances
wator-setting-shark_energy = Énergie requin
    .meaning = Les tours d’un requin entre un repas et la mort de faim
wator-setting-shark_gestation = Gestation requin
    .meaning = Les tours d’un requin entre deux naissances
wator-setting-order = Ordre
    .meaning = Qui agit pendant un pas : des cases au hasard, chaque poisson une fois, ou tous les thons puis tous les requins

SeaProblem =
    .TooManyFish = {GROUPED($tuna)} thons et {GROUPED($sharks)} requins ne tiennent pas sur les {GROUPED($squares)} cases
        d’une mer de {$size} ; demandez moins de poissons, ou augmentez `size`
    .SeldomLively = dans une mer animée, on a d’ordinaire gestation du thon ≤ énergie du requin < gestation du requin ; ici,
        {$tuna_gestation}, {$shark_energy} et {$shark_gestation}

TurnEvent =
    .NoFishPicked = Les derniers tours de ce pas ne tombent sur aucun poisson.
    .TunaSwam = Le thon nage vers l’eau libre.
    .TunaStayed = Le thon est encerclé et reste sur place.
    .SharkExhausted = Le requin perd sa dernière énergie et ne peut plus bouger.
    .SharkCaughtTuna = Le requin perd 1 d’énergie et attrape un thon.
    .SharkSwam = Le requin perd 1 d’énergie, ne trouve aucun thon et nage vers l’eau libre.
    .SharkStayed = Le requin perd 1 d’énergie, ne trouve aucun thon et reste encerclé.
    .TunaNeedsNoFood = Un thon n’a pas besoin de manger.
    .NothingToEat = Le requin n’a rien à manger.
    .Ate = Le requin mange le thon, et son énergie remonte à {$energy}.
    .NoFights = Deux poissons ne restent jamais sur la même case : il n’y a pas de combat dans Wa-Tor.
    .TooWeakToGestate = Un requin affamé ne poursuit pas sa gestation.
    .CountedDown = La gestation du poisson descend à {$left}.
    .GaveBirth = Le poisson est à terme, et laisse un nouveau-né là où il était.
    .MissedBirth = Le poisson est à terme mais n’a pas pu bouger : il n’a pas de petit et recommence.
    .Aged = L’âge du poisson est maintenant {GROUPED($age)}.
    .Survived = Le poisson reste en vie.
    .Starved = Le requin n’a plus d’énergie et meurt de faim.

FishDeath =
    .Eaten = Il a été mangé par un requin.
    .Starved = Il est mort de faim.

FishFact =
    .Tuna = Thon
    .Shark = Requin
    .Energy = Énergie
    .Energy-value = {$energy} sur {$full}
    .Age = Âge
    .Age-value = {GROUPED($turns)} {$turns ->
            [one] tour
           *[other] tours
        }
    .Gestation = Gestation
    .Gestation-value = encore {GROUPED($turns)} {$turns ->
            [one] tour
           *[other] tours
        }

SeaFact =
    .Meals = Repas
    .Meals-value = {FIGURE($count)}
    .Starvations = Morts de faim
    .Starvations-value = {FIGURE($count)}
    .Period = Période du cycle
    .Period-value = {FIGURE($ticks)} pas
    .NoPeriod = Période du cycle
    .NoPeriod-value = {$why}
    .Lag = Retard des requins
    .Lag-value = {FIGURE($ticks)} pas
    .NoLag = Retard des requins
    .NoLag-value = aucun
    .UnknownLag = Retard des requins
    .UnknownLag-value = inconnu
    .Alive = Vivants
    .Births = Naissances
    .MeanCount = Effectif moyen
    .MeanShare = Part moyenne

NoCycle =
    .SpeciesGone = aucune : une espèce a disparu
    .TooSoon = trop tôt pour le dire
    .Irregular = pas encore de cycle net
