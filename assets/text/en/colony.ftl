### The colony. `docs/colony.md` shows the numbered rules word for word.

colony = Colony

colony-rule-1 = The board has walls. A square's neighbours are those that touch it, corners included.
colony-rule-2 = A square has room for two organisms and any amount of food, which keeps for ever. It is vacant when no
    organism is on it, whatever its food. Distance is measured in a straight line.
colony-rule-3 = An organism is white, blue, black, red or green. It is born with `energy`, at age 0. It can gain energy
    without limit, and loses none by resting.
colony-rule-4 = The founders get a random birth order and a random square each, no two the same. The board starts
    without food.
colony-rule-5 = A tick is five stages: Move, Feed, Fight, Breed, Die. Everyone finishes one before the next begins. The
    eldest acts first, and the next sees the result.
colony-rule-6 = An organism stays put if it stands on food, or has 1 energy or less. A partner is no reason to stay.
colony-rule-7 = An organism that doesn't stay put pays 1 energy to step to a random neighbour that has room, of the first
    class there is: its own colour on food, vacant food, its own colour, a rival on food that is no stronger, a weaker
    rival, a vacant square. With none, it stays for free.
colony-rule-8 = Among vacant squares without food, it takes the one nearest to the food nearest to where it stands, even
    if the step leads away. If the board has no food, any of them will do.
colony-rule-9 = An organism alone on food eats one unit, for 2 energy, even if it has just arrived. A pair doesn't eat.
colony-rule-10 = Two colours on one square deal each other 1 damage at the same moment. Damage comes off energy, down to 0.
colony-rule-11 = If a fight leaves just one side with no energy, it has lost and the other has won. Any other fight is a draw.
colony-rule-12 = Two of one colour on a square have a child on a random vacant neighbour, if there is one. Pairs go in the
    order of their elders. It costs nothing, and needs no age or energy.
colony-rule-13 = A child takes its square at once and comes last in the birth order. It doesn't act or age until the next tick.
colony-rule-14 = An epidemic strikes, if one is due. Then all but this tick's children grow a tick older.
colony-rule-15 = Those with no energy, those as old as their `lifespan` and the infected die. Each holds its square until
    then, and leaves 0, 1 or 2 food on it.
colony-rule-16 = `traits` turns on the combat set, the attribute set, both or neither. A child draws its own traits and
    inherits none.
colony-rule-17 = Combat: white is born immune to one other colour. That colour can't hurt it at all, but is still hurt by it.
colony-rule-18 = Combat: blue is born disguised as one other colour. On a square with that colour both fight as usual, and
    then have one blue child by rule 12, even with no energy left.
colony-rule-19 = Combat: black comes back from one death in four, of any cause. It leaves food all the same, keeps its
    square, age and place in the birth order, is cured, and has its starting energy again.
colony-rule-20 = Combat: red deals 1 more damage, and green is born with 3 more energy.
colony-rule-21 = Attributes: white lives twice as long.
colony-rule-22 = Attributes: blue moves twice, by rules 6 to 8, and pays twice.
colony-rule-23 = Attributes: a black pair breeds twice running, so it has twins if there is room.
colony-rule-24 = Attributes: red and green gain as in rule 20. Under both sets red deals 3, and green is born with 6 more.
colony-rule-25 = Initial food: each square has the chance `food` of starting with `food_amount` units.
colony-rule-26 = Epidemics: each tick has the chance `epidemic` of one, which starts from a random organism. Everyone of
    its colour within `radius`, itself too, has the chance `lethality` of being infected. With `epidemic_target = age` it
    takes those of its age instead.
colony-rule-27 = Regrowth: after the deaths, each square without food has the chance `regrow` of gaining a unit.
colony-rule-28 = Clustered start: the five colours have homes evenly spaced round the middle of the board. A founder takes
    a random vacant square within `cluster` of its home, or anywhere once those are full.

colony-species-white = White
colony-species-blue = Blue
colony-species-black = Black
colony-species-red = Red
colony-species-green = Green
colony-species-food = Food

## Settings and buttons

colony-setting-size = Size
    .meaning = The width and height of the board, in squares
colony-setting-white = White
    .meaning = White founders: a count, or a share of the squares
colony-setting-blue = Blue
    .meaning = Blue founders: a count, or a share of the squares
colony-setting-black = Black
    .meaning = Black founders: a count, or a share of the squares
colony-setting-red = Red
    .meaning = Red founders: a count, or a share of the squares
