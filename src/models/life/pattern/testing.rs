//! What this layer's tests share.

use proptest::{prelude::*, test_runner::RngSeed};

use rustc_hash::FxHashMap;

use super::{Blocks, Pattern, Rule, read};
use crate::grid::NEIGHBOURS;

/// So many cases, the same ones every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Short and long runs of cells on every side of the origin, across several blocks.
pub fn blocks(states: u16) -> impl Strategy<Value = Blocks> {
    let length = prop_oneof![8 => 1..4_i64, 1 => 1..140_i64];
    let row = prop_oneof![-2..2_i64, -70..70_i64];
    prop::collection::vec((-100..100_i64, row, length, 1..states), 0..60).prop_map(|runs| {
        let cells = |(left, y, length, state)| (left..left + length).map(move |x| (x, y, state as u8));
        runs.into_iter().flat_map(cells).collect()
    })
}

pub fn flat(pattern: &Pattern) -> Blocks {
    pattern.cells.to_blocks().expect("a test's pattern is small").into_owned()
}

/// The cells of a pattern's text.
pub fn cells(text: &str) -> Blocks {
    flat(&read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

/// So many generations on the plane from an even one, cell by cell.
pub fn advanced(cells: &Blocks, rule: &Rule, generations: u64) -> Blocks {
    let mut cells: Vec<_> = cells.iter().collect();
    for generation in 0..generations {
        let mut squares = FxHashMap::<(i64, i64), (u8, u8)>::default();
        for &(x, y, state) in &cells {
            squares.entry((x, y)).or_default().0 = state;
            for (bit, (dx, dy)) in NEIGHBOURS.into_iter().enumerate().filter(|_| state == 1) {
                squares.entry((x - dx, y - dy)).or_default().1 |= 1 << bit;
            }
        }
        let next = |((x, y), (state, neighbours))| (x, y, rule.next(state, neighbours, generation % 2 == 1));
        cells = squares.into_iter().map(next).filter(|cell| cell.2 != 0).collect();
    }
    cells.into_iter().collect()
}
