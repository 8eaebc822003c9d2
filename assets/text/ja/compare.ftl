compare = 2つの実行を並べる
    .tip = 1か所だけ変えたもう1つの実行を、同時に進めます
compare-end = 比較を終える
compare-change = 2つ目で変えるもの
    .tip = ほかは編集もふくめてすべて同じです
compare-behind = 追いつき中：{GROUPED($tick)}
compare-dashed = 破線：{$difference}
