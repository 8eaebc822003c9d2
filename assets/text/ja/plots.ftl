### 大きなグラフと発表モード。`.tip`はツールチップ。

dialog-plot = グラフ
plot-large = 大きなグラフ
plot-phase = 相図
plot-choose = 表示するグラフ
plot-enlarge = 大きく表示
    .tip = このグラフを大きく開いて、読み取り、コピー、保存、発表をする
plot-readout = {$name}：{$value}
plot-copy = コピー
    .tip = グラフをクリップボードにコピーする
    .not-on-wayland = Waylandではテキストしかコピーできません。画像は保存してください
plot-save = 保存
    .tip = グラフをファイルに書き出す
plot-as =
    .png = 画像
    .svg = ベクター画像
    .csv = 数値
plot-gone = そのグラフはもう表示されていません。もう一度開いてください
plot-copied = クリップボードにコピーしました
plot-present = 発表
    .tip = 世界と大きなグラフ1つだけを表示する（F2）
presentation = 発表モード
presentation-tick = ステップ{GROUPED($tick)}
presentation-leave = 戻る
    .tip = パネルをもう一度表示する（F2かEsc）
