//! Checking that rows which were read back belong to a sweep, by running some of them again.
//!
//! A row shows its seed, ticks and varied settings, but not the source or the fixed settings. A fixed setting
//! may matter to only a few rows (`shark_energy` changes nothing where `sharks=0`), so the order in which
//! rows are run again puts first those that are most likely to show a difference.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    time::{Duration, Instant},
};

use super::{
    plan::{Sweep, SweepError},
    run::Row,
};
use crate::{lab::error::Error, sim::Stop};

/// So many rows are always run again, however long that takes.
const LEAST_ROWS: usize = 6;
/// And one more for every so many rows.
const ROWS_FOR_ONE_MORE: usize = 20;
/// Further rows are run again until this time has passed.
const TIME_FOR_MORE: Duration = Duration::from_secs(2);
/// How many of the first rows are kept for that.
const MOST_KEPT: usize = 10_000;

/// Collects rows, and keeps those that may be run again.
pub struct Recheck<'a> {
    sweep: &'a Sweep,
    rows: usize,
    first_rows: Vec<Row>,
    last_row: Option<Row>,
    /// For each combination, the row with the most species, and of those the one that settled latest.
    best_rows: BTreeMap<usize, Row>,
}

impl<'a> Recheck<'a> {
    pub fn new(sweep: &'a Sweep) -> Self {
        Self { sweep, rows: 0, first_rows: Vec::new(), last_row: None, best_rows: BTreeMap::new() }
    }

    pub fn add(&mut self, row: Row) {
        let rank = |row: &Row| (species_present(row), row.settled.is_none(), row.settled_at().cloned());
        let best = self.best_rows.entry(self.sweep.combination_of(row.run)).or_insert_with(|| row.clone());
        if rank(&row) > rank(best) {
            best.clone_from(&row);
        }
        if self.rows < MOST_KEPT {
            self.first_rows.push(row.clone());
        }
        self.rows += 1;
        self.last_row = Some(row);
    }

    /// Returns how many rows were run again. It is an error if one of them gives another result.
    pub fn run(&self) -> Result<usize, Error> {
        let (rows, required) = (self.in_order(), LEAST_ROWS + self.rows / ROWS_FOR_ONE_MORE);
        let (began, stop, mut checked) = (Instant::now(), Stop::default(), 0);
        self.sweep.execute(rows.iter().map(|row| row.run), &stop, |new| {
            // The words for how a world settled may differ between versions.
            let old = rows[checked];
            if (&new.census, &new.means, new.settled_at()) != (&old.census, &old.means, old.settled_at()) {
                return Err(Error::refused(SweepError::OtherResult { run: new.run }));
            }
            checked += 1;
            if checked >= required && began.elapsed() > TIME_FOR_MORE {
                stop.request();
            }
            Ok(())
        })?;
        Ok(checked)
    }

    /// The last row, one for each value of each varied setting, one for each other combination, and the rest.
    pub(super) fn in_order(&self) -> Vec<&Row> {
        // Multiplying by 2^32 over the golden ratio spreads the first few evenly over the sweep.
        let scattered = |combination: usize| (combination as u32).wrapping_mul(0x9E37_79B9);
        let mut best: Vec<_> = self.best_rows.iter().collect();
        best.sort_by_key(|&(&combination, row)| (Reverse(species_present(row)), scattered(combination)));
        let mut values = HashSet::new();
        let (with_new_value, others): (Vec<_>, Vec<_>) = best.into_iter().partition(|&(&combination, _)| {
            self.sweep.values(combination).filter(|&value| values.insert(value)).count() > 0
        });
        let best = with_new_value.into_iter().chain(others).map(|(_, row)| row);
        let mut runs = HashSet::new();
        self.last_row.iter().chain(best).chain(&self.first_rows).filter(|row| runs.insert(row.run)).collect()
    }
}

fn species_present(row: &Row) -> usize {
    row.means.iter().filter(|&&mean| mean > 0.0).count()
}
