menu-all = メニュー ⏷
play-more = その他 ⏶
select-all = すべて選択
chooser-download = ダウンロード
panel =
    .tools = 道具
    .lesson = レッスン
    .fold = {$name}をかくす
    .unfold = {$name}を表示

share = 共有
    .tip = 今の世界（またはこのレッスン）を開くリンクをコピーします
share-copied = リンクをコピーしました。
share-as-file = ファイルに保存

LinkError =
    .Place = リンク
    .NoWorld = 世界の指定がありません。途中で切れている可能性があります。`source=`か`world=`が必要です
    .Twice = `{$key}`が2回あります。1つにしてください
    .BothKinds = `source=`と`world=`の両方があります。どちらかにしてください
    .NotAlone = 共有された世界やレッスンを`{$key}`で変えることはできません。取り除いてください
    .BadSeed = `{$text}`はシードではありません。整数にしてください
    .Damaged = こわれているか、途中で切れています。もう一度もらって、最後までコピーしてください
    .Newer = 新しい Biotope でつくられています。オンラインでページを読み込み直してください
    .TooLarge = リンクに入るのは{$megabytes} MBまでです。ファイルで共有してください
    .TooLong = リンクにするには長すぎます（{GROUPED($characters)}文字。上限は{GROUPED($most)}文字）。ファイルで共有してください

StorageError =
    .Full = ブラウザーの保存領域がいっぱいです。作業を残すにはファイルに保存してください
    .Forbidden = ブラウザーが保存を許可していません。作業を残すにはファイルに保存してください
    .Damaged = ブラウザーに保存されたデータがこわれています
file-share = リンクで共有
