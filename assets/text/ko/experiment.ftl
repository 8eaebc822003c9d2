### 실험 대화 상자. `.tip`은 툴팁입니다.

experiment-hint = 바꿀 설정을 고르고 시작을 누르세요. 실행이 끝나는 대로 여기에 그래프가 그려집니다.
experiment-about = {$title}: 바꿀 설정 말고는 그대로 두고, 처음부터 여러 번 실행합니다.
experiment-progress = {$done ->
        [0] {GROUPED($all)}회 중 0회
       *[other] {GROUPED($all)}회 중 {GROUPED($done)}회, {$seconds}초 남음
    }
experiment-cancel = 끝난 실행은 남기고 중지
experiment-start = 시작
    .tip = 모든 코어를 써서 실행
experiment-table = 표…
    .tip = 실행마다 CSV 한 줄
experiment-chart = 그래프…
    .tip = 그래프를 SVG로 저장
experiment-list = 쉼표로 구분한 값
experiment-from = 처음
experiment-to = 끝
experiment-by = 간격
experiment-number = 옆으로 끌거나, 클릭해서 입력하세요
experiment-vary = 바꿀 설정
    .tip = 설정이 하나면 곡선, 둘이면 히트맵이 나옵니다
experiment-vary-too = 하나 더
experiment-nothing-else = 없음
experiment-each = 조합마다
experiment-runs = 횟수
    .tip = 실행마다 시드가 다릅니다
experiment-ticks = 스텝
    .tip = 실행 한 번의 길이
experiment-too-large = 모두 {GROUPED($runs)}회입니다. {GROUPED($most)}회가 넘으면 `biotope sweep`을 쓰세요
experiment-measure = 그래프로 볼 것
experiment-curves = 띠는 95% 신뢰 구간입니다. 점을 클릭하면 그 실행을 볼 수 있습니다.
experiment-squares = 칸을 클릭하면 그 실행 중 하나를 볼 수 있습니다.
experiment-courses = 선은 여러 실행의 평균이고, 띠는 95% 신뢰 구간입니다.
experiment-no-values = 이 결과가 나온 실행이 없습니다. 더 길게 실행하거나 설정을 바꿔 보세요.
experiment-all-species = 모든 종
    .tip = 그래프로 볼 개체 수나 유전자
experiment-nothing = 없음
experiment-until = 안정되면 실행 끝내기
    .tip = 세계가 전멸, 고정, 진동하거나 한 종이 멸종했을 때
