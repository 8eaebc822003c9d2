//! Measuring the rise and fall of tuna and sharks.

use std::ops::Range;

use serde::Serialize;

use crate::sim::Record;

/// The most ticks that are looked back over, which keeps the cost the same for a run of any length.
const WINDOW: usize = 2048;
/// The fewest ticks that are worth looking at.
const SHORTEST_WINDOW: usize = 48;
/// How many times a cycle must fit in the window.
const REPEATS: usize = 3;
/// The weakest correlation that counts as a cycle. A short window needs more, to stand out from chance.
const WEAKEST_CORRELATION: f64 = 0.15;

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
        if rows.len() < SHORTEST_WINDOW {
            return Err(NoCycle::TooSoon);
        }
        let cycle = || {
            // Fish that breed in step put a saw-tooth on the counts, and its teeth would be taken for the
            // peaks. A rough period tells how much can be smoothed away without harming the cycle.
            let span = (period(&wave(record, 0, rows.clone(), 2)?)? / 5.0).ceil() as usize;
            let (tuna, sharks) = (wave(record, 0, rows.clone(), span)?, wave(record, 1, rows, span)?);
            let period = period(&tuna)?;
            Some(Self { period, lag: best_shift(&tuna, &sharks, 1..period as usize)? })
        };
        cycle().ok_or(NoCycle::Irregular)
    }
}

/// The latest rows that are one tick apart, without the first quarter of the run, in which the cycle
/// is not yet steady. Rows further apart could show a false period.
fn recent_rows(record: &Record) -> Range<usize> {
    let earliest = record.len().saturating_sub(WINDOW).max(record.len() / 4);
    let after_gap = (earliest + 1..record.len()).rfind(|&row| record.time(row) - record.time(row - 1) != 1.0);
    after_gap.unwrap_or(earliest)..record.len()
}

/// A series averaged twice over `span` ticks and scaled to mean 0 and deviation 1, unless it is constant.
fn wave(record: &Record, series: usize, rows: Range<usize>, span: usize) -> Option<Vec<f64>> {
    let blur = |counts: Vec<f64>| counts.windows(span).map(|near| near.iter().sum()).collect::<Vec<f64>>();
    let smooth = blur(blur(rows.map(|row| record.value(row, series)).collect()));
    let length = smooth.len() as f64;
    let mean = smooth.iter().sum::<f64>() / length;
    let deviation = (smooth.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / length).sqrt();
    (deviation > 0.0).then(|| smooth.iter().map(|count| (count - mean) / deviation).collect())
}

/// A wave is unlike itself from a quarter of its period to three quarters, and like itself again for the
/// half period after that.
fn period(wave: &[f64]) -> Option<f64> {
    let longest = wave.len() / REPEATS;
    let unlike = |&shift: &usize| correlation(wave, wave, shift) < 0.0;
    let fall = (1..longest).find(unlike)?;
    let rise = (fall..longest).find(|shift| !unlike(shift))?;
    best_shift(wave, wave, rise..longest.min(2 * rise))
}

/// The shift at which two waves are most alike, if that is a true peak and high enough to count.
/// A parabola through its neighbours places it between whole shifts.
fn best_shift(first: &[f64], later: &[f64], shifts: Range<usize>) -> Option<f64> {
    let likeness = |shift| correlation(first, later, shift);
    let (shift, top) = shifts.map(|shift| (shift, likeness(shift))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (before, after) = (likeness(shift - 1), likeness(shift + 1));
    let weakest = WEAKEST_CORRELATION.max(4.5 / (first.len() as f64).sqrt());
    let offset = (after - before) / (2.0 * (2.0 * top - before - after));
    (before < top && after <= top && top >= weakest).then_some(shift as f64 + offset)
}

fn correlation(first: &[f64], later: &[f64], shift: usize) -> f64 {
    let sum: f64 = first.iter().zip(&later[shift..]).map(|(first, later)| first * later).sum();
    sum / (later.len() - shift) as f64
}
