//! Sweeps: many runs of one scenario, over every combination of some settings.

mod axis;
mod execute;
mod summary;
#[cfg(test)]
mod tests;

pub use axis::Axis;
pub use summary::{Estimate, Summary};

use super::{Error, Scenario};
use crate::{
    limits::{SWEEP_COMBINATIONS, SWEEP_RUNS},
    sim::{Census, Count, SettingError, grouped},
};

/// A plan of runs, every one of which is known to have sound settings.
///
/// Runs are numbered from 0. Those of one combination are consecutive, and the last axis varies fastest.
#[derive(Clone, Debug)]
pub struct Sweep {
    scenario: Scenario,
    ticks: u64,
    runs: usize,
    base_seed: u64,
    axes: Vec<Axis>,
}

/// What one run came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub run: usize,
    /// At the last tick.
    pub census: Census,
    /// Of each series, from the first tick to the last, to [`Row::DECIMALS`] places.
    pub means: Vec<f64>,
    /// When the world first settled or lost a species, and how.
    pub settled: Option<(Count, String)>,
}

impl Row {
    /// Means are rounded as a file holds them, so that a resumed sweep has the same summary.
    pub const DECIMALS: usize = 4;
}

impl Sweep {
    /// `runs` is for each combination. `varied` has keys, and values such as `1,2,3` or `0.1..0.5:0.1`.
    pub fn new(
        scenario: Scenario,
        ticks: u64,
        runs: usize,
        base_seed: u64,
        varied: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Self, Error> {
        let mut axes: Vec<Axis> = Vec::new();
        for (key, values) in varied {
            let axis = Axis::new(scenario.settings.declaration(key.as_ref())?, values.as_ref())?;
            if axes.iter().any(|other| other.key == axis.key) {
                return Err(SettingError::new(
                    axis.key,
                    "it is varied twice; give all its values in one list",
                )
                .into());
            }
            axes.push(axis);
        }
        let sweep = Self { scenario, ticks, runs, base_seed, axes };
        sweep.check_size()?;
        (0..sweep.combinations()).try_for_each(|combination| sweep.check(combination))?;
        Ok(sweep)
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.runs == 0 {
            Err(Error::refused("a sweep needs at least one run of each combination"))
        } else if self.combinations() > SWEEP_COMBINATIONS {
            Err(Error::refused(format!(
                "a sweep has at most {} combinations; vary fewer values",
                grouped(SWEEP_COMBINATIONS)
            )))
        } else if self.len() > SWEEP_RUNS {
            Err(Error::refused(format!(
                "a sweep has at most {} runs in all; ask for fewer",
                grouped(SWEEP_RUNS)
            )))
        } else {
            Ok(())
        }
    }

    fn check(&self, combination: usize) -> Result<(), Error> {
        let mut settings = self.scenario.settings.clone();
        self.values(combination).try_for_each(|(key, value)| settings.set(key, value))?;
        let checked = settings.model().check(&settings).map_err(Error::from);
        checked.map_err(|error| {
            if self.axes.is_empty() {
                error
            } else {
                error.at(format!("with {}", self.describe(combination)))
            }
        })
    }

    /// A combination as `key=value, key=value`.
    pub fn describe(&self, combination: usize) -> String {
        self.values(combination).map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
    }

    pub fn reseed(&mut self, base_seed: u64) {
        self.base_seed = base_seed;
    }

    /// The number of runs in all.
    pub fn len(&self) -> usize {
        self.combinations().saturating_mul(self.runs)
    }

    pub fn combinations(&self) -> usize {
        self.axes.iter().fold(1, |product, axis| product.saturating_mul(axis.values.len()))
    }

    /// The runs of each combination.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The tick at which every run ends.
    pub fn last_tick(&self) -> Count {
        &self.scenario.pattern.generation + self.ticks
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// What every run starts from, before its settings are varied.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Each varied key, and its value in a combination.
    pub fn values(&self, combination: usize) -> impl Iterator<Item = (&'static str, &str)> {
        self.axes.iter().scan(self.combinations(), move |stride, axis| {
            *stride /= axis.values.len();
            Some((axis.key, axis.values[combination / *stride % axis.values.len()].as_str()))
        })
    }

    /// Every run has its own, and one that is as easy to type as the base.
    pub fn seed(&self, run: usize) -> u64 {
        self.base_seed.wrapping_add(run as u64)
    }

    /// The scenario and the seed that repeat a run.
    pub fn job(&self, run: usize) -> (Scenario, u64) {
        let mut scenario = self.scenario.clone();
        for (key, value) in self.values(run / self.runs) {
            scenario.set(key, value).expect("every combination has been checked");
        }
        (scenario, self.seed(run))
    }
}
