### 파일, 시나리오, 저장 파일 열기.

Error =
    .At = {$place}: {$cause}

Place =
    .Line = {$line}번째 줄
    .StandardInput = 표준 입력
    .Name = `{$name}`
    .Model = `{$name}` 모델

SourceError =
    .Unknown = `{$source}`: 파일도, 예제도, 도감의 패턴도 아닙니다{$nearest} (이름은 `biotope list`로 볼 수 있습니다)
    .Empty = 비어 있습니다. 패턴, 시나리오 또는 저장 파일이어야 합니다
    .Folder = 폴더입니다. 그 안의 파일을 지정하세요
    .TooLarge = 파일 크기 한도({$megabytes} MB)를 넘습니다. 큰 패턴은 macrocell 형식에 더 작게 담깁니다
    .NotASave = 저장 파일이 아닙니다. 시나리오로 여세요
    .NotAnArchive = 폴더도 zip 파일도 아니어서 안에 아무것도 없습니다

source-paste-prompt = 패턴을 붙여 넣은 다음 빈 줄에서 Ctrl+D를 누르세요.

ScenarioError =
    .TooLarge = 시나리오는 최대 {$megabytes} MB입니다. 패턴은 패턴 파일에 따로 두세요
    .TooLargeToWrite = 패턴이 시나리오에 담기에는 너무 큽니다. 대신 .biotope 파일로 저장하세요
    .NotToml = 올바른 TOML이 아닙니다: {$cause}
    .Twice = 두 번 지정되었습니다. 하나만 남기세요
    .NoModel = 시나리오에는 `model = "life"` 같은 줄이 필요합니다. 모델은 {$models}입니다
    .UnknownModel = `{$name}`: {$models} 중에 없습니다{$nearest}
    .Section = 시나리오에는 섹션이 없습니다. 모든 키를 최상위에 쓰세요
    .WrongType = 수나 따옴표로 감싼 글자를 써야 합니다. {$found} 형식은 쓸 수 없습니다
    .BadSeed = `{$text}`: 0부터 2^64 - 1까지의 정수가 아닙니다
    .BadCoordinate = `{$text}`: -20억부터 20억까지의 정수가 아닙니다
    .BadFlag = `{$text}`: true도 false도 아닙니다
    .NotInLibrary = `{$name}`: 도감에 없습니다{$nearest} (이름은 `biotope list life`로 볼 수 있습니다)
    .BadShapes = [{"{"} name = "glider", x = -10, y = 4 {"}"}]처럼 쓰세요
    .TooManyShapes = 최대 {$most}개입니다. 더 필요하면 `pattern`을 쓰세요
    .TooVastForShapes = 이렇게 넓은 패턴에는 추가할 수 없습니다
    .BadShapeKey = 모양에는 `name`, `x`, `y`만 쓸 수 있습니다
    .ShapeNeedsRule = 그 모양에는 {$rule} 규칙이 필요합니다. `rule`을 그 규칙으로 지정하세요

ScenarioWarning =
    .StatesDropped = {$rule} 규칙에 없는 상태의 세포 {GROUPED($cells)}개를 없앴습니다

SaveError =
    .NotASave = Biotope 저장 파일이 아니거나 앞부분이 손상되었습니다. 다른 사본을 여세요
    .NewerFormat = 저장 파일의 형식({$version})이 이 Biotope가 읽는 형식({$newest})보다 새것입니다. 업그레이드한 뒤 여세요
    .UnknownModel = 저장 파일에 이 Biotope가 모르는 `{$name}` 모델이 있습니다. 업그레이드하거나, 그 모델을 추가한 프로그램으로
        여세요
    .UnknownValue = 저장 파일에 이 Biotope가 모르는 `{$key}` 값이 있습니다. 업그레이드한 뒤 여세요
    .TooLarge = 세계가 너무 커서 저장해도 다시 열 수 없습니다. 대신 내보내기를 쓰세요
    .NoMemory = 저장 파일을 열 메모리가 부족합니다
    .Damaged = 저장 파일이 손상되었습니다: {$cause}. 다른 사본을 여세요

SaveDamage =
    .CutShort = 중간에 잘렸습니다
    .Checksum = 체크섬이 맞지 않습니다
    .ClaimsTooMuch = 압축을 푼 크기가 {$megabytes} MB보다 크다고 적혀 있습니다
    .WrongLength = 길이가 적힌 것과 다릅니다
    .Unreadable = 내용을 해석할 수 없습니다
    .ImpossibleEdit = 불가능한 편집이 있습니다
    .BrokenCensus = 개체 수 기록이 행 중간에서 끝납니다
    .BadNumber = 수가 빠졌거나 너무 깁니다
