## How worlds are drawn

view-reduced-motion = 動きを減らす
    .tip = 生き物はマスからマスへすぐに移り、光ったり薄れたりしません
minimap = 世界の地図
    .tip = クリックまたはドラッグでその場所を表示します
help-shades = 生き物は自分の明るさで描かれ、同じ明るさの水の中では見えにくくなります。速いものは細長く、遅いものは丸くなります。
