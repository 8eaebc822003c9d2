//! What the user has chosen in the overlay.

use num_traits::One;

use super::{Stamp, plots::PlotKind};
use crate::{
    export::GifOptions,
    lab::Hunt,
    models::life::pattern::PasteMode,
    sim::Count,
    window::runner::{Snapshot, Speed},
};

/// Steps a second, from the slowest to as fast as possible.
pub const SPEEDS: [f32; 11] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1000.0, f32::INFINITY];

/// What the left button does on the canvas.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Draw,
    Erase,
    Select,
    Follow,
    Pan,
    Stamp(Stamp),
}

#[derive(Clone, Debug)]
pub struct Controls {
    pub tool: Tool,
    pub species: u8,
    /// In squares.
    pub brush_width: u8,
    /// Whether the eraser takes only the chosen species.
    pub erases_one_species: bool,
    pub paste_mode: PasteMode,
    /// Whether a paste gives only cells, whichever rule they came with.
    pub pastes_cells_only: bool,
    /// How far ahead the outcome of the cells in hand is shown. With 0 it isn't.
    pub forecast_ticks: u32,
    /// Whether the view is fitted again when the world outgrows it.
    pub keeps_fitted: bool,
    pub gif: GifOptions,
    /// The share of cells that a random fill makes alive.
    pub density: f64,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// At the fastest, the steps of a run are doubled so many times.
    pub overdrive: u32,
    /// A big step is 2 to this power ticks.
    pub exponent: u32,
    pub plays_big_steps: bool,
    pub stop_when_settled: bool,
    /// The number typed for "run for" and "go to".
    pub ticks: String,
    pub plots_whole_run: bool,
    /// The one that is shown large, or presented.
    pub large_plot: PlotKind,
    /// Whether a reef's left panel is the species editor.
    pub edits_species: bool,
    /// `None` shows them if they vary.
    pub shows_genes: Option<bool>,
    pub lights_relatives: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            tool: Tool::Draw,
            species: 0,
            brush_width: 1,
            erases_one_species: false,
            paste_mode: PasteMode::default(),
            pastes_cells_only: false,
            forecast_ticks: 60,
            keeps_fitted: false,
            gif: GifOptions::default(),
            density: 0.5,
            speed: 4,
            overdrive: 0,
            exponent: 6,
            plays_big_steps: false,
            stop_when_settled: false,
            ticks: "1000".to_owned(),
            plots_whole_run: false,
            large_plot: PlotKind::Population,
            edits_species: false,
            shows_genes: None,
            lights_relatives: false,
        }
    }
}

impl Controls {
    /// Only Life can leap: the other worlds' big steps stay short enough to wait for.
    pub fn most_exponent(snapshot: &Snapshot) -> u32 {
        if snapshot.is_life() { 200 } else { 16 }
    }

    pub fn big_step(&self) -> Count {
        Count::one() << self.exponent
    }

    /// Past the fastest speed, Life takes ever bigger steps.
    pub fn go_faster(&mut self, snapshot: &Snapshot) {
        let is_fastest = self.speed + 1 == SPEEDS.len();
        self.speed += usize::from(!is_fastest);
        self.overdrive = if is_fastest && snapshot.is_life() {
            Self::most_exponent(snapshot).min(self.overdrive + 1)
        } else {
            0
        };
    }

    pub fn go_slower(&mut self) {
        if self.overdrive > 0 && self.speed + 1 == SPEEDS.len() {
            self.overdrive -= 1;
        } else {
            self.speed = self.speed.saturating_sub(1);
        }
    }

    pub fn playing_speed(&self, snapshot: &Snapshot) -> Speed {
        let overdrive = if self.speed + 1 == SPEEDS.len() { self.overdrive } else { 0 };
        let exponent = overdrive + if self.plays_big_steps { self.exponent } else { 0 };
        let exponent = if snapshot.is_life() { exponent } else { 0 };
        let is_hunting = snapshot.hunt.is_some_and(|hunt| hunt.ticks_left > 0 && !hunt.is_replay);
        let steps_per_second = if is_hunting { Hunt::TICKS_PER_SECOND as f32 } else { SPEEDS[self.speed] };
        Speed { steps_per_second, exponent, stop_when_settled: self.stop_when_settled }
    }

    /// Drops whatever doesn't apply to the world now in view.
    pub fn adapt_to(&mut self, snapshot: &Snapshot) {
        self.species = self.species.min((snapshot.settings.drawing().kinds.len() - 1) as u8);
        self.exponent = self.exponent.min(Self::most_exponent(snapshot));
        if matches!(self.tool, Tool::Stamp(_)) && !snapshot.is_life() {
            self.tool = Tool::Draw;
        }
    }
}
