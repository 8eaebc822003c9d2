### 내보내기, 그래프의 글자, 실험 CSV 읽기.

ExportError =
    .GifRange = GIF는 {GROUPED($start)}스텝과 마지막 {GROUPED($to)}스텝 사이에서 시작해야 합니다
    .NoPeriod = 반복되는 패턴만 한 주기의 GIF로 만들 수 있습니다
    .NoMotion = 이 패턴은 이동하지 않아 따라갈 수 없습니다
    .Extension = 파일 이름은 다음 중 하나로 끝나야 합니다: {$extensions}{$suggestion}
    .NoCells = {$model}에는 세포 패턴이 없습니다. 대신 .biotope 파일로 저장하세요
    .TooManyVaried = 그래프에는 바꾼 설정을 한두 개만 나타낼 수 있는데 {$varied}개입니다. 대신 .csv 파일로 저장하세요
    .TooManyCourses = 시간에 따른 변화는 조합 {$most}개까지만 그릴 수 있는데 {GROUPED($combinations)}개입니다. 값을 줄이거나,
        --chart final처럼 다른 결과를 고르세요

ExportWarning =
    .EditsLeftOut = 시나리오에는 이 실행의 처음 상태만 담기고 그 뒤의 편집은 빠집니다. 지금의 설정을 담으려면 다시 시작한 뒤
        내보내세요

SweepCsvError =
    .NoHeader = 첫 행이 이 실험의 머리글(`{$columns}`)이 아닙니다. 머리글 위의 행을 지우거나 다른 파일을 지정하세요
    .MissingColumn = `{$column}` 열이 없으므로 다른 실험의 파일이거나 편집된 파일입니다. 처음에 쓴 명령어로 이어서 하거나 다른
        파일을 지정하세요
    .ExtraColumn = 이 명령어에는 `{$column}` 열이 없으므로 다른 실험의 파일이거나 편집된 파일입니다. 처음에 쓴 명령어로 이어서
        하거나, 그 열을 지우거나, 다른 파일을 지정하세요
    .OtherValue = {$line}번째 줄: 다른 실험의 것이거나 정렬, 반올림 또는 편집되었습니다. `{$column}` 값이 파일에서는 `{$cell}`,
        이 명령어에서는 `{$expected}`입니다. 처음에 쓴 명령어로 이어서 하거나 다른 파일을 지정하세요
    .ExtraRow = {$line}번째 줄: 이 명령어보다 실행 횟수가 많은 다른 실험의 것입니다. 처음에 쓴 명령어로 이어서 하거나 다른
        파일을 지정하세요
    .ExtraCell = {$line}번째 줄: `{$cell}` 값은 어느 열에도 속하지 않습니다. 지우거나 다른 파일을 지정하세요
    .NotANumber = {$line}번째 줄: `{$column}` 값(`{$cell}`)은 모든 자리를 적은 수여야 합니다. 고치거나 그 줄부터 끝까지 지우세요

ChartLabel =
    .Tick = 스텝
    .Population = 개체 수
    .Edit = 편집
    .WhatIf = 흐린 선: 바꾸기 전의 미래
    .AllRuns = 모든 실행
    .UntilSettled = 각각 안정될 때까지
    .OfRunsStillGoing = 아직 안정되지 않은 실행 기준
    .Seed = 시드 {$seed}
    .Ticks = 스텝 {GROUPED($first)}~{GROUPED($last)}
    .RunsForEachSquare = 칸마다 스텝 {GROUPED($tick)}까지 {GROUPED($runs)}회 실행
    .RunsForEachPoint = {$runs ->
            [1] 점마다 스텝 {GROUPED($tick)}까지 1회 실행
           *[other] 점마다 스텝 {GROUPED($tick)}까지 {GROUPED($runs)}회 실행, 95% 신뢰 구간 표시
        }
    .RunsForEachLine = {$runs ->
            [1] 선마다 스텝 {GROUPED($tick)}까지 1회 실행
           *[other] 스텝 {GROUPED($tick)}까지 {GROUPED($runs)}회 실행한 평균, 띠는 95% 신뢰 구간
        }

EditLabel =
    .Drawn = 그려 넣음
    .Erased = 지움
    .Cleared = 비움
    .Filled = 채움
    .Shapes = 모양 놓음
    .Set = {$setting}: {$value}
