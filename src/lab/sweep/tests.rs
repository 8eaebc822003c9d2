//! The order of a sweep's runs, and what it makes of them.

use std::num::NonZeroU64;

use super::*;
use crate::{
    lab::{Error, Pace, Run, open_name},
    sim::{Stop, approximate},
};

fn soups(runs: usize, varied: &[(&str, &str)]) -> Result<Sweep, Error> {
    let mut scenario = open_name("soup").unwrap().unwrap();
    scenario.set("size", "8x8").unwrap();
    Sweep::new(scenario, 40, runs, 100, varied)
}

fn rows(sweep: &Sweep) -> Vec<Row> {
    let mut rows = Vec::new();
    sweep
        .execute(0..sweep.len(), &Stop::default(), |row| {
            rows.push(row);
            Ok(())
        })
        .unwrap();
    rows
}

#[test]
fn the_last_setting_varies_fastest() {
    let sweep = soups(2, &[("Edges", "torus,walls"), ("density", "0.1..0.3:0.1")]).unwrap();
    assert_eq!((sweep.len(), sweep.combinations()), (12, 6));
    assert_eq!(sweep.values(1).collect::<Vec<_>>(), [("edges", "torus"), ("density", "0.2")]);
    let (scenario, seed) = sweep.scenario_and_seed(7);
    assert_eq!(
        (scenario.settings.get("edges").to_string(), scenario.settings.get("density").to_string(), seed),
        ("walls".into(), "0.1".into(), 107)
    );
}

#[test]
fn each_row_is_what_its_run_gives_alone() {
    let sweep = soups(80, &[("density", "0.2,0.5")]).unwrap();
    let rows = rows(&sweep);
    assert!(rows.iter().map(|row| row.run).eq(0..160));
    for row in rows {
        let (scenario, seed) = sweep.scenario_and_seed(row.run);
        let mut run = Run::start(scenario, seed).unwrap();
        run.advance(&40u32.into(), Pace::UntilSettled, &Stop::default()).unwrap();
        assert_eq!(row.settled, run.settled().map(|how| (run.tick().clone(), how.to_string())));
        run.advance(&(sweep.tick_after(40) - run.tick()), Pace::EachTick, &Stop::default()).unwrap();
        let mean = (0..=40).map(|tick| run.record().value(tick, 0)).sum::<f64>() / 41.0;
        assert_eq!(row.figures, run.simulation().census());
        assert!((row.means[0].unwrap() - mean).abs() < 1e-4);
    }
}

#[test]
fn a_stop_leaves_the_first_rows_with_no_gap() {
    let (sweep, stop, mut runs) = (soups(1_000_000, &[]).unwrap(), Stop::default(), Vec::new());
    let on_row = |row: Row| {
        runs.push(row.run);
        stop.request();
        Ok(())
    };
    sweep.execute(0..sweep.len(), &stop, on_row).unwrap();
    assert!((1..sweep.len()).contains(&runs.len()) && runs.iter().copied().eq(0..runs.len()));
}

