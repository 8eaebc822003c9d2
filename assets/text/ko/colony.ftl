### 군집.

colony = 군집

colony-rule-1 = 판은 벽으로 둘러싸여 있습니다. 한 칸의 이웃은 대각선을 포함해 그 칸에 닿아 있는 칸입니다.
colony-rule-2 = 한 칸에는 생물이 둘까지, 먹이는 얼마든지 들어가며 먹이는 상하지 않습니다. 생물이 없는 칸은 먹이가 있어도
    빈칸입니다. 거리는 직선으로 잽니다.
colony-rule-3 = 생물은 하양, 파랑, 검정, 빨강, 초록 중 하나입니다. `energy`만큼의 에너지를 갖고 나이 0으로 태어납니다. 에너지는
    한없이 얻을 수 있고, 쉴 때는 줄지 않습니다.
colony-rule-4 = 처음 개체의 출생 순서와 칸은 서로 겹치지 않게 무작위로 정합니다. 처음에는 판에 먹이가 없습니다.
colony-rule-5 = 한 스텝은 이동, 먹기, 싸움, 번식, 죽음의 다섯 단계입니다. 모두가 한 단계를 마쳐야 다음 단계가 시작됩니다. 먼저
    태어난 생물부터 행동하고, 다음 생물은 그 결과를 봅니다.
colony-rule-6 = 생물은 먹이 위에 있거나 에너지가 1 이하이면 제자리에 머뭅니다. 짝이 있다고 머물지는 않습니다.
colony-rule-7 = 머물지 않는 생물은 에너지 1을 쓰고 자리가 있는 이웃 칸으로 갑니다. 다음 중 가장 앞선 종류에서 무작위로 고릅니다:
    먹이 위의 같은 색, 먹이가 있는 빈칸, 같은 색, 먹이 위의 자기보다 세지 않은 경쟁자, 더 약한 경쟁자, 빈칸. 갈 곳이 없으면
    에너지를 쓰지 않고 머뭅니다.
colony-rule-8 = 먹이가 없는 빈칸 중에서 고를 때는 지금 자리에서 가장 가까운 먹이를 찾아, 그 먹이에 가장 가까운 칸으로 갑니다. 지금보다
    멀어지더라도 그렇게 합니다. 판에 먹이가 없으면 어느 칸이든 됩니다.
colony-rule-9 = 먹이 위에 혼자 있는 생물은 방금 도착했더라도 먹이 하나를 먹고 에너지 2를 얻습니다. 둘이 함께 있으면 먹지 않습니다.
colony-rule-10 = 한 칸에 있는 서로 다른 두 색은 동시에 상대에게 피해 1을 줍니다. 피해만큼 에너지가 줄지만 0 아래로는 내려가지 않습니다.
colony-rule-11 = 싸운 뒤 한쪽만 에너지가 없으면 그쪽이 지고 상대가 이긴 것입니다. 그 밖의 싸움은 무승부입니다.
colony-rule-12 = 한 칸에 있는 같은 색 둘은 비어 있는 이웃 칸이 있으면 그중 하나에 무작위로 새끼를 낳습니다. 짝의 차례는 둘 중 먼저
    태어난 쪽의 순서를 따릅니다. 에너지가 들지 않고, 나이나 에너지 조건도 없습니다.
colony-rule-13 = 새끼는 곧바로 칸을 차지하고 출생 순서의 맨 뒤에 섭니다. 다음 스텝까지는 행동하지 않고 나이도 먹지 않습니다.
colony-rule-14 = 전염병이 돌 차례이면 전염병이 돕니다. 그다음 이번 스텝에 태어난 새끼를 빼고 모두 나이가 1 늘어납니다.
colony-rule-15 = 에너지가 없거나, 나이가 `lifespan`에 이르렀거나, 감염된 생물은 죽습니다. 그때까지는 칸을 차지하며, 죽으면 그 칸에
    먹이를 0개, 1개 또는 2개 남깁니다.
colony-rule-16 = `traits`로 전투 형질과 능력 형질을 하나만 켜거나, 둘 다 켜거나, 둘 다 끕니다. 새끼의 형질은 물려받지 않고 새로 뽑습니다.
colony-rule-17 = 전투: 하양은 다른 색 하나에 면역을 갖고 태어납니다. 그 색에게서는 피해를 전혀 입지 않지만, 그 색에 피해를 줄 수는 있습니다.
colony-rule-18 = 전투: 파랑은 다른 색 하나로 위장하고 태어납니다. 그 색과 한 칸에 있으면 평소처럼 싸운 뒤, 에너지가 남지 않았더라도
    규칙 12에 따라 파랑 새끼 하나를 낳습니다.
