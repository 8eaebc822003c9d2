### スイープ（設定を変えながらの連続実行）の計画、実行、再開。

SweepError =
    .NoRuns = スイープには、組み合わせごとに1回以上の試行が必要です
    .RunsOfOneSeed = 同じシードはいつも同じ結果になるので、指定したシードは{$runs}回ではなく1回ずつ実行します。
        --runsを外して、シードを増やしてください
    .TooManyCombinations = スイープの組み合わせは{GROUPED($most)}通りまでです。値を減らしてください
    .TooManyRuns = スイープの試行は合計{GROUPED($most)}回までです。回数を減らしてください
    .OtherResult = 別のスイープのものか、数が丸められたり編集されたりしています。このコマンドでは試行{$run}の結果がちがいます。
        始めたときの世界と設定で再開するか、別のファイルを指定してください

ValuesError =
    .VariedTwice = 2回指定されています。値は1つのリストにまとめてください
    .Empty = 1,2,3や2..8や0.1..0.5:0.1のような値が必要です
    .Refused = {$cause}
    .ListedTwice = `{$value}`が2回書かれています。1回にして、試行数を増やしてください
    .NotARange = `{$range}`は範囲ではありません。2..8、0.1..0.5:0.1、10%..50%:10%のように書いてください
    .NotASeed = `{$value}`はシードではありません。シードは0から2^64 − 1までの整数です
    .ChangesColumns = 種はスイープの列になるので、変えられません。一部の試行で種を外すには、
        sharks.start=0,300のように`start`を変えてください
    .NoStep = `{$range}`には、0.1..0.5:0.1のように0より大きい間隔が必要です
    .TooMany = 値は{GROUPED($most)}個までです。間隔を大きくしてください

SweepPlace =
    .Combination = {$values}のとき
    .Run = 試行{$run}

Outcome =
    .Mean = 全期間の平均
    .Final = 最後の値
    .Course = 時間変化
    .Extinction = 絶滅の確率
    .ExtinctionTime = 絶滅までの時間
    .Period = 増減の周期
    .Settled = 落ち着いた時点

OutcomeError =
    .Unknown = `{$typed}`という結果はありません。使えるのは{LIST($known, "または")}です{$nearest}
    .OfTheWorld = `{$outcome}`は世界全体の結果です。コロンと列名を外してください
    .UnknownColumn = `{$outcome}`に列`{$typed}`はありません。あるのは{LIST($known, "と")}です{$nearest}

MeasureLabel =
    .MeanOf = {$species}の平均個体数
    .FinalOf = {$species}の最後の個体数
    .MeanOfGene = {$gene}（全期間）
    .FinalOfGene = {$gene}（最後）
    .ExtinctionOf = {$species}の絶滅の確率（%）
    .ExtinctionTimeOf = {$species}が絶滅したステップ
    .Extinction = 絶滅の確率（%）
    .ExtinctionTime = 絶滅したステップ（絶滅した試行のみ）
    .Period = 周期のステップ数（周期のある試行のみ）
    .MeanCount = 平均個体数
    .FinalCount = 最後の個体数
    .TickOfThoseSettled = 落ち着いたステップ（落ち着いた試行のみ）
