### Life's pattern files, rule strings and engines.

-pattern-formats = Biotope reads RLE, plaintext, dblife, Life 1.05 and 1.06, macrocell and apgcodes

PatternError =
    .OnLine = line {$line}: {$cause}
    .TooLong = the file's text is past the limit of {$megabytes} MB; macrocell holds large patterns in less
    .DamagedGzip = the gzip data is damaged or cut short; fetch the file again
    .GzippedTwice = the file is gzipped twice; gunzip it once
    .Zip = zip archives aren't supported; unpack it and open a pattern inside
    .MCell = MCell files (.mcl) aren't supported; Golly can save one as RLE
    .Script = Python and Lua scripts aren't supported; run it in Golly and save the pattern
    .RuleTable = rule tables aren't supported
    .NotText = this is no pattern: it has zero bytes, so it isn't text, or is UTF-16 with no byte-order mark;
        save text as UTF-8
    .Empty = the file is empty; {-pattern-formats}
    .OnlyComments = the file ends after its comments, with no cells
    .NoPattern = this is no pattern; {-pattern-formats}
    .BareCoordinates = if these are the coordinates of cells, put `#Life 1.06` on the first line
    .Unexpected = unexpected `{$symbol}` among the cells, which are written with `{$alphabet}`
    .Interrupted = text interrupts the cells, which go on at line {$resumed}; remove one or the other
    .CellsAmongText = cells and text share this line; give the cells a line of their own
    .TwoRules = the file names two rules, {$first} and {$second}; remove one
    .State = a cell has state {$state}, but the rule's states end at {$last}; check the rule in the header
    .ZeroCount = a count of 0 could mean one cell or none; remove it
    .Position = `Pos` takes two whole numbers, as in Pos=-3,10
    .Generation = the generation must be a whole number from 0 up
    .TooFar = the cells reach more than 2^62 squares away; only macrocell can hold that
    .TooManyBlocks = the cells fill more than the limit of {$most} blocks of 64x64; macrocell can hold more
    .TooManyDying = there are more than the limit of {$most} dying cells
    .TooVastForDying = the pattern is too large or too far away for a Generations rule
    .HeaderSize = the header's `{$key}` must be a whole number, as in x = 3, y = 3
    .RuleAfterCells = the rule comes after the first cells; move it above them
    .EndsInRun = the file ends in the middle of a run, so it seems cut short
    .NoRuns = no runs follow the header, so the file seems cut short
    .AmbiguousSpaces = spaces here could be dead cells or indentation; write dead cells as `.`
    .Corner = `#P` takes two whole numbers, as in `#P -3 10`
    .Coordinates = a cell is two whole numbers, as in `-3 10`
    .SeveralApgcodes = there is more than one apgcode; keep the one to open
    .EmptyApgcode = the apgcode has no cells after its `_`
    .ApgcodeStates = apgcodes with more than two states aren't supported
    .ApgcodeGap = `y` in an apgcode needs a digit or a letter after it
    .ApgcodeSymbol = unexpected `{$symbol}` in the apgcode
    .ApgcodePopulation = the apgcode says {$stated} cells but draws {$drawn}; check it for a slip
    .Timeline = timelines aren't supported; delete the timeline in Golly and save again
    .Leaf = a leaf has at most 8 rows of 8 cells
    .Branch = a node is five numbers: its level, then its four quarters
    .MisplacedLeaf = an 8x8 leaf can't follow nodes of level 1
    .Level = level {$level} is past the limit: levels here go from {$least} to {$most}
    .UndefinedNode = node {$node} is not defined yet
    .NodeLevel = node {$node} has level {$found}, where level {$needed} is needed
    .TooManyNodes = there are more than the limit of {$most} nodes
    .NoRoot = the last node is not the largest; the file may have been cut short
    .TooVastToList = the pattern is too large or too far away to list cell by cell; write it as macrocell (.mc)
    .DyingInPlaintext = plaintext can't hold the dying cells of a Generations rule; write RLE (.rle)
    .TooLargeForPlaintext = {$size} is too large for plaintext; write RLE (.rle)

PatternWarning =
    .CellDropped = 1 cell lies outside the board and was dropped
    .CellsDropped = {$count} cells lie outside the board and were dropped
    .TextIgnored = the text from line {$line} on was not read as cells
    .EarlierPattern = another pattern starts at line {$line} and was passed over; give it a file of its own
    .LaterPattern = another pattern starts at line {$line}; only the first was read
    .ScriptIgnored = the LifeViewer script's {$command} was not carried out, so the cells that it adds are missing
    .NoEnd = the file ends without `!` at row {$row} of {$height}, so it may be cut short
    .UnusedNodes = some nodes are not part of the last one; the file may have been cut short
    .History = LifeHistory is opened as Conway's rule, without its annotations
    .HistoryBarrier = LifeHistory's state 6 blocks births, but is plain dead here, so the pattern may run differently
    .TooLargeForGolly = Golly misreads RLE whose size or coordinates pass 2^31, as these do; for Golly, write
        macrocell (.mc)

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
    .UnknownName = `{$name}` is no rule that Biotope knows, and rule tables aren't supported; write a rule such as
        B3/S23 or a name such as HighLife{$nearest}
    .Unsupported = {$family} aren't supported
    .Board = a board is written `:T40,30` for a torus or `:P40,30` for walls, with sides up to {$most} and 0 for
        unbounded
    .UnwantedBoard = the board is set apart from the rule here; leave out the part from `:` on

RuleFamily =
    .LargerThanLife = Larger than Life rules
    .Wolfram = Wolfram's one-dimensional rules
    .Map = MAP rules
    .Margolus = Margolus block rules
    .Triangular = rules on a triangular grid
    .Tripod = rules of three hexagonal neighbours (`HT`)
    .Alternating = alternating rules, joined by `|`,
    .History = History rules other than LifeHistory
    .Super = Super rules
    .GenerationsWithB0 = Generations rules with B0
    .ShiftedTorus = shifted tori
    .KleinBottle = Klein bottles (`:K`)
    .CrossSurface = cross-surfaces (`:C`)
    .Sphere = spheres (`:S`)

EngineError =
    .OutOfMemory = the pattern needs more than the {$mebibytes} MiB that the `memory` setting allows; raise it to
        go on
    .TooVastForTiles = the pattern is too vast for the `tiles` engine; use `hashlife`
    .TooFarForTiles = the `tiles` engine holds no cell further than 2^62 squares from the origin; use `hashlife`
    .RuleNotForHashLife = HashLife runs two-state rules without B0, and {$rule} is not one; set `engine` to `auto`
    .TooDeep = the pattern would outgrow the limit of 2^{$levels} cells a side; ask for fewer generations
    .TooLargeToCopy = the area is too large to copy; choose a smaller one

Category =
    .StillLife = Still lifes
    .Oscillator = Oscillators
    .Spaceship = Spaceships
    .Gun = Guns
    .Puffer = Puffers
    .Methuselah = Methuselahs
    .OtherRule = Other rules
