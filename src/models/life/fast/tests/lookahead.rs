//! The lookahead against the definition of a settled world.

use std::cell::Cell;

use proptest::{prelude::*, sample::select};

use super::history::{advance, blocks_of, edges, oracle, setup, soup};
use crate::{
    grid::{Point, Rect, Size, Surface},
    models::life::{
        fast::{Lookahead, Setup, tiles},
        pattern::{Cells, library, testing::seeded},
    },
};

/// The period found at each of so many ticks, and how often the world's own cells were asked for.
fn periods(setup: &Setup, cells: &Cells, ticks: u64) -> (Vec<Option<usize>>, u32) {
    let (mut world, mut lookahead, copies) = (tiles(setup, cells).unwrap(), None::<Lookahead>, Cell::new(0));
    let period_at = |tick: u64| {
        let setup = Setup { odd: tick % 2 == 1, ..setup.clone() };
        let cells = || {
            copies.set(copies.get() + 1);
            Cells::Blocks(blocks_of(&*world))
        };
        let kept = lookahead.take().and_then(|lookahead| lookahead.at(&tick.into()));
        lookahead = kept.or_else(|| Lookahead::new(&tick.into(), &setup, &cells()));
        let period = lookahead.as_mut().unwrap().period(&setup, cells);
        advance(&mut *world, 1);
        period
    };
    ((0..ticks).map(period_at).collect(), copies.get())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_period_is_found_from_the_first_tick_that_comes_round_again(
        rule in select(&["Life", "HighLife", "B01245/S0125", "B03/S23", "345/2/4", "WireWorld"]),
        (width, height, edges) in (4..12_u32, 4..12_u32, edges()),
        seed: u64,
    ) {
        let setup = setup(rule, Surface::bounded(Size::new(width, height), edges));
        let start = soup(&setup, Rect::new(Point::new(-3, -3), 6, 6), seed);
        let mut oracle = oracle(&setup, &start);
        let worlds: Vec<_> = (0..264).map(|_| (oracle.blocks(), oracle.advance(1)).0).collect();
        let same_background = |period: usize| period.is_multiple_of(2) || !rule.starts_with("B0");
        let period_at = |tick: usize| (1..=64).find(|&period| same_background(period) && worlds[tick + period] == worlds[tick]);
        prop_assert_eq!(periods(&setup, &start.into(), 200).0, (0..200).map(period_at).collect::<Vec<_>>());
    }
}

#[test]
fn a_world_that_grows_is_copied_only_once() {
    for name in ["gosper-gun", "simkin-gun", "space-rake", "blinker-puffer"] {
        let cells = &library::find(name).unwrap().pattern.cells;
        assert_eq!(periods(&setup("Life", Surface::PLANE), cells, 2000), (vec![None; 2000], 1), "{name}");
    }
}
