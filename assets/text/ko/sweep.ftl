### 실험(sweep)의 계획, 실행, 이어 하기.

SweepError =
    .NoRuns = 실험에서는 조합마다 한 번 이상 실행해야 합니다
    .RunsOfOneSeed = 시드가 같으면 결과도 늘 같으므로, 나열한 시드는 {$runs}번이 아니라 한 번씩만 실행합니다. --runs를 빼고
        시드를 더 나열하세요
    .TooManyCombinations = 실험의 조합은 최대 {GROUPED($most)}개입니다. 값을 줄이세요
    .TooManyRuns = 실험의 실행은 모두 합쳐 최대 {GROUPED($most)}회입니다. 횟수를 줄이세요
    .OtherResult = 다른 실험의 것이거나 수치가 반올림 또는 편집되었습니다. 이 명령어로는 {$run}번 실행의 결과가 다르게 나옵니다.
        처음에 쓴 세계와 설정으로 이어서 하거나 다른 파일을 지정하세요

ValuesError =
    .VariedTwice = 두 번 지정되었습니다. 모든 값을 한 목록에 쓰세요
    .Empty = 1,2,3 또는 2..8 또는 0.1..0.5:0.1 같은 값이 필요합니다
    .Refused = {$cause}
    .ListedTwice = `{$value}`: 두 번 나옵니다. 한 번만 쓰고 실행 횟수를 늘리세요
    .NotARange = `{$range}`: 범위가 아닙니다. 2..8, 0.1..0.5:0.1, 10%..50%:10%처럼 쓰세요
    .NotASeed = `{$value}`: 시드가 아닙니다. 시드는 0부터 2^64 − 1까지의 정수입니다
    .ChangesColumns = 종은 실험 결과의 열이므로 바꿀 수 없습니다. 일부 실행에서 한 종을 빼려면 sharks.start=0,300처럼 그 종의
        `start`를 바꾸세요
    .NoStep = `{$range}`: 0.1..0.5:0.1처럼 0보다 큰 간격이 필요합니다
    .TooMany = 값은 최대 {GROUPED($most)}개입니다. 간격을 넓히세요

SweepPlace =
    .Combination = {$values}일 때
    .Run = {$run}번 실행

Outcome =
    .Mean = 실행 전체의 평균
    .Final = 마지막 값
    .Course = 시간에 따른 변화
    .Extinction = 멸종 확률
    .ExtinctionTime = 멸종까지의 시간
    .Period = 변동 주기
    .Settled = 안정된 스텝

OutcomeError =
    .Unknown = `{$typed}`: 그런 결과는 없습니다. 고를 수 있는 것은 {LIST($known, "또는")}입니다{$nearest}
    .OfTheWorld = `{$outcome}`: 세계 전체에 대한 결과입니다. 쌍점과 열 이름을 빼세요
    .UnknownColumn = `{$outcome}`에는 `{$typed}` 열이 없고 {LIST($known, "및")}만 있습니다{$nearest}

MeasureLabel =
    .MeanOf = {$species}, 평균 개체 수
    .FinalOf = {$species}, 마지막 개체 수
    .MeanOfGene = {$gene}, 실행 전체
    .FinalOfGene = {$gene}, 마지막
    .ExtinctionOf = {$species}, 멸종 확률(%)
    .ExtinctionTimeOf = {$species}, 멸종한 스텝
    .Extinction = 멸종 확률(%)
    .ExtinctionTime = 멸종한 스텝(멸종이 있었던 실행만)
    .Period = 주기(스텝, 주기가 있었던 실행만)
    .MeanCount = 평균 개체 수
    .FinalCount = 마지막 개체 수
    .TickOfThoseSettled = 안정된 스텝(안정된 실행만)
