### 생명 게임의 패턴 파일, 규칙 문자열, 엔진.

-pattern-formats = Biotope는 RLE, plaintext, dblife, Life 1.05와 1.06, macrocell, apgcode를 읽습니다

PatternError =
    .OnLine = {$line}번째 줄: {$cause}
    .TooLong = 파일의 텍스트가 한도({$megabytes} MB)를 넘습니다. 큰 패턴은 macrocell 형식에 더 작게 담깁니다
    .DamagedGzip = gzip 데이터가 손상되었거나 잘렸습니다. 파일을 다시 받으세요
    .GzippedTwice = gzip으로 두 번 압축된 파일입니다. 압축을 한 번 푸세요
    .Zip = zip 파일은 지원하지 않습니다. 압축을 풀고 안에 있는 패턴을 여세요
    .MCell = MCell 파일(.mcl)은 지원하지 않습니다. Golly에서 RLE로 저장할 수 있습니다
    .Script = Python과 Lua 스크립트는 지원하지 않습니다. Golly에서 실행한 뒤 패턴을 저장하세요
    .RuleTable = 규칙 테이블은 지원하지 않습니다
    .NotText = 패턴이 아닙니다. 값이 0인 바이트가 있으므로 텍스트가 아니거나, 바이트 순서 표시가 없는 UTF-16입니다.
        텍스트는 UTF-8로 저장하세요
    .Empty = 파일이 비어 있습니다. {-pattern-formats}
    .OnlyComments = 파일에 설명만 있고 세포가 없습니다
    .NoPattern = 패턴이 아닙니다. {-pattern-formats}
    .BareCoordinates = 세포의 좌표라면 첫 줄에 `#Life 1.06`을 쓰세요
    .Unexpected = 세포 사이에 쓸 수 없는 `{$symbol}` 문자가 있습니다. 세포에 쓰는 문자는 `{$alphabet}`입니다
    .Interrupted = 세포 중간에 다른 글이 끼어 있고, 세포는 {$resumed}번째 줄에서 이어집니다. 둘 중 하나를 지우세요
    .CellsAmongText = 이 줄에 세포와 다른 글이 섞여 있습니다. 세포는 줄을 따로 쓰세요
    .TwoRules = 파일에 규칙이 둘({$first}, {$second}) 있습니다. 하나를 지우세요
    .State = 상태가 {$state}인 세포가 있는데, 이 규칙의 상태는 {$last}까지입니다. 머리글의 규칙을 확인하세요
    .ZeroCount = 개수 0은 세포가 하나라는 뜻인지 없다는 뜻인지 알 수 없습니다. 지우세요
    .Position = `Pos`에는 Pos=-3,10처럼 정수 두 개를 씁니다
    .Generation = 세대는 0 이상의 정수여야 합니다
    .TooFar = 세포가 2^62칸보다 멀리까지 있습니다. macrocell 형식에만 담을 수 있습니다
    .TooManyBlocks = 세포가 한도인 64x64 구역 {$most}개보다 많은 곳을 차지합니다. macrocell 형식에는 더 담을 수 있습니다
    .TooManyDying = 죽어 가는 세포가 한도인 {$most}개보다 많습니다
    .TooVastForDying = Generations 규칙으로 다루기에는 패턴이 너무 크거나 너무 멀리 있습니다
    .HeaderSize = 머리글의 `{$key}` 값은 x = 3, y = 3처럼 정수여야 합니다
    .RuleAfterCells = 규칙이 첫 세포보다 뒤에 있습니다. 세포 위로 옮기세요
    .EndsInRun = 파일이 세포 데이터 중간에서 끝납니다. 잘린 것 같습니다
    .NoRuns = 머리글 뒤에 세포 데이터가 없습니다. 파일이 잘린 것 같습니다
    .AmbiguousSpaces = 여기의 공백은 죽은 세포인지 들여쓰기인지 알 수 없습니다. 죽은 세포는 `.` 문자로 쓰세요
    .Corner = `#P`에는 `#P -3 10`처럼 정수 두 개를 씁니다
    .Coordinates = 세포는 `-3 10`처럼 정수 두 개로 씁니다
    .SeveralApgcodes = apgcode가 여러 개입니다. 열려는 것 하나만 남기세요
    .EmptyApgcode = apgcode의 `_` 뒤에 세포가 없습니다
    .ApgcodeStates = 상태가 셋 이상인 apgcode는 지원하지 않습니다
    .ApgcodeGap = apgcode의 `y` 뒤에는 숫자나 글자가 와야 합니다
    .ApgcodeSymbol = apgcode에 쓸 수 없는 `{$symbol}` 문자가 있습니다
    .ApgcodePopulation = apgcode에는 세포가 {$stated}개라고 적혀 있지만 실제로는 {$drawn}개입니다. 잘못 쓴 곳이 없는지 확인하세요
    .Timeline = 타임라인은 지원하지 않습니다. Golly에서 타임라인을 지우고 다시 저장하세요
    .Leaf = 잎 노드는 최대 8행이고 한 행은 최대 8칸입니다
    .Branch = 노드는 수 다섯 개로 씁니다. 레벨을 쓰고 사분면 네 개를 씁니다
    .MisplacedLeaf = 8x8 잎 노드는 레벨 1 노드 뒤에 올 수 없습니다
    .Level = 레벨 {$level}: 한도를 벗어납니다. 여기서 레벨은 {$least}부터 {$most}까지입니다
    .UndefinedNode = {$node}번 노드는 아직 정의되지 않았습니다
    .NodeLevel = {$node}번 노드의 레벨은 {$found}인데, 필요한 레벨은 {$needed}입니다
    .TooManyNodes = 노드가 한도인 {$most}개보다 많습니다
    .NoRoot = 마지막 노드가 가장 큰 노드가 아닙니다. 파일이 잘렸을 수 있습니다
    .TooVastToList = 세포를 하나씩 적기에는 패턴이 너무 크거나 너무 멀리 있습니다. macrocell(.mc)로 저장하세요
    .DyingInPlaintext = plaintext에는 Generations 규칙의 죽어 가는 세포를 담을 수 없습니다. RLE(.rle)로 저장하세요
    .TooLargeForPlaintext = {$size} 크기는 plaintext에 담기에 너무 큽니다. RLE(.rle)로 저장하세요