colony-setting-green = Green
    .meaning = Green founders: a count, or a share of the squares
colony-setting-energy = Energy
    .meaning = The energy that an organism is born with
colony-setting-lifespan = Lifespan
    .meaning = The age, in ticks, at which an organism dies
colony-setting-traits = Traits
    .meaning = Which sets of traits tell the colours apart
colony-setting-food = Initial food
    .meaning = The chance that a square starts with food
colony-setting-food_amount = Food amount
    .meaning = The units on a square that starts with food
colony-setting-regrow = Regrowth
    .meaning = The chance, each tick, that a square without food gains a unit
colony-setting-epidemic = Epidemics
    .meaning = The chance, each tick, that an epidemic starts from a random organism
colony-setting-epidemic_target = Target
    .meaning = What an epidemic's victims share with the organism that it starts from
colony-setting-lethality = Lethality
    .meaning = The chance that an organism within an epidemic's reach dies of it
colony-setting-radius = Radius
    .meaning = How many squares an epidemic reaches; 0 is everywhere
colony-setting-cluster = Cluster
    .meaning = How far from its colour's home a founder may start; 0 is anywhere

colony-action-epidemic-by-colour = Epidemic by colour
    .meaning = Infects the colour of a random organism, with the current lethality and radius
colony-action-epidemic-by-age = Epidemic by age
    .meaning = Infects those as old as a random organism, with the current lethality and radius

ColonyHint =
    .NoFounders = there are no founders; ask for some, or paint them with the brush
    .TooWeakToMove = an organism needs 2 energy to move, so few will ever meet; raise `energy` or add `food`
    .HarmlessEpidemics = epidemics harm nobody while `lethality` is 0

ColonyError =
    .FoundersDoNotFit = {GROUPED($founders)} founders don't fit on the {GROUPED($squares)} squares of a {$width}x{$height} board;
        ask for fewer or a larger `size`
    .TooManyFounders = {GROUPED($founders)} founders are more than the {GROUPED($most)} organisms that a colony can hold;
        ask for fewer
    .Overgrown = the colony has grown past {GROUPED($most)} organisms, the most for a board this large;
        clear part of it, or restart with a `size` of 1024x1024 or less
    .NobodyToInfect = there is nobody to infect; add some organisms first

## What happens

ColonyEvent =
    .Moved = {$steps ->
            [0] No steps.
            [1] 1 step.
           *[other] {GROUPED($steps)} steps.
        }
    .Ate = {$meals ->
            [0] No meals.
            [1] 1 meal.
           *[other] {GROUPED($meals)} meals.
        }
    .Fought = {$fights ->
            [0] No fights, since no square holds two colours.
            [1] 1 fight.
           *[other] {GROUPED($fights)} fights.
        }
    .Won = {$winners ->
            [1] 1 winner.
           *[other] {GROUPED($winners)} winners.
        }
    .Bred = {$births ->
            [0] No births.
            [1] 1 birth.
           *[other] {GROUPED($births)} births.
        }
    .Infected = An epidemic infected {$victims ->
            [0] nobody
           *[other] {GROUPED($victims)}
        }.
    .Died = Deaths: {GROUPED($fighting)} from fights, {GROUPED($old)} of old age and {GROUPED($infected)} in an epidemic.
    .Revived = {GROUPED($revivals)} came back to life.

ColonyDeath =
    .Fight = It lost its last energy in a fight.
    .OldAge = It died of old age.
    .Epidemic = It died in an epidemic.

## Cards and the report

ColonyFact =
    .Organism = {$colour ->
            [white] White
            [blue] Blue
            [black] Black
            [red] Red
           *[green] Green
        } organism
    .Energy = Energy
    .Energy-value = {GROUPED($energy)}
    .Age = Age
    .Age-value = {GROUPED($age)} of {GROUPED($lifespan)}
    .Immunity = Immune to
    .Immunity-value = {$colour}
    .Disguise = Disguised as
    .Disguise-value = {$colour}
    .Infected = Health
    .Infected-value = infected
    .Units = Units
    .Units-value = {GROUPED($units)}
    .Organisms = Organisms
    .Organisms-value = {GROUPED($organisms)}
    .Food = Food
    .Food-value = {GROUPED($units)}

ColonyRow =
    .Alive = Alive
    .Born = Ever born
    .Wins = Wins
    .Losses = Losses
    .Draws = Draws
    .DiedFighting = Died fighting
    .DiedOld = Died of old age
    .DiedInfected = Died in epidemics
    .Revived = Revived
