//! The figures of a separate implementation, which `docs/reef.md` lists.

use rayon::prelude::*;

use super::*;

const EVOLVING: &str = "tuna.mutation=0.5 tuna.spread=30";
const SEEDS: u64 = 2;

fn food_chain(changes: &str, seed: u64) -> Simulation {
    start(&REEF, &format!("{CHAIN} tuna.start=1500 sharks.start=300 {changes}"), seed)
}

/// The mean of each column over some ticks, and then over the seeds.
fn means(changes: &str, ticks: std::ops::RangeInclusive<u32>) -> Vec<f64> {
    let readings = |seed| {
        let mut reef = food_chain(changes, seed);
        run(&mut reef, ticks.start() - 1);
        ticks.clone().map(move |_| {
            run(&mut reef, 1);
            reef.readings()
        })
    };
    let rows: Vec<_> = (0..SEEDS).into_par_iter().flat_map_iter(readings).collect();
    let mean = |column: usize| rows.iter().filter_map(|row| row[column]).sum::<f64>() / rows.len() as f64;
    (0..rows[0].len()).map(mean).collect()
}

/// Each expected figure is a mean of 12 seeds and the deviation between them. Four standard errors are allowed.
#[track_caller]
fn assert_near(figures: &[f64], expected: &[(f64, f64)]) {
    let errors = 4.0 * (1.0 / SEEDS as f64 + 1.0 / 12.0).sqrt();
    let is_near =
        |(figure, (mean, deviation)): (&f64, &(f64, f64))| (figure - mean).abs() <= errors * deviation;
    assert!(figures.iter().zip(expected).all(is_near), "{figures:.1?} is not near {expected:?}");
}

/// Tuna, sharks, plankton, and the tuna's speed and shade.
#[track_caller]
fn assert_lesson(changes: &str, expected: [(f64, f64); 5]) {
    assert_near(&means(changes, 500..=1000), &expected);
}

#[test]
fn the_food_chain() {
    assert_lesson("", [(1057.0, 14.0), (854.0, 9.0), (6593.0, 34.0), (50.0, 0.0), (70.0, 0.0)]);
}

#[test]
fn without_the_top_the_bottom_is_grazed_down() {
    assert_lesson("sharks.start=0", [(3127.0, 7.0), (0.0, 0.0), (2904.0, 9.0), (50.0, 0.0), (70.0, 0.0)]);
}

#[test]
fn fishing_both_helps_the_prey() {
    let expected = [(1296.0, 12.0), (635.0, 8.0), (5913.0, 21.0), (50.0, 0.0), (70.0, 0.0)];
    assert_lesson("tuna.fishing=0.01 sharks.fishing=0.01", expected);
}

#[test]
fn hunted_fish_come_to_match_the_water_and_grow_faster() {
    assert_lesson(EVOLVING, [(1686.0, 20.0), (604.0, 33.0), (4278.0, 55.0), (77.1, 1.0), (30.6, 1.1)]);
    assert_near(&means(EVOLVING, 200..=200)[3..], &[(73.3, 1.7), (40.3, 1.2)]);
}

#[test]
fn unhunted_fish_keep_their_shade_and_slow_down() {
    let expected = [(8019.0, 90.0), (0.0, 0.0), (1440.0, 27.0), (7.0, 0.3), (67.7, 2.4)];
    assert_lesson(&format!("{EVOLVING} sharks.start=0"), expected);
}

/// These figures have no published deviation, so each is given one of 2%.
#[test]
fn a_fourth_level() {
    let orcas = "species=tuna,sharks,orcas orcas.start=60 orcas.eats=sharks orcas.meal=3000 orcas.upkeep=0 \
                 orcas.breeds_at=9000";
    assert_near(&means(orcas, 500..=1000), &[2340.0, 320.0, 410.0, 4100.0].map(|mean| (mean, mean / 50.0)));
}

#[test]
fn rock_paper_and_scissors_all_last() {
    let mut changes = "regrow=0 species=a,b,c".to_owned();
    for (name, prey) in [("a", "b"), ("b", "c"), ("c", "a")] {
        let settings = " #.start=2000 #.meal=3000 #.upkeep=0 #.breeds_at=2000 #.speed=5 #.shade=100 #.eats=";
        changes += &(settings.replace('#', name) + prey);
    }
    assert_near(&means(&changes, 500..=1000), &[(3130.0, 3130.0 / 50.0); 3]);
}

#[test]
fn by_drift_the_rarer_takes_over_in_one_run_of_four() {
    let does_the_rarer_win = |seed| {
        let mut reef = start(
            &REEF,
            "size=14x14 species=a,b a.start=10 b.start=30 a.eats=plankton b.eats=plankton",
            seed,
        );
        (0..100).find_map(|_| {
            run(&mut reef, 25);
            reef.settled().map(|_| counts(&reef)[0] > 0)
        })
    };
    let decided: Vec<bool> = (0..120).into_par_iter().filter_map(does_the_rarer_win).collect();
    assert!(decided.len() >= 110);
    assert_chance(decided.iter().filter(|&&wins| wins).count(), decided.len(), 0.25);
}