PatternWarning =
    .CellDropped = 판 밖에 있는 세포 1개를 없앴습니다
    .CellsDropped = 판 밖에 있는 세포 {$count}개를 없앴습니다
    .TextIgnored = {$line}번째 줄부터는 세포로 읽지 않았습니다
    .EarlierPattern = {$line}번째 줄에서 시작하는 다른 패턴은 건너뛰었습니다. 별도의 파일에 넣으세요
    .LaterPattern = {$line}번째 줄에서 다른 패턴이 시작됩니다. 첫 패턴만 읽었습니다
    .ScriptIgnored = LifeViewer 스크립트의 {$command} 명령은 실행하지 않았으므로, 그 명령이 추가하는 세포는 빠져 있습니다
    .NoEnd = 파일이 {$height}행 중 {$row}행에서 `!` 없이 끝납니다. 잘렸을 수 있습니다
    .UnusedNodes = 마지막 노드에 속하지 않는 노드가 있습니다. 파일이 잘렸을 수 있습니다
    .History = LifeHistory는 덧붙인 표시를 빼고 콘웨이의 규칙으로 엽니다
    .HistoryBarrier = LifeHistory의 상태 6은 탄생을 막지만 여기서는 그냥 죽은 세포이므로, 패턴이 다르게 움직일 수 있습니다
    .TooLargeForGolly = Golly는 이처럼 크기나 좌표가 2^31을 넘는 RLE를 잘못 읽습니다. Golly에서 쓰려면 macrocell(.mc)로
        저장하세요

