### 생명 게임.

life = 생명 게임

life-rule-1 = 세포는 살아 있거나 죽어 있으며, 이웃이 여덟입니다. 모든 세포는 동시에 바뀝니다.
life-rule-2 = 죽은 세포는 살아 있는 이웃이 정확히 셋이면 태어나고, 살아 있는 세포는 둘이나 셋이면 살아남습니다.
    나머지는 다음 스텝에 모두 죽은 세포가 됩니다. 이를 B3/S23이라고 쓰며, `rule` 설정으로 다른 규칙도 쓸 수 있습니다.
life-rule-3 = 판은 토러스이거나, 바깥에 죽은 세포만 있는 벽으로 둘러싸여 있거나, 무한 평면입니다.
life-rule-4 = 무작위로 채우면 각 세포가 일정한 확률로 살아납니다. 따로 정하지 않으면 그 확률은 절반입니다.
life-rule-5 = 세계에 세포가 없으면 전멸, 다음 스텝에도 그대로이면 고정, 2~64스텝 뒤에 같은 모습으로 돌아오면 진동이라고 합니다.

life-species-population = 세포

life-setting-size = 크기
    .meaning = 가로와 세로 칸 수. `unbounded`는 무한 평면입니다
life-setting-edges = 가장자리
    .meaning = 유한한 판의 가장자리를 어떻게 이을지, 아니면 바깥이 모두 죽어 있는지
life-setting-rule = 규칙
    .meaning = 탄생과 생존에 필요한 이웃 수, 또는 규칙의 이름
life-setting-density = 처음 밀도
    .meaning = 각 세포가 살아서 시작할 확률. 무한 평면에서는 256x256 영역에 적용됩니다
life-setting-engine = 엔진
    .meaning = 세대를 계산하는 방법. 어느 것이든 결과는 같습니다
life-setting-memory = 메모리(MiB)
    .meaning = 타일 엔진이나 HashLife 엔진이 쓸 수 있는 최대 메모리

LifeNote =
    .ExpectedRule = B3/S23 같은 규칙
    .WallsOnPlane = 무한 평면에는 벽이 없습니다. `size`를 지정하세요
    .Neighbours = 세포는 살아 있거나 죽어 있으며, 이웃이 {$neighbours}개입니다. 모든 세포는 동시에 바뀝니다.
    .OtherRule = {$rule} 규칙에서 {LIST($birth, "또는") ->
            [none] 세포는 태어나지 않습니다.
           *[other] 죽은 세포는 살아 있는 이웃이 {LIST($birth, "또는")}개이면 태어납니다.
        } {LIST($survival, "또는") ->
            [none] 어떤 세포도 살아남지 못합니다.
           *[other] 살아 있는 세포는 살아 있는 이웃이 {LIST($survival, "또는")}개이면 살아남습니다.
        }{$letters ->
            [0] {""}
           *[1] {" "}숫자 뒤의 글자는 그 수의 이웃이 어떻게 놓여 있어야 하는지를 나타냅니다.
        }{$dying_states ->
            [0] {""}
           *[other] {" "}살아남지 못한 세포는 죽어 가는 상태 {$dying_states}개를 거치며, 그동안 이웃으로 세지 않고 자리도 내주지 않습니다.
        }{$b0 ->
            [0] {""}
           *[1] {" "}빈 공간도 살아나므로, 화면에는 빈 공간과 상태가 다른 세포가 표시됩니다.
        }
    .States = 세포는 {$states}가지 상태 중 하나이며, 이웃이 {$neighbours}개입니다. 모든 세포는 동시에 바뀝니다.
    .Range = 세포의 이웃은 사방으로 {$range}칸 뻗은 {$outline ->
            [N] 마름모
            [C] 원
           *[M] 정사각형
        } 안의 {GROUPED($neighbours)}칸입니다. 모든 세포는 동시에 바뀝니다.
    .Wolfram = 울프럼 규칙 {$number}에서는 빈칸 위의 세 칸이 탄생을 정하고, 세포는 죽지 않습니다. 그래서 각 줄은 윗줄의 다음 세대가 됩니다.
    .Map = MAP 뒤의 글자는 표이며, 세포와 이웃의 배열마다 다음에 그 세포가 살아 있을지를 정합니다.
    .History = {$plain} 홀수 상태가 살아 있는 세포입니다. 죽은 세포는 자취를 남기고, 표시된 칸은 표시를 유지하며, 장벽은 옆의 세포를 죽입니다.
    .Super = {$history} 부모의 색이 같으면 새 세포도 그 색이 되고, 이름표는 무언가 닿으면 바뀝니다.
    .Larger = 살아 있는 이웃이 {$birth}개이면 죽은 세포가 태어납니다. 살아 있는 세포는 {$itself ->
            [0] {""}
           *[1] 자신을 포함해{" "}
        }{$survival}개이면 살아남습니다.{$dying_states ->
            [0] {""}
           *[other] {" "}나머지는 죽어 가는 상태 {$dying_states}개를 거쳐 사라집니다.
        }
    .File = {$name}.rule 파일이 세포와 이웃의 상태로 다음 상태를 정합니다. {$about}
    .Shifted = 판은 어긋난 토러스입니다. 가장자리로 나간 것은 몇 칸 어긋나서 반대쪽으로 돌아옵니다.
    .Klein = 판은 클라인 병입니다. 마주 보는 가장자리가 이어지고, 그중 한 쌍은 거울처럼 뒤집힙니다.
    .CrossSurface = 판은 교차 곡면입니다. 마주 보는 가장자리 두 쌍이 모두 거울처럼 뒤집혀 이어집니다.
    .Sphere = 판은 구면입니다. 위쪽은 왼쪽 가장자리에, 아래쪽은 오른쪽 가장자리에 이어집니다.

