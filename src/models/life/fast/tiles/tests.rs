//! What is particular to this engine: instruction sets, sparse and dense worlds, sleep, threads, limits.

use proptest::prelude::*;

use super::{dense::Dense, *};
use crate::models::life::pattern::testing::seeded;
use crate::{
    grid::{Edges, Size, Surface},
    models::life::fast::HashLife,
    models::life::fast::tests::{
        history::{
            HistoryStep, advance, blocks_of, boards, counting_rules, edges, histories, oracle, rules, setup,
            soup,
        },
        levels,
    },
};

const GLIDER: [(i64, i64, u8); 5] = [(1, 0, 1), (2, 1, 1), (0, 2, 1), (1, 2, 1), (2, 2, 1)];
const BLINKER: [(i64, i64, u8); 3] = [(-1, 0, 1), (0, 0, 1), (1, 0, 1)];

fn on_every_level(setup: &Setup, cells: &Cells) -> Vec<Box<dyn LifeEngine>> {
    levels().into_iter().map(|level| Box::new(Tiles::with_level(level, setup, cells).unwrap()) as _).collect()
}

fn tiles(setup: &Setup, cells: impl IntoIterator<Item = (i64, i64, u8)>) -> Tiles {
    Tiles::new(setup, &Cells::Blocks(cells.into_iter().collect())).unwrap()
}

fn torus(width: u32, height: u32) -> Surface {
    Surface::bounded(Size::new(width, height), Edges::Torus)
}

fn is_dense(tiles: &Tiles) -> bool {
    matches!(tiles.storage, TileStorage::Dense(_))
}

fn in_slabs(setup: &Setup, cells: &Cells, slabs: usize) -> Tiles {
    let mut engine = tiles(setup, []);
    engine.storage = TileStorage::Dense(Dense::in_slabs(engine.level, engine.lattice, slabs));
    engine.stamp(Point::ORIGIN, &cells.to_blocks().unwrap()).unwrap();
    engine
}

/// In a frame, however few the cells are.
fn in_a_frame(setup: &Setup, cells: &Cells) -> Tiles {
    let mut engine = Tiles::new(setup, cells).unwrap();
    let frame = engine.frame_around(engine.bounds().unwrap_or(Rect::at(Point::ORIGIN))).unwrap();
    engine.move_to_dense(Dense::new(engine.level, engine.lattice, frame, setup.memory).unwrap());
    engine
}

fn dense_boards(heights: std::ops::Range<u32>) -> impl Strategy<Value = Surface> {
    (32..135_u32, heights, edges())
        .prop_map(|(width, height, edges)| Surface::bounded(Size::new(width, height), edges))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_instruction_set_agrees_with_the_oracle(history in histories(rules(), boards())) {
        history.check(on_every_level);
    }

    #[test]
    fn dense_boards_agree_with_the_oracle(mut history in histories(counting_rules(), dense_boards(64..82))) {
        history.start.0 = history.setup.board.rect();
        history.check(|setup, cells| {
            assert!(is_dense(&Tiles::new(setup, cells).unwrap()));
            on_every_level(setup, cells)
        });
    }

    #[test]
    fn slabs_that_advance_in_bursts_agree_with_the_oracle(
        mut history in histories(counting_rules(), dense_boards(113..150)),
    ) {
        history.start.0 = history.setup.board.rect();
        // With seven, a slab is shorter than its ghosts, and the last may be wholly past the end of the last band.
        history.check(|setup, cells| [2, 3, 7].map(|slabs| Box::new(in_slabs(setup, cells, slabs)) as _).into());
    }

    #[test]
    fn frames_agree_with_the_oracle(history in histories(counting_rules(), Just(Surface::PLANE))) {
        history.check(|setup, cells| vec![Box::new(in_a_frame(setup, cells))]);
    }

    #[test]
    fn sleeping_ash_wakes_for_what_reaches_it(mut history in histories(Just("Life".parse().unwrap()), boards())) {
        for event in &mut history.events {
            if let HistoryStep::Advance(generations @ 12..) = event {
                *generations *= 15;
            }
        }
        history.check(|setup, cells| vec![Box::new(Tiles::new(setup, cells).unwrap())]);
    }

    #[test]
    fn a_fingerprint_depends_on_the_cells_alone(history in histories(rules(), boards())) {
        let mut running = tiles(&history.setup, soup(&history.setup, history.start.0, history.start.1).iter());
        let mut before = (running.fingerprint(), blocks_of(&running));
        for _ in 0..12 {
            advance(&mut running, 3);
            let now = (running.fingerprint(), blocks_of(&running));
            prop_assert_eq!(now.0, tiles(&history.setup, now.1.iter()).fingerprint());
            prop_assert_eq!(now.0 == before.0, now.1 == before.1);
            before = now;
        }
    }
}

