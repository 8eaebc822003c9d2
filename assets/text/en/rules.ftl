### Life's rule strings and rule files.

RuleError =
    .TooLong = the rule is longer than the limit of {$most} bytes
    .Empty = the rule is empty; write one such as B3/S23
    .Lists = a rule has one birth list and one survival list, as in B3/S23, and perhaps a number of states, as in
        B2/S/C3
    .Unexpected = unexpected `{$symbol}` in the rule; write one such as B3/S23
    .Count = a cell has at most {$most} neighbours under this rule, so the count can't be {$count}
    .Letter = `{$count}{$letter}` is no arrangement of neighbours; the letters of {$count} are {$known}
    .LettersOffMoore = Hensel letters with hexagonal or von Neumann neighbours aren't supported
    .States = the number of states must be from 2 to 256, as in B2/S/C3
    .AmbiguousStates = `C` could be a Hensel letter or the number of states; write `c` for the one or `/C` for
        the other
    .UnknownName = `{$name}` is no rule that Biotope knows{LIST($places, "or") ->
            [none] {""}
           *[other] , and there is no {$name}.rule in {LIST($places, "or")}
        }; put that file beside the pattern, paste it after the cells, or name its folder with --rules{$nearest}
    .Unsupported = {$family} aren't supported
    .Board = a board is written `:T40,30` for a torus, `:P40,30` for walls, `:K40*,30`, `:C40,30` or `:S40`, with sides
        up to {$most} and 0 for unbounded
    .UnwantedBoard = the board is set apart from the rule here; leave out the part from `:` on
    .Joins = edges can't be joined so: a torus may shift one side (`:T30+5,20`), a Klein bottle twists one (`:K30*,20`),
        a sphere is square (`:S30`), and all of these are bounded both ways
    .Map = `MAP` is followed by 86, 22 or 6 symbols of base 64, and perhaps `/` and a number of states
    .Wolfram = `W` is followed by an even number from 0 to 254, as in W110; an odd one would fill the plane
    .NoMarks = History and Super go only on a rule of two states that looks at the nearest neighbours, as in B36/S23History
    .Larger = Larger than Life is written like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S5-8,B6-7,NM
    .Range = the range must be from 1 to the limit of {$most}
    .Backwards = the counts from {$least} to {$most} run backwards; write the smaller first
    .BoardForLarger = Larger than Life needs the plane, a plain torus or walls, with sides of at least {$least}: twice its range
    .LargerWithB0 = with birth from 0 neighbours it would fill the plane; give it a board, as in `:T200,200`
    .NotUnpacked = it can't be unpacked from the archive
    .InFile = {$path}: {$cause}
    .OnLine = line {$line}: {$cause}

RuleFamily =
    .Margolus = Margolus block rules
    .Triangular = rules on a triangular grid
    .Tripod = rules of three hexagonal neighbours (`HT`)
    .Alternating = alternating rules, joined by `|`,
    .GenerationsWithB0 = Generations rules with B0
    .OtherNeighbourhood = Larger than Life neighbourhoods other than NM, NN and NC
    .VonNeumann = von Neumann's rules JvN29, Nobili32 and Hutton32

RuleFileError =
    .TooLong = the rule file is past the limit of {$megabytes} MB
    .NoName = a rule file starts with `@RULE` and a name without `:`
    .NoTransitions = the rule has neither a `@TABLE` nor a `@TREE`
    .BirthFromNothing = the rule gives birth in empty space, which would fill the plane
    .Missing = `{$key}` is missing; give it before the transitions
    .States = the number of states must be from 2 to 256
    .Neighbourhood = `{$name}` is no neighbourhood; write Moore, vonNeumann, hexagonal or oneDimensional
    .Symmetry = `{$name}` is no symmetry of this neighbourhood; write {LIST($known, "or")}
    .Variable = a variable has a name and some states, as in `var a={"{"}0,1,2{"}"}`
    .UnknownWord = `{$word}` is neither a state nor a variable that is defined above it
    .State = there is no state {$state}; this rule's states end at {$last}
    .Entries = the line has {$found} entries, and needs {$needed}: the cell, its neighbours and its next state
    .LooseOutput = the next state is the variable `{$name}`, which must then appear earlier in the line too
    .TooManyTransitions = with its symmetries and repeated variables spelled out, the table passes the limit of
        {GROUPED($most)} transitions; give variables that needn't be equal names of their own
    .TreeNeighbours = `num_neighbors` must be 4 or 8
    .TreeNode = a node is {$numbers} numbers: its level, and then one for each state
    .TreeChild = node {$node} is not an earlier one of the level below
    .TreeRoot = the tree doesn't end in its root after `num_nodes` nodes, so it may be cut short

StateName =
    .Empty = empty
    .Alive = alive
    .Dying = dying {$state}
    .Numbered = state {$state}
    .Trail = trail
    .MarkedAlive = marked, alive
    .MarkedDead = marked, dead
    .Start = alive from the start
    .Barrier = barrier
    .NoTrail = alive, no trail
    .Label = label

# The names that the built-in rule files give their states.
state-empty = empty
state-electron-head = electron head
state-electron-tail = electron tail
state-wire = wire
