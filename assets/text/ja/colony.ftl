### コロニー。

colony = コロニー

colony-rule-1 = 盤面は壁に囲まれています。マスの隣とは、ななめもふくめて接しているマスです。
colony-rule-2 = マスには生き物が2匹まで入れます。えさはいくらでも置けて、くさりません。生き物のいないマスは、えさがあっても空きマスです。
    距離は直線で測ります。
colony-rule-3 = 生き物は白、青、黒、赤、緑のどれかです。生まれたときは年齢0で、`energy`の値のエネルギーをもちます。
    エネルギーに上限はなく、休んでいる間は減りません。
colony-rule-4 = 最初の個体は、生まれた順番をランダムに決められ、別々のマスにランダムに置かれます。始めの盤面にえさはありません。
colony-rule-5 = 1ステップは、移動、食事、戦い、繁殖、死亡の5つの段階です。全員が終えてから次の段階に進みます。
    年上から順に行動し、次の個体はその結果を見て行動します。
colony-rule-6 = えさの上にいるか、エネルギーが1以下の生き物は、その場にとどまります。仲間がいることは、とどまる理由になりません。
colony-rule-7 = とどまらない生き物は、エネルギーを1使って、まだ入れる隣のマスへ進みます。行き先は、えさの上の同じ色、えさのある空きマス、同じ色、
    えさの上の自分より強くない敵、自分より弱い敵、空きマスの順に探し、最初に見つかった種類からランダムに選びます。どれもなければ、何も使わずにとどまります。
colony-rule-8 = えさのない空きマスから選ぶときは、今の場所から最も近いえさに、最も近いマスを選びます。そのせいで今より遠ざかってもかまいません。
    盤面にえさがなければ、どのマスでもかまいません。
colony-rule-9 = えさの上に1匹でいる生き物は、着いたばかりでも、えさを1つ食べてエネルギーを2得ます。2匹でいるときは食べません。
colony-rule-10 = 同じマスにいる色のちがう2匹は、同時に1ずつダメージを与え合います。ダメージの分だけエネルギーが減りますが、0より下にはなりません。
colony-rule-11 = 戦いで片方だけエネルギーがなくなったら、そちらの負けで、相手の勝ちです。それ以外は引き分けです。
colony-rule-12 = 同じマスにいる同じ色の2匹は、隣に空きマスがあれば、ランダムに1つ選んで子を産みます。ペアの順番は、年上のほうの順番で決まります。
    エネルギーは使わず、年齢やエネルギーの条件もありません。
colony-rule-13 = 子はすぐにマスを占め、生まれた順番の最後に入ります。次のステップまでは行動せず、年もとりません。
colony-rule-14 = 感染症が起きる場合は、ここで起きます。そのあと、このステップで生まれた子以外は、年齢が1増えます。
colony-rule-15 = エネルギーのない個体、年齢が`lifespan`に達した個体、感染した個体は死にます。死ぬまではマスを占め、そこにえさを0〜2個残します。
colony-rule-16 = `traits`で、戦闘の特性と能力の特性を使うかどうかを選びます。両方使うことも、どちらも使わないこともできます。
    子の特性は新しく決まり、親からは受け継ぎません。
colony-rule-17 = 戦闘：白は、ほかの1色への耐性をもって生まれます。その色からはダメージをまったく受けませんが、相手には与えます。
colony-rule-18 = 戦闘：青は、ほかの1色に擬態して生まれます。その色と同じマスに入ると、ふつうに戦ったあと、
    エネルギーが残っていなくてもルール12で青い子を1匹産みます。
colony-rule-19 = 戦闘：黒は、死因にかかわらず4回に1回の確率で生き返ります。そのときもえさは残します。
    マス、年齢、生まれた順番はそのままで、感染は治り、エネルギーは生まれたときの値に戻ります。
colony-rule-20 = 戦闘：赤は与えるダメージが1多く、緑は生まれたときのエネルギーが3多くなります。
colony-rule-21 = 能力：白は寿命が2倍です。
colony-rule-22 = 能力：青はルール6〜8で2回動き、エネルギーも2回分使います。
colony-rule-23 = 能力：黒のペアは2回続けて繁殖するので、空きがあれば双子を産みます。
colony-rule-24 = 能力：赤と緑はルール20と同じだけ強くなります。両方の特性を使うと、赤のダメージは3になり、緑は生まれたときのエネルギーが6多くなります。
colony-rule-25 = 最初のえさ：どのマスにも、`food`の確率で、始めに`food_amount`個のえさが置かれます。
colony-rule-26 = 感染症：ステップごとに`epidemic`の確率で、ランダムな1匹から始まります。その個体と、`radius`以内にいる同じ色の個体は、
    `lethality`の確率で感染します。`epidemic_target = age`なら、同じ色ではなく同じ年齢の個体が対象になります。
colony-rule-27 = 再生：死亡のあと、えさのないマスには`regrow`の確率でえさが1つ生えます。
colony-rule-28 = 集まって開始：5色のすみかは、盤面の中央を囲んで等間隔に並びます。最初の個体は、すみかから`cluster`以内の空きマスにランダムに置かれます。
    そこが満員なら、ほかのどこかに置かれます。

colony-species-white = 白
colony-species-blue = 青
colony-species-black = 黒
colony-species-red = 赤
colony-species-green = 緑
colony-species-food = えさ

## 設定とボタン

colony-setting-size = 大きさ
    .meaning = 盤面の横と縦のマス数
