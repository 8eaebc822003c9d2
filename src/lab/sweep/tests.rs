//! The order of a sweep's runs, and what it makes of them.

use super::*;
use crate::{
    lab::{Error, Pace, Run, open_name},
    sim::Stop,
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
        run.advance(&(sweep.last_tick() - run.tick()), Pace::EachTick, &Stop::default()).unwrap();
        let mean = (0..=40).map(|tick| run.record().value(tick, 0)).sum::<f64>() / 41.0;
        assert_eq!(row.census, run.simulation().census());
        assert!((row.means[0] - mean).abs() < 1e-4);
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
        (1, &[("densty", "1")], "did you mean `density`?"),
    ] {
        let error = soups(runs, varied).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_summary_has_each_mean_with_its_interval() {
    let mut summary = Summary::new(&soups(4, &[("density", "0.2,0.5")]).unwrap());
    for (run, count) in [(4, 2u32), (5, 4), (6, 4), (7, 6)] {
        let settled = (run == 5).then(|| (30u32.into(), "dead".to_owned()));
        summary.add(&Row { run, census: vec![count.into()], means: vec![1.5], settled });
    }
    let last = summary.estimate(1, 1).unwrap();
    assert!(last.mean == 4.0 && (last.margin() - 2.598).abs() < 0.001, "{last:?}");
    assert_eq!(summary.estimate(1, 2).map(|single| (single.mean, single.margin())), Some((30.0, 0.0)));
    assert_eq!((summary.estimate(0, 0).is_none(), summary.means()), (true, vec![0]));
}

/// The first `count` rows that would be run again.
fn first_rechecked(sweep: &Sweep, count: usize) -> Vec<Row> {
    let mut recheck = Recheck::new(sweep);
    rows(sweep).into_iter().for_each(|row| recheck.add(row));
    recheck.in_order().into_iter().take(count).cloned().collect()
}

#[test]
fn a_row_with_every_species_is_run_again_before_those_that_lack_one() {
    let mut sea = open_name("wator").unwrap().unwrap();
    sea.set("size", "8x8").unwrap();
    let sweep = Sweep::new(sea, 5, 4, 1, &[("tuna", "0,9,1,2"), ("sharks", "0,3")]).unwrap();
    let first = first_rechecked(&sweep, 4);
    assert_eq!(first[0].run, sweep.len() - 1);
    assert!(first.iter().all(|row| row.means.iter().all(|&mean| mean > 0.0)), "{first:?}");
}

#[test]
fn every_varied_value_is_run_again_before_any_is_repeated() {
    let sweep = soups(5, &[("edges", "torus,walls"), ("density", "0.3..0.6:0.1")]).unwrap();
    let first = first_rechecked(&sweep, 6);
    let values = first.iter().flat_map(|row| sweep.values(sweep.combination_of(row.run)));
    assert_eq!(values.collect::<std::collections::HashSet<_>>().len(), 6);
}
