### サンゴ礁。

reef = サンゴ礁
reef-species-plankton = プランクトン
reef-species-tuna = マグロ
reef-species-sharks = サメ
reef-species-orcas = シャチ
reef-species-fish = 魚
reef-species-turtles = カメ
reef-species-crabs = カニ
reef-species-squid = イカ
reef-species-rays = エイ
reef-species-jellyfish = クラゲ
reef-species-seahorses = タツノオトシゴ
reef-species-yellow = 黄
reef-species-violet = 紫

preset-reef = サンゴ礁
    .about = サメとカメが狩りをし、魚は水の明るさに近づくよう進化します
preset-reef-chain = 食物連鎖
    .about = マグロがプランクトンを、サメがマグロを食べ、やがて三者がつり合います
preset-reef-no-sharks = 捕食者がいないと
    .about = サメがいないとマグロが増え、プランクトンが減ります
preset-reef-fishing = 漁獲
    .about = マグロもサメも同じ割合でとるのに、マグロは増えます
preset-reef-camouflage = 保護色
    .about = ねらわれるマグロは水の明るさに近づき、速くなります
preset-reef-two-waters = 二つの海
    .about = 同じ種が、暗い西では暗く、明るい東では明るくなります
preset-reef-orcas = 四つ目の段階
    .about = シャチがサメをおさえるので、マグロが増えてプランクトンが減ります
preset-reef-rock-paper-scissors = じゃんけん
    .about = 三つの種がそれぞれ次の種を食べ、どれも勝てません
preset-reef-drift = 遺伝的浮動
    .about = 色だけがちがう二つの種の、どちらが残るかは偶然で決まります

reef-rule-1 = サンゴ礁はトーラスです。マスには隣が四つあり、生き物は一匹まで入れます。マスにはプランクトンがあることもあり、最初は二分の一の確率です。
reef-rule-2 = 水には、0（暗い）から100（明るい）までの明るさがあります。東半分は別の明るさにできます。
reef-rule-3 = 生き物には種、エネルギー、年齢と、速さ（1〜100）と明るさの二つの遺伝子があります。最初の個体は別々のマスにランダムに置かれ、
    エネルギーは繁殖ライン以下のランダムな値です。遺伝子は、種の値からばらつきの範囲でずれます。
reef-rule-4 = ステップごとに全員の順番をランダムに決め、どの段階もその順に進みます。生まれた子はすぐにマスを占めますが、次のステップまで何もしません。
reef-rule-5 = 生き物は「速さ」%の確率で、空いている隣のマスへランダムに進みます。
reef-rule-6 = プランクトンを食べる生き物は、自分のマスにあればそれを食べ、食事一回分のエネルギーを得ます。
reef-rule-7 = 捕まっていない生き物は、隣にいるまだ捕まっていない獲物をランダムに一匹選びます。気づく確率は、獲物とその水の明るさの差に30を足した値（%）です。
    気づくと「自分の速さ÷二匹の速さの和」の確率で捕まえ、その場で食事一回分を得ます。
reef-rule-8 = 捕まっておらず、エネルギーが繁殖ラインに達した生き物は、空いている隣のマスにランダムに子を産みます。子はエネルギーの半分と遺伝子を受け継ぎます。
    それぞれの遺伝子は、突然変異で上下に10まで変わることがあります。
reef-rule-9 = どの生き物も消費と速さの合計だけエネルギーを使い、年齢が1増えます。捕まった、エネルギーがなくなった、寿命に達した、漁獲されたときは死にます。
    そのあと、プランクトンのないマスに再び生えることがあります。

reef-setting-size = 大きさ
    .meaning = サンゴ礁の横と縦のマス数
reef-setting-regrow = 再生率
    .meaning = プランクトンのないマスに、1ステップで生える確率
reef-setting-water = 水の明るさ
    .meaning = 0（暗い）から100（明るい）までの水の明るさ
reef-setting-water_east = 東の水
    .meaning = 東半分の明るさ。noneなら全体が同じ
