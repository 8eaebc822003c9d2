//! Which runs a sweep has, and the settings and seed of each.

use serde::Serialize;

use super::varied::VariedSetting;
use crate::{
    lab::{error::Error, scenario::Scenario},
    limits::{SWEEP_COMBINATIONS, SWEEP_RUNS},
    sim::{Count, SettingError},
};

#[derive(Serialize)]
#[serde(tag = "SweepError")]
pub enum SweepError {
    NoRuns,
    TooManyCombinations { most: usize },
    TooManyRuns { most: usize },
    OtherResult { run: usize },
}

/// Where in a sweep an error arose.
#[derive(Serialize)]
#[serde(tag = "SweepPlace")]
pub enum SweepPlace {
    Combination { values: String },
    Run { run: usize },
}

/// A plan of runs, every one of which is known to have valid settings.
///
/// Runs are numbered from 0. Those of one combination are consecutive, and the last setting varies fastest.
#[derive(Clone, Debug)]
pub struct Sweep {
    scenario: Scenario,
    pub(super) ticks: u64,
    runs: usize,
    /// The seed of run 0.
    pub base_seed: u64,
    varied: Vec<VariedSetting>,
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
        let mut sweep = Self { scenario, ticks, runs, base_seed, varied: Vec::new() };
        for (key, values) in varied {
            let setting = sweep.scenario.settings.declaration(key.as_ref())?;
            let error = |problem| SettingError::new(setting.key, problem);
            let varied = VariedSetting::new(setting, values.as_ref(), &sweep.varied).map_err(error)?;
            sweep.varied.push(varied);
        }
        sweep.check_size().map_err(Error::refused)?;
        (0..sweep.combinations()).try_for_each(|combination| sweep.check(combination))?;
        Ok(sweep)
    }

    fn check_size(&self) -> Result<(), SweepError> {
        if self.runs == 0 {
            Err(SweepError::NoRuns)
        } else if self.combinations() > SWEEP_COMBINATIONS {
            Err(SweepError::TooManyCombinations { most: SWEEP_COMBINATIONS })
        } else if self.len() > SWEEP_RUNS {
            Err(SweepError::TooManyRuns { most: SWEEP_RUNS })
        } else {
            Ok(())
        }
    }

    fn check(&self, combination: usize) -> Result<(), Error> {
        let mut settings = self.scenario.settings.clone();
        self.values(combination).try_for_each(|(key, value)| settings.set(key, value))?;
        match settings.checks().check().map_err(Error::from) {
            Err(error) if !self.varied.is_empty() => {
                Err(error.at(SweepPlace::Combination { values: self.describe(combination) }))
            }
            checked => checked,
        }
    }

    /// A combination as `key=value, key=value`.
    pub fn describe(&self, combination: usize) -> String {
        self.values(combination).map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
    }

    /// The number of runs in all.
    pub fn len(&self) -> usize {
        self.combinations().saturating_mul(self.runs)
    }

    pub fn combinations(&self) -> usize {
        self.varied.iter().fold(1, |product, setting| product.saturating_mul(setting.values.len()))
    }

    pub fn combination_of(&self, run: usize) -> usize {
        run / self.runs
    }

    /// The runs of each combination.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The tick at which every run ends.
    pub fn last_tick(&self) -> Count {
        &self.scenario.pattern.generation + self.ticks
    }

    pub fn varied(&self) -> &[VariedSetting] {
        &self.varied
    }

    /// What every run starts from, before its settings are varied.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Each varied key, and its value in a combination.
    pub fn values(&self, combination: usize) -> impl Iterator<Item = (&str, &str)> {
        self.varied.iter().scan(self.combinations(), move |stride, VariedSetting { key, values, .. }| {
            *stride /= values.len();
            Some((key.as_str(), values[combination / *stride % values.len()].as_str()))
        })
    }

    pub fn seed(&self, run: usize) -> u64 {
        self.base_seed.wrapping_add(run as u64)
    }

    /// The scenario and the seed that repeat a run.
    pub fn scenario_and_seed(&self, run: usize) -> (Scenario, u64) {
        let mut scenario = self.scenario.clone();
        for (key, value) in self.values(self.combination_of(run)) {
            scenario.set(key, value).expect("every combination has been checked");
        }
        (scenario, self.seed(run))
    }
}
