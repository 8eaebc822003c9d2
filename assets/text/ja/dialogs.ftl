### ウィンドウのダイアログ。`.tip`はツールチップ。

## ヘルプ

key-job =
    .step-size = ジャンプを2倍・半分に
    .start = 編集を残して最初へ
    .step = 1ステップ進む
    .run = 実行、一時停止
    .back = 1ステップ戻る
    .big-step = ジャンプ
    .stage = スローで1段階進む
    .speed = 速く、遅く
    .zoom = ズーム
    .pan = 表示を動かす
    .fit = 世界全体を表示
    .turn = 形の反転と回転
    .clear = 選択範囲を消す（Shiftで外側）
    .clipboard = カット、コピー、貼り付け、全選択
    .undo = 元に戻す、やり直す
    .file = 開く、保存、最初から
    .escape = 中止、閉じる、道具を手放す
    .help = このヘルプ
    .quit = 終了（世界は自動保存）
help-rules = {$model}のルール
help-legend = 盤面の見方
help-tiles = 年齢で色分けすると、セルは黄色で生まれ、緑、青へと変わります。
help-swimmers = エネルギーが少ない生き物は、色が薄くなります。
help-organisms = 生き物は年齢とともに大きくなり、エネルギーが減ると色が薄くなります。
help-keys = キー操作
help-other-keys = 一時停止中は、ほかの文字や数字のキーでも1ステップ進みます。macOSではCtrlの代わりにCmdを使います。

## タイトル

dialog-help = ヘルプ
dialog-report = レポート
dialog-closing = 最終結果
dialog-autosaved = 自動保存した世界
dialog-library = パターン図鑑
dialog-identify = 判定
dialog-experiment = 実験
dialog-close = 閉じる（Esc）

## レポート

report-copy = レポートをコピー
    .tip = テキストとしてクリップボードへ
    .done = レポートをコピーしました
closing-stay = 続ける

## 自動保存した世界

recent-all = すべて…
    .tip = 自動保存したほかの世界。「ファイル」メニューからも開けます
recent-about = 動かしたり編集したりした世界は自動保存され、新しい順にここに並びます。
recent-reading = 読み込み中…
recent-none = まだありません。
recent-resume = 再開
    .tip = この世界の続きから始めます。「戻す」で今の世界に戻れます
recent-edited = ステップ{GROUPED($tick)}、編集あり
date = {$year}年{$month}月{$day}日 {$time}

## ファイルを選ぶ

chooser-title-open = パターン、シナリオ、セーブデータを開く
chooser-title-save = 実行を保存
chooser-title-export = 書き出し
chooser-decimal-comma = セミコロン区切り、小数点はカンマ
    .tip = フランス語やドイツ語などの表計算ソフト向け
chooser-exists = {$name}はすでにあります。上書きしますか？
chooser-browse = 参照…
    .tip = システムのファイル選択画面を使う
chooser-open = 開く
chooser-replace = 上書き
chooser-write = 保存
working = 処理中…
cancel = キャンセル
chooser-path = パス、図鑑のパターン名、またはapgcode
    .tip = パスを入力するか、下から選ぶ（Enter）
chooser-no-answer = システムの画面でファイルが選ばれませんでした。画面が出なかったときは、パスを入力するか、一覧から選んでください。

## 確認

drop-cells = 入りきらないセルがあります
    .question = {$key} = {$value}にすると、{GROUPED($cells)}個のセルが消えます。「戻す」で元に戻せます。
drop-cells-yes = 消す
    .tip = 設定を変える
drop-cells-no = 世界をそのままにする（Esc）
unsaved = 作業が保存されていません
unsaved-folder = 代わりに自動保存するフォルダー：
    .tip = なければ作られます
unsaved-save = ここに保存
    .tip = 変更のあった世界を保存する（Enter）
unsaved-cancel = ゲームに戻ります。自動保存はもう一度試します（Esc）
unsaved-quit = このまま終了
    .tip = できれば、世界を一時フォルダーに保存します（Q）
panicked = シミュレーションが止まりました
    .kept = Biotopeの不具合です。最後の正常な状態（ステップ{GROUPED($tick)}）は残っています。
panicked-go-on = そこから続ける
    .tip = 閉じる（Esc）
panicked-save = 保存…
    .tip = ファイルに保存する

## 判定

identify-selection = 選択範囲を判定
identify-world = 世界を判定
    .tip = 今のセルでもう一度調べる
identify-limit = 上限
    .tip = この世代数で決まらなければ「不明」になります
identify-idle = 今のセルは、まだ判定していません。
identify-copy = apgcodeをコピー
    .tip = クリップボードへ
identify-from = ステップ{GROUPED($tick)}から数えています。
identify-objects = 物体：クリックで表示

## パターン図鑑

library-search = 名前、種類、発見者、動き、周期（p30など）で検索
    .tip = すべての語に当てはまるものを探します
discoverer =
    .eater = Bill Gosperのグループ、1971
    .octagon = Sol GoodmanとArthur Taber、1971
library-no-match = 当てはまるパターンはありません。
library-open = 開く
    .tip = 無限の平面に、そのパターンのルールで、新しい世界として開く
library-place = 置く
    .tip = 手に取ってから、盤面をクリック
library-other-rule = この世界とは別のルールが必要です。「開く」を使ってください
archive-choose = アーカイブのどのパターンを開きますか？
