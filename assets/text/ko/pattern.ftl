### 생명 게임의 패턴 파일, 규칙 문자열, 엔진.

-pattern-formats = Biotope는 RLE, plaintext, dblife, Life 1.05와 1.06, macrocell, MCell, PNG, BMP, zip, apgcode를 읽습니다

PatternError =
    .OnLine = {$line}번째 줄: {$cause}
    .TooLong = 파일의 텍스트가 한도({$megabytes} MB)를 넘습니다. 큰 패턴은 macrocell 형식에 더 작게 담깁니다
    .DamagedGzip = gzip 데이터가 손상되었거나 잘렸습니다. 파일을 다시 받으세요
    .GzippedTwice = gzip으로 두 번 압축된 파일입니다. 압축을 한 번 푸세요
    .Script = Python과 Lua 스크립트는 지원하지 않습니다. Golly에서 실행한 뒤 패턴을 저장하세요
    .RuleTable = 이 표에는 `@RULE` 줄이 없습니다. 위에 `@RULE 이름`과 `@TABLE`을 쓰세요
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
    .TooLargeForPlaintext = {$size} 크기는 plaintext에 담기에 너무 큽니다. RLE(.rle)로 저장하세요
    .InArchive = {$name}: {$cause}
    .DamagedArchive = 압축 파일이 손상되었거나 잘렸습니다. 다시 받으세요
    .LockedArchive = 암호가 걸려 있거나 deflate가 아닌 방식으로 압축되었습니다. 먼저 압축을 푸세요
    .EmptyArchive = 압축 파일에 패턴이 없습니다
    .ArchiveTooLarge = 압축을 풀면 한도인 {$megabytes} MB 또는 파일 {GROUPED($files)}개를 넘습니다. 필요한 패턴만 꺼내세요
    .ChooseInArchive = `ARCHIVE/{$first}`처럼 경로에 이름을 붙여 패턴(모두 {$count}개) 하나를 고르세요: {$listed}
    .DamagedPicture = 그림이 손상되었거나 잘렸습니다({$cause}). 다시 저장하세요
    .PictureTooLarge = {$size} 그림은 한도인 {GROUPED($most)}픽셀을 넘습니다. 자르거나 줄이세요
    .MCellGame = 지원하지 않는 MCell 게임입니다: `{$game}`. Life, Generations, Larger than Life, WireWorld는 읽을 수 있습니다
    .MCellBoard = `#BOARD`에는 `#BOARD 200x150`처럼 크기를 씁니다
    .TooManyHigher = 상태가 2 이상인 세포가 한도인 {GROUPED($most)}개보다 많습니다. macrocell에는 더 담을 수 있습니다
    .StatesInPlaintext = plaintext에는 죽어 가는 세포처럼 2 이상인 상태를 담을 수 없습니다. RLE(.rle)로 저장하세요

PatternWarning =
    .CellDropped = 판 밖에 있는 세포 1개를 없앴습니다
    .CellsDropped = 판 밖에 있는 세포 {$count}개를 없앴습니다
    .TextIgnored = {$line}번째 줄부터는 세포로 읽지 않았습니다
    .EarlierPattern = {$line}번째 줄에서 시작하는 다른 패턴은 건너뛰었습니다. 별도의 파일에 넣으세요
    .LaterPattern = {$line}번째 줄에서 다른 패턴이 시작됩니다. 첫 패턴만 읽었습니다
    .ScriptIgnored = LifeViewer 스크립트의 {$command} 명령은 실행하지 않았으므로, 그 명령이 추가하는 세포는 빠져 있습니다
    .NoEnd = 파일이 {$height}행 중 {$row}행에서 `!` 없이 끝납니다. 잘렸을 수 있습니다
    .UnusedNodes = 마지막 노드에 속하지 않는 노드가 있습니다. 파일이 잘렸을 수 있습니다
    .TooLargeForGolly = Golly는 이처럼 크기나 좌표가 2^31을 넘는 RLE를 잘못 읽습니다. Golly에서 쓰려면 macrocell(.mc)로
        저장하세요
    .RuleUnused = `{$name}` 규칙이 적혀 있지만, 패턴이 지정한 다른 규칙으로 실행합니다
    .RuleLeftOut = 이 형식에는 규칙 파일을 담을 수 없습니다. {$name}.rule 파일을 옆에 두거나 RLE(.rle)로 저장하세요
    .StateReplaced = 이 규칙에는 상태 {$state} 값이 없어서 Golly처럼 상태 1로 했습니다
    .Background = 그림에서 가장 많은 색({$colour})을 배경으로 보았습니다

EngineError =
    .OutOfMemory = 패턴에 `memory` 설정({$mebibytes} MiB)보다 많은 메모리가 필요합니다. 계속하려면 값을 높이세요
    .TooVastForTiles = 패턴이 `tiles` 엔진으로 다루기에는 너무 넓습니다. `hashlife`를 쓰세요
    .TooFarForTiles = `tiles` 엔진은 원점에서 2^62칸보다 먼 세포를 담지 못합니다. `hashlife`를 쓰세요
    .RuleNotForHashLife = HashLife는 Larger than Life와 배경이 깜박이는 규칙을 실행하지 않으므로 {$rule} 규칙은 안 됩니다. `engine`을 `auto`로 하세요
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
