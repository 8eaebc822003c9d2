### ファイル、シナリオ、セーブデータを開く。

Error =
    .At = {$place}：{$cause}

Place =
    .Line = {$line}行目
    .StandardInput = 標準入力
    .Name = `{$name}`
    .Model = モデル`{$name}`

SourceError =
    .Unknown = `{$source}`は、ファイルでも、用意された世界でも、図鑑のパターンでもありません{$nearest}（名前は`biotope list`で見られます）
    .Empty = 中身が空です。パターン、シナリオ、セーブデータのどれかが必要です
    .Folder = これはフォルダーです。中のファイルを指定してください
    .TooLarge = ファイルの上限の{$megabytes} MBをこえています。大きなパターンはmacrocellにすると小さくなります
    .NotASave = セーブデータではありません。シナリオとして開いてください
    .NotAnArchive = フォルダーでもzipアーカイブでもないので、中には何もありません

source-paste-prompt = パターンを貼り付けて、空の行でCtrl+Dを押してください。

ScenarioError =
    .TooLarge = シナリオは{$megabytes} MBまでです。パターンは別のファイルに入れてください
    .TooLargeToWrite = パターンが大きすぎて、シナリオに入りません。.biotope形式で保存してください
    .NotToml = 正しいTOMLではありません：{$cause}
    .Twice = 2回書かれています。1つにしてください
    .NoModel = シナリオには`model = "life"`のような行が必要です。モデルは{$models}です
    .UnknownModel = `{$name}`は{$models}のどれでもありません{$nearest}
    .Section = シナリオにセクションはありません。キーはすべて最上位に書いてください
    .WrongType = 数か、引用符で囲んだ文字列を書いてください。{$found}は使えません
    .BadSeed = `{$text}`は0から2^64 - 1までの整数ではありません
    .BadCoordinate = `{$text}`は-20億から20億までの整数ではありません
    .BadFlag = `{$text}`はtrueでもfalseでもありません
    .NotInLibrary = `{$name}`は図鑑にありません{$nearest}（名前は`biotope list life`で見られます）
    .BadShapes = [{"{"} name = "glider", x = -10, y = 4 {"}"}]のように書いてください
    .TooManyShapes = {$most}個までです。それより多いときは`pattern`を使ってください
    .TooVastForShapes = これほど広いパターンには追加できません
    .BadShapeKey = 形に書けるのは`name`、`x`、`y`だけです
    .ShapeNeedsRule = この形にはルール{$rule}が必要です。`rule`に指定してください

ScenarioWarning =
    .StatesDropped = {$rule}にない状態のセルが{GROUPED($cells)}個あったので、取り除きました

SaveError =
    .NotASave = Biotopeのセーブデータではないか、先頭が壊れています。別のコピーを開いてください
    .NewerFormat = セーブデータの形式は{$version}で、このBiotopeが読める形式（{$newest}）より新しいものです。Biotopeを更新してください
    .UnknownModel = セーブデータのモデル`{$name}`は、このBiotopeにありません。Biotopeを更新するか、
        そのモデルを追加したプログラムで開いてください
    .UnknownValue = セーブデータの`{$key}`の値は、このBiotopeでは使えません。Biotopeを更新してください
    .TooLarge = 世界が大きすぎて、保存しても開けなくなります。書き出しを使ってください
    .NoMemory = メモリが足りないので、セーブデータを開けません
    .Damaged = セーブデータが壊れています（{$cause}）。別のコピーを開いてください

SaveDamage =
    .CutShort = 途中で切れています
    .Checksum = チェックサムが合いません
    .ClaimsTooMuch = 展開後の大きさが{$megabytes} MBをこえると書かれています
    .WrongLength = 書かれている長さと合いません
    .Unreadable = 内容を読み取れません
    .ImpossibleEdit = ありえない編集があります
    .BrokenCensus = 個体数の記録が行の途中で終わっています
    .BadNumber = 数が欠けているか、長すぎます
