### 큰 그래프, 발표 모드, 나란히 보는 실행. `.tip`은 툴팁입니다.

dialog-plot = 그래프
plot-large = 큰 그래프
plot-phase = 위상 그래프
plot-choose = 보여 줄 그래프
plot-enlarge = 크게 보기
    .tip = 이 그래프를 크게 열어서 읽기, 복사, 저장, 발표
plot-readout = {$name}: {$value}
plot-copy = 복사
    .tip = 그래프를 클립보드에 복사
    .not-on-wayland = Wayland에서는 텍스트만 복사할 수 있습니다. 대신 그림을 저장하세요
plot-save = 저장
    .tip = 그래프를 파일로 저장
plot-as =
    .png = 그림
    .svg = 벡터 그림
    .csv = 수치
plot-gone = 그 그래프는 이제 화면에 없습니다. 다시 여세요
plot-copied = 클립보드에 복사했습니다
plot-present = 발표
    .tip = 세계와 큰 그래프 하나만 보기 (F2)
presentation = 발표 모드
presentation-tick = 스텝 {GROUPED($tick)}
presentation-leave = 나가기
    .tip = 패널 다시 보기 (F2 또는 Esc)