colony-rule-19 = 전투: 검정은 죽은 원인과 상관없이 네 번에 한 번꼴로 되살아납니다. 그래도 먹이는 남기며, 칸과 나이와 출생 순서는
    그대로이고, 병이 낫고, 에너지는 처음 값으로 돌아갑니다.
colony-rule-20 = 전투: 빨강은 피해를 1 더 주고, 초록은 에너지를 3 더 갖고 태어납니다.
colony-rule-21 = 능력: 하양은 두 배 오래 삽니다.
colony-rule-22 = 능력: 파랑은 규칙 6~8에 따라 두 번 움직이고, 에너지도 두 번 씁니다.
colony-rule-23 = 능력: 검정 짝은 연달아 두 번 번식하므로, 자리가 있으면 쌍둥이를 낳습니다.
colony-rule-24 = 능력: 빨강과 초록은 규칙 20과 같은 이득을 얻습니다. 두 형질을 모두 켜면 빨강은 피해 3을 주고, 초록은 에너지를 6 더
    갖고 태어납니다.
colony-rule-25 = 처음 먹이: 각 칸은 `food`의 확률로 먹이를 `food_amount`만큼 갖고 시작합니다.
colony-rule-26 = 전염병: 스텝마다 `epidemic`의 확률로, 무작위로 고른 생물에게서 전염병이 시작됩니다. 그 생물을 포함해 `radius` 안에
    있는 같은 색 생물은 각각 `lethality`의 확률로 감염됩니다. `epidemic_target = age`이면 색 대신 나이가 같은 생물이 대상입니다.
colony-rule-27 = 재생: 죽음이 끝난 뒤, 먹이가 없는 칸마다 `regrow`의 확률로 먹이가 하나 생깁니다.
colony-rule-28 = 모여서 시작: 다섯 색의 보금자리가 판의 중심 둘레에 같은 간격으로 놓입니다. 처음 개체는 보금자리에서 `cluster` 안에
    있는 빈칸에 무작위로 놓이고, 그곳이 다 차면 아무 데나 놓입니다.

colony-species-white = 하양
colony-species-blue = 파랑
colony-species-black = 검정
colony-species-red = 빨강
colony-species-green = 초록
colony-species-food = 먹이

## 설정과 버튼

colony-setting-size = 크기
    .meaning = 판의 가로와 세로 칸 수
colony-setting-white = 하양
    .meaning = 하양의 처음 개체 수, 또는 칸에 대한 비율
colony-setting-blue = 파랑
    .meaning = 파랑의 처음 개체 수, 또는 칸에 대한 비율
colony-setting-black = 검정
    .meaning = 검정의 처음 개체 수, 또는 칸에 대한 비율
colony-setting-red = 빨강
    .meaning = 빨강의 처음 개체 수, 또는 칸에 대한 비율
colony-setting-green = 초록
    .meaning = 초록의 처음 개체 수, 또는 칸에 대한 비율
colony-setting-energy = 에너지
    .meaning = 생물이 갖고 태어나는 에너지
colony-setting-lifespan = 수명
    .meaning = 생물이 죽는 나이(스텝)
colony-setting-traits = 형질
    .meaning = 색마다 차이를 만드는 형질의 종류
colony-setting-food = 처음 먹이
    .meaning = 칸에 처음부터 먹이가 있을 확률
colony-setting-food_amount = 먹이 양
    .meaning = 처음부터 먹이가 있는 칸의 먹이 개수
colony-setting-regrow = 재생률
    .meaning = 먹이가 없는 칸에 한 스텝 동안 먹이가 하나 생길 확률
colony-setting-epidemic = 전염병
    .meaning = 스텝마다 무작위로 고른 생물에게서 전염병이 시작될 확률
colony-setting-epidemic_target = 대상
    .meaning = 전염병에 걸리는 생물과 병이 시작된 생물의 공통점
colony-setting-lethality = 치사율
    .meaning = 전염병의 범위 안에 있는 생물이 그 병으로 죽을 확률
colony-setting-radius = 반경
    .meaning = 전염병이 퍼지는 칸 수. 0이면 판 전체입니다
