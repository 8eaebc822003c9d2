### 「実験」ダイアログ。`.tip`はツールチップ。

experiment-hint = 変える設定を選んで、「開始」を押してください。試行が終わるたびに、ここにグラフがかかれていきます。
experiment-about = {$title}：選んだ設定だけを変えて、始めから何度も実行します。
experiment-progress = {$done ->
        [0] 0 / {GROUPED($all)}回
       *[other] {GROUPED($done)} / {GROUPED($all)}回、残り{$seconds}秒
    }
experiment-cancel = 終わった試行を残して、中止する
experiment-start = 開始
    .tip = すべてのコアを使って実行する
experiment-table = 表…
    .tip = 試行ごとに1行のCSV
experiment-chart = グラフ…
    .tip = グラフをSVGで保存する
experiment-list = カンマで区切った値
experiment-from = 最小
experiment-to = 最大
experiment-by = 間隔
experiment-number = 左右にドラッグするか、クリックして入力
experiment-vary = 変える設定
    .tip = 設定が1つなら曲線、2つならヒートマップになります
experiment-vary-too = もう1つ
experiment-nothing-else = なし
experiment-each = 組み合わせごとに
experiment-runs = 試行数
    .tip = 試行ごとに別のシードを使います
experiment-ticks = ステップ
    .tip = 1回の試行の長さ
experiment-too-large = 試行が{GROUPED($runs)}回になります。{GROUPED($most)}回をこえるときは`biotope sweep`を使ってください
experiment-measure = グラフにするもの
experiment-curves = 帯は95%信頼区間です。点をクリックすると、その試行を見られます。
experiment-squares = マスをクリックすると、その試行の1つを見られます。
experiment-courses = 線は試行の平均、帯は95%信頼区間です。
experiment-no-values = この結果になった試行はありません。試行を長くするか、設定を変えてみてください。
experiment-all-species = すべての種
    .tip = グラフにする個体数や遺伝子
experiment-nothing = なし
experiment-until = 落ち着いたら試行を終える
    .tip = 全滅、安定、振動、またはどれかの種の絶滅で終わります