RuleError =
    .TooLong = 규칙이 한도인 {$most}바이트보다 깁니다
    .Empty = 규칙이 비어 있습니다. B3/S23처럼 쓰세요
    .Lists = 규칙에는 B3/S23처럼 탄생 목록과 생존 목록을 하나씩 쓰고, B2/S/C3처럼 상태 수를 덧붙일 수 있습니다
    .Unexpected = 규칙에 쓸 수 없는 `{$symbol}` 문자가 있습니다. B3/S23처럼 쓰세요
    .Count = 이 규칙에서 이웃은 최대 {$most}개이므로 {$count}개일 수 없습니다
    .Letter = `{$count}{$letter}`: 그런 이웃 배치는 없습니다. {$count}에 쓸 수 있는 글자는 {$known}입니다
    .LettersOffMoore = 육각형 이웃이나 폰 노이만 이웃에는 헨젤 글자를 쓸 수 없습니다
    .States = 상태 수는 B2/S/C3처럼 2부터 256까지여야 합니다
    .AmbiguousStates = `C`가 헨젤 글자인지 상태 수인지 알 수 없습니다. 헨젤 글자는 `c`로, 상태 수는 `/C`로 쓰세요
    .UnknownName = `{$name}`: Biotope가 모르는 규칙이며, 규칙 테이블은 지원하지 않습니다. B3/S23 같은 규칙이나 HighLife 같은
        이름을 쓰세요{$nearest}
    .Unsupported = 지원하지 않습니다: {$family}
    .Board = 판은 토러스이면 `:T40,30`, 벽이 있으면 `:P40,30`처럼 씁니다. 한 변은 최대 {$most}이고 0은 무한을 뜻합니다
    .UnwantedBoard = 여기서는 판을 규칙과 따로 정합니다. `:`부터 끝까지를 빼세요

RuleFamily =
    .LargerThanLife = Larger than Life 규칙
    .Wolfram = 울프럼의 1차원 규칙
    .Map = MAP 규칙
    .Margolus = 마골러스 블록 규칙
    .Triangular = 삼각 격자의 규칙
    .Tripod = 육각형 이웃 셋을 쓰는 규칙(`HT`)
    .Alternating = `|` 기호로 이어 번갈아 쓰는 규칙
    .History = LifeHistory 이외의 History 규칙
    .Super = Super 규칙
    .GenerationsWithB0 = B0이 있는 Generations 규칙
    .ShiftedTorus = 어긋나게 이은 토러스
    .KleinBottle = 클라인 병(`:K`)
    .CrossSurface = 교차 곡면(`:C`)
    .Sphere = 구면(`:S`)

EngineError =
    .OutOfMemory = 패턴에 `memory` 설정({$mebibytes} MiB)보다 많은 메모리가 필요합니다. 계속하려면 값을 높이세요
    .TooVastForTiles = 패턴이 `tiles` 엔진으로 다루기에는 너무 넓습니다. `hashlife`를 쓰세요
    .TooFarForTiles = `tiles` 엔진은 원점에서 2^62칸보다 먼 세포를 담지 못합니다. `hashlife`를 쓰세요
    .RuleNotForHashLife = HashLife는 상태가 둘이고 B0이 없는 규칙만 실행하므로 {$rule} 규칙은 안 됩니다. `engine`을 `auto`로 하세요
    .TooDeep = 패턴이 한 변의 한도인 2^{$levels}칸보다 커집니다. 세대 수를 줄이세요
    .TooLargeToCopy = 영역이 너무 커서 복사할 수 없습니다. 더 작은 영역을 고르세요

Category =
    .StillLife = 정물
    .Oscillator = 진동자
    .Spaceship = 우주선
    .Gun = 총
    .Puffer = 기관차
    .Methuselah = 장수 패턴
    .OtherRule = 다른 규칙
