//! Starting the engine that a user chose.

use super::{Auto, EngineError, HashLife, LifeEngine, Setup, tiles};
use crate::models::life::pattern::Cells;

/// Which accelerator to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Auto,
    Tiles,
    HashLife,
}

/// The chosen engine, holding `cells`.
pub fn accelerator(choice: Choice, setup: &Setup, cells: &Cells) -> Result<Box<dyn LifeEngine>, EngineError> {
    Ok(match choice {
        Choice::Auto => Box::new(Auto::new(setup, cells)?),
        Choice::Tiles => tiles(setup, cells)?,
        Choice::HashLife => Box::new(HashLife::new(setup, cells)?),
    })
}
