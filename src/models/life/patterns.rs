//! What front ends can do with Life and with no other model.

use super::{
    engines,
    pattern::{Cells, Rule},
    placement,
    settings::LifeSettings,
};
use crate::{
    grid::{Rect, Surface},
    sim::{ModelError, Settings, Simulation},
};

/// A world that is a pattern of cells, which can be stamped, copied, exported and identified.
#[derive(Clone, Copy)]
pub struct Patterns<'a>(&'a Settings);

impl<'a> Patterns<'a> {
    /// `None` for a model other than Life.
    pub fn of(settings: &'a Settings) -> Option<Self> {
        settings.model().has_settings::<LifeSettings>().then_some(Self(settings))
    }

    pub fn rule(self) -> Rule {
        self.settings().rule
    }

    pub fn board(self) -> Surface {
        self.settings().board
    }

    /// All the cells where they lie, or those of a rectangle with its corner at the origin.
    pub fn cells(self, life: &Simulation, within: Option<Rect>) -> Result<Cells, ModelError> {
        let world = life.world();
        within.map_or_else(|| Ok(engines::cells(world)), |rect| engines::copy(world, rect).map(Cells::Blocks))
    }

    /// Whether a rectangle holds no cell. It wraps on a torus, and all is dead past a wall.
    pub fn is_free(self, life: &Simulation, rect: Rect) -> bool {
        placement::is_free(life.world(), rect)
    }

    fn settings(self) -> LifeSettings {
        self.0.typed().expect("`of` has checked the model")
    }
}
