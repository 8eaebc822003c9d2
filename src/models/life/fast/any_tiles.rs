//! Starting the `tiles` engine, which has two forms.

use super::{ByteTiles, EngineError, Setup, TickEngine, Tiles};
use crate::models::life::pattern::Cells;

/// Of bits where they suit the rule and the board, and otherwise of bytes.
pub fn tiles(setup: &Setup, cells: &Cells) -> Result<Box<dyn TickEngine>, EngineError> {
    Ok(if Tiles::runs(setup) {
        Box::new(Tiles::new(setup, cells)?)
    } else {
        Box::new(ByteTiles::new(setup, cells)?)
    })
}
