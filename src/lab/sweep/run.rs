//! One run of a sweep, a tick at a time.

use num_traits::One;

use super::{error::SweepPlace, plan::Sweep};
use crate::{
    lab::error::Error,
    sim::{Census, Count, Simulation, Stop, approximate},
};

/// The result of one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub run: usize,
    /// At the last tick.
    pub census: Census,
    /// Of each series, from the first tick to the last, as [`Row::rounded`].
    pub means: Vec<f64>,
    /// When the world first settled or lost a species, and how.
    pub settled: Option<(Count, String)>,
}

impl Row {
    pub const DECIMALS: usize = 4;

    /// A mean as a file holds it, so that a resumed sweep has the same summary as an unbroken one.
    pub fn rounded(mean: f64) -> f64 {
        let scale = 10f64.powi(Self::DECIMALS as i32);
        (mean * scale).round() / scale
    }

    pub fn settled_at(&self) -> Option<&Count> {
        self.settled.as_ref().map(|(tick, _)| tick)
    }

    /// Its value of each of a summary's measures. The last is missing if the world never settled.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.means.iter().copied().chain(self.census.iter().chain(self.settled_at()).map(approximate))
    }
}

/// A run in progress. It keeps sums, and no record of its ticks.
pub struct SweepRun {
    run: usize,
    simulation: Simulation,
    ticks: u64,
    elapsed: u64,
    sums: Vec<f64>,
    settled: Option<(Count, String)>,
}

impl Sweep {
    pub fn start(&self, run: usize) -> Result<SweepRun, Error> {
        let (scenario, seed) = self.scenario_and_seed(run);
        let simulation = scenario.start(seed).map_err(|error| in_run(run, error))?;
        let sums = vec![0.0; scenario.model().species.len()];
        Ok(SweepRun { run, simulation, ticks: self.ticks(), elapsed: 0, sums, settled: None })
    }
}

impl SweepRun {
    /// Counts the present tick and runs the next. At the last tick it gives the row, and the run is over.
    pub fn step(&mut self) -> Result<Option<Row>, Error> {
        let census = self.simulation.census();
        self.sums.iter_mut().zip(&census).for_each(|(sum, count)| *sum += approximate(count));
        if self.settled.is_none() {
            self.settled =
                self.simulation.settled().map(|how| (self.simulation.tick().clone(), how.to_string()));
        }
        if self.elapsed == self.ticks {
            let means = self.sums.iter().map(|sum| Row::rounded(sum / (self.ticks as f64 + 1.0))).collect();
            return Ok(Some(Row { run: self.run, census, means, settled: self.settled.take() }));
        }
        self.elapsed += 1;
        self.simulation.advance(&Count::one(), &Stop::default()).map_err(|error| in_run(self.run, error))?;
        Ok(None)
    }
}

fn in_run(run: usize, error: impl Into<Error>) -> Error {
    error.into().at(SweepPlace::Run { run })
}
