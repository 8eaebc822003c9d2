### 世界の横のパネル。`.tip`はツールチップ。

## 道具

tool-draw = かく
    .tip = クリックかドラッグで置きます。ライフゲームでは、生きたセルをクリックすると消えます（Esc）
tool-erase = 消す
    .tip = クリックかドラッグで消す
tool-select = 選択
    .tip = ドラッグで四角く囲み、コピー、クリア、ランダム配置をする（Ctrl+Aで全選択）
tool-follow = 追跡
    .tip = 生き物をクリックして、その一生を追う
tool-pan = 移動
    .tip = ドラッグで表示を動かします。右ボタンと矢印キーなら、どの道具でも動かせます
brush = ブラシ
    .tip = ブラシの幅（マス数）
erase-only = {$species}だけ消す
    .tip = マスにあるほかのものは残します
shapes = 形
shapes-library = 図鑑…
    .tip = 有名なパターンを探す
shape-name =
    .block = ブロック
    .boat = ボート
    .blinker = ブリンカー
    .toad = カエル
    .glider = グライダー
    .spaceship = 宇宙船
    .galaxy = 銀河
    .gosper-gun = 銃
    .diehard = ダイハード
    .acorn = どんぐり
    .r-pentomino = Rペント
shape-pick-up = 手に取ってから、盤面をクリックします。
shapes-zoo = 動物園
    .tip = 最初の6つの形を1つずつ、空いた場所にランダムに置く
shape-flip-x = 左右に反転（X）
shape-flip-y = 上下に反転（Y）
shape-anticlockwise = 左に回転（<）
shape-clockwise = 右に回転（>）
creatures = 生き物
    .tip = 盤面をクリックかドラッグして、これを置く
selection-cut = カット
    .tip = 選択範囲をRLEでコピーして消す（Ctrl+X）
selection-copy = コピー
    .tip = 選択範囲をRLEでコピーする（Ctrl+C）
selection-paste = 貼り付け
    .tip = クリップボードのパターンを手に取る（Ctrl+V）
world-clear = クリア
    .tip = 世界全体を空にします。元に戻せます
selection-clear = クリア
    .tip = 選択範囲を空にする（Delete）
selection-keep = 外を消す
    .tip = 選択範囲の外をすべて空にする（Shift+Delete）
selection-fill = うめる
    .tip = 選択範囲にセルをランダムに置く
world-fill = ランダム配置
    .tip = 盤面にセルをランダムに置きます。無限の平面では、見えている範囲に置きます
fill-density = 配置の密度
    .tip = ランダム配置で生きたセルになる割合

## 設定

settings = 設定
settings-advanced = 詳細
    .tip = 世界の計算方法
rule-neighbours = 隣の数
rule-birth = 誕生
    .tip = 生きた隣が{$count}個のとき、死んだセルが誕生するかどうか
rule-survival = 生存
    .tip = 生きた隣が{$count}個のとき、生きたセルが生き残るかどうか
setting-live = すぐに反映されます。キー：{$key}
setting-restarts = 変えると、世界が最初から始まります。キー：{$key}
setting-unused = なし
    .tip = 今のほかの設定では使われません
setting-list = 一覧から選ぶ
setting-less = 減らす
setting-more = 増やす
seed = シード
    .tip = シードと設定が同じなら、いつも同じ結果になります。変えると、世界が最初から始まります。
seed-new = 変更
    .tip = 別のシードで最初から始める
restart = 最初から
    .tip = 設定、シード、始めにかいたものを残して、最初から始める（Ctrl+R）
seed-mistyped = シードは19けたまでの整数です

## 設定の値

choice-unbounded = 無限
choice-torus = つながる
choice-walls = 壁
choice-klein-bottle = クラインのつぼ
choice-cross-surface = 射影平面
choice-sphere = 球面
choice-auto = 自動
choice-entities = エンティティ
choice-arrays = 配列
choice-tiles = タイル
choice-hashlife = HashLife
choice-random = ランダム
choice-shuffled = シャッフル
choice-tuna-first = マグロが先
choice-none = なし
choice-combat = 戦闘
choice-attributes = 能力
choice-both = 両方
choice-colour = 色
choice-age = 年齢

## 統計

statistics = 統計
statistics-report = レポート
    .tip = ここまでの実行の結果
statistics-identify = 判定
    .tip = 選択範囲かパターン全体の名前と、最後に残るものを調べる
statistics-comments = すべてのコメント…
    .tip = ファイルに書かれているとおりに表示する
statistics-share = 海の{$percent}%
statistics-live-fraction = 生きた割合
statistics-status = 状態
status-changing = 変化中
status-unknown = 大きすぎて不明
statistics-scale = 縮尺
scale-near = 1マス{$pixels} px
scale-far = 1 pxに{$cells}マス
statistics-engine = 使用エンジン
statistics-entities = エンティティ数

## 観察

inspector = 観察
    .hint = マスを指すと、そこに何がいるか分かります。「追跡」で生き物をクリックすると、その生き物を追い続けます。
following = 追跡中
following-stop = やめる
    .tip = 追跡をやめる（Esc）
empty-square = 空のマス

## グラフ

plots-population = 個体数
plots-whole-run = 全期間
    .tip = 最近の数百ステップだけでなく、すべてのステップをグラフにする
plots-edit = 編集
plots-readout = {$species}：{GROUPED($count)}（ステップ{GROUPED($tick)}）

## 世界の上と下

numbered-rule = ルール{$number}：{$rule}
zoom-in-to-draw = マスが小さすぎます。拡大してからかいてください。
mark =
    .picked = 選ばれた
    .moved = 移動
    .ate = 食事
    .fought = 戦い
    .born = 誕生
    .infected = 感染
    .died = 死亡
autosave-failed = 自動保存できなかったので、あとでもう一度試します：{$cause}。
autosave-elsewhere = 別の場所に保存…
    .tip = 別のフォルダーを選ぶ

state-picker = 状態
    .state = {$state}：{$name}
rule-history = History：通ったあとを残す
    .tip = セルがいたことのあるマスに印をつけ、印やしきりもかけるようにします。チェックを外すと印は消えます。
