//! Whole runs: their statistics, their repeating, and their snapshots.

use rayon::prelude::*;

use super::*;
use crate::{
    grid::{Point, Rect},
    models::wator::cycle::{Cycle, NoCycle},
    sim::{
        Chance, Edit, Energy, Gestation, Record, Snapshot,
        trials::{counts, found, hash_after, run, settings},
    },
};

/// Means over seeds of the default sea: the percentages of tuna and sharks from tick 500 to 2,000, the
/// period and the lag.
fn figures(order: &str, seeds: u64) -> [f64; 4] {
    let one_run = |seed| {
        let (mut sea, mut record) = (found(&WaTor, &format!("order={order}"), seed), Record::default());
        for _ in 0..=2000 {
            record.push(sea.tick(), &sea.census());
            run(&mut sea, 1);
        }
        let percentage =
            |series| (500..=2000).map(|row| record.value(row, series)).sum::<f64>() / 1501.0 / 100.0;
        let Cycle { period, lag } = Cycle::of(&record).unwrap();
        [percentage(0), percentage(1), period, lag]
    };
    let runs: Vec<[f64; 4]> = (0..seeds).into_par_iter().map(one_run).collect();
    std::array::from_fn(|figure| runs.iter().map(|run| run[figure]).sum::<f64>() / seeds as f64)
}

/// The expected figures come from a separate implementation.
#[track_caller]
fn assert_near(figures: [f64; 4], expected: [f64; 4], tolerances: [f64; 4]) {
    let near = (0..4).all(|figure| (figures[figure] - expected[figure]).abs() <= tolerances[figure]);
    assert!(near, "{figures:.2?} is not within {tolerances:?} of {expected:?}");
}

#[test]
fn the_random_order_gives_the_known_figures() {
    assert_near(figures("random", 8), [37.90, 14.10, 29.6, 8.7], [0.25, 0.09, 1.0, 0.5]);
}

// The shares below may be off by four combined standard errors, of 3 seeds here and 20 there.

#[test]
fn the_shuffled_order_gives_the_known_figures() {
    assert_near(figures("shuffled", 3), [41.50, 12.09, 32.4, 9.3], [0.54, 0.15, 1.5, 0.7]);
}

#[test]
fn the_tuna_first_order_gives_the_known_figures() {
    assert_near(figures("tuna-first", 3), [37.97, 12.48, 30.9, 9.0], [0.40, 0.10, 1.5, 0.7]);
}

#[test]
fn a_seed_gives_the_same_run_for_ever() {
    let hashes = ORDERS.map(|order| hash_after(found(&WaTor, &format!("size=50x40 order={order}"), 1), 100));
    assert_eq!(hashes, [3841893042, 3759204443, 1332857502]);
}

#[test]
fn any_stepping_equals_ticks() {
    trials::any_stepping_equals_ticks(&WaTor, any_sea(7));
}

#[test]
fn edits_keep_the_sea_whole() {
    trials::edits_keep_the_world_whole(&WaTor, any_sea(10));
}

#[test]
fn a_damaged_snapshot_never_panics() {
    trials::damage_never_panics(&WaTor, "size=5x4 tuna=8 sharks=4");
}

#[test]
fn a_snapshot_of_another_size_is_refused() {
    let snapshot = found(&WaTor, "size=5x4", 1).snapshot().unwrap();
    assert!(Simulation::restore(&Snapshot { settings: settings(&WaTor, "size=9x9"), ..snapshot }).is_err());
}

#[test]
fn dead_fish_are_reused_so_entities_do_not_pile_up() {
    let (mut sea, mut peaks) = (found(&WaTor, "size=40x40", 1), [0; 2]);
    for _ in 0..500 {
        run(&mut sea, 1);
        peaks = std::array::from_fn(|species| counts(&sea)[species].max(peaks[species]));
    }
    let entities = sea.world().query::<&Species>().iter(sea.world()).count() as u64;
    // A count may peak a little higher in the middle of a tick than at the end of any.
    assert!(peaks[1] > 0 && entities < (peaks[0] + peaks[1]) * 11 / 10, "{entities} for {peaks:?}");
}