colony-setting-cluster = 시작 범위
    .meaning = 처음 개체가 자기 색의 보금자리에서 떨어질 수 있는 거리. 0이면 어디든 됩니다

colony-action-epidemic-by-colour = 색별 전염병
    .meaning = 무작위로 고른 생물과 색이 같은 생물을 지금의 치사율과 반경으로 감염시킵니다
colony-action-epidemic-by-age = 나이별 전염병
    .meaning = 무작위로 고른 생물과 나이가 같은 생물을 지금의 치사율과 반경으로 감염시킵니다

ColonyHint =
    .NoFounders = 처음 개체가 없습니다. 수를 지정하거나 붓으로 그리세요
    .TooWeakToMove = 움직이려면 에너지 2가 필요해서 생물이 거의 만나지 못합니다. `energy`를 높이거나 `food`를 늘리세요
    .HarmlessEpidemics = `lethality`가 0이면 전염병은 아무 피해도 주지 않습니다

ColonyError =
    .FoundersDoNotFit = 처음 개체 {GROUPED($founders)}마리는 {$width}x{$height} 판의 {GROUPED($squares)}칸에 들어가지 않습니다.
        수를 줄이거나 `size`를 키우세요
    .TooManyFounders = 처음 개체 {GROUPED($founders)}마리는 군집의 한도인 {GROUPED($most)}마리보다 많습니다. 수를 줄이세요
    .Overgrown = 군집이 이만큼 큰 판의 한도인 {GROUPED($most)}마리를 넘었습니다. 일부를 지우거나, `size`를 1024x1024 이하로
        해서 다시 시작하세요
    .NobodyToInfect = 감염시킬 생물이 없습니다. 먼저 생물을 놓으세요

## 일어나는 일

ColonyEvent =
    .Moved = {$steps ->
            [0] 아무도 움직이지 않았습니다.
           *[other] {GROUPED($steps)}번 움직였습니다.
        }
    .Ate = {$meals ->
            [0] 아무도 먹지 않았습니다.
           *[other] {GROUPED($meals)}마리가 먹이를 먹었습니다.
        }
    .Fought = {$fights ->
            [0] 두 색이 함께 있는 칸이 없어서 싸움이 없었습니다.
           *[other] 싸움이 {GROUPED($fights)}번 있었습니다.
        }
    .Won = {GROUPED($winners)}마리가 이겼습니다.
    .Bred = {$births ->
            [0] 아무도 태어나지 않았습니다.
           *[other] {GROUPED($births)}마리가 태어났습니다.
        }
    .Infected = {$victims ->
            [0] 전염병이 돌았지만 아무도 감염되지 않았습니다.
           *[other] 전염병에 {GROUPED($victims)}마리가 감염되었습니다.
        }
    .Died = 싸움으로 {GROUPED($fighting)}마리, 수명이 다해 {GROUPED($old)}마리, 전염병으로 {GROUPED($infected)}마리가 죽었습니다.
    .Revived = {GROUPED($revivals)}마리가 되살아났습니다.

ColonyDeath =
    .Fight = 싸우다가 마지막 에너지를 잃었습니다.
    .OldAge = 수명이 다해 죽었습니다.
    .Epidemic = 전염병으로 죽었습니다.

## 카드와 보고서

ColonyFact =
    .Organism = {$colour ->
            [white] 하양
            [blue] 파랑
            [black] 검정
            [red] 빨강
           *[green] 초록
        } 생물
    .Energy = 에너지
    .Energy-value = {GROUPED($energy)}
    .Age = 나이
    .Age-value = {GROUPED($age)} / {GROUPED($lifespan)}
    .Immunity = 면역
    .Immunity-value = {$colour}
    .Disguise = 위장
    .Disguise-value = {$colour}
    .Infected = 건강
    .Infected-value = 감염됨
    .Units = 개수
    .Units-value = {GROUPED($units)}
    .Organisms = 생물
    .Organisms-value = {GROUPED($organisms)}
    .Food = 먹이
    .Food-value = {GROUPED($units)}

ColonyRow =
    .Alive = 생존
    .Born = 누적 출생
    .Wins = 승리
    .Losses = 패배
    .Draws = 무승부
    .DiedFighting = 싸우다 죽음
    .DiedOld = 수명이 다함
    .DiedInfected = 전염병으로 죽음
    .Revived = 되살아남