LifeEvent =
    .Born = {$cells ->
        [0] 태어나는 세포가 없습니다.
       *[other] 세포 {GROUPED($cells)}개가 태어납니다.
    }
    .Died = {$cells ->
        [0] 죽는 세포가 없습니다.
       *[other] 세포 {GROUPED($cells)}개가 죽습니다.
    }

EngineEvent =
    .WholeTick = 세계가 엔티티로 다루기에는 너무 커서 {$engine} 엔진이 스텝 전체를 실행했습니다.

CellDeath =
    .Lonely = 이웃이 너무 적어서 죽었습니다.
    .Crowded = 이웃이 너무 많아서 죽었습니다.
    .WrongNeighbours = 이웃이 이 규칙에 맞지 않았습니다.
    .NoneSurvive = 이 규칙에서는 어떤 세포도 살아남지 못합니다.
    .Faded = 서서히 사라졌습니다.

CellTitle =
    .Dead = 죽은 세포
    .Alive = 살아 있는 세포
    .Dying = 죽어 가는 세포, 상태 {$state}
    .Named = 상태 {$state}: {$name}

CellFact =
    .Age = 나이
    .Age-value = {GROUPED($age)}
    .Neighbours = 살아 있는 이웃
    .Neighbours-value = {$count}
    .NextTick = 다음 스텝
    .NextTick-value = {$next}

NextState =
    .StaysEmpty = 계속 빈칸
    .IsBorn = 태어남
    .Survives = 살아남음
    .Dies = 죽음
    .Fades = 죽어 감
    .Stays = 그대로
    .Becomes = {$state}

LifeFact =
    .NotSettled = 안정
    .NotSettled-value = 아직
    .SettledAt = 안정
    .SettledAt-value = 스텝 {GROUPED($tick)}
    .SettledBy = 안정
    .SettledBy-value = 스텝 {GROUPED($tick)} 또는 그 전
    .Population = 개체 수
    .Population-value = {GROUPED($cells)}
    .LiveFraction = 산 세포 비율
    .LiveFraction-value = {$fraction}
    .Peak = 최고
    .Peak-value = {GROUPED($cells)} (스텝 {GROUPED($tick)})
    .PeakOfTicksCounted = 집계한 스텝 중 최고
    .PeakOfTicksCounted-value = {GROUPED($cells)} (스텝 {GROUPED($tick)})

LifeError =
    .NeedsBoard = 이 규칙에서는 세포를 판에서 떼어 따로 진행할 수 없습니다
    .NoRoom = 놓을 자리가 없습니다. 공간을 비우거나 판을 키우세요
    .TooLargeToSearch = 빈자리를 찾지 못했고, 다 뒤지기에는 영역이 너무 넓습니다. 직접 놓거나 공간을 비우세요
    .TooManyStates = 패턴의 상태 수가 {$rule} 규칙보다 많습니다. 먼저 규칙을 바꾸세요
    .PlacedTooFar = 세포는 원점에서 2^120칸 안에만 놓을 수 있습니다
    .SelectionTooLarge = 선택 영역의 폭은 최대 2^62칸입니다. 더 작게 선택하세요
    .SoupTooLarge = {GROUPED($width)} × {GROUPED($height)} 영역은 무작위로 채우기에 너무 큽니다. 각 변에 62칸을 더한 넓이가
        {GROUPED($most)}칸 이하여야 합니다. 더 작은 영역을 고르세요
    .PatternTooLargeForSoup = 패턴이 너무 커서 무작위 세포와 섞을 수 없습니다. `density`를 0으로 하세요
    .TooManyEntities = 엔티티 엔진은 세포를 {GROUPED($most)}개까지 담는데 {GROUPED($population)}개입니다. `engine`을 `auto`로 하세요
    .TooFarForEntities = 세포가 엔티티 엔진으로 다루기에는 너무 멀리 있습니다. `engine`을 `auto`로 하세요
    .OnlyLife = 세포 패턴은 생명 게임에만 있습니다
    .SphereNotSquare = 구면에는 정사각형 판이 필요합니다. 먼저 가로와 세로를 같게 하세요
