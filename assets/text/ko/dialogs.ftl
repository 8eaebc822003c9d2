### 창의 대화 상자. `.tip`은 툴팁입니다.

## 도움말

key-job =
    .step-size = 큰 걸음을 두 배로, 절반으로
    .start = 편집은 두고 처음으로
    .step = 한 스텝
    .run = 실행 또는 멈춤
    .back = 한 스텝 뒤로
    .big-step = 큰 스텝
    .stage = 한 단계씩 느리게 보기
    .speed = 빠르게, 느리게
    .zoom = 확대, 축소
    .pan = 화면 이동
    .fit = 세계를 화면에 맞추기
    .turn = 모양 뒤집기, 회전
    .clear = 선택 영역 비우기. Shift와 함께 누르면 그 바깥
    .clipboard = 잘라내기, 복사, 붙여넣기, 모두 선택
    .undo = 실행 취소, 재실행
    .file = 열기, 저장, 다시 시작
    .escape = 중지, 대화 상자 닫기, 도구 내려놓기
    .help = 이 도움말
    .quit = 종료. 세계는 자동 저장됩니다
help-rules = {$model}의 규칙
help-legend = 판 위의 표시
help-tiles = 나이별 색을 켜면 세포는 노랑으로 태어나 초록을 거쳐 파랑이 됩니다.
help-swimmers = 에너지가 부족한 생물은 흐려집니다.
help-organisms = 생물은 나이가 들수록 커지고, 에너지가 줄수록 흐려집니다.
help-keys = 단축키
help-other-keys = 멈춰 있을 때는 다른 글자나 숫자 키를 눌러도 한 스텝 진행합니다. macOS에서는 Ctrl 대신 Cmd를 씁니다.

## 제목

dialog-help = 도움말
dialog-report = 보고서
dialog-closing = 최종 통계
dialog-autosaved = 자동 저장된 세계
dialog-library = 패턴 도감
dialog-identify = 판별
dialog-experiment = 실험
dialog-close = 닫기 (Esc)

## 보고서

report-copy = 보고서 복사
    .tip = 텍스트로 클립보드에 복사
    .done = 보고서를 복사했습니다
closing-stay = 계속하기

## 자동 저장된 세계

recent-all = 모두…
    .tip = 그 밖의 자동 저장된 세계. 파일 메뉴에도 있습니다
recent-about = 실행하거나 편집한 세계는 여기에 자동 저장됩니다. 최근 것이 먼저 나옵니다.
recent-reading = 읽는 중…
recent-none = 아직 없습니다.
recent-resume = 이어 하기
    .tip = 이 세계를 이어서 합니다. 실행을 취소하면 여기로 돌아옵니다
recent-edited = 스텝 {GROUPED($tick)}, 편집됨
date = {$year}년 {$month}월 {$day}일 {$time}

## 파일 고르기

chooser-title-open = 패턴, 시나리오, 저장 파일 열기
chooser-title-save = 실행 저장
chooser-title-export = 내보내기
chooser-decimal-comma = 세미콜론과 소수점 쉼표
    .tip = 프랑스어, 독일어 등의 스프레드시트용
chooser-exists = {$name} 파일이 이미 있습니다. 바꿀까요?
chooser-browse = 찾아보기…
    .tip = 시스템의 파일 대화 상자 사용
chooser-open = 열기
chooser-replace = 바꾸기
chooser-write = 저장
working = 처리 중…
cancel = 취소
chooser-path = 경로, 도감의 패턴 또는 apgcode
    .tip = 경로를 입력하거나 아래에서 고르세요 (Enter)
chooser-no-answer = 시스템 대화 상자에서 파일을 받지 못했습니다. 대화 상자가 뜨지 않았다면 경로를 입력하거나 목록에서 고르세요.

## 질문

drop-cells = 일부 세포가 들어가지 않습니다
    .question = {$key} = {$value} 설정에서는 세포 {GROUPED($cells)}개가 없어집니다. 실행을 취소하면 돌아옵니다.
drop-cells-yes = 없애기
    .tip = 설정 바꾸기
drop-cells-no = 세계를 그대로 두기 (Esc)
unsaved = 작업이 저장되지 않았습니다
unsaved-folder = 대신 이 폴더에 자동 저장:
    .tip = 폴더가 없으면 새로 만듭니다
unsaved-save = 여기에 저장
    .tip = 바뀐 세계 저장 (Enter)
unsaved-cancel = 게임으로 돌아갑니다. 자동 저장은 다시 시도합니다 (Esc)
unsaved-quit = 그래도 종료
    .tip = 가능하면 세계를 임시 폴더에 저장합니다 (Q)
panicked = 시뮬레이션에 오류가 생겼습니다
    .kept = Biotope의 결함입니다. 마지막 정상 상태(스텝 {GROUPED($tick)})는 남아 있습니다.
panicked-go-on = 거기서부터 계속
    .tip = 이 창 닫기 (Esc)
panicked-save = 저장…
    .tip = 파일로 저장

## 판별

identify-selection = 선택 영역 판별
identify-world = 세계 판별
    .tip = 지금의 세포로 다시 판별
identify-limit = 한도
    .tip = 이 세대 수를 넘으면 알 수 없다고 답합니다
identify-idle = 지금의 세포에 대한 결과는 아직 없습니다.
identify-copy = apgcode 복사
    .tip = 클립보드에 복사
identify-from = 스텝 {GROUPED($tick)}부터 셌습니다.
identify-objects = 물체: 클릭해서 보기

## 패턴 도감

library-search = 이름, 종류, 발견자, 움직임, 주기(예: p30)로 검색
    .tip = 모든 낱말이 맞아야 합니다
discoverer =
    .eater = Bill Gosper 연구진, 1971
    .octagon = Sol Goodman, Arthur Taber, 1971
library-no-match = 맞는 패턴이 없습니다.
library-open = 열기
    .tip = 무한 평면에서 패턴의 규칙을 따르는 별도의 세계로 열기
library-place = 놓기
    .tip = 집은 다음 판을 클릭하세요
library-other-rule = 이 세계와 다른 규칙이 필요합니다. 대신 열기를 누르세요
archive-choose = 압축 파일의 어느 패턴을 열까요?
