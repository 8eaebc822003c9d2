### The reef. docs/reef.md has the numbered rules word for word.

reef = Reef
reef-species-plankton = Plankton

## The species of the presets. Any other name shows as it was typed.

reef-species-tuna = Tuna
reef-species-sharks = Sharks
reef-species-orcas = Orcas
reef-species-fish = Fish
reef-species-turtles = Turtles
reef-species-crabs = Crabs
reef-species-squid = Squid
reef-species-rays = Rays
reef-species-jellyfish = Jellyfish
reef-species-seahorses = Seahorses
reef-species-yellow = Yellow
reef-species-violet = Violet

reef-rule-1 = The reef is a torus. A square has four neighbours and holds one creature at most. It also has plankton or
    not: at the start, with chance one half.
reef-rule-2 = The water has a shade from 0, dark, to 100, light. The eastern half can have a shade of its own.
reef-rule-3 = A creature has a species, energy, an age and two genes: speed, from 1 to 100, and shade. Founders start on
    distinct random squares with a random energy, up to what they breed at. Their genes are their species', give or take
    its spread.
reef-rule-4 = Each tick draws one random order of all creatures, and every stage goes through them in that order. A child
    holds its square at once, but takes no part until the next tick.
reef-rule-5 = With a chance of its speed in 100, a creature steps to a random empty neighbour, if it has one.
reef-rule-6 = One that eats plankton and stands on some eats it, and gains a meal.
reef-rule-7 = One that hasn't been caught picks a random uncaught neighbour among those that it eats. It notices that prey
    with a chance in 100 of 30 plus the difference between the prey's shade and its water's. It then catches it with a
    chance of its own speed in the sum of their speeds, and gains a meal without moving.
reef-rule-8 = One that hasn't been caught and has the energy to breed puts a child on a random empty neighbour, if it has
    one. The child takes half its energy, and its genes. Each gene may mutate, by up to 10 either way.
reef-rule-9 = Each pays its upkeep plus its speed in energy, and ages by 1. It dies if it was caught, has no energy left,
    has reached its lifespan or is fished. Then each bare square may grow plankton.

reef-setting-size = Size
    .meaning = The width and height of the reef, in squares
reef-setting-regrow = Regrowth
    .meaning = The chance in each tick that a bare square grows plankton
reef-setting-water = Water
    .meaning = The water's shade, from 0, dark, to 100, light
reef-setting-water_east = Eastern water
    .meaning = The shade of the eastern half, or none to have one water
reef-setting-species = Species
    .meaning = The names of the one to eight species
reef-setting-start = Founders
    .meaning = How many a run starts with: a count, or a share of the squares
reef-setting-eats = Eats
    .meaning = Its food: plankton and any species, its own included
reef-setting-meal = Meal
    .meaning = The energy that it gains from each thing that it eats
reef-setting-upkeep = Upkeep
    .meaning = The energy that it pays in each tick, beside its speed
reef-setting-breeds_at = Breeds at
    .meaning = The energy that it needs to have a child
reef-setting-lifespan = Lifespan
    .meaning = The age at which it dies, or 0 for none
reef-setting-speed = Speed
    .meaning = The founders' speed, which helps to catch and to escape, and costs energy
reef-setting-shade = Shade
    .meaning = The founders' shade, which hides them when it is like the water's
reef-setting-spread = Spread
    .meaning = How far a founder's genes can lie from its species'
reef-setting-mutation = Mutation
    .meaning = The chance that a child's gene changes
reef-setting-fishing = Fishing
    .meaning = The chance in each tick of being fished
reef-setting-sprite = Body
    .meaning = The picture that it is drawn with
reef-setting-colour = Colour
    .meaning = Its colour in the world and in charts

reef-expected-colour = a colour such as `teal` or `#2cc6b4`
reef-expected-shade = a shade from 0 to 100, or `none`
measure-speed = speed
measure-shade = shade

ReefError =
    .FoundersDoNotFit = {GROUPED($founders)} founders in all don't fit on the {GROUPED($squares)} squares of a
        {$width}x{$height} reef; lower a `start`, or choose a larger `size`
    .NotAColour = `{$text}` is not a colour; write it like `#2cc6b4`, or name one of {$names}
    .NotAShade = `{$text}` is not a whole number from 0 to 100, or `none`

ReefHint =
    .NoFounders = no species has any founders; give one a `start`
    .EatsNothing = `{$name}` eats nothing and will starve; give it something in `eats`

ReefEvent =
    .Moved = Creatures that swam a square: {GROUPED($steps)}.
    .Grazed = Meals of plankton: {GROUPED($meals)}.
    .Hunted = Prey caught: {GROUPED($caught)}. Not noticed: {GROUPED($unnoticed)}. Escaped: {GROUPED($escaped)}.
    .Bred = Children born: {GROUPED($births)}. With a changed gene: {GROUPED($mutants)}.
    .Died = Eaten: {GROUPED($caught)}. Starved: {GROUPED($starved)}. Died of old age: {GROUPED($old)}. Fished:
        {GROUPED($fished)}.

ReefDeath =
    .Caught = It was caught and eaten.
    .Starved = It starved.
    .OldAge = It died of old age.
    .Fished = It was fished.

ReefFact =
    .Speed = Speed
    .Speed-value = {$speed}
    .Shade = Shade
    .Shade-value = {$shade}, in water of {$water}
    .Energy = Energy
    .Energy-value = {GROUPED($energy)} of {GROUPED($breeds_at)}
    .Age = Age
    .Age-value = {GROUPED($age)}
    .Generation = Generation
    .Generation-value = {GROUPED($generation)}
    .ParentGenes = Parent
    .ParentGenes-value = speed {$speed}, shade {$shade}
    .Plankton = Plankton
    .Plankton-value = {GROUPED($squares)} {$squares ->
            [one] square
           *[other] squares
        }

ReefRow =
    .Alive = Alive
    .Born = Founded or born
    .Caught = Eaten
    .Starved = Starved
    .DiedOld = Died of old age
    .Fished = Fished
    .MeanSpeed = Mean speed
    .MeanShade = Mean shade