#[test]
fn a_board_is_dense_only_while_it_is_busy() {
    let setup = setup("Life", torus(224, 160));
    let start = soup(&setup, setup.board.rect(), 1);
    let (mut engine, mut oracle) = (tiles(&setup, GLIDER), oracle(&setup, &GLIDER.into_iter().collect()));
    assert!(!is_dense(&engine));

    engine.stamp(Point::ORIGIN, &start).unwrap();
    oracle.stamp(Point::ORIGIN, &start);
    advance(&mut engine, REVIEW + 1);
    oracle.advance(REVIEW + 1);
    assert!(is_dense(&engine));
    let mut sparse = tiles(&setup, []);
    sparse.stamp(Point::ORIGIN, &oracle.blocks()).unwrap();
    assert_eq!(engine.fingerprint(), sparse.fingerprint());

    let most = Rect { left: -70, ..setup.board.rect() };
    for rect in [most, Rect { top: -50, ..setup.board.rect() }] {
        engine.clear(rect).unwrap();
        oracle.clear(rect);
    }
    advance(&mut engine, 2 * REVIEW);
    oracle.advance(2 * REVIEW);
    assert!(!is_dense(&engine));
    assert_eq!(blocks_of(&engine), oracle.blocks());
}

#[test]
fn a_small_board_of_ragged_tiles_stays_dense_for_less() {
    for (side, stays_dense) in [(96, false), (100, true)] {
        let setup = setup("Life", torus(side, side));
        let mut engine = tiles(&setup, GLIDER);
        engine.move_to_dense(Dense::in_slabs(engine.level, engine.lattice, 1));
        engine.stamp(Point::new(-30, 20), &GLIDER.into_iter().collect()).unwrap();
        advance(&mut engine, REVIEW);
        assert_eq!(is_dense(&engine), stays_dense);
    }
}

#[test]
fn a_frame_keeps_ahead_of_cells_that_spread_at_the_speed_of_light() {
    // Under this rule a domino sends a cell on for ever from each of its long sides.
    for domino in [[(0, 0, 1), (1, 0, 1)], [(23, -9, 1), (23, -8, 1)]] {
        let (setup, cells) = (setup("B2/S", Surface::PLANE), domino.into_iter().collect());
        let (mut oracle, mut engine) = (oracle(&setup, &cells), in_a_frame(&setup, &cells.into()));
        advance(&mut engine, REVIEW - 1);
        oracle.advance(REVIEW - 1);
        assert!(is_dense(&engine));
        assert_eq!(blocks_of(&engine), oracle.blocks());
    }
}

#[test]
fn a_soup_on_the_plane_is_framed_while_it_is_busy_and_close() {
    let setup = setup("Life", Surface::PLANE);
    let start = Cells::Blocks(soup(&setup, Rect::new(Point::new(-77, 5), 500, 450), 4));
    let mut framed = Tiles::new(&setup, &start).unwrap();
    let mut hashlife = HashLife::new(&setup, &start).unwrap();
    let mut compare_after = |generations, stamp: Option<Point>| {
        for engine in [&mut framed as &mut dyn LifeEngine, &mut hashlife] {
            stamp.into_iter().for_each(|at| engine.stamp(at, &GLIDER.into_iter().collect()).unwrap());
            advance(engine, generations);
        }
        assert!(blocks_of(&framed) == blocks_of(&hashlife));
        is_dense(&framed)
    };
    assert!(compare_after(5, Some(Point::new(-100, 0))));
    assert!(!compare_after(1, Some(Point::new(-131, 0))));
    assert!(compare_after(2 * REVIEW, None));
    assert!(!compare_after(1500, None));
}

#[test]
fn cells_leave_a_frame_that_would_outgrow_its_share_of_memory() {
    let setup = Setup { memory: 200 << 10, ..setup("B2/S", Surface::PLANE) };
    let cells = soup(&setup, Rect::new(Point::ORIGIN, 9, 9), 1);
    let (mut oracle, mut engine) = (oracle(&setup, &cells), in_a_frame(&setup, &cells.into()));
    advance(&mut engine, REVIEW - 1);
    oracle.advance(REVIEW - 1);
    assert!(!is_dense(&engine));
    assert_eq!(blocks_of(&engine), oracle.blocks());
}

