### ライフゲームのパターンファイル、ルールの書き方、エンジン。

-pattern-formats = Biotopeが読めるのは、RLE、plaintext、dblife、Life 1.05と1.06、macrocell、MCell、PNG、BMP、zip、apgcodeです

PatternError =
    .OnLine = {$line}行目：{$cause}
    .TooLong = ファイルのテキストが上限の{$megabytes} MBをこえています。大きなパターンはmacrocellにすると小さくなります
    .DamagedGzip = gzipのデータが壊れているか、途中で切れています。ファイルをもう一度入手してください
    .GzippedTwice = ファイルがgzipで2回圧縮されています。1回展開してください
    .Script = PythonやLuaのスクリプトには対応していません。Gollyで実行して、パターンを保存してください
    .RuleTable = この表には`@RULE`の行がありません。上に`@RULE 名前`と`@TABLE`を書いてください
    .NotText = パターンではありません。値が0のバイトがあるので、テキストではないか、BOMのないUTF-16です。
        テキストはUTF-8で保存してください
    .Empty = ファイルが空です。{-pattern-formats}
    .OnlyComments = ファイルにはコメントだけがあり、セルがありません
    .NoPattern = パターンではありません。{-pattern-formats}
    .BareCoordinates = これがセルの座標なら、1行目に`#Life 1.06`と書いてください
    .Unexpected = セルの中に`{$symbol}`があります。セルに使える文字は`{$alphabet}`です
    .Interrupted = セルの途中に文章があり、セルは{$resumed}行目から続いています。どちらかを消してください
    .CellsAmongText = この行にはセルと文章が混ざっています。セルは別の行に書いてください
    .TwoRules = ファイルに{$first}と{$second}の2つのルールがあります。1つ消してください
    .State = 状態{$state}のセルがありますが、ルールの状態は{$last}までです。ヘッダーのルールを確かめてください
    .ZeroCount = 個数の0は、セルが1つとも、ないとも読めます。消してください
    .Position = `Pos`には、Pos=-3,10のように整数を2つ書いてください
    .Generation = 世代は0以上の整数にしてください
    .TooFar = セルが2^62マスより遠くまであります。扱えるのはmacrocellだけです
    .TooManyBlocks = セルが、64x64のブロックで上限の{$most}個をこえています。macrocellならもっと扱えます
    .HeaderSize = ヘッダーの`{$key}`は、x = 3, y = 3のように整数にしてください
    .RuleAfterCells = ルールがセルより後ろにあります。セルより上に移してください
    .EndsInRun = セルの並びの途中で終わっているので、ファイルが切れているようです
    .NoRuns = ヘッダーのあとにセルの並びがないので、ファイルが切れているようです
    .AmbiguousSpaces = この空白は、死んだセルとも字下げとも読めます。死んだセルは`.`と書いてください
    .Corner = `#P`には、`#P -3 10`のように整数を2つ書いてください
    .Coordinates = セルは、`-3 10`のように整数2つで書いてください
    .SeveralApgcodes = apgcodeが2つ以上あります。開きたいものだけを残してください
    .EmptyApgcode = apgcodeの`_`のあとにセルがありません
    .ApgcodeStates = 状態が3つ以上のapgcodeには対応していません
    .ApgcodeGap = apgcodeの`y`のあとには、数字か英字が必要です
    .ApgcodeSymbol = apgcodeに`{$symbol}`は使えません
    .ApgcodePopulation = apgcodeにはセルが{$stated}個とありますが、実際は{$drawn}個です。書きまちがいがないか確かめてください
    .Timeline = タイムラインには対応していません。Gollyでタイムラインを消して、保存し直してください
    .Leaf = 葉のノードは8行8列までです
    .Branch = ノードは、レベルと4つの区画の、合わせて5つの数で書きます
    .MisplacedLeaf = レベル1のノードのあとに、8x8の葉は置けません
    .Level = レベル{$level}は範囲外です。ここで使えるレベルは{$least}から{$most}までです
    .UndefinedNode = ノード{$node}はまだ定義されていません
    .NodeLevel = ノード{$node}のレベルは{$found}ですが、レベル{$needed}が必要です
    .TooManyNodes = ノードが上限の{$most}個をこえています
    .NoRoot = 最後のノードが最大ではありません。ファイルが途中で切れているかもしれません
    .TooVastToList = パターンが大きすぎるか遠すぎて、セルを1つずつ書けません。macrocell（.mc）で書き出してください
    .TooLargeForPlaintext = {$size}はplaintextには大きすぎます。RLE（.rle）で書き出してください
    .InArchive = {$name}：{$cause}
    .DamagedArchive = アーカイブがこわれているか、途中で切れています。もう一度入手してください
    .LockedArchive = パスワードがあるか、deflate以外の方法で圧縮されています。先に展開してください
    .EmptyArchive = アーカイブにパターンがありません
    .ArchiveTooLarge = アーカイブの中身が上限の{$megabytes} MB、または{GROUPED($files)}ファイルをこえています。必要なパターンだけ展開してください
    .ChooseInArchive = `ARCHIVE/{$first}`のようにパスに名前を足して、パターン（全部で{$count}個）を1つ選んでください：{$listed}
    .DamagedPicture = 画像がこわれているか、途中で切れています（{$cause}）。保存し直してください
    .PictureTooLarge = {$size}の画像は上限の{GROUPED($most)}ピクセルをこえています。切り取るか縮小してください
    .MCellGame = MCellのゲーム`{$game}`には対応していません。Life、Generations、Larger than Life、WireWorldは読めます
    .MCellBoard = `#BOARD`には、`#BOARD 200x150`のように大きさを書きます
    .TooManyHigher = 状態が2以上のセルが上限の{GROUPED($most)}個をこえています。macrocellならもっと入ります
    .StatesInPlaintext = plaintextには、死にかけのセルなど2以上の状態を書けません。RLE（.rle）で書き出してください

