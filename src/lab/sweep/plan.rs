//! Which runs a sweep has, and the settings and seed of each.

use std::num::NonZeroU64;

use serde::Serialize;

use super::varied::{self, ValuesError, VariedSetting};
use crate::{
    lab::{error::Error, scenario::Scenario},
    limits::{SWEEP_COMBINATIONS, SWEEP_RUNS},
    sim::{Column, Count, SettingError, Species},
};

const SEED: &str = "seed";

#[derive(Serialize)]
#[serde(tag = "SweepError")]
pub enum SweepError {
    NoRuns,
    RunsOfOneSeed { runs: usize },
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
/// Runs are numbered from 0, and the last setting varies fastest. Those of one combination are consecutive,
/// unless seeds are listed before a setting.
#[derive(Clone, Debug)]
pub struct Sweep {
    scenario: Scenario,
    columns: Vec<Column>,
    pub(super) ticks: u64,
    runs: usize,
    /// The seed of run 0, unless seeds are listed.
    pub base_seed: u64,
    /// If they are listed, the seed of each run of a combination.
    seeds: Vec<u64>,
    /// From one run of a combination to its next: the combinations of the settings that follow the seeds.
    stride: usize,
    varied: Vec<VariedSetting>,
    /// Gives a run a row every so many ticks from its first, besides the one at its last.
    pub every: Option<NonZeroU64>,
    /// Ends a run once its world has settled.
    pub until_settled: bool,
    /// Whether rows also say when each species died out, and the period of the cycle.
    pub is_detailed: bool,
}

impl Sweep {
    /// `runs` is for each combination. `varied` has keys, and values such as `1,2,3` or `0.1..0.5:0.1`. The key
    /// `seed` gives each combination a run for each of its values.
    pub fn new(
        scenario: Scenario,
        ticks: u64,
        runs: usize,
        base_seed: u64,
        varied: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Self, Error> {
        let mut sweep = Self {
            columns: scenario.settings.columns(),
            scenario,
            ticks,
            runs,
            base_seed,
            seeds: Vec::new(),
            stride: 1,
            varied: Vec::new(),
            every: None,
            until_settled: false,
            is_detailed: false,
        };
        for (key, values) in varied {
            if key.as_ref().trim().eq_ignore_ascii_case(SEED) {
                sweep.list_seeds(values.as_ref())?;
            } else {
                sweep.vary(key.as_ref(), values.as_ref())?;
            }
        }
        sweep.check_size().map_err(Error::refused)?;
        (0..sweep.combinations()).try_for_each(|combination| sweep.check(combination))?;
        Ok(sweep)
    }

    fn vary(&mut self, key: &str, values: &str) -> Result<(), SettingError> {
        let settings = &self.scenario.settings;
        let setting = settings.declaration(key).map_err(|_| settings.unknown_key(key, [SEED]))?;
        let varied = VariedSetting::new(setting, values, &self.varied)
            .map_err(|problem| SettingError::new(setting.key, problem))?;
        if self.lists_seeds() {
            self.stride = self.stride.saturating_mul(varied.values.len());
        }
        self.varied.push(varied);
        Ok(())
    }

    fn list_seeds(&mut self, values: &str) -> Result<(), SettingError> {
        if self.lists_seeds() {
            return Err(SettingError::new(SEED, ValuesError::VariedTwice));
        }
        self.seeds = varied::seeds(values).map_err(|problem| SettingError::new(SEED, problem))?;
        if self.runs != 1 && self.runs != self.seeds.len() {
            return Err(SettingError::new(SEED, SweepError::RunsOfOneSeed { runs: self.runs }));
        }
        self.runs = self.seeds.len();
        Ok(())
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
        run / self.stride / self.runs * self.stride + run % self.stride
    }

    /// The runs of a combination, in order.
    pub fn runs_of(&self, combination: usize) -> impl Iterator<Item = usize> + use<> {
        let first = combination / self.stride * self.runs * self.stride + combination % self.stride;
        (first..).step_by(self.stride).take(self.runs)
    }

    /// What the runs of each combination start from.
    pub fn scenarios(&self) -> impl Iterator<Item = Scenario> {
        (0..self.combinations()).map(|combination| self.scenario_of(combination))
    }

    /// The runs of each combination.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The most ticks that a run lasts.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The tick that a run has reached after so many.
    pub fn tick_after(&self, elapsed: u64) -> Count {
        &self.scenario.pattern.generation + elapsed
    }

    /// When a run's next row is due, after one at `elapsed` or none, unless the run settles and ends before that.
    pub fn next_row_after(&self, elapsed: Option<u64>) -> u64 {
        match self.every {
            Some(every) => elapsed.map_or(0, |elapsed| elapsed.saturating_add(every.get()).min(self.ticks)),
            None => self.ticks,
        }
    }

    /// These are the same in every run.
    pub fn species(&self) -> &[Species] {
        self.scenario.settings.species()
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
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

    pub fn lists_seeds(&self) -> bool {
        !self.seeds.is_empty()
    }

    pub fn seed(&self, run: usize) -> u64 {
        let listed = self.seeds.get(run / self.stride % self.runs);
        listed.copied().unwrap_or(self.base_seed.wrapping_add(run as u64))
    }

    /// The scenario and the seed that repeat a run.
    pub fn scenario_and_seed(&self, run: usize) -> (Scenario, u64) {
        (self.scenario_of(self.combination_of(run)), self.seed(run))
    }

    fn scenario_of(&self, combination: usize) -> Scenario {
        let mut scenario = self.scenario.clone();
        for (key, value) in self.values(combination) {
            scenario.set(key, value).expect("every combination has been checked");
        }
        scenario
    }
}
