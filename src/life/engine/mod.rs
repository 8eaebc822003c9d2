//! The accelerators: engines for large worlds, leaps and headless runs.

mod contract;
mod hashlife;
#[cfg(test)]
mod tests;
mod tiles;

pub use contract::{Advanced, Engine, EngineError, Setup};
pub use hashlife::HashLife;
pub use tiles::Tiles;

/// Which accelerator to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Auto,
    Tiles,
    HashLife,
}

pub fn accelerator(
    _choice: Choice,
    setup: &Setup,
    cells: &crate::pattern::Cells,
) -> Result<Box<dyn Engine>, EngineError> {
    Ok(Box::new(Tiles::new(setup, cells)?))
}