PatternWarning =
    .CellDropped = 盤面の外にある1個のセルを取り除きました
    .CellsDropped = 盤面の外にある{$count}個のセルを取り除きました
    .TextIgnored = {$line}行目から後ろは、セルとして読みませんでした
    .EarlierPattern = {$line}行目から始まる別のパターンは読み飛ばしました。別のファイルに分けてください
    .LaterPattern = {$line}行目から別のパターンが始まります。最初のパターンだけを読みました
    .ScriptIgnored = LifeViewerスクリプトの{$command}は実行しなかったので、それで追加されるセルはありません
    .NoEnd = {$height}行中{$row}行目で`!`がないまま終わっているので、ファイルが切れているかもしれません
    .UnusedNodes = 最後のノードにふくまれないノードがあります。ファイルが途中で切れているかもしれません
    .TooLargeForGolly = このRLEは大きさか座標が2^31をこえるので、Gollyでは正しく読めません。
        Gollyで使うなら、macrocell（.mc）で書き出してください
    .RuleUnused = ルール`{$name}`が書かれていますが、パターンが指定する別のルールで動かします
    .RuleLeftOut = この形式にはルールファイルを入れられません。{$name}.ruleを同じ場所に置くか、RLE（.rle）で書き出してください
    .StateReplaced = このルールに状態{$state}はないので、Gollyと同じく状態1にしました
    .Background = 画像でいちばん多い色（{$colour}）を背景とみなしました

EngineError =
    .OutOfMemory = パターンに必要なメモリが、設定`memory`の{$mebibytes} MiBをこえました。続けるには値を増やしてください
    .TooVastForTiles = パターンが広すぎて、`tiles`エンジンでは扱えません。`hashlife`を使ってください
    .TooFarForTiles = `tiles`エンジンは、原点から2^62マスより遠いセルを扱えません。`hashlife`を使ってください
    .RuleNotForHashLife = HashLifeではLarger than Lifeと背景が点滅するルールが動かず、{$rule}も動きません。`engine`を`auto`にしてください
    .TooDeep = パターンの1辺が上限の2^{$levels}マスをこえてしまいます。世代数を減らしてください
    .TooLargeToCopy = 範囲が広すぎてコピーできません。範囲をせまくしてください

Category =
    .StillLife = 固定物体
    .Oscillator = 振動子
    .Spaceship = 宇宙船
    .Gun = 銃
    .Puffer = シュシュポッポ列車
    .Methuselah = 長寿型
    .OtherRule = ほかのルール
