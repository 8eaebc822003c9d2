//! What only HashLife can do: long leaps, far places, and life under a memory cap.

use num_bigint::{BigInt, BigUint};

use super::HashLife;
use crate::{
    grid::{Edges, Point, Rect, Size, Surface, View},
    limits,
    models::life::fast::{
        Advanced, EngineError, LifeEngine, Setup, Tiles,
        tests::history::{advance, blocks_of, setup, soup},
    },
    models::life::pattern::{Blocks, Cells, Tree, TreeBuilder, read},
    sim::Stop,
};

const GUN: &str =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const GLIDER: &str = "bo$2bo$3o!";

fn blocks(runs: &str) -> Blocks {
    read(runs.as_bytes()).unwrap().cells.to_blocks().unwrap().into_owned()
}

fn conway() -> Setup {
    setup("B3/S23", Surface::PLANE)
}

fn world(runs: &str) -> HashLife {
    HashLife::new(&conway(), &blocks(runs).into()).unwrap()
}

fn power(base: u8, exponent: u32) -> BigUint {
    BigUint::from(base).pow(exponent)
}

fn leap(engine: &mut HashLife, generations: BigUint) {
    assert_eq!(engine.advance(&generations, &Stop::default()), Advanced { generations, error: None });
}

fn tree_of(engine: &HashLife) -> Tree {
    let Cells::Tree(tree) = engine.cells() else { panic!("a sparse world comes as a tree") };
    tree
}

/// A square of `level` with a block in every 4×4 cells.
fn field_of_blocks(level: u32) -> HashLife {
    let mut builder = TreeBuilder::default();
    let leaf = builder.leaf(0x0066_6600_0066_6600);
    let root = (4..=level).fold(leaf, |part, level| builder.branch(level, [part; 4]));
    HashLife::new(&conway(), &Cells::Tree(builder.finish(root))).unwrap()
}

#[test]
fn the_gun_has_its_known_populations() {
    for (generations, population) in
        [(30, 41), (3000, 536), (1_000_000, 166_713), (1 << 40, 183_251_938_004_u64)]
    {
        let mut gun = world(GUN);
        advance(&mut gun, generations);
        assert_eq!(gun.population(), population.into());
    }
}

#[test]
fn a_population_passes_128_bits() {
    // The gun adds a glider of five cells every 30 generations.
    let (mut gun, periods) = (world(GUN), power(10, 50));
    leap(&mut gun, &periods * 30_u8);
    assert_eq!(gun.population(), periods * 5_u8 + 36_u8);
}

