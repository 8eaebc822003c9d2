//! Measuring the rise and fall of tuna and sharks.

use std::ops::Range;

use serde::Serialize;

use crate::sim::{Cycle, Record};

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PopulationCycle {
    pub period: f64,
    /// From a peak of the tuna to the next peak of the sharks.
    pub lag: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "NoCycle")]
pub enum NoCycle {
    /// The tuna or the sharks have died out.
    SpeciesGone,
    /// Too few ticks in a row have been counted.
    TooSoon,
    /// The counts don't repeat.
    Irregular,
}

impl PopulationCycle {
    /// The period is the shift at which the tuna best match themselves, and the lag the shift at which
    /// they best match the sharks.
    pub fn of(record: &Record) -> Result<Self, NoCycle> {
        let rows = recent_rows(record);
        if rows.len() < Cycle::SHORTEST_WINDOW {
            return Err(NoCycle::TooSoon);
        }
        let [tuna, sharks] =
            [0, 1].map(|series| rows.clone().map(|row| record.value(row, series)).collect::<Vec<_>>());
        let cycle = Cycle::of(&tuna).ok_or(NoCycle::Irregular)?;
        Ok(Self { period: cycle.period, lag: cycle.lag_of(&sharks).ok_or(NoCycle::Irregular)? })
    }
}

/// The latest rows that are one tick apart. Rows further apart could show a false period.
fn recent_rows(record: &Record) -> Range<usize> {
    let earliest = record.len() - Cycle::window(record.len());
    let after_gap = (earliest + 1..record.len()).rfind(|&row| record.time(row) - record.time(row - 1) != 1.0);
    after_gap.unwrap_or(earliest)..record.len()
}
