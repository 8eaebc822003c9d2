### 모든 모델이 함께 쓰는 말. Rust 타입과 이름이 같은 메시지에는 배리언트마다 속성이 하나씩 있습니다.

Suggestion =
    .Nothing = {""}
    .Nearest = . 혹시 `{$name}`인가요?

TextWarning =
    .BytesReplaced = 파일의 일부가 UTF-8이 아니어서 � 기호로 보입니다. 그 글자를 살리려면 UTF-8로 저장하세요

IoError =
    .NotFound = 그런 파일이나 폴더가 없습니다. 경로를 확인하세요
    .PermissionDenied = 권한이 없습니다. 접근 권한을 확인하거나 다른 경로를 쓰세요
    .ReadOnly = 읽기 전용 디스크입니다. 다른 곳에 저장하세요
    .DiskFull = 디스크가 가득 찼습니다. 공간을 비우거나 다른 곳에 저장하세요
    .QuotaExceeded = 디스크 할당량을 다 썼습니다. 공간을 비우거나 다른 곳에 저장하세요
    .FileTooLarge = 파일이 이 위치에 허용되는 크기보다 큽니다. 다른 곳에 저장하세요
    .BrokenPipe = 출력을 읽는 쪽이 더 이상 없습니다
    .Other = {$words}

CountError =
    .NotWhole = `{$text}`: 0 이상의 정수가 아닙니다. 1000, 1e6, 2^40처럼 쓰세요
    .TooLarge = `{$text}`: 너무 큽니다. 최대 2^{$bits}입니다

## 설정

SettingError = `{$key}`: {$problem}

KeyError =
    .Unknown = {$model}에는 그런 설정이 없습니다{$nearest} (`biotope list {$name}` 명령으로 모두 볼 수 있습니다)

ValueError =
    .Unexpected = `{$text}`: 쓸 수 없는 값입니다. 필요한 값은 {$expected}입니다{$nearest}
    .NoSquares = `{$text}`: 칸이 없습니다. 한 변은 1 이상이어야 합니다
    .SideTooLong = `{$text}`: 너무 큽니다. 한 변은 최대 {GROUPED($most)}입니다
    .TooManySquares = `{$text}`: {GROUPED($area)}칸입니다. 최대 {GROUPED($most)}칸까지 됩니다

Expected =
    .Size = 100x80 같은 크기
    .SizeOrUnbounded = 100x80 같은 크기 또는 `unbounded`
    .Whole = {$min}부터 {GROUPED($max)}까지의 정수
    .Probability = 0부터 1까지의 확률
    .Amount = 200 같은 개수 또는 100%까지의 비율
    .Choice = {$choices} 중 하나

arrays-setting-engine = 엔진
    .meaning = 생물을 엔티티로 다룰지 단순한 배열에 담을지. 어느 쪽이든 결과는 같습니다

## 세계

Settled =
    .Dead = 전멸
    .Stable = 고정
    .Oscillating = 진동, 주기 {$period}
    .Gone = {LIST($species, "및")} 멸종

ModelError =
    .Damaged = 저장된 세계가 손상되었습니다: {$cause}
    .NoSuchSpecies = {$model}에는 {$species}번 종이 없습니다
    .NoSuchAction = {$model}에는 {$action}번 동작이 없습니다
    .OnlyAtStart = `{$key}` 설정은 실행의 처음 상태만 정합니다. 바꾸려면 다시 시작하세요
    .Founding = 모델의 처음 상태를 만드는 시스템을 실행하지 못했습니다: {$cause}

Damage =
    .Unreadable = 내용을 해석할 수 없습니다
    .WrongSize = 판의 크기가 설정과 다릅니다
    .Misnumbered = 생물의 번호가 잘못되었습니다
    .TalliesOutOfRange = 집계가 범위를 벗어납니다
    .TicksOutOfOrder = 스텝의 순서가 맞지 않습니다
    .NoRoom = {$x}, {$y} 위치에 생물이 들어갈 자리가 없습니다
    .ImpossibleCreature = {$x}, {$y} 위치의 생물은 있을 수 없는 상태입니다

## 카드와 보고서

CreatureFact =
    .Energy = 에너지
    .Energy-value = {GROUPED($energy)}
    .Age = 나이
    .Age-value = {GROUPED($age)}
    .Gestation = 번식 대기
    .Gestation-value = {GROUPED($gestation)}

ReportHeading =
    .World = 세계
    .World-value = {$model}, 스텝 {GROUPED($tick)}
    .Status = 상태
    .Status-value = {$settled}

CensusRow =
    .Now = 현재
    .Least = 최저
    .Most = 최고

report-ages = 나이별 개체 수

## 모델 추가

DefinitionError =
    .BadName = 이름은 영문 소문자로 시작하고, 소문자와 숫자와 하이픈만 쓸 수 있습니다
    .NameTaken = 같은 이름의 모델, 예제 또는 도감의 패턴이 이미 있습니다. `named`로 다른 이름을 정하세요
    .BadKey = `{$key}` 키는 영문 소문자로 시작하고, 소문자와 숫자와 밑줄만 써야 합니다
    .KeyTaken = `{$key}` 키는 두 번 지정되었거나, 시나리오나 CSV 파일에서 쓰는 키입니다. 다른 키를 고르세요
    .NoSize = 설정에서 폼에 `size`를 요청해야 합니다
    .SpeciesCount = 종이 1개부터 {$most}개까지 있어야 합니다
    .BadDefault = `{$key}`의 기본값이 범위를 벗어납니다: {$problem}
    .SavesOnlyItsOwn = 내장 모델은 자신의 컴포넌트와 리소스만 저장합니다
    .UnorderedSystems = 시스템의 순서가 정해져 있지 않습니다. 단계마다 중첩 없는 튜플 하나에 나열하세요. {$cause}
    .BadWords = 텍스트의 {$line}번째 줄이 올바른 Fluent가 아닙니다: {$cause}