reef-setting-species = 種
    .meaning = 1〜8種の名前
reef-setting-start = 最初の個体
    .meaning = 最初の数、またはマスに対する割合
reef-setting-eats = えさ
    .meaning = 食べるもの。プランクトンと、自分の種をふくむどの種でも選べます
reef-setting-meal = 食事
    .meaning = 一回の食事で得るエネルギー
reef-setting-upkeep = 消費
    .meaning = 速さの分とは別に、1ステップで使うエネルギー
reef-setting-breeds_at = 繁殖ライン
    .meaning = 子を産むのに必要なエネルギー
reef-setting-lifespan = 寿命
    .meaning = 死ぬ年齢。0なら寿命なし
reef-setting-speed = 速さ
    .meaning = 最初の個体の速さ。捕まえるにも逃げるにも有利ですが、エネルギーを使います
reef-setting-shade = 明るさ
    .meaning = 最初の個体の明るさ。水に近いほど見つかりにくくなります
reef-setting-spread = ばらつき
    .meaning = 最初の個体の遺伝子が、種の値からずれる幅
reef-setting-mutation = 突然変異
    .meaning = 子の遺伝子が変わる確率
reef-setting-fishing = 漁獲
    .meaning = 1ステップで漁獲される確率
reef-setting-sprite = 体
    .meaning = 表示に使う絵
reef-setting-colour = 色
    .meaning = 世界とグラフでの色

reef-expected-colour = `teal`や`#2cc6b4`のような色
reef-expected-shade = 0から100の明るさ、または`none`
measure-speed = 速さ
measure-shade = 明るさ

ReefError =
    .FoundersDoNotFit = 最初の個体が合計{GROUPED($founders)}匹では、{$width}x{$height}の{GROUPED($squares)}マスに入りません。`start`を減らすか、`size`を大きくしてください
    .NotAColour = `{$text}`は色ではありません。`#2cc6b4`のように書くか、{$names}から選んでください
    .NotAShade = `{$text}`は、0から100の整数でも`none`でもありません

ReefHint =
    .NoFounders = どの種にも最初の個体がいません。`start`を指定してください
    .EatsNothing = `{$name}`は何も食べないので餓死します。`eats`にえさを指定してください

ReefEvent =
    .Moved = {GROUPED($steps)}匹が1マス泳ぎました。
    .Grazed = {GROUPED($meals)}匹がプランクトンを食べました。
    .Hunted = 捕まった獲物は{GROUPED($caught)}匹、気づかれなかったのは{GROUPED($unnoticed)}匹、逃げたのは{GROUPED($escaped)}匹です。
    .Bred = {GROUPED($births)}匹が生まれ、そのうち{GROUPED($mutants)}匹の遺伝子が変わりました。
    .Died = 捕食{GROUPED($caught)}匹、餓死{GROUPED($starved)}匹、寿命{GROUPED($old)}匹、漁獲{GROUPED($fished)}匹です。

ReefDeath =
    .Caught = 捕まって食べられました。
    .Starved = 餓死しました。
    .OldAge = 寿命で死にました。
    .Fished = 漁獲されました。

ReefFact =
    .Speed = 速さ
    .Speed-value = {$speed}
    .Shade = 明るさ
    .Shade-value = {$shade}（水は{$water}）
    .Energy = エネルギー
    .Energy-value = {GROUPED($energy)} / {GROUPED($breeds_at)}
    .Age = 年齢
    .Age-value = {GROUPED($age)}
    .Generation = 世代
    .Generation-value = {GROUPED($generation)}
    .ParentGenes = 親
    .ParentGenes-value = 速さ{$speed}、明るさ{$shade}
    .Plankton = プランクトン
    .Plankton-value = {GROUPED($squares)}マス

ReefRow =
    .Alive = 生存
    .Born = 最初の個体と子
    .Caught = 捕食された
    .Starved = 餓死
    .DiedOld = 寿命
    .Fished = 漁獲
    .MeanSpeed = 速さの平均
    .MeanShade = 明るさの平均
