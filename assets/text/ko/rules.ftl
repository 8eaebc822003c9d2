### Life's rule strings and rule files.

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
    .UnknownName = `{$name}`: Biotope가 모르는 규칙입니다.{LIST($places, "또는") ->
            [none] {""}
           *[other] {" "}{LIST($places, "또는")}에도 {$name}.rule 파일이 없습니다.
        } 규칙 파일을 패턴 옆에 두거나, 세포 뒤에 붙여 넣거나, --rules로 폴더를 지정하세요{$nearest}
    .Unsupported = 지원하지 않습니다: {$family}
    .Board = 판은 토러스이면 `:T40,30`, 벽이 있으면 `:P40,30`, 그 밖에 `:K40*,30`, `:C40,30`, `:S40`처럼 씁니다. 한 변은 최대 {$most}이고 0은 무한을 뜻합니다
    .UnwantedBoard = 여기서는 판을 규칙과 따로 정합니다. `:`부터 끝까지를 빼세요
    .Joins = 가장자리를 그렇게 이을 수 없습니다. 토러스는 한 변만 어긋나게(`:T30+5,20`), 클라인 병은 한 변만 뒤집어(`:K30*,20`) 잇고, 구면은 정사각형(`:S30`)이며, 모두 가로세로가 유한해야 합니다
    .Map = `MAP` 뒤에는 base64 문자 86개, 22개 또는 6개를 쓰고, `/`와 상태 수를 덧붙일 수 있습니다
    .Wolfram = `W` 뒤에는 W110처럼 0부터 254까지의 짝수를 씁니다. 홀수는 평면을 다 채워 버립니다
    .NoMarks = History와 Super는 B36/S23History처럼 바로 옆 이웃만 보는 두 상태 규칙에만 붙일 수 있습니다
    .Larger = Larger than Life는 R5,C0,M1,S34..58,B34..45,NM 또는 R2,C2,S5-8,B6-7,NM처럼 씁니다
    .Range = 범위는 1부터 한도인 {$most}까지여야 합니다
    .Backwards = {$least}부터 {$most}까지는 순서가 거꾸로입니다. 작은 수를 먼저 쓰세요
    .BoardForLarger = Larger than Life에는 평면, 보통 토러스 또는 벽이 필요하고, 한 변이 범위의 두 배인 {$least} 이상이어야 합니다
    .LargerWithB0 = 이웃이 0개일 때 태어나면 평면이 다 채워집니다. `:T200,200`처럼 판을 지정하세요
    .NotUnpacked = 압축 파일에서 꺼낼 수 없습니다
    .InFile = {$path}: {$cause}
    .OnLine = {$line}번째 줄: {$cause}

RuleFamily =
    .Margolus = 마골러스 블록 규칙
    .Triangular = 삼각 격자의 규칙
    .Tripod = 육각형 이웃 셋을 쓰는 규칙(`HT`)
    .Alternating = `|` 기호로 이어 번갈아 쓰는 규칙
    .GenerationsWithB0 = B0이 있는 Generations 규칙
    .OtherNeighbourhood = NM, NN, NC 이외의 Larger than Life 이웃
    .VonNeumann = 폰 노이만의 규칙(JvN29, Nobili32, Hutton32)

RuleFileError =
    .TooLong = 규칙 파일이 한도인 {$megabytes} MB를 넘습니다
    .NoName = 규칙 파일은 `@RULE`과 `:` 없는 이름으로 시작합니다
    .NoTransitions = 규칙에 `@TABLE`도 `@TREE`도 없습니다
    .BirthFromNothing = 빈 곳에서 세포가 태어나 평면이 다 채워집니다
    .Missing = `{$key}` 항목이 없습니다. 전이보다 앞에 쓰세요
    .States = 상태 수는 2부터 256까지여야 합니다
    .Neighbourhood = `{$name}`: 없는 이웃 종류입니다. Moore, vonNeumann, hexagonal, oneDimensional 중 하나를 쓰세요
    .Symmetry = `{$name}`: 이 이웃에 없는 대칭입니다. {LIST($known, "또는")} 중 하나를 쓰세요
    .Variable = 변수에는 `var a={"{"}0,1,2{"}"}`처럼 이름과 상태를 씁니다
    .UnknownWord = `{$word}`: 상태도 아니고 위에서 정의한 변수도 아닙니다
    .State = 상태 {$state} 값은 없습니다. 이 규칙의 상태는 {$last}까지입니다
    .Entries = 이 줄의 항목은 {$found}개인데 세포, 이웃, 다음 상태까지 {$needed}개가 필요합니다
    .LooseOutput = 다음 상태가 변수 `{$name}`이면 그 변수가 줄 앞쪽에도 있어야 합니다
    .TooManyTransitions = 대칭과 반복된 변수를 펼치면 전이가 한도인 {GROUPED($most)}개를 넘습니다. 같을 필요가 없는 변수에는 다른 이름을 붙이세요
    .TreeNeighbours = `num_neighbors` 값은 4 또는 8이어야 합니다
    .TreeNode = 노드는 레벨과 상태마다 하나씩, 모두 {$numbers}개의 수입니다
    .TreeChild = 노드 {$node}: 앞에서 정의한 한 단계 아래 노드가 아닙니다
    .TreeRoot = 트리가 `num_nodes`개의 노드 뒤에 뿌리로 끝나지 않습니다. 잘렸을 수 있습니다

StateName =
    .Empty = 빈칸
    .Alive = 살아 있음
    .Dying = 죽어 감 {$state}
    .Numbered = 상태 {$state}
    .Trail = 자취
    .MarkedAlive = 표시됨, 살아 있음
    .MarkedDead = 표시됨, 죽음
    .Start = 처음부터 살아 있음
    .Barrier = 장벽
    .NoTrail = 살아 있음, 자취 없음
    .Label = 이름표

# The names that the built-in rule files give their states.
state-empty = 빈칸
state-electron-head = 전자 머리
state-electron-tail = 전자 꼬리
state-wire = 전선
