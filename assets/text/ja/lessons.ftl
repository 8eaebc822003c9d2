### レッスンとチャレンジ：パネル、提出ページ、ファイルの誤り。

menu-lessons = レッスン ⏷
    .tip = 順を追って学ぶレッスンと、チャレンジ
lessons-heading = レッスン
challenges-heading = チャレンジ

lesson-caption = レッスン · 問{$step}（全{$steps}問）
lesson-leave = やめて、この世界で自由に遊びます。進み具合は保存されます。
lesson-start-over = 最初からやり直す
    .tip = 答えを消して、レッスンを最初から始める
    .question = 答えをすべて消して、このレッスンを最初から始めますか？
lesson-predict = 予想しよう
lesson-think = 考えよう
lesson-estimate = 予想する数までドラッグ
lesson-words = ここに答えを書きましょう
lesson-commit = この予想に決める
    .answer = この答えに決める
    .tip = 上で答えてください。決めたあとは変えられません。
lesson-you-said = あなたの答え：
lesson-result = 結果：
lesson-task = やってみよう
lesson-draw = {$species}を置く
    .tip = 世界をクリックかドラッグして置く
lesson-erase = {$species}を消す
    .tip = 世界をクリックかドラッグして消す
lesson-budget = 残りの編集回数
lesson-clock = {GROUPED($done)} / {GROUPED($ticks)}ステップ
lesson-hint = ヒント
    .tip = 手がかりを見る
lesson-run = ▶ 世界を動かす
lesson-pause = ⏸ 世界を止める
lesson-retry = リセット
    .tip = 編集を取り消して、世界を始めの状態に戻す
lesson-next = 次へ
    .tip = レッスンを進める
lesson-mark =
    .right = 予想どおり！
    .close = ほぼ当たり！
    .surprise = 意外な結果！
    .noted = 記録しました
    .done = できました！
lesson-finished = レッスン終了
lesson-tally = 当たった予想：{$marked}問中{$right}問
lesson-name = 提出ページにのせる名前
lesson-hand-in = 提出ページを保存…
    .tip = 予想、結果、グラフをまとめた1枚のウェブページ
lesson-onward = 次は：{$title}
lesson-explore = この世界で自由に遊ぶ

challenge-caption = チャレンジ
challenge-goal = 目標
challenge-verdict =
    .star = 成功！星を獲得！
    .won = 成功！
    .lost = 失敗
    .out-of-time = 時間切れ
challenge-score = あなたのスコア
challenge-aim =
    .lowest = スコア：{$name}（小さいほど良い）
    .highest = スコア：{$name}（大きいほど良い）
challenge-par = 星の目標：{$score}
challenge-best-score = ベスト：{$score}
challenge-rewind = 巻き戻す
    .tip = 編集を残したまま始めに戻って、手直しする
challenge-again = もう一度

QuantityLabel =
    .Tick = ステップ
    .Edits = 編集回数
    .Period = 周期
    .Inside = わくの中
    .First = {$name}（始め）
    .Mean = {$name}（平均）
    .Lowest = {$name}（最小）
    .Highest = {$name}（最大）

Refusal =
    .PredictFirst = 先に予想を決めてください
    .NotReady = 先にレッスンの指示どおりにしてから、世界を動かしてください
    .NotAllowed = ここではその編集はできません。パネルの道具を使うか、やめて自由に遊んでください
    .StepIsOver = この問は終わりました。「次へ」を押すか、「リセット」でもう一度試してください
    .BeforeStep = このステップは前の問のものなので、編集できません
    .OnlyAtStart = 編集できるのは世界を動かす前だけです。始めまで巻き戻すか、「リセット」を押してください
    .OutsideArea = わくの中を編集してください
    .BudgetSpent = {$budget}回の編集を使い切りました。元に戻すか、「リセット」を押してください
    .Decided = 勝負はつきました。巻き戻すか、もう一度試してください
    .NoRestart = この世界のシードと始めの状態は変えられません。「リセット」を押すか、やめて自由に遊んでください

hand-in-name = 名前
hand-in-date = 日付
hand-in-prediction = わたしの予想
hand-in-answer = わたしの答え
hand-in-result = 結果
hand-in-chart = 実行のグラフ

progress-unreadable = 進み具合を読めない（{$cause}）ので、最初から始めます。ファイルは{$copy}に残してあります

LessonError =
    .UnknownKey = ここにそのキーはありません{$nearest}（使えるキーは{$keys}です。世界のキーは最初のテーブルより上に書きます）
    .StepsOrChallenge = レッスンには問ごとに`[[step]]`テーブルを、チャレンジには`[challenge]`テーブルを1つ書きます。両方は書けません
    .NotATable = キーと値のテーブルにしてください
    .TooMany = {$most}個までです
    .Missing = `{$key}`の行が必要です
    .Needs = 別のキーも必要です：{LIST($keys, "または")}
    .ChoicesAndEstimate = 問いには`choices`か`estimate`のどちらか一方を書いてください
    .EmptyStep = 問には`text`、`question`、`check`、`ticks`のどれかが必要です
    .NotACount = `{$text}`は{$least}から{GROUPED($most)}までの整数ではありません
    .NotANumber = `{$text}`は数ではありません。1000や0.5のように書いてください
    .NotAFlag = `{$text}`はtrueでもfalseでもありません
    .NotARange = `{$text}`は"0..100"のような範囲ではありません
    .NotAnArea = [x, y, 幅, 高さ]の4つの整数を書いてください。幅と高さは1から{$most}までです
    .OffTheBoard = 盤面の中に収めてください。xは{$left}から{$right}、yは{$top}から{$bottom}までです
    .NotLowestOrHighest = `{$text}`は`lowest`でも`highest`でもありません
    .TooFewChoices = ["増える", "減る"]のように2つ以上書いてください
    .AnswerCount = 正しい選択肢の番号か、{$choices}個の選択肢それぞれの条件を書いてください
    .NotAComparison = `{$text}`は条件ではありません。`tick >= 100`のように書き、複数なら`and`か`or`でつないでください
    .UnknownQuantity = `{$text}`はこの世界では測れません{$nearest}（測れるのは{$names}です）
    .OnlyEqual = `{$key}`は数ではないので、=か!=で比べてください
    .UnknownSpecies = `{$name}`は{$names}のどれでもありません{$nearest}
    .NotVaried = `{$text}`は設定とその値になっていません。"shark_energy=2..8"のように書いてください
    .NotLive = `{$key}`は実行中には変えられません。問の`world`に書いてください
