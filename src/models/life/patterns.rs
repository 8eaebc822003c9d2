//! What front ends can do with Life and with no other model.

use super::{
    engines,
    error::LifeError,
    fast,
    pattern::{Blocks, Cells, Pattern, Rule},
    placement,
    settings::LifeSettings,
};
use crate::{
    grid::{Rect, Surface},
    sim::{Count, ModelError, Settings, Simulation, Stop},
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

    /// Some cells where they lie, under this rule and on this board.
    pub fn pattern(self, cells: Cells) -> Pattern {
        let LifeSettings { rule, board, .. } = self.settings();
        Pattern { rule: Some(rule), board: Some(board), cells, positioned: true, ..Pattern::default() }
    }

    /// The cells of a rectangle, with its corner at the origin. It wraps on a torus.
    pub fn copy(self, life: &Simulation, rect: Rect) -> Result<Blocks, ModelError> {
        let mut cells = Blocks::default();
        for (piece, shift) in self.board().pieces(rect) {
            let at = piece.corner() + shift - rect.corner();
            cells.add(&engines::copy(life.world(), piece)?.moved(at.x as i64, at.y as i64));
        }
        Ok(cells)
    }

    /// The smallest rectangle that holds every cell.
    pub fn bounds(self, life: &Simulation) -> Option<Rect> {
        engines::bounds(life.world()).filter(|bounds| !bounds.is_empty())
    }

    /// An engine for some cells alone, under this rule and from this tick.
    pub fn engine(
        self,
        cells: Blocks,
        board: Surface,
        tick: &Count,
    ) -> Result<Box<dyn fast::TickEngine>, ModelError> {
        self.rule().check_board(board).map_err(|_| LifeError::NeedsBoard)?;
        Ok(fast::tiles(&fast::Setup { board, ..self.settings().setup(tick) }, &cells.into())?)
    }

    /// The same cells a tick later.
    pub fn advanced(self, cells: Blocks, board: Surface, tick: &Count) -> Result<Blocks, ModelError> {
        let mut engine = self.engine(cells, board, tick)?;
        engine.advance(&1_u8.into(), &Stop::default()).error.map_or(Ok(()), Err)?;
        Ok(engine.cells().to_blocks().ok_or(LifeError::SelectionTooLarge)?.into_owned())
    }

    /// Whether a rectangle holds no cell. It wraps on a torus, and all is dead past a wall.
    pub fn is_free(self, life: &Simulation, rect: Rect) -> bool {
        placement::is_free(life.world(), rect)
    }

    fn settings(self) -> LifeSettings {
        self.0.typed().expect("`of` has checked the model")
    }
}
