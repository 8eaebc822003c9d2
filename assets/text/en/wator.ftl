### Wa-Tor. docs/wator.md has the numbered rules word for word.

wator = Wa-Tor
wator-species-tuna = Tuna
wator-species-sharks = Sharks

wator-rule-1 = The sea is a torus with one fish to a square at most. A fish's neighbours are the squares to its
    north, south, east and west.
wator-rule-2 = The first fish are scattered over distinct random squares. They, and every newborn, start with a whole
    gestation ahead, and a shark with full energy.
wator-rule-3 = A turn falls on a random square, and the fish there acts, if there is one. A tick has as many turns as
    the sea has squares.
wator-rule-4 = A tuna swims to a random empty neighbour, if it has one.
wator-rule-5 = A shark loses 1 energy. If it has any left, it moves onto a random neighbouring tuna, or with none near
    swims as a tuna does.
wator-rule-6 = A fish's gestation counts down by 1. At 0 it starts again, and a fish that has just moved leaves a
    newborn where it was.
wator-rule-7 = A fish's age is the number of turns that it has had, and changes nothing.
wator-rule-8 = A shark eats the tuna that it has moved onto, which brings its energy back to full.
wator-rule-9 = A shark that has lost its last energy starves, without moving, eating or gestating.

wator-setting-size = Size
    .meaning = The width and height of the sea, in squares
wator-setting-tuna = Tuna
    .meaning = Tuna at the start: a count, or a share of the squares
wator-setting-sharks = Sharks
    .meaning = Sharks at the start: a count, or a share of the squares
wator-setting-tuna_gestation = Tuna gestation
    .meaning = A tuna's turns from one birth to the next
wator-setting-shark_energy = Shark energy
    .meaning = A shark's turns from a meal to starvation
wator-setting-shark_gestation = Shark gestation
    .meaning = A shark's turns from one birth to the next
wator-setting-order = Order
    .meaning = Who acts in a tick: random squares, every fish once, or all tuna and then all sharks

SeaProblem =
    .TooManyFish = {GROUPED($tuna)} tuna and {GROUPED($sharks)} sharks don't fit on the {GROUPED($squares)} squares of a
        {$size} sea; ask for fewer fish or a larger `size`
    .SeldomLively = a lively sea usually has tuna gestation ≤ shark energy < shark gestation; these are
        {$tuna_gestation}, {$shark_energy} and {$shark_gestation}

TurnEvent =
    .NoFishPicked = The rest of this tick's turns find no fish.
    .TunaSwam = The tuna swims into open water.
    .TunaStayed = The tuna is hemmed in and stays.
    .SharkExhausted = The shark loses its last energy and can't move.
    .SharkCaughtTuna = The shark loses 1 energy and catches a tuna.
    .SharkSwam = The shark loses 1 energy, finds no tuna and swims into open water.
    .SharkStayed = The shark loses 1 energy, finds no tuna and is hemmed in.
    .TunaNeedsNoFood = A tuna needs no food.
    .NothingToEat = The shark has nothing to eat.
    .Ate = The shark eats the tuna, and its energy is back to {$energy}.
    .NoFights = No two fish stay on one square, so Wa-Tor has no fights.
    .TooWeakToGestate = A starving shark doesn't gestate.
    .CountedDown = The fish's gestation counts down to {$left}.
    .GaveBirth = The fish is due, and leaves a newborn where it was.
    .MissedBirth = The fish is due but couldn't move, so it has no young and starts again.
    .Aged = The fish's age is now {GROUPED($age)}.
    .Survived = The fish lives on.
    .Starved = The shark has no energy left, and starves.

FishDeath =
    .Eaten = It was eaten by a shark.
    .Starved = It starved.

FishFact =
    .Tuna = Tuna
    .Shark = Shark
    .Energy = Energy
    .Energy-value = {$energy} of {$full}
    .Age = Age
    .Age-value = {GROUPED($turns)} {$turns ->
            [one] turn
           *[other] turns
        }
    .Gestation = Gestation
    .Gestation-value = {GROUPED($turns)} {$turns ->
            [one] turn
           *[other] turns
        } left

SeaFact =
    .Meals = Meals
    .Meals-value = {$count}
    .Starvations = Starvations
    .Starvations-value = {$count}
    .Period = Cycle period
    .Period-value = {$ticks} ticks
    .NoPeriod = Cycle period
    .NoPeriod-value = {$why}
    .Lag = Sharks' lag
    .Lag-value = {$ticks} ticks
    .NoLag = Sharks' lag
    .NoLag-value = none
    .UnknownLag = Sharks' lag
    .UnknownLag-value = unknown
    .Alive = Alive
    .Births = Births
    .MeanCount = Mean count
    .MeanShare = Mean share

NoCycle =
    .SpeciesGone = none: a species is gone
    .TooSoon = too few ticks to tell
    .Irregular = no clear cycle so far
