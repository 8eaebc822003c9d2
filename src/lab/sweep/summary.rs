//! The mean of each measure for each combination, with its confidence interval, updated row by row.

use serde::Serialize;

use super::{plan::Sweep, run::Row};
use crate::sim::{Message, Species};

/// Student's t for a two-sided 95% interval, by degrees of freedom from 1.
const STUDENT: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/// Statistics of a sweep's rows. Its memory follows the combinations, and not the runs.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Each series' mean, each series' final count, and the tick at which the world settled.
    pub measures: Vec<Measure>,
    runs: usize,
    /// For each combination, one for each measure.
    estimates: Vec<Estimate>,
}

/// A number that a run yields.
#[derive(Clone, Debug)]
pub struct Measure {
    pub name: Message,
    /// What the same measure of all species is called, as the title of an axis.
    pub quantity: Message,
    pub species: Option<Species>,
}

#[derive(Serialize)]
#[serde(tag = "MeasureLabel")]
enum MeasureLabel {
    MeanOf { species: Message },
    FinalOf { species: Message },
    TickSettled,
    MeanCount,
    FinalCount,
    TickOfThoseSettled,
}

/// What the runs of one combination say of one measure, kept by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    runs: usize,
    pub mean: f64,
    /// The sum of squared deviations from the mean.
    squares: f64,
}

impl Estimate {
    /// Half the width of the 95% confidence interval. It is 0 for a single run, which has none.
    pub fn margin(self) -> f64 {
        match self.runs - 1 {
            0 => 0.0,
            freedom => student(freedom) * (self.squares / freedom as f64 / self.runs as f64).sqrt(),
        }
    }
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

impl Summary {
    pub fn new(sweep: &Sweep) -> Self {
        use MeasureLabel::*;
        let measure = |name: MeasureLabel, quantity: MeasureLabel, species| Measure {
            name: Message::of(name),
            quantity: Message::of(quantity),
            species,
        };
        let all = sweep.scenario().settings.species();
        let means =
            all.iter().map(|one| measure(MeanOf { species: one.name.clone() }, MeanCount, Some(one.clone())));
        let finals = all
            .iter()
            .map(|one| measure(FinalOf { species: one.name.clone() }, FinalCount, Some(one.clone())));
        let measures: Vec<_> =
            means.chain(finals).chain([measure(TickSettled, TickOfThoseSettled, None)]).collect();
        let estimates = vec![Estimate::default(); sweep.combinations() * measures.len()];
        Self { measures, runs: sweep.runs(), estimates }
    }

    /// The places of the series' means among [`Self::measures`].
    pub fn means(&self) -> Vec<usize> {
        (0..self.measures.len() / 2).collect()
    }

    pub fn add(&mut self, row: &Row) {
        let first = row.run / self.runs * self.measures.len();
        for (estimate, value) in self.estimates[first..].iter_mut().zip(row.values()) {
            let deviation = value - estimate.mean;
            estimate.runs += 1;
            estimate.mean += deviation / estimate.runs as f64;
            estimate.squares += deviation * (value - estimate.mean);
        }
    }

    /// `None` until a run of the combination has yielded the measure.
    pub fn estimate(&self, combination: usize, measure: usize) -> Option<Estimate> {
        Some(self.estimates[combination * self.measures.len() + measure]).filter(|estimate| estimate.runs > 0)
    }

    /// A square for each combination that has yielded a measure.
    pub fn heat_map(&self, measure: usize) -> HeatMap {
        let combinations = 0..self.estimates.len() / self.measures.len();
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
    let expansion = 1.96 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
    STUDENT.get(freedom - 1).copied().unwrap_or(expansion)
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
