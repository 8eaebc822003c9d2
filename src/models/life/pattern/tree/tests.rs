//! Trees against plain lists of cells.

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

use super::{Tree, TreeBuilder};
use crate::{
    grid::{Edges, Point, Rect, Surface},
    models::life::pattern::{Blocks, testing::seeded},
};

/// A full square, `2^level` cells a side.
fn full(level: u32) -> Tree {
    let mut builder = TreeBuilder::default();
    let leaf = builder.leaf(u64::MAX);
    let root = (4..=level).fold(leaf, |part, level| builder.branch(level, [part; 4]));
    builder.finish(root)
}

fn cells() -> impl Strategy<Value = Blocks> {
    prop::collection::vec((-150..150_i64, -150..150_i64, Just(1)), 0..60).prop_map(Blocks::from_iter)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_tree_holds_the_cells_it_was_given(blocks in cells()) {
        let tree = Tree::from_blocks(&blocks);
        prop_assert_eq!(tree.population(), blocks.population().into());
        prop_assert_eq!(tree.bounds(), blocks.bounds());
        prop_assert_eq!(tree.to_blocks(), Some(blocks));
    }

    #[test]
    fn moving_moves_every_cell(blocks in cells(), east in -3000..3000_i64, south in -9..9_i64) {
        let moved = blocks.iter().map(|(x, y, state)| (x + east, y + south, state)).collect();
        prop_assert_eq!(Tree::from_blocks(&blocks).moved(&east.into(), &south.into()).to_blocks(), Some(moved));
    }

    #[test]
    fn cropping_keeps_the_cells_on_the_board(blocks in cells(), width in 0..600_u32, height in 1..300_u32) {
        let board = Surface { width: (width > 40).then(|| width - 40), height: Some(height), edges: Edges::Walls };
        let kept = blocks.iter().filter(|&(x, y, _)| board.rect().contains(Point::new(x.into(), y.into())));
        prop_assert_eq!(Tree::from_blocks(&blocks).cropped(board.rect()).to_blocks(), Some(kept.collect()));
    }
}

#[test]
fn a_vast_tree_is_measured_but_not_flattened() {
    let tree = full(200);
    assert_eq!(tree.population(), BigUint::from(1_u8) << 400);
    assert_eq!(tree.bounds(), Some(Rect::EVERYWHERE));
    assert_eq!(tree.to_blocks(), None);
    assert_eq!(full(40).to_blocks(), None);
}

#[test]
fn a_small_root_is_centred_like_a_large_one() {
    assert_eq!(full(3).bounds(), Some(Rect { left: -4, top: -3, right: 4, bottom: 5 }));
}

#[test]
fn a_band_keeps_cells_however_far_along_it_they_lie() {
    let band = Surface { width: None, height: Some(10), edges: Edges::Walls }.rect();
    let (blocks, none) = (Blocks::from_iter([(3, -4, 1), (70, 9, 1)]), BigInt::ZERO);
    for far in [BigInt::from(1) << 500_u32, BigInt::from(-3) << 122_u32] {
        let kept = Tree::from_blocks(&blocks).moved(&far, &none).cropped(band);
        assert_eq!(kept.moved(&-&far, &none).to_blocks(), Some(blocks.cropped(band)));
        assert_eq!(Tree::from_blocks(&blocks).moved(&none, &far).cropped(band).population(), BigUint::ZERO);
    }
}

#[test]
fn cells_come_back_from_far_away() {
    let blocks = Blocks::from_iter([(3, -4, 1), (70, 9, 1)]);
    let far = (BigInt::from(1) << 2000) + 12_345;
    let away = Tree::from_blocks(&blocks).moved(&far, &-&far);
    assert_eq!((away.bounds(), away.to_blocks()), (None, None));
    assert_eq!(away.moved(&-&far, &far).to_blocks(), Some(blocks));
}
