//! How a run starts.

mod landing;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

pub use read::is_scenario;

use crate::{
    models::life::pattern::Pattern,
    sim::{About, ModelError, Settings, Simulation},
};

/// A model, its settings and, for Life, its first cells. With a seed, it fixes a whole run.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub title: String,
    /// A line on what to expect.
    pub about: String,
    pub settings: Settings,
    /// `None` leaves the seed to whoever starts the run.
    pub seed: Option<u64>,
    /// The cells, starting generation and credits. Its rule and board are in the settings, which decide.
    pub pattern: Arc<Pattern>,
    pub staging: Staging,
    /// `None` if no command line could name it, as with pasted text.
    pub origin: Option<Origin>,
}

/// How a scenario asks to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Staging {
    pub grid_lines: bool,
    /// Life's cells in black on white.
    pub plain: bool,
}

/// What a scenario was opened from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The `SOURCE` argument: a name, or an absolute path.
    pub source: String,
    /// The settings that it gave, before any was changed.
    pub settings: Settings,
}

impl Scenario {
    /// An untitled scenario with no cells.
    pub fn new(settings: Settings) -> Self {
        Self {
            title: settings.model().about().title.to_owned(),
            about: String::new(),
            settings,
            seed: None,
            pattern: Arc::default(),
            staging: Staging::default(),
            origin: None,
        }
    }

    pub fn model(&self) -> &'static About {
        self.settings.model().about()
    }

    /// Whether the seed matters to a run that isn't edited.
    pub fn is_random(&self) -> bool {
        self.settings.model().is_random(&self.settings)
    }

    /// The world at the start of the run.
    pub fn found(&self, seed: u64) -> Result<Simulation, ModelError> {
        Simulation::found(&self.settings, seed, &self.pattern.cells, &self.pattern.generation)
    }
}
