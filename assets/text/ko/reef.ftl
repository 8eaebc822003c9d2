### 산호초.

reef = 산호초
reef-species-plankton = 플랑크톤
reef-species-tuna = 참치
reef-species-sharks = 상어
reef-species-orcas = 범고래
reef-species-fish = 물고기
reef-species-turtles = 거북
reef-species-crabs = 게
reef-species-squid = 오징어
reef-species-rays = 가오리
reef-species-jellyfish = 해파리
reef-species-seahorses = 해마
reef-species-yellow = 노랑
reef-species-violet = 보라

preset-reef = 산호초
    .about = 상어와 거북이 사냥하고, 물고기는 물의 밝기를 닮도록 진화합니다
preset-reef-chain = 먹이 사슬
    .about = 참치는 플랑크톤을, 상어는 참치를 먹으며 셋이 균형을 이룹니다
preset-reef-no-sharks = 포식자가 없으면
    .about = 상어가 없으면 참치가 늘고 플랑크톤이 줄어듭니다
preset-reef-fishing = 어획
    .about = 참치와 상어를 같은 비율로 잡는데도 참치는 늘어납니다
preset-reef-camouflage = 보호색
    .about = 쫓기는 참치는 물의 밝기를 닮아 가고 더 빨라집니다
preset-reef-two-waters = 두 바다
    .about = 한 종이 어두운 서쪽에서는 어두워지고 밝은 동쪽에서는 밝아집니다
preset-reef-orcas = 네 번째 단계
    .about = 범고래가 상어를 억제해서 참치가 늘고 플랑크톤이 줄어듭니다
preset-reef-rock-paper-scissors = 가위바위보
    .about = 세 종이 저마다 다음 종을 먹어서 어느 종도 이기지 못합니다
preset-reef-drift = 유전적 부동
    .about = 색만 다른 두 종 가운데 어느 쪽이 남을지는 우연이 정합니다

reef-rule-1 = 산호초는 토러스입니다. 칸마다 이웃이 넷이고 생물은 하나까지 들어갑니다. 칸에는 플랑크톤이 있을 수도 있으며, 처음에는 그 확률이 절반입니다.
reef-rule-2 = 물에는 0(어두움)부터 100(밝음)까지의 밝기가 있습니다. 동쪽 절반은 밝기를 따로 정할 수 있습니다.
reef-rule-3 = 생물에는 종, 에너지, 나이와 두 유전자인 속도(1~100)와 밝기가 있습니다. 처음 개체는 서로 다른 칸에 무작위로 놓이고, 에너지는 번식 기준
    이하의 무작위 값입니다. 유전자는 종의 값에서 편차만큼까지 벗어납니다.
reef-rule-4 = 스텝마다 모든 생물의 순서를 무작위로 정하고, 모든 단계가 그 순서를 따릅니다. 새끼는 곧바로 칸을 차지하지만 다음 스텝까지는 아무것도 하지 않습니다.
reef-rule-5 = 생물은 속도(%)만큼의 확률로 비어 있는 이웃 칸 하나로 무작위로 움직입니다.
reef-rule-6 = 플랑크톤을 먹는 생물은 자기 칸에 플랑크톤이 있으면 먹고, 식사 한 번의 에너지를 얻습니다.
reef-rule-7 = 잡히지 않은 생물은 아직 잡히지 않은 이웃 먹이 하나를 무작위로 고릅니다. 알아챌 확률(%)은 먹이와 그 물의 밝기 차이에 30을 더한 값입니다.
    알아채면 자기 속도를 두 속도의 합으로 나눈 확률로 잡고, 제자리에서 식사 한 번의 에너지를 얻습니다.
reef-rule-8 = 잡히지 않았고 에너지가 번식 기준에 이른 생물은 비어 있는 이웃 칸 하나에 무작위로 새끼를 낳습니다. 새끼는 에너지의 절반과 유전자를 물려받습니다.
    각 유전자는 돌연변이로 위아래 10까지 바뀔 수 있습니다.
reef-rule-9 = 모든 생물은 소모와 속도를 더한 만큼 에너지를 쓰고 나이가 1 늘어납니다. 잡혔거나, 에너지가 없거나, 수명에 이르렀거나, 어획되면 죽습니다. 그다음
    플랑크톤이 없는 칸에 플랑크톤이 다시 자랄 수 있습니다.

reef-setting-size = 크기
    .meaning = 산호초의 가로와 세로 칸 수
reef-setting-regrow = 재생률
    .meaning = 플랑크톤이 없는 칸에 한 스텝 동안 자랄 확률
reef-setting-water = 물의 밝기
    .meaning = 0(어두움)부터 100(밝음)까지의 물의 밝기