#[test]
fn a_settled_world_leaps_any_distance() {
    let far = BigUint::from(1_u8) << 200_u8;
    for board in [Surface::PLANE, torus(64, 64)] {
        let mut engine = tiles(&setup("Life", board), BLINKER);
        for (generations, width) in [(far.clone(), 3), (&far + 1_u8, 1), (3_u8.into(), 3), (2_u8.into(), 3)] {
            assert_eq!(engine.advance(&generations, &Stop::default()), Advanced { generations, error: None });
            assert_eq!(engine.bounds().unwrap().width(), width);
        }
    }
}

#[test]
fn settled_regions_cost_nothing() {
    let blinkers = (1..500).flat_map(|index| BLINKER.map(|(x, y, state)| (x - 40 * index, y, state)));
    let [alone, among_blinkers] = [vec![], blinkers.collect()].map(|ash: Vec<_>| {
        let mut engine = tiles(&setup("Life", torus(100_000, 100_000)), ash.into_iter().chain(GLIDER));
        advance(&mut engine, 20);
        let before = engine.work();
        advance(&mut engine, 1000);
        engine.work() - before
    });
    assert_eq!(alone, among_blinkers);
}

#[test]
fn a_glider_travels_far_in_little_memory() {
    let mut engine = tiles(&Setup { memory: 16 << 10, ..setup("Life", torus(100_000, 100_000)) }, GLIDER);
    advance(&mut engine, 40_000);
    assert_eq!(engine.bounds(), Some(Rect::new(Point::new(10_000, 10_000), 3, 3)));
}

#[test]
fn growth_stops_at_a_whole_generation_when_memory_runs_out() {
    let setup = Setup { memory: 16 << 10, ..setup("B12/S1", Surface::PLANE) };
    let (mut engine, mut oracle) = (tiles(&setup, GLIDER), oracle(&setup, &GLIDER.into_iter().collect()));
    let Advanced { generations, error } = engine.advance(&1000_u32.into(), &Stop::default());
    assert_eq!(error, Some(EngineError::out_of_memory(setup.memory)));
    oracle.advance(generations.try_into().unwrap());
    assert_eq!(blocks_of(&engine), oracle.blocks());

    let scattered = (0..100).map(|index| (1000 * index, 0, 1)).collect();
    assert_eq!(engine.stamp(Point::ORIGIN, &scattered), Err(EngineError::out_of_memory(setup.memory)));
    assert_eq!(blocks_of(&engine), oracle.blocks());
}

#[test]
fn a_glider_stops_at_the_end_of_the_range() {
    let mut engine = tiles(&setup("Life", Surface::PLANE), []);
    let (glider, end) = (GLIDER.into_iter().collect(), Blocks::RANGE.right);
    assert!(matches!(engine.stamp(Point::new(end - 2, 0), &glider), Err(EngineError::TooFarForTiles)));
    engine.stamp(Point::new(end - 50, 0), &glider).unwrap();
    let advanced = engine.advance(&1000_u32.into(), &Stop::default());
    assert_eq!(advanced.error, Some(EngineError::TooFarForTiles));
    assert_eq!((blocks_of(&engine).population(), engine.bounds().unwrap().right), (5, end));
}

#[test]
fn a_stop_ends_an_advance() {
    let stop = Stop::default();
    stop.request();
    let advanced = tiles(&setup("Life", Surface::PLANE), GLIDER).advance(&u64::MAX.into(), &stop);
    assert_eq!(advanced, Advanced { generations: BigUint::ZERO, error: None });
}

#[test]
fn threads_change_no_cell() {
    let piece = soup(&setup("Life", Surface::PLANE), Rect::new(Point::ORIGIN, 190, 190), 2);
    let mut whole = tiles(&setup("Life", Surface::PLANE), []);
    for point in Rect::new(Point::new(-8, -8), 16, 16).points() {
        whole.stamp(Point::new(191 * point.x, 191 * point.y), &piece).unwrap();
    }
    // The vast torus is held sparse and the others dense, and nothing reaches an edge.
    let (vast, close) = (torus(100_000, 100_000), torus(3100, 3100));
    let runs = [(vast, 1), (vast, 3), (close, 1), (close, 3), (Surface::PLANE, 3)];
    let ends = runs.map(|(board, threads)| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut engine = pool.install(|| Tiles::new(&setup("Life", board), &whole.cells()).unwrap());
        pool.install(|| advance(&mut engine, 12));
        (engine.population(), blocks_of(&engine))
    });
    assert!(ends.iter().all(|end| *end == ends[0]));
}
