genes = 遺伝子
    .tip = 左は今の値ごとの個体数、右はその移り変わり（下ほど小さい値）です。クリックで拡大します。
genes-of = 遺伝子：{$species}
genes-mean = 平均 {$mean}
genes-water = 水
genes-share = 種の中の割合（%）
genes-end =
    .slow = 遅い
    .fast = 速い
    .dark = 暗い
    .light = 明るい
    .start = はじめ
    .now = 今

relatives = 親せきを光らせる
    .tip = 親・子・きょうだいには光の輪、同じ祖先をもつほかの個体には細い輪をつけます
    .counts = 近い親せき {GROUPED($close)}、遠い親せき {GROUPED($distant)}

hunt = 狩り
hunt-open = 捕食者になる
    .tip = 1分間、クリックで魚をつかまえます。生き残った魚が子を残します。
hunt-leave = 狩りをやめる
hunt-start = 狩りを始める
hunt-again = もう一度
hunt-replay = 再生
    .tip = この狩りをそのまま再生します
hunt-seconds = {$seconds}秒
hunt-catches = {$count}匹
hunt-history = 時間による変化（上ほど明るい魚）
hunt-story =
    .rules = あなたはおなかがすいています。1分間で、できるだけ多くの魚をクリックしましょう。逃げのびた魚は、自分に似た子を残します。
    .replay = 狩りの再生です。見つけやすい魚をとるにつれて、ヒストグラムがどう変わるか見てみましょう。
    .hidden = 残った魚は、水に近い明るさです。魚が自分で変わったのではありません。見える魚がとられ、ほかの魚が子を残したのです。これが自然選択です。
    .too-few = 目立つ魚も子を残せたので、まだたくさんいます。もう一度、もっと多くつかまえて、ヒストグラムを見てみましょう。
    .all-caught = すべての魚をつかまえたので、子を残す魚はもういません。

preset-reef-hunt = 捕食者になる
    .about = 1分間で、できるだけ多くの魚をつかまえましょう。逃げのびた魚が子を残します。