reef-setting-water_east = 동쪽 물
    .meaning = 동쪽 절반의 밝기. none이면 전체가 같습니다
reef-setting-species = 종
    .meaning = 1~8개 종의 이름
reef-setting-start = 처음 개체
    .meaning = 처음 개체 수, 또는 칸에 대한 비율
reef-setting-eats = 먹이
    .meaning = 먹는 것. 플랑크톤과, 자기 종을 포함한 어느 종이든 됩니다
reef-setting-meal = 식사
    .meaning = 한 번 먹을 때 얻는 에너지
reef-setting-upkeep = 소모
    .meaning = 속도와 별도로 스텝마다 쓰는 에너지
reef-setting-breeds_at = 번식 기준
    .meaning = 새끼를 낳는 데 필요한 에너지
reef-setting-lifespan = 수명
    .meaning = 죽는 나이. 0이면 수명이 없습니다
reef-setting-speed = 속도
    .meaning = 처음 개체의 속도. 잡고 달아나는 데 유리하지만 에너지가 듭니다
reef-setting-shade = 밝기
    .meaning = 처음 개체의 밝기. 물과 비슷할수록 눈에 덜 띕니다
reef-setting-spread = 편차
    .meaning = 처음 개체의 유전자가 종의 값에서 벗어날 수 있는 폭
reef-setting-mutation = 돌연변이
    .meaning = 새끼의 유전자가 바뀔 확률
reef-setting-fishing = 어획
    .meaning = 스텝마다 어획될 확률
reef-setting-sprite = 몸
    .meaning = 화면에 쓰는 그림
reef-setting-colour = 색
    .meaning = 세계와 그래프에서의 색

reef-expected-colour = `teal`이나 `#2cc6b4` 같은 색
reef-expected-shade = 0부터 100까지의 밝기 또는 `none`
measure-speed = 속도
measure-shade = 밝기

ReefError =
    .FoundersDoNotFit = 처음 개체 {GROUPED($founders)}마리는 {$width}x{$height} 산호초의 {GROUPED($squares)}칸에 들어가지 않습니다. `start`를
        줄이거나 `size`를 키우세요
    .NotAColour = `{$text}`: 색이 아닙니다. `#2cc6b4`처럼 쓰거나 {$names} 중에서 고르세요
    .NotAShade = `{$text}`: 0부터 100까지의 정수도 `none`도 아닙니다

ReefHint =
    .NoFounders = 처음 개체가 있는 종이 없습니다. `start`를 지정하세요
    .EatsNothing = `{$name}`: 아무것도 먹지 않아 굶어 죽습니다. `eats`에 먹이를 지정하세요

ReefEvent =
    .Moved = {GROUPED($steps)}마리가 한 칸 헤엄쳤습니다.
    .Grazed = {GROUPED($meals)}마리가 플랑크톤을 먹었습니다.
    .Hunted = 잡힌 먹이 {GROUPED($caught)}마리, 들키지 않은 먹이 {GROUPED($unnoticed)}마리, 달아난 먹이 {GROUPED($escaped)}마리입니다.
    .Bred = {GROUPED($births)}마리가 태어났고, 그중 {GROUPED($mutants)}마리의 유전자가 바뀌었습니다.
    .Died = 잡아먹힘 {GROUPED($caught)}마리, 굶주림 {GROUPED($starved)}마리, 수명 {GROUPED($old)}마리, 어획 {GROUPED($fished)}마리입니다.

ReefDeath =
    .Caught = 잡아먹혔습니다.
    .Starved = 굶어 죽었습니다.
    .OldAge = 수명이 다해 죽었습니다.
    .Fished = 어획되었습니다.

ReefFact =
    .Speed = 속도
    .Speed-value = {$speed}
    .Shade = 밝기
    .Shade-value = {$shade} (물 {$water})
    .Energy = 에너지
    .Energy-value = {GROUPED($energy)} / {GROUPED($breeds_at)}
    .Age = 나이
    .Age-value = {GROUPED($age)}
    .Generation = 세대
    .Generation-value = {GROUPED($generation)}
    .ParentGenes = 부모
    .ParentGenes-value = 속도 {$speed}, 밝기 {$shade}
    .Plankton = 플랑크톤
    .Plankton-value = {GROUPED($squares)}칸

ReefRow =
    .Alive = 생존
    .Born = 처음 개체와 새끼
    .Caught = 잡아먹힘
    .Starved = 굶어 죽음
    .DiedOld = 수명이 다함
    .Fished = 어획됨
    .MeanSpeed = 평균 속도
    .MeanShade = 평균 밝기
