### ライフゲーム。

life = ライフゲーム

life-rule-1 = セルは生きているか死んでいるかのどちらかで、隣が8つあります。すべてのセルは同時に変わります。
life-rule-2 = 死んだセルは、生きた隣がちょうど3つなら誕生します。生きたセルは、2つか3つなら生き残ります。
    それ以外のセルは、次のステップでは死んでいます。これをB3/S23と書きます。設定`rule`でほかのルールにもできます。
life-rule-3 = 盤面は、トーラス（端がつながった面）、外側がすべて死んだセルの壁つきの面、無限の平面のどれかです。
life-rule-4 = ランダム配置では、どのセルも決まった確率で生きたセルになります。確率は、変えなければ二分の一です。
life-rule-5 = セルが1つもなければ全滅、次のステップも同じなら安定、2〜64ステップで元に戻るなら振動です。

life-species-population = セル

life-setting-size = 大きさ
    .meaning = 横と縦のマス数。`unbounded`なら無限の平面
life-setting-edges = 端
    .meaning = 有限の盤面のはしをどうつなぐか、それとも外はすべて死んでいるか
life-setting-rule = ルール
    .meaning = 誕生と生存に必要な隣の数、またはルールの名前
life-setting-density = 最初の密度
    .meaning = 始めにセルが生きている確率。無限の平面では256x256の範囲に置きます
life-setting-engine = エンジン
    .meaning = 世代の計算方法。どれでも結果は同じです
life-setting-memory = メモリ（MiB）
    .meaning = タイルやHashLifeのエンジンが使えるメモリの上限

LifeNote =
    .ExpectedRule = B3/S23のようなルール
    .WallsOnPlane = 無限の平面に壁はありません。`size`を指定してください
    .Neighbours = セルは生きているか死んでいるかのどちらかで、隣が{$neighbours}個あります。すべてのセルは同時に変わります。
    .OtherRule = {$rule}では、{LIST($birth, "または") ->
            [none] セルは誕生しません。
           *[other] 死んだセルは、生きた隣の数が{LIST($birth, "または")}なら誕生します。
        }{LIST($survival, "または") ->
            [none] 生き残るセルはありません。
           *[other] 生きたセルは、生きた隣の数が{LIST($survival, "または")}なら生き残ります。
        }{$letters ->
            [0] {""}
           *[1] 数のあとの文字は、その数の隣の並び方のうち、どれが当てはまるかを表します。
        }{$dying_states ->
            [0] {""}
           *[other] ほかの生きたセルは、{$dying_states}個の死にかけの状態を通ります。その間は隣として数えられず、場所も空けません。
        }{$b0 ->
            [0] {""}
           *[1] 何もない場所も生きたセルになるので、背景とちがうセルを表示します。
        }
    .States = セルは{$states}種類の状態のどれかで、隣が{$neighbours}個あります。すべてのセルは同時に変わります。
    .Range = セルの隣は、上下左右に{$range}マス広がる{$outline ->
            [N] ひし形
            [C] 円
           *[M] 正方形
        }の中の{GROUPED($neighbours)}マスです。すべてのセルは同時に変わります。
    .Wolfram = ウルフラムのルール{$number}では、空のマスに生まれるかどうかを上の3マスが決め、セルは死にません。どの行も、上の行の次の世代になります。
    .Map = MAPの後ろの文字は表になっていて、セルと隣の並び方ごとに、次にそのセルが生きているかどうかを決めています。
    .History = {$plain}奇数の状態が生きたセルです。死んだセルはあとを残し、印のあるマスは印を保ち、しきりは隣のセルを消します。
    .Super = {$history}親の色がそろっていれば生まれたセルもその色になり、ラベルは何かがふれると変わります。
    .Larger = 生きた隣が{$birth}個なら、死んだセルに新しく生まれます。生きたセルは、{$itself ->
            [0] {""}
           *[1] 自分もふくめて
        }{$survival}個なら生き残ります。{$dying_states ->
            [0] {""}
           *[other] ほかの生きたセルは、死にかけの状態を{$dying_states}個通ってから消えます。
        }
    .File = {$name}.ruleファイルが、セルと隣の状態から次の状態を決めます。{$about}
    .Shifted = 盤面はずれのあるトーラスです。はしから出たものは、何マスかずれて反対側からもどります。
    .Klein = 盤面はクラインのつぼです。向かい合うはしがつながり、そのうち1組は鏡のように反転します。
    .CrossSurface = 盤面は射影平面です。向かい合うはしが2組とも、鏡のように反転してつながります。
    .Sphere = 盤面は球面です。上のはしは左のはしに、下のはしは右のはしにつながります。

