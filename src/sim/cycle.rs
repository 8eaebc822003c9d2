//! Finding the period of counts that rise and fall, by how well they match themselves after a shift.

use std::ops::Range;

/// How many times a cycle must fit in the window.
const REPEATS: usize = 3;
/// The weakest correlation that counts as a cycle. A short window needs more, to stand out from chance.
const WEAKEST_CORRELATION: f64 = 0.15;

/// The rise and fall of one series.
pub struct Cycle {
    /// In ticks.
    pub period: f64,
    /// The ticks over which the counts were smoothed into the wave.
    span: usize,
    wave: Vec<f64>,
}

impl Cycle {
    /// The most ticks that are looked back over, which keeps the cost the same for a run of any length.
    pub const WINDOW: usize = 2048;
    /// The fewest ticks that are worth looking at.
    pub const SHORTEST_WINDOW: usize = 48;

    /// How many of a run's latest counts to look at. In its first quarter the cycle is not yet steady.
    pub fn window(counts: usize) -> usize {
        Self::WINDOW.min(counts - counts / 4)
    }

    /// From a count for each tick. `None` if they are too few, or don't repeat.
    pub fn of(counts: &[f64]) -> Option<Self> {
        if counts.len() < Self::SHORTEST_WINDOW {
            return None;
        }
        // Creatures that breed in step put a saw-tooth on the counts, and its teeth would be taken for the
        // peaks. A rough period tells how much can be smoothed away without harming the cycle.
        let span = (period(&wave(counts, 2)?)? / 5.0).ceil() as usize;
        let wave = wave(counts, span)?;
        Some(Self { period: period(&wave)?, span, wave })
    }

    /// The ticks from one of its peaks to the next peak of another series, counted over the same ticks.
    pub fn lag_of(&self, counts: &[f64]) -> Option<f64> {
        best_shift(&self.wave, &wave(counts, self.span)?, 1..self.period as usize)
    }
}

/// Counts averaged twice over `span` ticks and scaled to mean 0 and deviation 1, unless they are constant.
fn wave(counts: &[f64], span: usize) -> Option<Vec<f64>> {
    let blur = |counts: &[f64]| counts.windows(span).map(|near| near.iter().sum()).collect::<Vec<f64>>();
    let smooth = blur(&blur(counts));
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
