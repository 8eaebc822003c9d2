### 세계 옆의 패널. `.tip`은 툴팁입니다.

## 도구

tool-draw = 그리기
    .tip = 클릭하거나 끌어서 놓습니다. 생명 게임에서 살아 있는 세포를 클릭하면 죽습니다 (Esc)
tool-erase = 지우기
    .tip = 클릭하거나 끌어서 없애세요
tool-select = 선택
    .tip = 복사하거나 비우거나 채울 사각형을 끌어서 정하세요 (Ctrl+A는 모두 선택)
tool-follow = 추적
    .tip = 생물을 클릭하면 죽을 때까지 따라갑니다
tool-pan = 이동
    .tip = 화면을 끌어서 옮깁니다. 오른쪽 버튼과 방향키는 어느 도구에서나 됩니다
brush = 붓
    .tip = 붓의 너비(칸)
erase-only = {$species}만 지우기
    .tip = 칸에 있는 다른 것은 그대로 둡니다
shapes = 모양
shapes-library = 도감…
    .tip = 잘 알려진 패턴 찾기
shape-name =
    .block = 블록
    .boat = 보트
    .blinker = 깜빡이
    .toad = 두꺼비
    .glider = 글라이더
    .spaceship = 우주선
    .galaxy = 은하
    .gosper-gun = 총
    .diehard = 다이하드
    .acorn = 도토리
    .r-pentomino = R-펜토
shape-pick-up = 집은 다음 판을 클릭하세요.
shapes-zoo = 동물원
    .tip = 처음 여섯 모양을 하나씩 빈자리에 무작위로 놓기
shape-flip-x = 좌우 뒤집기 (X)
shape-flip-y = 위아래 뒤집기 (Y)
shape-anticlockwise = 시계 반대 방향으로 회전 (<)
shape-clockwise = 시계 방향으로 회전 (>)
creatures = 생물
    .tip = 판을 클릭하거나 끌어서 이것을 그립니다
selection-cut = 자르기
    .tip = 선택 영역을 RLE로 복사하고 비우기 (Ctrl+X)
selection-copy = 복사
    .tip = 선택 영역을 RLE로 복사 (Ctrl+C)
selection-paste = 붙이기
    .tip = 클립보드의 패턴 집기 (Ctrl+V)
world-clear = 비우기
    .tip = 세계 전체를 비웁니다. 실행을 취소할 수 있습니다
selection-clear = 비우기
    .tip = 선택 영역 비우기 (Delete)
selection-keep = 남기기
    .tip = 선택 영역만 남기고 모두 비우기 (Shift+Delete)
selection-fill = 채우기
    .tip = 선택 영역을 무작위로 채우기
world-fill = 무작위 채우기
    .tip = 판을 무작위로 채웁니다. 무한 평면에서는 보이는 부분만 채웁니다
fill-density = 채우기 밀도
    .tip = 무작위로 채울 때 살아나는 세포의 비율

## 설정

settings = 설정
settings-advanced = 고급
    .tip = 세계를 계산하는 방법
rule-neighbours = 이웃
rule-birth = 탄생
    .tip = 살아 있는 이웃이 {$count}개일 때 죽은 세포가 태어나는지
rule-survival = 생존
    .tip = 살아 있는 이웃이 {$count}개일 때 세포가 살아남는지
setting-live = 바로 적용됩니다. 키: {$key}
setting-restarts = 바꾸면 세계가 다시 시작됩니다. 키: {$key}
setting-unused = 없음
    .tip = 지금의 다른 설정에서는 쓰이지 않습니다
setting-list = 목록에서 고르기
setting-less = 줄이기
setting-more = 늘리기
seed = 시드
    .tip = 시드와 설정이 같으면 실행 결과도 늘 같습니다. 바꾸면 세계가 다시 시작됩니다.
seed-new = 새로
    .tip = 다른 시드로 다시 시작
restart = 다시 시작
    .tip = 설정, 시드, 처음에 그린 것을 그대로 두고 다시 시작 (Ctrl+R)
seed-mistyped = 시드는 19자리까지의 0 이상인 정수입니다

## 설정의 값

choice-unbounded = 무한
choice-torus = 이어짐
choice-walls = 벽
choice-klein-bottle = 클라인 병
choice-cross-surface = 교차 곡면
choice-sphere = 구면
choice-auto = 자동
choice-entities = 엔티티
choice-arrays = 배열
choice-tiles = 타일
choice-hashlife = HashLife
choice-random = 무작위
choice-shuffled = 섞은 순서
choice-tuna-first = 참치 먼저
choice-none = 없음
choice-combat = 전투
choice-attributes = 능력
choice-both = 둘 다
choice-colour = 색
choice-age = 나이

## 통계

statistics = 통계
statistics-report = 보고서
    .tip = 지금까지의 실행 결과
statistics-identify = 판별
    .tip = 선택 영역이나 패턴 전체, 그리고 그것이 남기는 물체의 이름 알아보기
statistics-comments = 모든 설명…
    .tip = 파일에 적힌 그대로
statistics-share = 바다의 {$percent}%
statistics-live-fraction = 산 세포 비율
statistics-status = 상태
status-changing = 변화 중
status-unknown = 너무 커서 모름
statistics-scale = 배율
scale-near = 1칸에 {$pixels} px
scale-far = 1 px에 {$cells}칸
statistics-engine = 사용 중인 엔진
statistics-entities = 엔티티 수

## 관찰

inspector = 관찰
    .hint = 칸을 가리키면 무엇이 있는지 보입니다. 추적 도구로 생물을 클릭하면 계속 따라갑니다.
following = 추적 중
following-stop = 중지
    .tip = 추적 중지 (Esc)
empty-square = 빈칸

## 그래프

plots-population = 개체 수
plots-whole-run = 전체 기간
    .tip = 최근 몇백 스텝만이 아니라 모든 스텝을 그리기
plots-edit = 편집
plots-readout = {$species}: {GROUPED($count)} (스텝 {GROUPED($tick)})

## 세계 위와 아래

numbered-rule = 규칙 {$number}. {$rule}
zoom-in-to-draw = 칸이 너무 작습니다. 확대해서 그리세요.
mark =
    .picked = 뽑힘
    .moved = 이동
    .ate = 먹음
    .fought = 싸움
    .born = 태어남
    .infected = 감염
    .died = 죽음
autosave-failed = 자동 저장에 실패해서 다시 시도합니다: {$cause}.
autosave-elsewhere = 다른 곳에 저장…
    .tip = 다른 폴더 고르기

state-picker = 상태
    .state = {$state}: {$name}
rule-history = History: 자취 남기기
    .tip = 세포가 살았던 칸을 모두 표시하고, 표시와 장벽도 그릴 수 있게 합니다. 체크를 풀면 표시가 사라집니다.
