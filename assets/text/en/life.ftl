### Life. `docs/life.md` shows the numbered rules word for word.

life = Life

life-rule-1 = A cell is alive or dead, and has eight neighbours. All cells change at the same moment.
life-rule-2 = A dead cell with exactly three live neighbours is born, and a live cell with two or three stays alive.
    All others are dead at the next tick. That is written B3/S23, and the `rule` setting takes other rules.
life-rule-3 = The board is a torus, has walls with only dead cells beyond them, or is the unbounded plane.
life-rule-4 = A random fill makes each cell alive with some probability, one half unless you choose another.
life-rule-5 = A world is dead with no cell, stable if the next tick is the same, and oscillating if it comes back
    after 2 to 64 ticks.

life-species-population = Cells

life-setting-size = Size
    .meaning = Columns by rows, or `unbounded` for the endless plane
life-setting-edges = Edges
    .meaning = How the edges of a bounded board are joined, or whether all is dead outside
life-setting-rule = Rule
    .meaning = The neighbour counts for birth and survival, or a rule's name
life-setting-density = Random start
    .meaning = The chance that each cell starts alive; on the plane, those of a 256x256 square
life-setting-engine = Engine
    .meaning = How generations are computed; all give the same cells
life-setting-memory = Memory, MiB
    .meaning = The most memory that the tiles or hashlife engine may hold

LifeNote =
    .ExpectedRule = a rule such as B3/S23
    .WallsOnPlane = the unbounded plane has no walls; give it a `size`
    .Neighbours = A cell is alive or dead, and has {$neighbours} neighbours. All cells change at the same moment.
    .OtherRule = Under {$rule}, {LIST($birth, "or") ->
            [none] no cell is born.
           *[other] a dead cell is born if it has {LIST($birth, "or")} live neighbours.
        } {LIST($survival, "or") ->
            [none] No live cell stays alive.
           *[other] A live cell stays alive if it has {LIST($survival, "or")}.
        }{$letters ->
            [0] {""}
           *[1] {" "}The letters after a number say which arrangements of so many neighbours count.
        }{$dying_states ->
            [0] {""}
            [1] {" "}Other live cells pass through 1 dying state, in which they neither count nor make room.
           *[other] {" "}Other live cells pass through {$dying_states} dying states, in which they neither count nor make room.
        }{$b0 ->
            [0] {""}
           *[1] {" "}Empty space comes alive too, so the cells shown are those that differ from it.
        }
    .States = A cell is in one of {$states} states, and has {$neighbours} neighbours. All cells change at the same moment.
    .Range = A cell's neighbours are the {GROUPED($neighbours)} squares in a {$outline ->
            [N] diamond
            [C] circle
           *[M] square
        } that reaches {$range} each way. All cells change at the same moment.
    .Wolfram = Under Wolfram's rule {$number}, the three squares above an empty one decide whether it is born, and no cell
        dies. Each row is then the next tick of the row above.
    .Map = The letters after MAP are a table, which says of every arrangement of a cell and its neighbours whether the
        cell is alive at the next tick.
    .History = {$plain} The odd states are alive. A cell that dies leaves a trail, a marked square stays marked, and a
        barrier kills the cells beside it.
    .Super = {$history} A newborn takes its parents' colour if they agree, and labels change when something touches them.
    .Larger = A dead cell is born if its live neighbours number {$birth}. A live cell stays alive if they number
        {$survival}{$itself ->
            [0] .
           *[1] , counting itself.
        }{$dying_states ->
            [0] {""}
           *[other] {" "}Other live cells fade before they make room. Dying states: {$dying_states}.
        }
    .File = The file {$name}.rule gives a cell's next state from its own and its neighbours'. {$about}
    .Shifted = The board is a shifted torus: what leaves by one edge comes back by the opposite one, some squares along.
    .Klein = The board is a Klein bottle: opposite edges are joined, and one pair of them as in a mirror.
    .CrossSurface = The board is a cross-surface: both pairs of opposite edges are joined as in a mirror.
    .Sphere = The board is a sphere: its top is joined to its left edge, and its bottom to its right.

LifeEvent =
    .Born = {$cells ->
        [0] No cell is born.
        [1] 1 cell is born.
       *[other] {GROUPED($cells)} cells are born.
    }
    .Died = {$cells ->
        [0] No cell dies.
        [1] 1 cell dies.
       *[other] {GROUPED($cells)} cells die.
    }

EngineEvent =
    .WholeTick = The world is too large for entities, so the {$engine} engine ran the whole tick.

CellDeath =
    .Lonely = It died of loneliness.
    .Crowded = It died of overcrowding.
    .WrongNeighbours = It had the wrong neighbours for this rule.
    .NoneSurvive = No cell survives under this rule.
    .Faded = It faded away.

CellTitle =
    .Dead = Dead cell
    .Alive = Live cell
    .Dying = Dying cell, state {$state}
    .Named = State {$state}: {$name}

CellFact =
    .Age = Age
    .Age-value = {GROUPED($age)}
    .Neighbours = Live neighbours
    .Neighbours-value = {$count}
    .NextTick = Next tick
    .NextTick-value = {$next}

NextState =
    .StaysEmpty = stays empty
    .IsBorn = is born
    .Survives = survives
    .Dies = dies
    .Fades = fades
    .Stays = stays
    .Becomes = {$state}

LifeFact =
    .NotSettled = Settled
    .NotSettled-value = not yet
    .SettledAt = Settled
    .SettledAt-value = at tick {GROUPED($tick)}
    .SettledBy = Settled
    .SettledBy-value = by tick {GROUPED($tick)}
    .Population = Population
    .Population-value = {GROUPED($cells)}
    .LiveFraction = Live fraction
    .LiveFraction-value = {$fraction}
    .Peak = Peak
    .Peak-value = {GROUPED($cells)} at tick {GROUPED($tick)}
    .PeakOfTicksCounted = Peak, of ticks counted
    .PeakOfTicksCounted-value = {GROUPED($cells)} at tick {GROUPED($tick)}

LifeError =
    .NeedsBoard = under this rule, cells can't be advanced apart from their board
    .NoRoom = there is no room for that; clear some space or enlarge the board
    .TooLargeToSearch = no free place turned up, and the area is too large to search; place it by hand, or clear some space
    .TooManyStates = the pattern has more states than the rule {$rule}; change the rule first
    .PlacedTooFar = cells can be placed at most 2^120 squares from the origin
    .SelectionTooLarge = a selection can be at most 2^62 cells across; select less
    .SoupTooLarge = a random fill of {GROUPED($width)} by {GROUPED($height)} is too large: with 62 squares added to each
        side, it can cover {GROUPED($most)}; choose a smaller area
    .PatternTooLargeForSoup = the pattern is too large to mix with a soup; set `density` to 0
    .TooManyEntities = the entities engine holds {GROUPED($most)} cells, not {GROUPED($population)}; set `engine` to `auto`
    .TooFarForEntities = the cells lie too far out for the entities engine; set `engine` to `auto`
    .OnlyLife = only Life has patterns of cells
    .SphereNotSquare = a sphere needs a square board; make its sides equal first
