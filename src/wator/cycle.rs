//! Measuring the rise and fall of tuna and sharks.

use std::ops::Range;

use crate::sim::Record;

/// The most ticks that are looked back over, which keeps the cost the same for a run of any length.
const WINDOW: usize = 2048;
/// The fewest ticks that are worth looking at.
const SHORTEST_WINDOW: usize = 48;
/// How many times a cycle must fit in the window.
const REPEATS: usize = 3;
/// The weakest correlation that is believed. A short window needs more, to stand out from chance.
const WEAKEST_CORRELATION: f64 = 0.15;

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    pub period: f64,
    /// From a peak of the tuna to the next peak of the sharks.
    pub lag: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCycle {
    /// Too few ticks in a row have been counted.
    TooSoon,
    /// The counts don't repeat.
    Irregular,
}

impl Cycle {
    /// The period is the shift at which the tuna best match themselves, and the lag the shift at which
    /// they best match the sharks.
    pub fn of(record: &Record) -> Result<Self, NoCycle> {
        let rows = recent_rows(record);
        if rows.len() < SHORTEST_WINDOW {
            return Err(NoCycle::TooSoon);
        }
        let (Some(tuna), Some(sharks)) = (wave(record, 0, rows.clone()), wave(record, 1, rows)) else {
            return Err(NoCycle::Irregular);
        };
        let longest = tuna.len() / REPEATS;
        let believed = WEAKEST_CORRELATION.max(3.5 / (tuna.len() as f64).sqrt());
        let peak = |shifts: Range<usize>, other: &[f64]| {
            peak(shifts, |shift| correlation(&tuna, other, shift)).filter(|&(_, height)| height >= believed)
        };
        // A wave is unlike itself from a quarter of its period to three quarters, and like itself again
        // for the half period after that.
        let unlike = |&shift: &usize| correlation(&tuna, &tuna, shift) < 0.0;
        let cycle = || {
            let fall = (1..longest).find(unlike)?;
            let rise = (fall..longest).find(|shift| !unlike(shift))?;
            let (period, _) = peak(rise..longest.min(2 * rise), &tuna)?;
            let (lag, _) = peak(1..period as usize, &sharks)?;
            Some(Self { period, lag })
        };
        cycle().ok_or(NoCycle::Irregular)
    }
}

/// The latest rows that are one tick apart, without the first quarter of the run, in which the sea is
/// still finding its rhythm. Rows further apart would show a beat and not the cycle.
fn recent_rows(record: &Record) -> Range<usize> {
    let earliest = record.len().saturating_sub(WINDOW).max(record.len() / 4);
    let after_gap = (earliest + 1..record.len()).rfind(|&row| record.time(row) - record.time(row - 1) != 1.0);
    after_gap.unwrap_or(earliest)..record.len()
}

/// A series with mean 0 and deviation 1, unless it is constant. Smoothing takes out the saw-tooth of
/// fish that breed in step.
fn wave(record: &Record, series: usize, rows: Range<usize>) -> Option<Vec<f64>> {
    let counts: Vec<f64> = rows.map(|row| record.value(row, series)).collect();
    let smooth: Vec<f64> = counts.windows(3).map(|near| near[0] + 2.0 * near[1] + near[2]).collect();
    let length = smooth.len() as f64;
    let mean = smooth.iter().sum::<f64>() / length;
    let deviation = (smooth.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / length).sqrt();
    (deviation > 0.0).then(|| smooth.iter().map(|count| (count - mean) / deviation).collect())
}

fn correlation(first: &[f64], later: &[f64], shift: usize) -> f64 {
    let sum: f64 = first.iter().zip(&later[shift..]).map(|(first, later)| first * later).sum();
    sum / (later.len() - shift) as f64
}

/// The place and height of a curve's highest point among `shifts`, unless the curve goes on rising
/// past them. A parabola through its neighbours places it between whole shifts.
fn peak(shifts: Range<usize>, curve: impl Fn(usize) -> f64) -> Option<(f64, f64)> {
    let (shift, top) = shifts.map(|shift| (shift, curve(shift))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let (before, after) = (curve(shift - 1), curve(shift + 1));
    let offset = (after - before) / (2.0 * (2.0 * top - before - after));
    (before < top && after <= top).then_some((shift as f64 + offset, top))
}