#[test]
fn the_brush_needs_room_and_rubs_out_only_its_species() {
    let mut sea = sea("tS..");
    let squares: Vec<Point> = (-1..3).map(|x| Point::new(x, 0)).collect();
    sea.0.edit(&Edit::Add { species: 1, squares: squares.clone() }).unwrap();
    assert_eq!(sea.picture(), "tSS.");
    sea.0.edit(&Edit::Remove { species: Some(1), squares: squares.clone() }).unwrap();
    assert_eq!(sea.picture(), "t...");
    sea.0.edit(&Edit::Remove { species: None, squares }).unwrap();
    assert_eq!(sea.picture(), "....");
}

#[test]
fn a_rectangle_is_kept_cleared_or_founded_anew() {
    let mut sea = found(&WaTor, "size=20x20", 1);
    let (west, east) = (Rect::new(Point::ORIGIN, 10, 20), Rect::new(Point::new(10, -5), 99, 99));
    sea.edit(&Edit::Clear(west)).unwrap();
    sea.edit(&Edit::Fill { rect: east, density: Chance::HALF }).unwrap();
    assert_eq!(counts(&sea), [60, 20]);
    sea.edit(&Edit::Keep(west)).unwrap();
    assert_eq!(counts(&sea), [0, 0]);
    sea.edit(&Edit::Fill { rect: Rect::EVERYWHERE, density: Chance::HALF }).unwrap();
    assert_eq!(counts(&sea), [120, 40]);
}

#[test]
fn shapes_are_refused() {
    let error =
        sea("..").0.edit(&Edit::Scatter { shapes: Vec::new(), within: Rect::EVERYWHERE }).unwrap_err();
    assert!(error.0.contains("use the brush"), "{error}");
}

#[test]
fn a_lowered_setting_holds_at_once() {
    let mut sea = sea("S.");
    for key in ["shark_energy", "shark_gestation"] {
        sea.0.edit(&Edit::Set { key: key.to_owned(), value: "2".to_owned() }).unwrap();
    }
    let shark = sea.fish(at(0, 0));
    assert_eq!((shark.energy, shark.gestation), (Some(Energy(2)), Gestation(2)));
}

fn record(ticks: impl Iterator<Item = u32>, mut counts: impl FnMut(f64) -> [f64; 2]) -> Record {
    let mut record = Record::default();
    ticks.for_each(|tick| record.push(&tick.into(), &counts(tick.into()).map(|count| (count as u64).into())));
    record
}

fn waves(period: f64, lag: f64) -> impl Fn(f64) -> [f64; 2] {
    move |tick| [tick, tick - lag].map(|tick| 1000.0 + 500.0 * (std::f64::consts::TAU * tick / period).sin())
}

#[test]
fn the_period_and_lag_of_known_waves_are_recovered() {
    for (period, lag) in [(12.5, 3.0), (29.6, 8.7), (310.0, 70.0)] {
        let cycle = Cycle::of(&record(0..5000, waves(period, lag))).unwrap();
        assert!(
            (cycle.period / period - 1.0).abs() < 0.01 && (cycle.lag / lag - 1.0).abs() < 0.03,
            "{cycle:?}"
        );
    }
}

#[test]
fn no_cycle_is_claimed_where_none_shows() {
    assert_eq!(Cycle::of(&Record::default()), Err(NoCycle::TooSoon));
    assert_eq!(Cycle::of(&record(0..40, waves(30.0, 8.0))), Err(NoCycle::TooSoon));
    assert_eq!(Cycle::of(&record((0..9000).step_by(25), waves(30.0, 8.0))), Err(NoCycle::TooSoon));
    assert_eq!(Cycle::of(&record(0..500, |_| [7.0, 7.0])), Err(NoCycle::Irregular));
    assert_eq!(Cycle::of(&record(0..500, |tick| [tick, 900.0 - tick])), Err(NoCycle::Irregular));
    let mut dice = Dice::new(1);
    for length in (100..3000).step_by(100) {
        let noise = record(0..length, |_| [0; 2].map(|_| dice.below(100) as f64));
        assert_eq!(Cycle::of(&noise), Err(NoCycle::Irregular));
    }
}
