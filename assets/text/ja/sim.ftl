### すべてのモデルに共通する文。

Suggestion =
    .Nothing = {""}
    .Nearest = 。`{$name}`のことですか？

TextWarning =
    .BytesReplaced = ファイルの一部がUTF-8ではないので、�と表示されます。その文字を残すには、UTF-8で保存してください

IoError =
    .NotFound = ファイルやフォルダーが見つかりません。パスを確かめてください
    .PermissionDenied = アクセスが許可されていません。アクセス権を確かめるか、別のパスを使ってください
    .ReadOnly = ディスクが読み取り専用です。別の場所に保存してください
    .DiskFull = ディスクがいっぱいです。空きを作るか、別の場所に保存してください
    .QuotaExceeded = 割り当てられたディスク容量を使い切りました。空きを作るか、別の場所に保存してください
    .FileTooLarge = ファイルが、この場所に保存できる大きさをこえています。別の場所に保存してください
    .BrokenPipe = 出力を受け取る相手がなくなりました
    .Other = {$words}

CountError =
    .NotWhole = `{$text}`は整数ではありません。1000、1e6、2^40のように書いてください
    .TooLarge = `{$text}`は大きすぎます。上限は2^{$bits}です

## 設定

SettingError = `{$key}`：{$problem}

KeyError =
    .Unknown = {$model}にその設定はありません{$nearest}（設定の一覧は`biotope list {$name}`で見られます）

ValueError =
    .Unexpected = `{$text}`は、{$expected}ではありません{$nearest}
    .NoSquares = `{$text}`ではマスがありません。どの辺も1以上にしてください
    .SideTooLong = `{$text}`は大きすぎます。1辺は{GROUPED($most)}までです
    .TooManySquares = `{$text}`は{GROUPED($area)}マスになります。上限は{GROUPED($most)}マスです

Expected =
    .Size = 100x80のような大きさ
    .SizeOrUnbounded = 100x80のような大きさ、または`unbounded`（無限）
    .Whole = {$min}から{GROUPED($max)}までの整数
    .Probability = 0から1までの確率
    .Amount = 200のような数、または100%までの割合
    .Choice = {$choices}のどれか

arrays-setting-engine = エンジン
    .meaning = 生き物をエンティティとして扱うか、配列に並べるか。どちらでも結果は同じです

## 世界

Settled =
    .Dead = 全滅
    .Stable = 安定
    .Oscillating = 振動（周期{$period}）
    .Gone = {LIST($species, "と")}が絶滅

ModelError =
    .Damaged = 保存された世界が壊れています：{$cause}
    .NoSuchSpecies = {$model}に{$species}番の種はありません
    .NoSuchAction = {$model}に{$action}番の操作はありません
    .OnlyAtStart = `{$key}`は始めの状態だけを決める設定です。変えるには最初から始めてください
    .Founding = モデルの初期配置のシステムを実行できませんでした：{$cause}

Damage =
    .Unreadable = 内容を読み取れません
    .WrongSize = 盤面の大きさが設定と合いません
    .Misnumbered = 生き物の番号が正しくありません
    .TalliesOutOfRange = 集計の値が範囲外です
    .TicksOutOfOrder = ステップの順番が正しくありません
    .NoRoom = ({$x}, {$y})には生き物の入る場所がありません
    .ImpossibleCreature = ({$x}, {$y})の生き物が、ありえない状態です

## カードとレポート

CreatureFact =
    .Energy = エネルギー
    .Energy-value = {GROUPED($energy)}
    .Age = 年齢
    .Age-value = {GROUPED($age)}
    .Gestation = 繁殖まで
    .Gestation-value = {GROUPED($gestation)}

ReportHeading =
    .World = 世界
    .World-value = {$model}、ステップ{GROUPED($tick)}
    .Status = 状態
    .Status-value = {$settled}

CensusRow =
    .Now = 現在
    .Least = 最小
    .Most = 最大

report-ages = 年齢別の生存数

## モデルの追加

DefinitionError =
    .BadName = 名前は英小文字で始め、英小文字、数字、ハイフンだけを使ってください
    .NameTaken = その名前は、モデル、用意された世界、図鑑のパターンのどれかで使われています。`named`で別の名前をつけてください
    .BadKey = キー`{$key}`は英小文字で始め、英小文字、数字、アンダースコアだけを使ってください
    .KeyTaken = キー`{$key}`は2回使われているか、シナリオやCSVファイルで使うキーです。別のキーにしてください
    .NoSize = 設定では、フォームに`size`を求める必要があります
    .SpeciesCount = 種の数は1から{$most}までにしてください
    .BadDefault = `{$key}`の初期値が範囲外です：{$problem}
    .SavesOnlyItsOwn = 組み込みのモデルが保存するのは、自分のコンポーネントとリソースだけです
    .UnorderedSystems = システムの順番が決まっていません。段階ごとに、入れ子のない1つのタプルに並べてください。{$cause}
    .BadWords = テキストの{$line}行目がFluentとして正しくありません：{$cause}