colony-setting-white = 白
    .meaning = 白の最初の数、またはマスに対する割合
colony-setting-blue = 青
    .meaning = 青の最初の数、またはマスに対する割合
colony-setting-black = 黒
    .meaning = 黒の最初の数、またはマスに対する割合
colony-setting-red = 赤
    .meaning = 赤の最初の数、またはマスに対する割合
colony-setting-green = 緑
    .meaning = 緑の最初の数、またはマスに対する割合
colony-setting-energy = エネルギー
    .meaning = 生まれたときのエネルギー
colony-setting-lifespan = 寿命
    .meaning = 死ぬ年齢（ステップ数）
colony-setting-traits = 特性
    .meaning = 色ごとのちがいとして使う特性
colony-setting-food = 最初のえさ
    .meaning = 始めにマスにえさがある確率
colony-setting-food_amount = えさの量
    .meaning = 始めにえさがあるマスの、えさの数
colony-setting-regrow = 再生率
    .meaning = えさのないマスに、1ステップでえさが1つ生える確率
colony-setting-epidemic = 感染症
    .meaning = 1ステップで、ランダムな1匹から感染症が始まる確率
colony-setting-epidemic_target = 対象
    .meaning = 感染する個体と、最初の1匹との共通点
colony-setting-lethality = 致死率
    .meaning = 感染症の範囲内にいる個体が、それで死ぬ確率
colony-setting-radius = 半径
    .meaning = 感染症が届くマス数。0なら全体
colony-setting-cluster = 集まり
    .meaning = 最初の個体を置く、すみかからの距離の上限。0ならどこでも

colony-action-epidemic-by-colour = 色で感染
    .meaning = ランダムな1匹と同じ色の個体に、今の致死率と半径で感染させる
colony-action-epidemic-by-age = 年齢で感染
    .meaning = ランダムな1匹と同じ年齢の個体に、今の致死率と半径で感染させる

ColonyHint =
    .NoFounders = 最初の個体がいません。数を指定するか、ブラシでかいてください
    .TooWeakToMove = 動くにはエネルギーが2必要なので、ほとんど出会えません。`energy`か`food`を増やしてください
    .HarmlessEpidemics = `lethality`が0の間は、感染症が起きてもだれも死にません

ColonyError =
    .FoundersDoNotFit = 最初の個体が{GROUPED($founders)}匹では、{$width}x{$height}の盤面の{GROUPED($squares)}マスに入りません。
        数を減らすか、`size`を大きくしてください
    .TooManyFounders = 最初の個体が{GROUPED($founders)}匹では、コロニーの上限の{GROUPED($most)}匹をこえます。数を減らしてください
    .Overgrown = コロニーが、この大きさの盤面の上限の{GROUPED($most)}匹をこえました。
        一部を消すか、`size`を1024x1024以下にして最初から始めてください
    .NobodyToInfect = 感染させる相手がいません。先に生き物を置いてください

## 起きること

ColonyEvent =
    .Moved = {$steps ->
            [0] 移動はありません。
           *[other] 移動は{GROUPED($steps)}回です。
        }
    .Ate = {$meals ->
            [0] 食事はありません。
           *[other] 食事は{GROUPED($meals)}回です。
        }
    .Fought = {$fights ->
            [0] 2色がいるマスがないので、戦いはありません。
           *[other] 戦いは{GROUPED($fights)}回です。
        }
    .Won = {GROUPED($winners)}匹が勝ちました。
    .Bred = {$births ->
            [0] 子は生まれませんでした。
           *[other] {GROUPED($births)}匹が生まれました。
        }
    .Infected = {$victims ->
            [0] 感染症が起きましたが、だれも感染しませんでした。
           *[other] 感染症が起き、{GROUPED($victims)}匹が感染しました。
        }
    .Died = 戦いで{GROUPED($fighting)}匹、寿命で{GROUPED($old)}匹、感染症で{GROUPED($infected)}匹が死にました。
    .Revived = {GROUPED($revivals)}匹が生き返りました。

ColonyDeath =
    .Fight = 戦いでエネルギーがなくなりました。
    .OldAge = 寿命で死にました。
    .Epidemic = 感染症で死にました。

## カードとレポート

ColonyFact =
    .Organism = {$colour ->
            [white] 白
            [blue] 青
            [black] 黒
            [red] 赤
           *[green] 緑
        }の生き物
    .Energy = エネルギー
    .Energy-value = {GROUPED($energy)}
    .Age = 年齢
    .Age-value = {GROUPED($age)} / {GROUPED($lifespan)}
    .Immunity = 耐性
    .Immunity-value = {$colour ->
            [white] 白
            [blue] 青
            [black] 黒
            [red] 赤
           *[green] 緑
        }
    .Disguise = 擬態
    .Disguise-value = {$colour ->
            [white] 白
            [blue] 青
            [black] 黒
            [red] 赤
           *[green] 緑
        }
    .Infected = 健康
    .Infected-value = 感染中
    .Units = 個数
    .Units-value = {GROUPED($units)}
    .Organisms = 生き物
    .Organisms-value = {GROUPED($organisms)}
    .Food = えさ
    .Food-value = {GROUPED($units)}

ColonyRow =
    .Alive = 生存
    .Born = 生まれた総数
    .Wins = 勝ち
    .Losses = 負け
    .Draws = 引き分け
    .DiedFighting = 戦いで死亡
    .DiedOld = 寿命で死亡
    .DiedInfected = 感染症で死亡
    .Revived = 復活
