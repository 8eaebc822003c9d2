### 시나리오가 만드는 종.

expected-names = 쉼표로 구분한 이름
MeanName = {$species}: 평균 {$measure}
SpeciesSettingLabel = {$species}: {$label}

NameError =
    .NoSpecies = 종이 하나 이상 있어야 합니다. 이름을 지정하세요
    .TooMany = 종은 {$most}개까지입니다. 하나를 빼세요
    .Empty = 종에는 이름이 필요합니다. 이름을 붙이세요
    .TooLong = 이름은 {$most}자까지입니다. 줄이세요
    .Unprintable = 이름에는 탭이나 줄 바꿈 같은 제어 문자를 쓸 수 없습니다. 지우세요
    .Twice = 이름이 `{$name}`인 종이 둘입니다. 하나의 이름을 바꾸세요
    .IsAColumn = `{$name}`: CSV에 `{$column}` 열이 둘 생깁니다. 다른 이름을 고르세요
    .Unknown = `{$name}`: 이 세계에 없습니다{$nearest} ({$names} 중에서 고르거나 그 이름의 종을 추가하세요)

SpeciesKeyError =
    .OfASpecies = 종마다 따로 있는 설정입니다. [[species]] 표에 쓰거나 `{$example}`처럼 지정하세요
    .NoSuchSpecies = `{$name}` 종은 없습니다{$nearest} (있는 종: {$names})

SpeciesTableError =
    .Missing = 시나리오에 종이 없습니다. `name`, `start`, `eats`가 있는 [[species]] 표를 추가하세요
    .NotTables = 종마다 대괄호를 두 겹으로 쓴 [[species]] 표를 만드세요
    .NoName = 이 종에는 이름이 없습니다. `name = "tuna"` 같은 줄을 추가하세요
    .UnknownKey = 종에는 그런 키가 없습니다{$nearest} (이름 외의 키: {$keys})
    .OfTheWorld = 세계 전체의 설정입니다. 첫 [[species]] 위로 옮기세요
    .NotNames = ["plankton", "tuna"]처럼 이름마다 따옴표로 감싸세요
