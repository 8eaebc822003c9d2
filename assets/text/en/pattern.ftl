### Life's pattern files and engines.

-pattern-formats = Biotope reads RLE, plaintext, dblife, Life 1.05 and 1.06, macrocell, MCell, PNG, BMP, zip and apgcodes

PatternError =
    .OnLine = line {$line}: {$cause}
    .TooLong = the file's text is past the limit of {$megabytes} MB; macrocell holds large patterns in less
    .DamagedGzip = the gzip data is damaged or cut short; fetch the file again
    .GzippedTwice = the file is gzipped twice; gunzip it once
    .Script = Python and Lua scripts aren't supported; run it in Golly and save the pattern
    .RuleTable = this table has no `@RULE` line; put `@RULE Name` and `@TABLE` above it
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
    .TooLargeForPlaintext = {$size} is too large for plaintext; write RLE (.rle)
    .InArchive = {$name}: {$cause}
    .DamagedArchive = the archive is damaged or cut short; fetch it again
    .LockedArchive = it has a password, or is packed by another method than deflate; unpack it first
    .EmptyArchive = the archive holds no pattern
    .ArchiveTooLarge = the archive unpacks to more than the limit of {$megabytes} MB or {GROUPED($files)} files; unpack
        the pattern that you want
    .ChooseInArchive = choose one of the archive's patterns ({$count} in all) by adding its name to the path, as in
        `ARCHIVE/{$first}`: {$listed}
    .DamagedPicture = the picture is damaged or cut short ({$cause}); save it again
    .PictureTooLarge = a picture of {$size} is past the limit of {GROUPED($most)} pixels; crop or shrink it
    .MCellGame = MCell's game `{$game}` isn't supported; Life, Generations, Larger than Life and WireWorld are
    .MCellBoard = `#BOARD` takes a size, as in `#BOARD 200x150`
    .TooManyHigher = more than the limit of {GROUPED($most)} cells are in a state above 1; macrocell can hold more
    .StatesInPlaintext = plaintext can't hold states above 1, such as dying cells; write RLE (.rle)

PatternWarning =
    .CellDropped = 1 cell lies outside the board and was dropped
    .CellsDropped = {$count} cells lie outside the board and were dropped
    .TextIgnored = the text from line {$line} on was not read as cells
    .EarlierPattern = another pattern starts at line {$line} and was passed over; give it a file of its own
    .LaterPattern = another pattern starts at line {$line}; only the first was read
    .ScriptIgnored = the LifeViewer script's {$command} was not carried out, so the cells that it adds are missing
    .NoEnd = the file ends without `!` at row {$row} of {$height}, so it may be cut short
    .UnusedNodes = some nodes are not part of the last one; the file may have been cut short
    .TooLargeForGolly = Golly misreads RLE whose size or coordinates pass 2^31, as these do; for Golly, write
        macrocell (.mc)
    .RuleUnused = the text defines the rule `{$name}`, but the pattern names another, which it is run under
    .RuleLeftOut = this format can't hold the rule's file; keep {$name}.rule beside it, or write RLE (.rle)
    .StateReplaced = the rule has no state {$state}, so such cells are in state 1, as in Golly
    .Background = the picture's commonest colour, {$colour}, was taken for its background

EngineError =
    .OutOfMemory = the pattern needs more than the {$mebibytes} MiB that the `memory` setting allows; raise it to
        go on
    .TooVastForTiles = the pattern is too vast for the `tiles` engine; use `hashlife`
    .TooFarForTiles = the `tiles` engine holds no cell further than 2^62 squares from the origin; use `hashlife`
    .RuleNotForHashLife = HashLife runs neither Larger than Life nor a rule whose background flashes, so not {$rule};
        set `engine` to `auto`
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