LifeEvent =
    .Born = {$cells ->
        [0] 誕生するセルはありません。
       *[other] {GROUPED($cells)}個のセルが誕生します。
    }
    .Died = {$cells ->
        [0] 死ぬセルはありません。
       *[other] {GROUPED($cells)}個のセルが死にます。
    }

EngineEvent =
    .WholeTick = 世界がエンティティでは扱えない大きさなので、{$engine}エンジンが1ステップをまとめて計算しました。

CellDeath =
    .Lonely = 過疎で死にました。
    .Crowded = 過密で死にました。
    .WrongNeighbours = 隣のセルが、このルールの条件に合いませんでした。
    .NoneSurvive = このルールでは、どのセルも生き残りません。
    .Faded = 薄れて消えました。

CellTitle =
    .Dead = 死んだセル
    .Alive = 生きたセル
    .Dying = 死にかけのセル（状態{$state}）
    .Named = 状態{$state}：{$name}

CellFact =
    .Age = 年齢
    .Age-value = {GROUPED($age)}
    .Neighbours = 生きた隣
    .Neighbours-value = {$count}
    .NextTick = 次のステップ
    .NextTick-value = {$next}

NextState =
    .StaysEmpty = 空のまま
    .IsBorn = 誕生する
    .Survives = 生き残る
    .Dies = 死ぬ
    .Fades = 薄れる
    .Stays = そのまま
    .Becomes = {$state}

LifeFact =
    .NotSettled = 落ち着いた時点
    .NotSettled-value = まだ
    .SettledAt = 落ち着いた時点
    .SettledAt-value = ステップ{GROUPED($tick)}
    .SettledBy = 落ち着いた時点
    .SettledBy-value = ステップ{GROUPED($tick)}以前
    .Population = セルの数
    .Population-value = {GROUPED($cells)}
    .LiveFraction = 生きた割合
    .LiveFraction-value = {$fraction}
    .Peak = 最大
    .Peak-value = {GROUPED($cells)}（ステップ{GROUPED($tick)}）
    .PeakOfTicksCounted = 最大（数えた範囲）
    .PeakOfTicksCounted-value = {GROUPED($cells)}（ステップ{GROUPED($tick)}）

LifeError =
    .NeedsBoard = このルールでは、セルを盤から切りはなして進めることはできません
    .NoRoom = 置く場所がありません。場所を空けるか、盤面を広げてください
    .TooLargeToSearch = 空いた場所が見つからず、範囲が広すぎて探しきれません。自分で置くか、場所を空けてください
    .TooManyStates = パターンの状態の数が、ルール{$rule}より多くなっています。先にルールを変えてください
    .PlacedTooFar = セルを置けるのは、原点から2^120マスまでです
    .SelectionTooLarge = 選択範囲の幅は2^62マスまでです。範囲をせまくしてください
    .SoupTooLarge = {GROUPED($width)}×{GROUPED($height)}のランダム配置は大きすぎます。各辺に62マスを足した面積で、
        {GROUPED($most)}マスまでです。範囲をせまくしてください
    .PatternTooLargeForSoup = パターンが大きすぎて、ランダム配置と混ぜられません。`density`を0にしてください
    .TooManyEntities = エンティティのエンジンで扱えるセルは{GROUPED($most)}個までで、{GROUPED($population)}個は扱えません。
        `engine`を`auto`にしてください
    .TooFarForEntities = セルが遠すぎて、エンティティのエンジンでは扱えません。`engine`を`auto`にしてください
    .OnlyLife = セルのパターンがあるのはライフゲームだけです
    .SphereNotSquare = 球面には正方形の盤面が必要です。先に縦と横を同じにしてください
