### Wa-Tor。

wator = Wa-Tor
wator-species-tuna = マグロ
wator-species-sharks = サメ

wator-rule-1 = 海はトーラス（端がつながった面）で、1マスに魚は1匹までです。魚の隣は、東西南北の4マスです。
wator-rule-2 = 最初の魚は、別々のマスにランダムに置かれます。最初の魚も生まれた子も、繁殖までのターン数は繁殖間隔と同じ値から始まり、
    サメのエネルギーは満タンです。
wator-rule-3 = ターンごとにマスがランダムに1つ選ばれ、そこに魚がいれば行動します。1ステップのターン数は、海のマスの数と同じです。
wator-rule-4 = マグロは、隣に空いたマスがあれば、ランダムに1つ選んで泳ぎます。
wator-rule-5 = サメはエネルギーが1減ります。まだ残っていれば、隣のマグロをランダムに選んでそのマスへ進みます。
    マグロがいなければ、マグロと同じように泳ぎます。
wator-rule-6 = 魚の繁殖までのターン数が1減ります。0になると数え直しになり、そのとき動いた魚は、元いたマスに子を残します。
wator-rule-7 = 魚の年齢は、それまでに回ってきたターンの数です。年齢は何にも影響しません。
wator-rule-8 = サメは進んだ先のマグロを食べ、エネルギーが満タンに戻ります。
wator-rule-9 = エネルギーがなくなったサメは餓死します。動くことも、食べることも、繁殖に近づくこともありません。

wator-setting-size = 大きさ
    .meaning = 海の横と縦のマス数
wator-setting-tuna = マグロ
    .meaning = マグロの最初の数、またはマスに対する割合
wator-setting-sharks = サメ
    .meaning = サメの最初の数、またはマスに対する割合
wator-setting-tuna_gestation = マグロの繁殖間隔
    .meaning = マグロが子を産んでから、次に産むまでのターン数
wator-setting-shark_energy = サメのエネルギー
    .meaning = サメが食事をしてから、餓死するまでのターン数
wator-setting-shark_gestation = サメの繁殖間隔
    .meaning = サメが子を産んでから、次に産むまでのターン数
wator-setting-order = 順番
    .meaning = 1ステップで行動する順番。ランダムなマス、すべての魚が1回ずつ、マグロ全部のあとにサメ全部のどれか

SeaProblem =
    .TooManyFish = マグロ{GROUPED($tuna)}匹とサメ{GROUPED($sharks)}匹は、{$size}の海の{GROUPED($squares)}マスに入りません。
        魚を減らすか、`size`を大きくしてください
    .SeldomLively = にぎやかな海では、ふつう「マグロの繁殖間隔 ≤ サメのエネルギー < サメの繁殖間隔」です。
        今は{$tuna_gestation}、{$shark_energy}、{$shark_gestation}です

TurnEvent =
    .NoFishPicked = このステップの残りのターンでは、魚のいるマスは選ばれません。
    .TunaSwam = マグロは空いたマスへ泳ぎます。
    .TunaStayed = マグロは囲まれていて動けません。
    .SharkExhausted = サメは最後のエネルギーを失い、動けません。
    .SharkCaughtTuna = サメはエネルギーを1使い、マグロを捕まえます。
    .SharkSwam = サメはエネルギーを1使い、マグロがいないので空いたマスへ泳ぎます。
    .SharkStayed = サメはエネルギーを1使いますが、マグロはおらず、囲まれていて動けません。
    .TunaNeedsNoFood = マグロにえさはいりません。
    .NothingToEat = サメには食べるものがありません。
    .Ate = サメはマグロを食べ、エネルギーが{$energy}に戻ります。
    .NoFights = 2匹の魚が同じマスにとどまることはないので、Wa-Torに戦いはありません。
    .TooWeakToGestate = 餓死しかけているサメは、繁殖に近づきません。
    .CountedDown = 繁殖まで、あと{$left}ターンになります。
    .GaveBirth = 繁殖のときが来て、魚は元いたマスに子を残します。
    .MissedBirth = 繁殖のときが来ましたが、動けなかったので子は生まれず、数え直しになります。
    .Aged = 魚の年齢は{GROUPED($age)}になりました。
    .Survived = 魚は生き続けます。
    .Starved = サメはエネルギーがなくなり、餓死します。

FishDeath =
    .Eaten = サメに食べられました。
    .Starved = 餓死しました。

FishFact =
    .Tuna = マグロ
    .Shark = サメ
    .Energy = エネルギー
    .Energy-value = {$energy} / {$full}
    .Age = 年齢
    .Age-value = {GROUPED($turns)}ターン
    .Gestation = 繁殖まで
    .Gestation-value = あと{GROUPED($turns)}ターン

SeaFact =
    .Meals = 食事の回数
    .Meals-value = {$count}
    .Starvations = 餓死
    .Starvations-value = {$count}
    .Period = 増減の周期
    .Period-value = {$ticks}ステップ
    .NoPeriod = 増減の周期
    .NoPeriod-value = {$why}
    .Lag = サメの遅れ
    .Lag-value = {$ticks}ステップ
    .NoLag = サメの遅れ
    .NoLag-value = なし
    .UnknownLag = サメの遅れ
    .UnknownLag-value = 不明
    .Alive = 生存
    .Births = 誕生
    .MeanCount = 平均個体数
    .MeanShare = 平均の割合

NoCycle =
    .SpeciesGone = なし（種が絶滅）
    .TooSoon = ステップ不足で不明
    .Irregular = まだはっきりしない
