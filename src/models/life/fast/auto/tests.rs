//! Which engine `auto` chooses. Work is counted and not timed, so the choices repeat.

use num_bigint::{BigInt, BigUint};

use super::{ActiveEngine, Auto, tiles_rate};
use crate::{
    grid::{Edges, Point, Rect, Size, Surface},
    models::life::fast::{
        Advanced, EngineError, HashLife, LifeEngine, Setup, Tiles,
        tests::history::{advance, blocks_of, setup, soup},
    },
    models::life::pattern::{Blocks, Cells, Tree, read},
    sim::Stop,
};

const GUN: &str =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const GLIDER: &str = "bo$2bo$3o!";

fn cells(runs: &str) -> Cells {
    read(runs.as_bytes()).unwrap().cells
}

fn conway() -> Setup {
    setup("B3/S23", Surface::PLANE)
}

fn square_soup(setup: &Setup, side: i128) -> Blocks {
    soup(setup, Rect::new(Point::new(-side / 2, -side / 2), side, side), 3)
}

#[test]
fn a_gun_leaps_in_hashlife() {
    let mut auto = Auto::new(&conway(), &cells(GUN)).unwrap();
    assert_eq!(auto.name(), "tiles");
    advance(&mut auto, 1 << 40);
    assert_eq!((auto.name(), auto.population()), ("hashlife", 183_251_938_004_u64.into()));
}

#[test]
fn many_medium_advances_find_hashlife_too() {
    let mut auto = Auto::new(&conway(), &cells(GUN)).unwrap();
    (0..1000).for_each(|_| advance(&mut auto, 1000));
    assert_eq!((auto.name(), auto.population()), ("hashlife", 166_713_u32.into()));
}

#[test]
fn a_world_that_costs_tiles_nothing_still_ends_a_vast_advance() {
    for (runs, population) in [("2o$2o!", 4_u8), ("3o!", 3), (GLIDER, 5), ("o!", 0)] {
        let (mut auto, generations) =
            (Auto::new(&conway(), &cells(runs)).unwrap(), BigUint::from(3_u8).pow(200));
        assert_eq!(auto.advance(&generations, &Stop::default()), Advanced { generations, error: None });
        assert_eq!(auto.population(), population.into());
    }
}

#[test]
fn a_young_soup_stays_in_tiles() {
    let mut auto = Auto::new(&conway(), &square_soup(&conway(), 256).into()).unwrap();
    advance(&mut auto, 1000);
    assert_eq!(auto.name(), "tiles");
}

#[test]
fn an_old_soup_ends_in_hashlife_with_the_same_cells() {
    let start = Cells::Blocks(square_soup(&conway(), 100));
    let (mut auto, mut hashlife) =
        (Auto::new(&conway(), &start).unwrap(), HashLife::new(&conway(), &start).unwrap());
    advance(&mut auto, 1_000_000_000_000);
    advance(&mut hashlife, 1_000_000_000_000);
    assert_eq!(auto.name(), "hashlife");
    assert!(blocks_of(&auto) == blocks_of(&hashlife));
}

#[test]
fn a_soup_that_comes_as_a_tree_moves_to_tiles() {
    let start = square_soup(&conway(), 1100);
    let mut auto = Auto::new(&conway(), &Cells::Tree(Tree::from_blocks(&start))).unwrap();
    let mut tiles = Tiles::new(&conway(), &start.into()).unwrap();
    assert_eq!(auto.name(), "hashlife");
    (0..30).for_each(|_| advance(&mut auto, 1));
    advance(&mut tiles, 30);
    assert_eq!(auto.name(), "tiles");
    assert!(blocks_of(&auto) == blocks_of(&tiles));
}

#[test]
fn a_periodic_board_skips_whole_periods() {
    for rule in ["B3/S23", "B0123478/S01234678"] {
        // The glider is back after 4 × 20 × 21 generations.
        let setup = setup(rule, Surface::bounded(Size::new(20, 21), Edges::Torus));
        let (mut auto, mut tiles) =
            (Auto::new(&setup, &cells(GLIDER)).unwrap(), Tiles::new(&setup, &cells(GLIDER)).unwrap());
        let generations = BigUint::from(10_u8).pow(30);
        advance(&mut tiles, (&generations % 1680_u32).try_into().unwrap());
        assert_eq!(auto.advance(&generations, &Stop::default()), Advanced { generations, error: None });
        assert_eq!(blocks_of(&auto), blocks_of(&tiles));
    }
}

#[test]
fn a_stamp_beyond_the_range_of_tiles_moves_to_hashlife() {
    let mut auto = Auto::new(&conway(), &cells(GLIDER)).unwrap();
    auto.stamp(Point::new(1 << 100, 0), &cells(GLIDER).to_blocks().unwrap()).unwrap();
    advance(&mut auto, 4000);
    assert_eq!((auto.name(), auto.bounds().unwrap().right), ("hashlife", (1 << 100) + 1003));
}

#[test]
fn growth_that_fits_neither_engine_ends_in_an_error() {
    let setup = Setup { memory: 200_000, ..setup("B2/S", Surface::PLANE) };
    let mut auto = Auto::new(&setup, &square_soup(&setup, 16).into()).unwrap();
    let advanced = auto.advance(&1_000_000_u32.into(), &Stop::default());
    assert_eq!(advanced.error, Some(EngineError::out_of_memory(200_000)));
    assert_eq!(auto.cells().population(), auto.population());
}

#[test]
fn a_few_steps_in_a_deep_tree_cost_little() {
    let glider = cells(GLIDER).to_blocks().unwrap().into_owned();
    for (depth, generations) in [(70, 4), (700, 8), (1998, 4), (2000, 40)] {
        let far: BigInt = BigInt::from(1) << depth;
        let start = Cells::Tree(Tree::from_blocks(&glider).moved(&far, &far));
        let mut auto = Auto::new(&conway(), &start).unwrap();
        advance(&mut auto, generations);
        let (ActiveEngine::HashLife(hashlife), Cells::Tree(end)) = (&auto.active, auto.cells()) else {
            panic!("only a tree holds cells so far out")
        };
        let back: BigInt = -(far + generations / 4);
        assert_eq!(end.moved(&back, &back).to_blocks().as_ref(), Some(&glider));
        assert!(hashlife.work() < 100_000_000, "{}", hashlife.work());
    }
}

#[test]
fn tiles_are_judged_by_the_cells_that_change() {
    // The field is held dense when it is close, and sparse when it is not.
    for spacing in [16, 200] {
        let field = Rect::new(Point::ORIGIN, 40, 40)
            .points()
            .map(|at| (at.x as i64 * spacing, at.y as i64 * spacing));
        let blinkers: Blocks = field.flat_map(|(x, y)| [0, 1, 2].map(|east| (x + east, y, 1))).collect();
        let rate = tiles_rate(&conway(), &blinkers.into(), &Stop::default()).unwrap();
        assert!(rate < 100.0, "{rate}");
    }
}
