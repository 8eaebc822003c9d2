genes = 유전자
    .tip = 왼쪽은 지금 값마다의 개체 수, 오른쪽은 그 변화(아래가 작은 값)입니다. 누르면 크게 봅니다.
genes-of = 유전자: {$species}
genes-mean = 평균 {$mean}
genes-water = 물
genes-share = 종 안의 비율(%)
genes-end =
    .slow = 느림
    .fast = 빠름
    .dark = 어두움
    .light = 밝음
    .start = 처음
    .now = 지금

relatives = 친척 표시하기
    .tip = 부모, 자식, 형제에게는 빛 고리를, 조상이 같은 다른 개체에는 가는 고리를 붙입니다
    .counts = 가까운 친척 {GROUPED($close)}, 먼 친척 {GROUPED($distant)}

hunt = 사냥
hunt-open = 포식자 되기
    .tip = 1분 동안 물고기를 눌러서 잡습니다. 살아남은 물고기가 새끼를 낳습니다.
hunt-leave = 사냥 그만두기
hunt-start = 사냥 시작
hunt-again = 다시 사냥
hunt-replay = 다시 보기
    .tip = 이번 사냥을 그대로 다시 봅니다
hunt-seconds = {$seconds}초
hunt-catches = {$count}마리
hunt-history = 시간에 따른 변화(위쪽이 밝은 물고기)
hunt-story =
    .rules = 배가 고픕니다. 1분 동안 물고기를 되도록 많이 눌러 보세요. 놓친 물고기는 자기를 닮은 새끼를 낳습니다.
    .replay = 사냥을 다시 보는 중입니다. 눈에 잘 띄는 물고기를 잡을수록 히스토그램이 어떻게 바뀌는지 보세요.
    .hidden = 남은 물고기는 물과 밝기가 비슷합니다. 물고기가 스스로 변한 것이 아닙니다. 보이는 물고기는 잡히고 나머지가 새끼를 낳았습니다. 이것이 자연 선택입니다.
    .too-few = 눈에 띄는 물고기도 새끼를 낳아서 아직 많습니다. 다시 사냥해 더 많이 잡고 히스토그램을 보세요.
    .all-caught = 물고기를 모두 잡아서 새끼를 낳을 물고기가 없습니다.

preset-reef-hunt = 포식자 되기
    .about = 1분 동안 물고기를 되도록 많이 잡으세요. 놓친 물고기는 새끼를 낳습니다.
