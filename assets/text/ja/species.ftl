### シナリオがつくる種。

expected-names = カンマで区切った名前
MeanName = {$species}：{$measure}の平均
SpeciesSettingLabel = {$species}：{$label}

NameError =
    .NoSpecies = 種は一つ以上必要です。名前を指定してください
    .TooMany = 種は{$most}までです。一つ減らしてください
    .Empty = 種には名前が必要です。名前をつけてください
    .TooLong = 名前は{$most}文字までです。短くしてください
    .Unprintable = 名前にタブや改行などの制御文字は使えません。取り除いてください
    .Twice = `{$name}`という種が二つあります。どちらかの名前を変えてください
    .IsAColumn = `{$name}`では、CSVに`{$column}`という列が二つできます。別の名前にしてください
    .Unknown = `{$name}`はこの世界にいません{$nearest}（{$names}から選ぶか、その名前の種を加えてください）

SpeciesKeyError =
    .OfASpecies = 種ごとの設定です。[[species]]の表に書くか、`{$example}`のように指定してください
    .NoSuchSpecies = `{$name}`という種はいません{$nearest}（いるのは{$names}です）

SpeciesTableError =
    .Missing = シナリオに種がありません。`name`、`start`、`eats`を書いた[[species]]の表を加えてください
    .NotTables = 種ごとに、二重の角かっこの[[species]]で始まる表を書いてください
    .NoName = この種には名前がありません。`name = "tuna"`のような行を加えてください
    .UnknownKey = 種にそのキーはありません{$nearest}（名前のほかは{$keys}です）
    .OfTheWorld = 世界全体の設定です。最初の[[species]]より上に移してください
    .NotNames = ["plankton", "tuna"]のように、名前を一つずつ引用符で囲んでください
