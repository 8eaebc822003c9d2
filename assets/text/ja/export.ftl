### 書き出し、グラフの文字、スイープのCSVの読み込み。

ExportError =
    .GifRange = GIFの開始は、ステップ{GROUPED($start)}から最後のステップ{GROUPED($to)}までの間にしてください
    .NoPeriod = 1周期のGIFにできるのは、くり返すパターンだけです
    .NoMotion = このパターンは移動しないので、追いかけられません
    .Extension = 名前の最後は{$extensions}のどれかにしてください{$suggestion}
    .NoCells = {$model}にはセルのパターンがありません。.biotope形式で保存してください
    .TooManyVaried = グラフにできる設定は1つか2つで、{$varied}個は表せません。.csvに書き出してください
    .TooManyCourses = 時間変化をグラフにできる組み合わせは{$most}通りまでで、{GROUPED($combinations)}通りは表せません。
        値を減らすか、--chart finalなどで別の結果をグラフにしてください

ExportWarning =
    .EditsLeftOut = シナリオはこの実行の始めの状態で、その後の編集は入っていません。今の設定を入れるには、
        最初から始めて、もう一度書き出してください

SweepCsvError =
    .NoHeader = 1行目が、このスイープの見出し`{$columns}`ではありません。見出しより上の行を消すか、別のファイルを指定してください
    .MissingColumn = 列`{$column}`がないので、別のスイープのものか、編集されています。
        始めたときのコマンドで再開するか、別のファイルを指定してください
    .ExtraColumn = このコマンドに列`{$column}`はないので、ファイルは別のスイープのものか、編集されています。
        始めたときのコマンドで再開するか、その列を消すか、別のファイルを指定してください
    .OtherValue = {$line}行目：別のスイープのものか、並べ替え、丸め、編集がされています。`{$column}`が`{$cell}`ですが、
        このコマンドでは`{$expected}`です。始めたときのコマンドで再開するか、別のファイルを指定してください
    .ExtraRow = {$line}行目：このコマンドより試行の多い、別のスイープのものです。
        始めたときのコマンドで再開するか、別のファイルを指定してください
    .ExtraCell = {$line}行目：`{$cell}`はどの列にも入りません。消すか、別のファイルを指定してください
    .NotANumber = {$line}行目：`{$column}`の`{$cell}`は、省略せずに書かれた数ではありません。直すか、この行から後ろを消してください

ChartLabel =
    .Tick = ステップ
    .Population = 個体数
    .Edit = 編集
    .WhatIf = 薄い線：編集前の未来
    .AllRuns = すべての試行
    .UntilSettled = それぞれ落ち着くまで
    .OfRunsStillGoing = まだ落ち着いていない試行のみ
    .Seed = シード{$seed}
    .Ticks = ステップ{GROUPED($first)}〜{GROUPED($last)}
    .RunsForEachSquare = マスごとにステップ{GROUPED($tick)}まで{GROUPED($runs)}回試行
    .RunsForEachPoint = {$runs ->
            [1] 点ごとにステップ{GROUPED($tick)}まで1回試行
           *[other] 点ごとにステップ{GROUPED($tick)}まで{GROUPED($runs)}回試行、95%信頼区間つき
        }
    .RunsForEachLine = {$runs ->
            [1] 線ごとにステップ{GROUPED($tick)}まで1回試行
           *[other] ステップ{GROUPED($tick)}までの試行{GROUPED($runs)}回の平均、帯は95%信頼区間
        }

EditLabel =
    .Drawn = 追加
    .Erased = 消去
    .Cleared = クリア
    .Filled = ランダム配置
    .Shapes = 形を配置
    .Set = {$setting}：{$value}