#[test]
fn a_glider_goes_to_the_depth_limit_on_an_ordinary_stack() {
    let far = || {
        let (mut glider, distance) = (world(GLIDER), power(2, limits::TREE_DEPTH - 8) + power(10, 30));
        leap(&mut glider, &distance * 4_u8);
        let back = -BigInt::from(distance);
        assert_eq!(tree_of(&glider).moved(&back, &back).to_blocks(), Some(blocks(GLIDER)));
        glider.stamp(Point::ORIGIN, &blocks(GLIDER)).unwrap();
        glider.clear(Rect::new(Point::ORIGIN, 2, 9)).unwrap();
        assert_eq!(glider.population(), 7_u8.into());
        let beyond = glider.advance(&power(2, 2 * limits::TREE_DEPTH), &Stop::default());
        assert!(matches!(beyond.error, Some(EngineError::TooDeep { .. })));
        glider.clear(Rect::EVERYWHERE).unwrap();
        assert_eq!(glider.population(), BigUint::ZERO);
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(far).unwrap().join().unwrap();
}

#[test]
fn an_oscillator_outlasts_the_depth_limit() {
    let (mut far, mut near) = (world("2bo4bo$2ob4ob2o$2bo4bo!"), world("2bo4bo$2ob4ob2o$2bo4bo!"));
    leap(&mut far, power(15, 2000) + 7_u8);
    advance(&mut near, 7);
    assert_eq!(blocks_of(&far), blocks_of(&near));
}

#[test]
fn a_torus_that_repeats_is_leapt() {
    let setup = setup("B3/S23", Surface::bounded(Size::new(10, 10), Edges::Torus));
    let mut glider = HashLife::new(&setup, &blocks(GLIDER).into()).unwrap();
    leap(&mut glider, power(10, 40));
    assert_eq!(blocks_of(&glider), blocks(GLIDER));
}

#[test]
fn cells_are_edited_and_drawn_past_64_bits() {
    let (mut engine, at) = (world("o!"), Point::new(-(1 << 110) - 3, (1 << 90) + 63));
    engine.stamp(at, &blocks(GLIDER)).unwrap();
    advance(&mut engine, 4);
    let rect = Rect::new(at + Point::new(1, 1), 3, 3);
    assert_eq!((engine.bounds(), engine.copy(rect)), (Some(rect), Ok(blocks(GLIDER))));
    let mut raster = [0; 9];
    engine.draw(View::covering(rect, 0), &mut raster);
    assert_eq!(raster, [0, 1, 0, 0, 0, 1, 1, 1, 1]);
}

#[test]
fn cells_past_every_view_are_never_left_out_of_a_copy() {
    for (east, south) in [(1, 1), (-1, 0), (0, -1), (1, -1)] {
        let [east, south] = [east, south].map(|sign| BigInt::from(sign) << 700_u32);
        let far = Cells::Tree(Tree::from_blocks(&blocks(GLIDER)).moved(&east, &south));
        assert_eq!(
            HashLife::new(&conway(), &far).unwrap().cells_for_tiles().err(),
            Some(EngineError::TooLargeToCopy)
        );
    }
}

#[test]
fn a_vast_world_is_drawn_and_edited_without_visiting_its_cells() {
    let mut field = field_of_blocks(52);
    advance(&mut field, 1000);
    let mut raster = [0; 16];
    field.draw(View { corner: Point::ORIGIN, width: 4, height: 4, shrink: 45 }, &mut raster);
    assert_eq!(raster, [64; 16]);
    field.clear(Rect::new(Point::new(4, 5), 1 << 50, 1 << 50)).unwrap();
    assert_eq!(field.population(), power(2, 102) - power(2, 98));
    assert!(field.copy(Rect::new(Point::new(-1 << 40, 0), 1 << 40, 1 << 40)).is_err());
}

#[test]
fn the_first_row_of_a_shrunk_view_is_not_lost() {
    let mut raster = [0];
    world("3o!").draw(View::covering(Rect::new(Point::ORIGIN, 3, 1), 20), &mut raster);
    assert_eq!(raster, [1]);
}

#[test]
fn collecting_in_the_middle_of_a_leap_changes_no_cell() {
    let start = Cells::Blocks(soup(&conway(), Rect::new(Point::ORIGIN, 100, 100), 1));
    let mut cramped = HashLife::new(&Setup { memory: 100_000, ..conway() }, &start).unwrap();
    let mut tiles = Tiles::new(&conway(), &start).unwrap();
    advance(&mut cramped, 3001);
    advance(&mut tiles, 3001);
    assert!(cramped.bytes() <= 100_000);
    assert!(blocks_of(&cramped) == blocks_of(&tiles));
}

#[test]
fn a_world_that_outgrows_its_memory_is_left_whole() {
    let setup = Setup { memory: 100_000, ..setup("B2/S", Surface::PLANE) };
    let start = Cells::Blocks(soup(&setup, Rect::new(Point::ORIGIN, 20, 20), 1));
    let mut engine = HashLife::new(&setup, &start).unwrap();
    let advanced = engine.advance(&power(2, 100), &Stop::default());
    assert_eq!(advanced.error, Some(EngineError::out_of_memory(100_000)));
    let mut tiles = Tiles::new(&Setup { memory: 1 << 30, ..setup }, &start).unwrap();
    advance(&mut tiles, advanced.generations.try_into().unwrap());
    assert!(blocks_of(&engine) == blocks_of(&tiles));
}

#[test]
fn a_stop_ends_an_endless_advance() {
    let setup = setup("B2/S", Surface::PLANE);
    let mut engine =
        HashLife::new(&setup, &soup(&setup, Rect::new(Point::ORIGIN, 20, 20), 1).into()).unwrap();
    let stop = Stop::default();
    let advanced = std::thread::scope(|scope| {
        scope.spawn(|| stop.request());
        engine.advance(&power(2, 100), &stop)
    });
    assert!(advanced.error.is_none() && advanced.generations < power(2, 100));
}

#[test]
fn what_was_learnt_outlives_a_change_of_step() {
    let mut gun = world(GUN);
    let mut replay = |steps: [u64; 3]| {
        gun.clear(Rect::EVERYWHERE).unwrap();
        gun.stamp(Point::ORIGIN, &blocks(GUN)).unwrap();
        let before = gun.work();
        steps.into_iter().for_each(|step| advance(&mut gun, step));
        gun.work() - before
    };
    let works = [(); 4].map(|()| replay([1000, 1, 77]));
    assert!(works[3] * 20 < works[0], "{works:?}");
}

#[test]
fn larger_than_life_and_rules_that_alternate_are_refused() {
    for rule in ["R2,C2,S5-8,B6-7,NM", "B03/S23"] {
        let refusal = HashLife::new(&setup(rule, Surface::PLANE), &Cells::default()).err().unwrap();
        assert!(refusal.to_string().contains("set `engine` to `auto`"));
    }
}
