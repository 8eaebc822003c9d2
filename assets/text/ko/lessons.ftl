### 수업과 도전: 패널, 제출 페이지, 파일의 오류.

menu-lessons = 수업 ⏷
    .tip = 차근차근 따라가는 수업과 도전
lessons-heading = 수업
challenges-heading = 도전

lesson-caption = 수업 · 활동 {$step}/{$steps}
lesson-leave = 나가서 이 세계를 자유롭게 다룹니다. 진행 상황은 저장됩니다.
lesson-start-over = 처음부터 다시
    .tip = 답을 지우고 수업을 처음부터 시작
    .question = 답을 모두 지우고 이 수업을 처음부터 시작할까요?
lesson-predict = 예상하기
lesson-think = 생각하기
lesson-estimate = 예상하는 수까지 끌어 보세요
lesson-words = 여기에 답을 쓰세요
lesson-commit = 이 예상으로 확정
    .answer = 이 답으로 확정
    .tip = 위에서 답하세요. 확정한 뒤에는 바꿀 수 없습니다.
lesson-you-said = 나의 답:
lesson-result = 결과:
lesson-task = 해 보기
lesson-draw = {$species} 놓기
    .tip = 세계를 클릭하거나 끌어서 놓으세요
lesson-erase = {$species} 없애기
    .tip = 세계를 클릭하거나 끌어서 없애세요
lesson-budget = 남은 편집
lesson-clock = {GROUPED($done)} / {GROUPED($ticks)}스텝
lesson-hint = 힌트
    .tip = 실마리 보기
lesson-run = ▶ 세계 실행
lesson-pause = ⏸ 세계 멈추기
lesson-retry = 초기화
    .tip = 편집을 없애고 세계를 처음 상태로 되돌리기
lesson-next = 다음
    .tip = 수업 계속하기
lesson-mark =
    .right = 예상이 맞았습니다!
    .close = 거의 맞았습니다!
    .surprise = 뜻밖의 결과!
    .noted = 기록했습니다
    .done = 해냈습니다!
lesson-finished = 수업 끝
lesson-tally = 맞은 예상: {$marked}개 중 {$right}개
lesson-name = 제출 페이지에 넣을 이름
lesson-hand-in = 제출 페이지 저장…
    .tip = 예상, 결과, 그래프를 담은 웹 페이지 한 장
lesson-onward = 다음: {$title}
lesson-explore = 이 세계 자유롭게 탐구

challenge-caption = 도전
challenge-goal = 목표
challenge-verdict =
    .star = 성공! 별 획득!
    .won = 성공!
    .lost = 실패
    .out-of-time = 시간 초과
challenge-score = 나의 점수
challenge-aim =
    .lowest = 점수: {$name}. 낮을수록 좋습니다.
    .highest = 점수: {$name}. 높을수록 좋습니다.
challenge-par = 별 기준: {$score}
challenge-best-score = 최고 기록: {$score}
challenge-rewind = 되감기
    .tip = 편집을 남긴 채 처음으로 돌아가 고치기
challenge-again = 다시 도전

QuantityLabel =
    .Tick = 스텝
    .Edits = 편집 횟수
    .Period = 주기
    .Inside = 테두리 안
    .First = {$name} (처음)
    .Mean = {$name} (평균)
    .Lowest = {$name} (최저)
    .Highest = {$name} (최고)

Refusal =
    .PredictFirst = 먼저 예상을 확정하세요
    .NotReady = 먼저 수업에서 하라는 일을 한 다음 세계를 실행하세요
    .NotAllowed = 여기서는 그 편집을 할 수 없습니다. 패널의 도구를 쓰거나, 나가서 자유롭게 해 보세요
    .StepIsOver = 이 활동은 끝났습니다. 다음을 누르거나, 초기화를 눌러 다시 해 보세요
    .BeforeStep = 이 스텝은 이전 활동에 속하므로 편집할 수 없습니다
    .OnlyAtStart = 편집은 세계를 실행하기 전에만 할 수 있습니다. 처음으로 되감거나 초기화를 누르세요
    .OutsideArea = 테두리 안을 편집하세요
    .BudgetSpent = 편집 {$budget}번을 모두 썼습니다. 실행을 취소하거나 초기화를 누르세요
    .Decided = 이번 도전은 끝났습니다. 되감거나 다시 도전하세요
    .NoRestart = 이 세계의 시드와 처음 상태는 바꿀 수 없습니다. 초기화를 누르거나, 나가서 자유롭게 해 보세요

hand-in-name = 이름
hand-in-date = 날짜
hand-in-prediction = 나의 예상
hand-in-answer = 나의 답
hand-in-result = 결과
hand-in-chart = 실행 그래프

progress-unreadable = 진행 상황을 읽을 수 없어({$cause}) 처음부터 시작합니다. 파일은 다음 위치에 남겨 두었습니다: {$copy}

LessonError =
    .UnknownKey = 여기에는 그런 키가 없습니다{$nearest} (쓸 수 있는 키: {$keys}. 세계의 키는 첫 테이블보다 위에 쓰세요)
    .StepsOrChallenge = 수업에는 활동마다 `[[step]]` 테이블을, 도전에는 `[challenge]` 테이블 하나를 씁니다. 둘 다 쓸 수는 없습니다
    .NotATable = 키와 값의 테이블이어야 합니다
    .TooMany = 최대 {$most}개입니다
    .Missing = `{$key}` 줄이 필요합니다
    .Needs = 다른 키도 필요합니다: {LIST($keys, "또는")}
    .ChoicesAndEstimate = 질문에는 `choices`와 `estimate` 중 하나만 쓰세요
    .EmptyStep = 활동에는 `text`, `question`, `check`, `ticks` 중 하나가 필요합니다
    .NotACount = `{$text}`: {$least}부터 {GROUPED($most)}까지의 정수가 아닙니다
    .NotANumber = `{$text}`: 수가 아닙니다. 1000이나 0.5처럼 쓰세요
    .NotAFlag = `{$text}`: true도 false도 아닙니다
    .NotARange = `{$text}`: "0..100" 같은 범위가 아닙니다
    .NotAnArea = 정수 네 개 [x, y, 너비, 높이]를 쓰세요. 너비와 높이는 1부터 {$most}까지입니다
    .OffTheBoard = 판 안에 있어야 합니다. x는 {$left}부터 {$right}까지, y는 {$top}부터 {$bottom}까지입니다
    .NotLowestOrHighest = `{$text}`: `lowest`도 `highest`도 아닙니다
    .TooFewChoices = ["늘어난다", "줄어든다"]처럼 두 개 이상 쓰세요
    .AnswerCount = 맞는 선택지의 번호를 쓰거나, 선택지 {$choices}개 각각의 조건을 쓰세요
    .NotAComparison = `{$text}`: 조건이 아닙니다. `tick >= 100`처럼 쓰고, 여러 개는 `and`나 `or`로 이으세요
    .UnknownQuantity = `{$text}`: 이 세계에서는 잴 수 없습니다{$nearest} (잴 수 있는 것: {$names})
    .OnlyEqual = `{$key}`: 수가 아니므로 = 또는 != 로 비교하세요
    .UnknownSpecies = `{$name}`: {$names} 중에 없습니다{$nearest}
    .NotVaried = `{$text}`: 설정과 그 값이 아닙니다. "shark_energy=2..8"처럼 쓰세요
    .NotLive = `{$key}`: 실행 중에는 바꿀 수 없습니다. 활동의 `world`에 쓰세요
