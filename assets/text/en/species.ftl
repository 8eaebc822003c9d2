### The species that a scenario invents, in any model that has them.

expected-names = names with commas between them
MeanName = {$species}: mean {$measure}
SpeciesSettingLabel = {$species}: {$label}

NameError =
    .NoSpecies = there must be at least one species; name one
    .TooMany = there can be at most {$most} species; leave one out
    .Empty = a species needs a name; give it one
    .TooLong = a name has at most {$most} characters; shorten it
    .Unprintable = a name can't hold a tab, a line break or another control character; take it out
    .Twice = two species are named `{$name}`; rename one
    .IsAColumn = `{$name}` would give a CSV two columns named `{$column}`; choose another name
    .Unknown = `{$name}` is not in this world{$nearest} (choose among {$names}, or add a species of that name)

SpeciesKeyError =
    .OfASpecies = each species has its own; put it in a [[species]] table, or write it like `{$example}`
    .NoSuchSpecies = there is no species `{$name}`{$nearest} (the species are {$names})

SpeciesTableError =
    .Missing = the scenario has no species; add a [[species]] table with a `name`, a `start` and what it `eats`
    .NotTables = give each species a table of its own, headed [[species]] with two pairs of brackets
    .NoName = this species has no name; add a line such as `name = "tuna"`
    .UnknownKey = a species has no such key{$nearest} (it has a name, and {$keys})
    .OfTheWorld = it belongs to the whole world; move it above the first [[species]]
    .NotNames = write each name in quotes, like ["plankton", "tuna"]
