### Life's rule strings and rule files.

RuleError =
    .TooLong = ルールの長さが上限の{$most}バイトをこえています
    .Empty = ルールが空です。B3/S23のように書いてください
    .Lists = ルールには、B3/S23のように誕生と生存のリストを1つずつ書きます。B2/S/C3のように状態の数も書けます
    .Unexpected = ルールに`{$symbol}`は使えません。B3/S23のように書いてください
    .Count = このルールでは隣は{$most}個までなので、{$count}は指定できません
    .Letter = `{$count}{$letter}`という隣の並び方はありません。{$count}に使える文字は{$known}です
    .LettersOffMoore = 六角形の近傍やフォン・ノイマン近傍では、Hensel記法の文字を使えません
    .States = 状態の数は、B2/S/C3のように2から256までにしてください
    .AmbiguousStates = `C`は、Hensel記法の文字とも状態の数とも読めます。文字なら`c`、状態の数なら`/C`と書いてください
    .UnknownName = `{$name}`というルールはBiotopeにありません。{LIST($places, "または") ->
            [none] {""}
           *[other] {LIST($places, "または")}にも{$name}.ruleはありません。
        }ルールファイルをパターンと同じ場所に置くか、セルの後ろに貼り付けるか、--rulesでフォルダーを指定してください{$nearest}
    .Unsupported = {$family}には対応していません
    .Board = 盤面は、トーラスなら`:T40,30`、壁つきなら`:P40,30`、ほかに`:K40*,30`、`:C40,30`、`:S40`のように書きます。1辺は{$most}までで、0なら無限です
    .UnwantedBoard = ここでは盤面をルールとは別に設定します。`:`から後ろを消してください
    .Joins = はしをそのようにはつなげません。トーラスは1辺だけずらせ（`:T30+5,20`）、クラインのつぼは1辺だけねじり（`:K30*,20`）、球面は正方形（`:S30`）で、どれも縦横とも有限です
    .Map = `MAP`の後ろにはbase64の文字を86個、22個、6個のどれかで書きます。`/`と状態の数を続けることもできます
    .Wolfram = `W`の後ろには、W110のように0から254の偶数を書きます。奇数だと平面全体がうまってしまいます
    .NoMarks = HistoryとSuperは、B36/S23Historyのように、すぐ隣だけを見る2状態のルールにだけつけられます
    .Larger = Larger than Lifeは、R5,C0,M1,S34..58,B34..45,NMやR2,C2,S5-8,B6-7,NMのように書きます
    .Range = 範囲は1から上限の{$most}までにしてください
    .Backwards = {$least}から{$most}では順番が逆です。小さい数を先に書いてください
    .BoardForLarger = Larger than Lifeには、平面、ふつうのトーラス、壁のどれかと、範囲の2倍の{$least}以上の辺が必要です
    .LargerWithB0 = 隣が0個で生まれると平面全体がうまってしまいます。`:T200,200`のように盤面を指定してください
    .NotUnpacked = アーカイブから展開できません
    .InFile = {$path}：{$cause}
    .OnLine = {$line}行目：{$cause}

RuleFamily =
    .Margolus = マーゴラスのブロックルール
    .Triangular = 三角形の格子のルール
    .Tripod = 六角形の格子で隣が3つのルール（`HT`）
    .Alternating = `|`でつないで交互に使うルール
    .GenerationsWithB0 = B0をふくむGenerationsルール
    .OtherNeighbourhood = NM、NN、NC以外のLarger than Lifeの近傍
    .VonNeumann = フォン・ノイマンのルール（JvN29、Nobili32、Hutton32）

RuleFileError =
    .TooLong = ルールファイルが上限の{$megabytes} MBをこえています
    .NoName = ルールファイルは、`@RULE`と、`:`をふくまない名前で始めます
    .NoTransitions = ルールに`@TABLE`も`@TREE`もありません
    .BirthFromNothing = 何もない所でセルが生まれるので、平面全体がうまってしまいます
    .Missing = `{$key}`がありません。遷移より前に書いてください
    .States = 状態の数は2から256までにしてください
    .Neighbourhood = `{$name}`という近傍はありません。Moore、vonNeumann、hexagonal、oneDimensionalのどれかを書いてください
    .Symmetry = この近傍に`{$name}`という対称性はありません。{LIST($known, "または")}を書いてください
    .Variable = 変数には、`var a={"{"}0,1,2{"}"}`のように名前と状態を書きます
    .UnknownWord = `{$word}`は状態でも、上で定義された変数でもありません
    .State = 状態{$state}はありません。このルールの状態は{$last}までです
    .Entries = この行の項目は{$found}個ですが、セル、その隣、次の状態で{$needed}個必要です
    .LooseOutput = 次の状態が変数`{$name}`なら、その変数は行の前のほうにも必要です
    .TooManyTransitions = 対称性と、くり返す変数を展開すると、遷移が上限の{GROUPED($most)}個をこえます。同じ値でなくてよい変数には別の名前をつけてください
    .TreeNeighbours = `num_neighbors`は4か8にしてください
    .TreeNode = ノードは、レベルと状態ごとの数で、合わせて{$numbers}個の数です
    .TreeChild = ノード{$node}は、先に定義された1つ下のレベルのノードではありません
    .TreeRoot = 木が`num_nodes`個のノードの後に根で終わっていません。途中で切れているかもしれません

StateName =
    .Empty = 空
    .Alive = 生きている
    .Dying = 死にかけ{$state}
    .Numbered = 状態{$state}
    .Trail = あと
    .MarkedAlive = 印つき・生
    .MarkedDead = 印つき・死
    .Start = 最初から生きている
    .Barrier = しきり
    .NoTrail = 生・あとなし
    .Label = ラベル

# The names that the built-in rule files give their states.
state-empty = 空
state-electron-head = 電子の頭
state-electron-tail = 電子のしっぽ
state-wire = 導線