#[test]
fn a_plan_that_is_too_large_or_says_a_thing_twice_is_refused() {
    for (runs, varied, expected) in [
        (0, &[][..], "at least one run"),
        (usize::MAX, &[("memory", "1..2")], "runs in all"),
        (1, &[("memory", "1..1000"), ("density", "0..1:0.001")], "combinations"),
        (1, &[("memory", "1"), ("Memory", "2")], "varied twice"),
        (1, &[("seed", "1"), ("seed", "2")], "varied twice"),
        (1, &[("seed", "1.5")], "not a seed"),
        (1, &[("sede", "1")], "did you mean `seed`?"),
        (2, &[("seed", "1..3")], "leave out --runs"),
        (1, &[("densty", "1")], "did you mean `density`?"),
    ] {
        let error = soups(runs, varied).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_summary_has_each_mean_with_its_interval() {
    let sweep = soups(4, &[("density", "0.2,0.5")]).unwrap();
    let mut summary = Summary::new(&sweep, &Outcome::ALL);
    for (run, count) in [(4, 2u32), (5, 4), (6, 4), (7, 6)] {
        let settled = (run == 5).then(|| (30u32.into(), "dead".to_owned()));
        let row = Row {
            run,
            is_last: true,
            figures: vec![count.into()],
            means: vec![Some(1.5)],
            settled,
            ..Row::default()
        };
        summary.add(&sweep, &row);
    }
    let estimate = |combination, outcome: Outcome| summary.estimate(combination, outcome.measures(&sweep)[0]);
    let last = estimate(1, Outcome::Final).unwrap();
    assert!(last.mean == 4.0 && (last.high - 6.598).abs() < 0.001, "{last:?}");
    assert_eq!(estimate(1, Outcome::Settled), Some(Estimate { runs: 1, mean: 30.0, low: 30.0, high: 30.0 }));
    assert_eq!((estimate(0, Outcome::Mean), estimate(1, Outcome::Period)), (None, None));
}

#[test]
fn listed_seeds_take_their_turn_among_the_settings_and_are_the_runs_of_each_combination() {
    let sweep = soups(1, &[("edges", "torus,walls"), ("Seed", "9..7"), ("density", "0.1,0.2")]).unwrap();
    assert_eq!((sweep.len(), sweep.combinations(), sweep.runs()), (12, 4, 3));
    let runs: Vec<_> = (0..7).map(|run| (sweep.combination_of(run), sweep.seed(run))).collect();
    assert_eq!(runs, [(0, 9), (1, 9), (0, 8), (1, 8), (0, 7), (1, 7), (2, 9)]);
    for combination in 0..4 {
        let runs: Vec<_> =
            sweep.runs_of(combination).map(|run| (sweep.combination_of(run), sweep.seed(run))).collect();
        assert_eq!(runs, [9, 8, 7].map(|seed| (combination, seed)));
    }
    assert_eq!(
        soups(1, &[("seed", "18446744073709551614..18446744073709551615")]).unwrap().seed(1),
        u64::MAX
    );
}

#[test]
fn each_row_on_the_way_is_the_last_row_of_a_shorter_sweep() {
    let mut sweep = soups(3, &[]).unwrap();
    sweep.every = NonZeroU64::new(15);
    let all = rows(&sweep);
    assert!(all.iter().map(|row| row.elapsed).eq([0, 15, 30, 40].repeat(3)));
    for row in all {
        let shorter = Sweep::new(sweep.scenario().clone(), row.elapsed, 3, 100, &[("", ""); 0]).unwrap();
        assert_eq!(row.is_last, row.elapsed == 40);
        assert_eq!(Row { is_last: true, ..row.clone() }, rows(&shorter)[row.run]);
    }
}

#[test]
fn a_course_has_the_mean_of_the_runs_that_are_still_going() {
    let mut sweep = soups(30, &[]).unwrap();
    (sweep.every, sweep.until_settled) = (NonZeroU64::new(10), true);
    let (all, mut summary) = (rows(&sweep), Summary::new(&sweep, &[Outcome::Course]));
    all.iter().for_each(|row| summary.add(&sweep, row));
    let ended = |row: &&Row| row.is_last && row.elapsed < 40;
    assert!(all.iter().filter(ended).all(|row| row.settled_at() == Some(&row.elapsed.into())));
    let course: Vec<_> = summary.course(0, Outcome::Course.measures(&sweep)[0]).collect();
    assert!(course.len() == 5 && course[0].1.runs == 30 && course[4].1.runs < 30);
    for (elapsed, estimate) in course {
        let counts: Vec<_> =
            all.iter().filter(|row| row.elapsed == elapsed).map(|row| approximate(&row.figures[0])).collect();
        assert!((estimate.mean - counts.iter().sum::<f64>() / counts.len() as f64).abs() < 1e-9);
    }
}

/// The last row of a detailed sweep of one run, and the same run with its record.
fn detailed(name: &str, changes: &[(&str, &str)], ticks: u64) -> (Row, Run) {
    let mut sweep = Sweep::new(open_name(name).unwrap().unwrap(), ticks, 1, 1, changes).unwrap();
    sweep.is_detailed = true;
    let mut run = Run::start(sweep.scenario_and_seed(0).0, 1).unwrap();
    run.advance(&ticks.into(), Pace::Leap, &Stop::default()).unwrap();
    (rows(&sweep).remove(0), run)
}

#[test]
fn each_species_has_its_own_tick_of_extinction() {
    let (row, run) = detailed("wator", &[("size", "6x6"), ("tuna", "3"), ("sharks", "20")], 30);
    let first_zero = |series| (0..=30).find(|&row| run.record().value(row, series) == 0.0).map(Into::into);
    assert_eq!(row.extinct_at, [first_zero(0), first_zero(1)]);
    assert!(row.extinct_at[1].is_some() && row.extinct_at[0] != row.extinct_at[1]);
    assert_eq!(detailed("diehard", &[], 140).0.extinct_at, [Some(130u32.into())]);
}

#[test]
fn the_period_is_exact_for_an_oscillator_and_the_reports_for_a_sea() {
    assert_eq!(["pulsar", "block"].map(|name| detailed(name, &[], 9).0.period), [Some(3.0), None]);
    let (row, mut run) = detailed("wator", &[("size", "40x40")], 600);
    let (period, report) = (row.period.unwrap(), run.report().to_string());
    assert!(
        [0, 1].iter().any(|&places| report.contains(&format!(" {period:.places$} ticks"))),
        "{period}: {report}"
    );
}

/// The first `count` rows that would be run again.
fn first_rechecked(sweep: &Sweep, count: usize) -> Vec<Row> {
    let mut recheck = Recheck::new(sweep);
    rows(sweep).into_iter().for_each(|row| recheck.add(row));
    recheck.in_order().into_iter().take(count).map(|old| old.row.clone()).collect()
}

#[test]
fn a_row_with_every_species_is_run_again_before_those_that_lack_one() {
    let mut sea = open_name("wator").unwrap().unwrap();
    sea.set("size", "8x8").unwrap();
    let sweep = Sweep::new(sea, 5, 4, 1, &[("tuna", "0,9,1,2"), ("sharks", "0,3")]).unwrap();
    let first = first_rechecked(&sweep, 4);
    assert_eq!(first[0].run, sweep.len() - 1);
    assert!(first.iter().all(|row| row.means.iter().all(|&mean| mean > Some(0.0))), "{first:?}");
}

#[test]
fn every_varied_value_is_run_again_before_any_is_repeated() {
    let sweep = soups(5, &[("edges", "torus,walls"), ("density", "0.3..0.6:0.1")]).unwrap();
    let first = first_rechecked(&sweep, 6);
    let values = first.iter().flat_map(|row| sweep.values(sweep.combination_of(row.run)));
    assert_eq!(values.collect::<std::collections::HashSet<_>>().len(), 6);
}
