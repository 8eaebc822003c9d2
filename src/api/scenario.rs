//! Any model from a Rust program: open a scenario, run it, count it and save it.

use std::path::Path;

use num_traits::ToPrimitive;

use super::Error;
use crate::{
    lab::{self, Opened, Pace, Run, SourceError},
    sim::{Count, Stop},
};

/// How a run starts: a model, its settings and, for Life, its first cells.
///
/// ```
/// let mut scenario = biotope::Scenario::open("wator")?;
/// scenario.set("size", "40x30")?;
/// let mut sea = scenario.start(7)?;
/// sea.advance(100)?;
/// assert_eq!((sea.tick(), sea.columns()), (100, vec!["tuna", "sharks"]));
/// println!("{} sharks", sea.census()[1]);
/// # Ok::<(), biotope::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario(lab::Scenario);

impl Scenario {
    /// Opens what the command line would: a preset, a library pattern, an apgcode, or the path of a pattern
    /// or a scenario file. Of a save, it takes the scenario that the saved run began with.
    pub fn open(source: &str) -> Result<Self, Error> {
        Ok(Self(match lab::open(source).map_err(Error)? {
            Opened::Scenario(scenario) => scenario,
            Opened::Save(saved) => saved.scenario,
            Opened::Lesson(lesson) => lesson.scenario(0).clone(),
        }))
    }

    /// Changes a setting, as `--set KEY=VALUE` does. `biotope list MODEL` shows the keys.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.0.set(key, value).map_err(wrap)
    }

    /// What a user should be told before it starts, such as cells that fall off the board.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    /// Starts a run. The same scenario and seed give the same run on every platform.
    pub fn start(&self, seed: u64) -> Result<Simulation, Error> {
        Run::start(self.0.clone(), seed).map(Simulation).map_err(wrap)
    }
}

/// A running world.
pub struct Simulation(Run);

impl Simulation {
    /// Runs so many further ticks. If it fails, as for want of memory, the world is whole at an earlier tick.
    pub fn advance(&mut self, ticks: u64) -> Result<(), Error> {
        self.0.advance(&ticks.into(), Pace::Leap, &Stop::default()).map_err(wrap)
    }

    /// The tick reached, or `u128::MAX` if it is greater.
    pub fn tick(&self) -> u128 {
        saturated(self.0.tick())
    }

    /// A count for each of [`columns`](Self::columns), or `u128::MAX` where it is greater.
    pub fn census(&self) -> Vec<u128> {
        self.0.simulation().census().iter().map(saturated).collect()
    }

    /// The names of what the model counts, as in the CSV of `biotope run`.
    pub fn columns(&self) -> Vec<&'static str> {
        self.0.simulation().settings().species().iter().map(|species| species.key).collect()
    }

    /// Writes a `.biotope` save. If that fails, any file already at `path` is left whole.
    pub fn save(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.0.saved().map_err(wrap)?.write(path.as_ref()).map_err(Error)
    }

    /// Goes on from a save, exactly as the saved run would have.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        match lab::open_path(path.as_ref()).map_err(Error)? {
            Opened::Save(saved) => Run::resume(saved).map(Self).map_err(wrap),
            Opened::Scenario(_) | Opened::Lesson(_) => {
                Err(Error(lab::Error::refused(SourceError::NotASave).in_file(path.as_ref())))
            }
        }
    }
}

impl std::fmt::Debug for Simulation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let model = self.0.simulation().model().name;
        f.debug_struct("Simulation")
            .field("model", &model)
            .field("tick", self.0.tick())
            .finish_non_exhaustive()
    }
}

fn wrap(error: impl Into<lab::Error>) -> Error {
    Error(error.into())
}

fn saturated(count: &Count) -> u128 {
    count.to_u128().unwrap_or(u128::MAX)
}
