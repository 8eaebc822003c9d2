//! A scenario, and starting its world.

use std::sync::Arc;

use crate::{
    models::life::{FirstCells, pattern::Pattern},
    sim::{Model, ModelError, Settings, Simulation},
};

/// A model, its settings and, for Life, its first cells. With a seed, it fixes a whole run.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub title: String,
    /// What to expect, in one line or several.
    pub about: String,
    pub settings: Settings,
    /// `None` leaves the seed to whoever starts the run.
    pub seed: Option<u64>,
    /// The cells, starting generation and credits. Its rule and board are in the settings, which decide.
    pub pattern: Arc<Pattern>,
    pub appearance: Appearance,
    /// `None` if no command line could name it, as with pasted text.
    pub origin: Option<Origin>,
}

/// How a scenario asks to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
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
    /// A scenario with no cells, titled with the model's name.
    pub fn new(settings: Settings) -> Self {
        Self {
            title: settings.model().name.to_owned(),
            about: String::new(),
            settings,
            seed: None,
            pattern: Arc::default(),
            appearance: Appearance::default(),
            origin: None,
        }
    }

    pub fn model(&self) -> &'static Model {
        self.settings.model()
    }

    /// Whether the seed matters to a run that isn't edited.
    pub fn is_random(&self) -> bool {
        self.settings.checks().is_random()
    }

    /// The world at the start of the run.
    pub fn start(&self, seed: u64) -> Result<Simulation, ModelError> {
        let cells = FirstCells(self.pattern.clone());
        Simulation::start_with(&self.settings, seed, &self.pattern.generation, |world| {
            world.insert_resource(cells);
        })
    }
}
