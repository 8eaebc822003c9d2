//! The accelerators: engines for large worlds, leaps and headless runs.

mod auto;
mod contract;
mod hashlife;
#[cfg(test)]
mod tests;
mod tiles;

pub use auto::Auto;
pub use contract::{Advanced, Engine, EngineError, Setup};
pub use hashlife::HashLife;
pub use tiles::Tiles;

use crate::models::life::pattern::Cells;

/// Which accelerator to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Auto,
    Tiles,
    HashLife,
}

/// The chosen engine, holding `cells`.
pub fn accelerator(choice: Choice, setup: &Setup, cells: &Cells) -> Result<Box<dyn Engine>, EngineError> {
    Ok(match choice {
        Choice::Auto => Box::new(Auto::new(setup, cells)?),
        Choice::Tiles => Box::new(Tiles::new(setup, cells)?),
        Choice::HashLife => Box::new(HashLife::new(setup, cells)?),
    })
}
