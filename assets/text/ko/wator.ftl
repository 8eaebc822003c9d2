### Wa-Tor.

wator = Wa-Tor
wator-species-tuna = 참치
wator-species-sharks = 상어

wator-rule-1 = 바다는 토러스이고, 한 칸에 물고기가 하나까지 들어갑니다. 물고기의 이웃은 동서남북의 네 칸입니다.
wator-rule-2 = 처음 물고기는 서로 다른 칸에 무작위로 놓입니다. 처음 물고기와 새끼는 모두 번식 간격을 온전히 기다려야 하고,
    상어는 에너지가 가득 찬 채로 시작합니다.
wator-rule-3 = 차례는 무작위로 고른 칸에 돌아가고, 그 칸에 물고기가 있으면 행동합니다. 한 스텝에는 바다의 칸 수만큼 차례가 있습니다.
wator-rule-4 = 참치는 비어 있는 이웃 칸이 있으면 그중 하나로 무작위로 헤엄쳐 갑니다.
wator-rule-5 = 상어는 에너지 1을 잃습니다. 에너지가 남아 있으면 이웃한 참치 하나를 무작위로 골라 그 칸으로 가고, 참치가 없으면
    참치처럼 헤엄칩니다.
wator-rule-6 = 물고기의 번식 대기가 1 줄어듭니다. 0이 되면 처음부터 다시 세며, 방금 움직인 물고기는 원래 있던 칸에 새끼를 남깁니다.
wator-rule-7 = 물고기의 나이는 지금까지 받은 차례의 수이며, 아무 영향도 주지 않습니다.
wator-rule-8 = 상어는 옮겨 간 칸의 참치를 먹고 에너지를 가득 채웁니다.
wator-rule-9 = 마지막 에너지를 잃은 상어는 움직이지도, 먹지도, 번식하지도 못하고 굶어 죽습니다.

wator-setting-size = 크기
    .meaning = 바다의 가로와 세로 칸 수
wator-setting-tuna = 참치
    .meaning = 참치의 처음 개체 수, 또는 칸에 대한 비율
wator-setting-sharks = 상어
    .meaning = 상어의 처음 개체 수, 또는 칸에 대한 비율
wator-setting-tuna_gestation = 참치 번식 간격
    .meaning = 참치가 새끼를 낳고 다시 낳을 때까지의 차례 수
wator-setting-shark_energy = 상어 에너지
    .meaning = 상어가 먹고 나서 굶어 죽을 때까지의 차례 수
wator-setting-shark_gestation = 상어 번식 간격
    .meaning = 상어가 새끼를 낳고 다시 낳을 때까지의 차례 수
wator-setting-order = 순서
    .meaning = 한 스텝에 행동하는 순서: 무작위로 고른 칸, 모든 물고기가 한 번씩, 또는 모든 참치 다음에 모든 상어

SeaProblem =
    .TooManyFish = 참치 {GROUPED($tuna)}마리와 상어 {GROUPED($sharks)}마리는 {$size} 바다의 {GROUPED($squares)}칸에 들어가지
        않습니다. 물고기를 줄이거나 `size`를 키우세요
    .SeldomLively = 활기찬 바다는 보통 참치 번식 간격 ≤ 상어 에너지 < 상어 번식 간격입니다. 지금은 {$tuna_gestation},
        {$shark_energy}, {$shark_gestation}입니다

TurnEvent =
    .NoFishPicked = 이번 스텝의 남은 차례에는 물고기가 뽑히지 않습니다.
    .TunaSwam = 참치가 빈칸으로 헤엄쳐 갑니다.
    .TunaStayed = 참치가 사방이 막혀 제자리에 머뭅니다.
    .SharkExhausted = 상어가 마지막 에너지를 잃어 움직이지 못합니다.
    .SharkCaughtTuna = 상어가 에너지 1을 잃고 참치를 잡습니다.
    .SharkSwam = 상어가 에너지 1을 잃고, 참치를 찾지 못해 빈칸으로 헤엄쳐 갑니다.
    .SharkStayed = 상어가 에너지 1을 잃고, 참치도 없이 사방이 막혀 있습니다.
    .TunaNeedsNoFood = 참치는 먹이가 필요 없습니다.
    .NothingToEat = 상어가 먹을 것이 없습니다.
    .Ate = 상어가 참치를 먹고 에너지를 {$energy}까지 회복합니다.
    .NoFights = Wa-Tor에서는 두 물고기가 한 칸에 머물지 않으므로 싸움이 없습니다.
    .TooWeakToGestate = 굶어 죽어 가는 상어는 번식 대기가 줄지 않습니다.
    .CountedDown = 물고기의 번식까지 {$left}차례 남았습니다.
    .GaveBirth = 물고기가 번식할 때가 되어 원래 있던 칸에 새끼를 남깁니다.
    .MissedBirth = 물고기가 번식할 때가 되었지만 움직이지 못해서, 새끼 없이 처음부터 다시 기다립니다.
    .Aged = 물고기의 나이는 이제 {GROUPED($age)}입니다.
    .Survived = 물고기가 살아남습니다.
    .Starved = 상어가 에너지가 다 떨어져 굶어 죽습니다.

FishDeath =
    .Eaten = 상어에게 잡아먹혔습니다.
    .Starved = 굶어 죽었습니다.

FishFact =
    .Tuna = 참치
    .Shark = 상어
    .Energy = 에너지
    .Energy-value = {$energy} / {$full}
    .Age = 나이
    .Age-value = {GROUPED($turns)}차례
    .Gestation = 번식 대기
    .Gestation-value = {GROUPED($turns)}차례 남음

SeaFact =
    .Meals = 식사
    .Meals-value = {$count}
    .Starvations = 굶어 죽음
    .Starvations-value = {$count}
    .Period = 변동 주기
    .Period-value = {$ticks}스텝
    .NoPeriod = 변동 주기
    .NoPeriod-value = {$why}
    .Lag = 상어의 시차
    .Lag-value = {$ticks}스텝
    .NoLag = 상어의 시차
    .NoLag-value = 없음
    .UnknownLag = 상어의 시차
    .UnknownLag-value = 알 수 없음
    .Alive = 생존
    .Births = 출생
    .MeanCount = 평균 개체 수
    .MeanShare = 평균 비율

NoCycle =
    .SpeciesGone = 없음: 한 종이 멸종
    .TooSoon = 스텝이 적어 알 수 없음
    .Irregular = 아직 뚜렷한 주기 없음
