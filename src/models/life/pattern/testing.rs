//! What this layer's tests share.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Blocks, Pattern, Rule, oracle::PlainLife, read};
use crate::grid::Surface;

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
    let mut life = PlainLife::new(rule, Surface::PLANE, false, cells);
    life.advance(generations);
    life.blocks()
}

/// Random rule tables of a few states, each after its rule string. Their lines are likely to match.
pub fn tables() -> impl Strategy<Value = String> {
    let kinds = [
        ("Moore", 8, "rotate4"),
        ("vonNeumann", 4, "permute"),
        ("hexagonal", 6, "rotate6"),
        ("oneDimensional", 2, "none"),
    ];
    let line = (prop::collection::vec(0..9_usize, 9), 0..256_usize);
    (prop::sample::select(kinds.to_vec()), 2..6_usize, prop::collection::vec(line, 1..30)).prop_map(|(kind, states, lines)| {
        let (neighbourhood, neighbours, symmetry) = kind;
        let mut text = format!("Random\n@RULE Random\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n");
        let all: Vec<_> = (0..states).map(|state| state.to_string()).collect();
        text.extend((0..=neighbours).map(|place| format!("var any{place}={{{}}}\n", all.join(","))));
        text += &"0,".repeat(neighbours + 1);
        text += "0\n";
        for (entries, next) in lines {
            let entry = |place: usize| all.get(entries[place]).filter(|_| place < 4).cloned().unwrap_or(format!("any{place}")) + ",";
            text += &format!("{}{}\n", (0..=neighbours).map(entry).collect::<String>(), next % states);
        }
        text
    })
}
