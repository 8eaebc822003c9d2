//! Checking that rows which were read back belong to a sweep, by running some of them again.
//!
//! A row shows its seed, ticks and varied settings, but not the source or the fixed settings. A fixed setting
//! may matter to only a few rows (`shark_energy` changes nothing where `sharks=0`), so the order in which
//! rows are run again puts first those that are most likely to show a difference.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use web_time::Instant;

use super::{
    plan::{Sweep, SweepError},
    run::Row,
};
use crate::{lab::error::Error, sim::Stop};

/// So many runs are always done again, however long that takes.
const LEAST_RUNS: usize = 6;
/// And one more for every so many runs.
const RUNS_FOR_ONE_MORE: usize = 20;
/// Or so many of each shard that is merged.
const LEAST_RUNS_OF_SHARD: usize = 2;
/// Further runs are done again until this time has passed.
const TIME_FOR_MORE: Duration = Duration::from_secs(2);
/// How many of the first runs are kept for that.
const MOST_KEPT: usize = 10_000;

/// Collects rows, and keeps what is needed of the runs that may be done again.
pub struct Recheck<'a> {
    sweep: &'a Sweep,
    finished_runs: usize,
    first_runs: Vec<OldRun>,
    /// It may have been cut short.
    last_run: Option<OldRun>,
    /// For each combination, the run with the most species, and of those the one that settled latest.
    best_runs: BTreeMap<usize, OldRun>,
}

#[derive(Clone, Default)]
pub(super) struct OldRun {
    /// The latest of its rows.
    pub row: Row,
    rows: usize,
    /// Of all its rows.
    digest: DefaultHasher,
}

impl OldRun {
    fn add(&mut self, row: Row) {
        // The words for how a world settled may differ between versions.
        (row.elapsed, &row.figures, row.settled_at(), &row.extinct_at).hash(&mut self.digest);
        row.means
            .iter()
            .chain([&row.period])
            .for_each(|number| number.map(f64::to_bits).hash(&mut self.digest));
        (self.row, self.rows) = (row, self.rows + 1);
    }
}

impl<'a> Recheck<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        Self { sweep, finished_runs: 0, first_runs: Vec::new(), last_run: None, best_runs: BTreeMap::new() }
    }

    pub fn add(&mut self, row: Row) {
        self.last_run.take_if(|old| old.row.is_last);
        let old = self.last_run.get_or_insert_default();
        old.add(row);
        if !old.row.is_last {
            return;
        }
        let rank = |OldRun { row, .. }: &OldRun| {
            (species_present(row), row.settled.is_none(), row.settled_at().cloned())
        };
        let best =
            self.best_runs.entry(self.sweep.combination_of(old.row.run)).or_insert_with(|| old.clone());
        if rank(old) > rank(best) {
            best.clone_from(old);
        }
        if self.finished_runs < MOST_KEPT {
            self.first_runs.push(old.clone());
        }
        self.finished_runs += 1;
    }

    /// Returns how many rows were run again. It is an error if one of them gives another result.
    pub fn run(&self) -> Result<usize, Error> {
        self.run_at_least(LEAST_RUNS + self.finished_runs / RUNS_FOR_ONE_MORE, TIME_FOR_MORE)
    }

    /// The same for one of so many shards, which share the time. A cluster's work is checked on one machine.
    pub fn run_as_shard(&self, shards: usize) -> Result<usize, Error> {
        self.run_at_least(LEAST_RUNS_OF_SHARD, TIME_FOR_MORE.div_f64(shards as f64))
    }

    fn run_at_least(&self, required: usize, time_for_more: Duration) -> Result<usize, Error> {
        let runs = self.in_order();
        let (began, stop, mut checked, mut new) = (Instant::now(), Stop::default(), 0, OldRun::default());
        self.sweep.execute(runs.iter().map(|old| old.row.run), &stop, |row| {
            // A run that was cut short goes on past its old rows.
            let Some(old) = runs.get(checked).filter(|old| old.row.run == row.run) else { return Ok(()) };
            new.add(row);
            if new.rows < old.rows && !new.row.is_last {
                return Ok(());
            } else if std::mem::take(&mut new).digest.finish() != old.digest.finish() {
                return Err(Error::refused(SweepError::OtherResult { run: old.row.run }));
            }
            checked += 1;
            if checked == runs.len() || checked >= required && began.elapsed() > time_for_more {
                stop.request();
            }
            Ok(())
        })?;
        Ok(runs[..checked].iter().map(|old| old.rows).sum())
    }

    /// The last run, one for each value of each varied setting, one for each other combination, and the rest.
    pub(super) fn in_order(&self) -> Vec<&OldRun> {
        // Multiplying by 2^32 over the golden ratio spreads the first few evenly over the sweep.
        let scattered = |combination: usize| (combination as u32).wrapping_mul(0x9E37_79B9);
        let mut best: Vec<_> = self.best_runs.iter().collect();
        best.sort_by_key(|&(&combination, old)| (Reverse(species_present(&old.row)), scattered(combination)));
        let mut values = HashSet::new();
        let (with_new_value, others): (Vec<_>, Vec<_>) = best.into_iter().partition(|&(&combination, _)| {
            self.sweep.values(combination).filter(|&value| values.insert(value)).count() > 0
        });
        let best = with_new_value.into_iter().chain(others).map(|(_, old)| old);
        let mut runs = HashSet::new();
        self.last_run
            .iter()
            .chain(best)
            .chain(&self.first_runs)
            .filter(|old| runs.insert(old.row.run))
            .collect()
    }
}

fn species_present(row: &Row) -> usize {
    row.means.iter().flatten().filter(|&&mean| mean > 0.0).count()
}
