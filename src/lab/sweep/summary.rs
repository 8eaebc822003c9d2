//! The mean of each measure for each combination, and how sure it is, kept up row by row.

use super::{Row, Sweep};
use crate::sim::{Species, approximate};

/// Student's t for a two-sided 95% interval, by degrees of freedom from 1.
const STUDENT: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

/// Statistics of a sweep's rows. Its memory follows the combinations, and not the runs.
#[derive(Clone, Debug)]
pub struct Summary {
    measures: Vec<Measure>,
    runs: usize,
    /// For each combination, one for each measure.
    tallies: Vec<Tally>,
}

/// A number that a run yields.
#[derive(Clone, Debug)]
pub struct Measure {
    /// Such as "Tuna, mean count".
    pub name: String,
    /// What it has in common with the same measure of other species, as the title of an axis.
    pub quantity: &'static str,
    pub species: Option<&'static Species>,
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

/// Welford's running mean and sum of squared deviations.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    runs: usize,
    mean: f64,
    squares: f64,
}

impl Summary {
    pub fn new(sweep: &Sweep) -> Self {
        let of_each = |quantity: &'static str| {
            sweep.scenario().model().species.iter().map(move |species| Measure {
                name: format!("{}, {}", species.name, quantity.to_lowercase()),
                quantity,
                species: Some(species),
            })
        };
        let settled = Measure {
            name: "Tick settled".to_owned(),
            quantity: "Tick settled, of runs that did",
            species: None,
        };
        let measures: Vec<_> = of_each("Mean count").chain(of_each("Final count")).chain([settled]).collect();
        let tallies = vec![Tally::default(); sweep.combinations() * measures.len()];
        Self { measures, runs: sweep.runs(), tallies }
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
        let counts = row.census.iter().chain(row.settled.as_ref().map(|(tick, _)| tick));
        let values = row.means.iter().copied().chain(counts.map(approximate));
        for (tally, value) in self.tallies[row.run / self.runs * self.measures.len()..].iter_mut().zip(values)
        {
            let deviation = value - tally.mean;
            tally.runs += 1;
            tally.mean += deviation / tally.runs as f64;
            tally.squares += deviation * (value - tally.mean);
        }
    }

    /// `None` until a run of the combination has yielded the measure.
    pub fn cell(&self, combination: usize, measure: usize) -> Option<Estimate> {
        let Tally { runs, mean, squares } = self.tallies[combination * self.measures.len() + measure];
        let margin = match runs.checked_sub(1)? {
            0 => 0.0,
            freedom => student(freedom) * (squares / freedom as f64 / runs as f64).sqrt(),
        };
        Some(Estimate { runs, mean, margin })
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
