//! Whole runs: their statistics, their repeating on both engines, and their saved states.

use rayon::prelude::*;

use super::*;
use crate::{
    models::wator::cycle::{NoCycle, PopulationCycle},
    sim::{
        Age, Damage, Dice, ModelError, Record, State,
        testing::{hash_after, settings},
    },
};

/// Means over seeds of the default sea: the percentages of tuna and sharks from tick 500 to 2,000, the
/// period and the lag.
fn figures(order: &str, seeds: u64) -> [f64; 4] {
    let one_run = |seed| {
        let (mut sea, mut record) = (start(&WATOR, &format!("order={order}"), seed), Record::default());
        for _ in 0..=2000 {
            record.push(sea.tick(), &sea.census());
            run(&mut sea, 1);
        }
        let percentage =
            |series| (500..=2000).map(|row| record.value(row, series)).sum::<f64>() / 1501.0 / 100.0;
        let PopulationCycle { period, lag } = PopulationCycle::of(&record).unwrap();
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
fn a_seed_gives_the_released_run_and_the_released_bytes() {
    for engine in ENGINES {
        let sea = |order| start(&WATOR, &format!("size=50x40 order={order} engine={engine}"), 1);
        assert_eq!(ORDERS.map(|order| hash_after(sea(order), 100)), [3841893042, 3759204443, 1332857502]);
    }
}

#[track_caller]
fn assert_engines_agree(changes: &str, ticks: u32) {
    let [entities, arrays] =
        ENGINES.map(|engine| hash_after(start(&WATOR, &format!("{changes} engine={engine}"), 1), ticks));
    assert_eq!(entities, arrays, "{changes}");
}

#[test]
fn the_engines_agree_through_edits_and_handovers() {
    testing::engines_agree(&WATOR, any_sea(12));
}

#[test]
fn the_engines_agree_on_every_tiny_sea() {
    for (width, height) in (1..=4).flat_map(|width| (1..=4).map(move |height| (width, height))) {
        for order in ORDERS {
            for fish in ["tuna=50% sharks=25%", "tuna=1 sharks=0", "tuna=0 sharks=1"] {
                assert_engines_agree(&format!("size={width}x{height} {fish} order={order}"), 12);
            }
        }
    }
}

#[test]
fn the_engines_agree_where_batches_are_long_and_squares_are_fetched_ahead() {
    for (size, order) in ["257x211", "65536x1", "2x30000"].into_iter().zip(ORDERS) {
        assert_engines_agree(&format!("size={size} order={order}"), 3);
    }
}

#[test]
fn age_stops_at_its_limit_on_both_engines() {
    for engine in ENGINES {
        let mut sea = sea_with(&format!("engine={engine}"), 0, "t");
        let fish = Fish { age: Age(u32::MAX - 1), ..sea.fish(at(0, 0)) };
        sea::remove(sea.0.world_mut(), None, at(0, 0));
        sea::insert(sea.0.world_mut(), at(0, 0), fish);
        run(&mut sea.0, 3);
        assert_eq!(sea.fish(at(0, 0)).age, Age(u32::MAX));
    }
}

#[test]
fn any_stepping_equals_ticks() {
    testing::any_stepping_equals_ticks(&WATOR, any_sea(7));
}

#[test]
fn a_damaged_state_never_panics() {
    for engine in ENGINES {
        testing::damage_never_panics(&WATOR, &format!("size=5x4 tuna=8 sharks=4 engine={engine}"));
    }
}

#[test]
fn a_state_of_another_size_is_refused() {
    let state = start(&WATOR, "size=5x4", 1).state().unwrap();
    let restored = Simulation::restore(&State { settings: settings(&WATOR, "size=9x9"), ..state });
    assert_eq!(restored.err(), Some(ModelError::damaged(Damage::WrongSize)));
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
        let cycle = PopulationCycle::of(&record(0..5000, waves(period, lag))).unwrap();
        assert!(
            (cycle.period / period - 1.0).abs() < 0.01 && (cycle.lag / lag - 1.0).abs() < 0.03,
            "{cycle:?}"
        );
    }
}

#[test]
fn no_cycle_is_claimed_where_none_shows() {
    assert_eq!(PopulationCycle::of(&Record::default()), Err(NoCycle::TooSoon));
    assert_eq!(PopulationCycle::of(&record(0..40, waves(30.0, 8.0))), Err(NoCycle::TooSoon));
    assert_eq!(PopulationCycle::of(&record((0..9000).step_by(25), waves(30.0, 8.0))), Err(NoCycle::TooSoon));
    assert_eq!(PopulationCycle::of(&record(0..500, |_| [7.0, 7.0])), Err(NoCycle::Irregular));
    assert_eq!(PopulationCycle::of(&record(0..500, |tick| [tick, 900.0 - tick])), Err(NoCycle::Irregular));
    let mut dice = Dice::new(1);
    for length in (100..3000).step_by(100) {
        let noise = record(0..length, |_| [0; 2].map(|_| dice.below(100) as f64));
        assert_eq!(PopulationCycle::of(&noise), Err(NoCycle::Irregular));
    }
}
