//! The mean of each measure for each combination, with its confidence interval, updated row by row.

use serde::Serialize;

use super::{plan::Sweep, run::Row};
use crate::sim::Message;

/// Student's t for a two-sided 95% interval, by degrees of freedom from 1.
const STUDENT: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/// Statistics of a sweep's rows. Its memory follows the combinations, and not the runs.
#[derive(Clone, Debug)]
pub struct Summary {
    measures: Vec<Measure>,
    runs: usize,
    /// For each combination, one for each measure.
    running_means: Vec<RunningMean>,
}

/// A number that a run yields. `series` is a species' place in the census, and `name` is that species' name.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "Measure")]
pub enum Measure {
    Mean { series: usize, name: Message },
    Final { series: usize, name: Message },
    TickSettled,
}

/// What the same measure of all species is called, as the title of an axis.
#[derive(Serialize)]
#[serde(tag = "Quantity")]
pub enum Quantity {
    MeanCount,
    FinalCount,
    TickSettled,
}

impl Measure {
    pub fn series(&self) -> Option<usize> {
        match *self {
            Self::Mean { series, .. } | Self::Final { series, .. } => Some(series),
            Self::TickSettled => None,
        }
    }

    pub fn quantity(&self) -> Quantity {
        match self {
            Self::Mean { .. } => Quantity::MeanCount,
            Self::Final { .. } => Quantity::FinalCount,
            Self::TickSettled => Quantity::TickSettled,
        }
    }
}

/// What the runs of one combination say of one measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// How many have yielded it so far.
    pub runs: usize,
    pub mean: f64,
    /// Half the width of the 95% confidence interval. It is 0 for a single run, which has none.
    pub margin: f64,
}

/// One measure over the combinations.
pub struct HeatMap {
    /// Combinations, each with its mean.
    pub means: Vec<(usize, f64)>,
    pub least: f64,
    pub greatest: f64,
}

impl HeatMap {
    /// Where a mean lies between the least, 0, and the greatest, 1.
    pub fn share(&self, mean: f64) -> f64 {
        if self.greatest > self.least { (mean - self.least) / (self.greatest - self.least) } else { 0.5 }
    }
}

/// Welford's running mean and sum of squared deviations.
#[derive(Clone, Copy, Debug, Default)]
struct RunningMean {
    runs: usize,
    mean: f64,
    squares: f64,
}

impl Summary {
    pub fn new(sweep: &Sweep) -> Self {
        let names =
            || sweep.scenario().model().species.iter().map(|species| species.name.clone()).enumerate();
        let means = names().map(|(series, name)| Measure::Mean { series, name });
        let finals = names().map(|(series, name)| Measure::Final { series, name });
        let measures: Vec<_> = means.chain(finals).chain([Measure::TickSettled]).collect();
        let running_means = vec![RunningMean::default(); sweep.combinations() * measures.len()];
        Self { measures, runs: sweep.runs(), running_means }
    }

    /// Each series' mean, each series' final count, and the tick at which the world settled.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// The places of the series' means among [`Self::measures`].
    pub fn means(&self) -> Vec<usize> {
        (0..self.measures.len() / 2).collect()
    }

    pub fn add(&mut self, row: &Row) {
        let first = row.run / self.runs * self.measures.len();
        for (running, value) in self.running_means[first..].iter_mut().zip(row.values()) {
            let deviation = value - running.mean;
            running.runs += 1;
            running.mean += deviation / running.runs as f64;
            running.squares += deviation * (value - running.mean);
        }
    }

    /// `None` until a run of the combination has yielded the measure.
    pub fn estimate(&self, combination: usize, measure: usize) -> Option<Estimate> {
        let RunningMean { runs, mean, squares } =
            self.running_means[combination * self.measures.len() + measure];
        let margin = match runs.checked_sub(1)? {
            0 => 0.0,
            freedom => student(freedom) * (squares / freedom as f64 / runs as f64).sqrt(),
        };
        Some(Estimate { runs, mean, margin })
    }

    /// A square for each combination that has yielded a measure.
    pub fn heat_map(&self, measure: usize) -> HeatMap {
        let combinations = 0..self.running_means.len() / self.measures.len();
        let means: Vec<_> =
            combinations.filter_map(|index| Some((index, self.estimate(index, measure)?.mean))).collect();
        let extreme =
            |pick: fn(f64, f64) -> f64| means.iter().map(|&(_, mean)| mean).reduce(pick).unwrap_or(0.0);
        HeatMap { least: extreme(f64::min), greatest: extreme(f64::max), means }
    }
}

/// Past the table, the first terms of the Cornish-Fisher expansion are right to three figures.
fn student(freedom: usize) -> f64 {
    let inverse = (freedom as f64).recip();
    STUDENT
        .get(freedom - 1)
        .copied()
        .unwrap_or(1.96 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_expansion_meets_the_published_table() {
        for (freedom, published) in [(11, 2.201), (19, 2.093), (30, 2.042), (120, 1.980)] {
            assert!((super::student(freedom) - published).abs() < 0.001, "{freedom}");
        }
    }
}
