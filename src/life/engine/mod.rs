//! The accelerators: engines for large worlds, leaps and headless runs.

mod contract;
#[cfg(test)]
mod tests;
mod tiles;

pub use contract::{Advanced, Engine, EngineError, Setup};
pub use tiles::Tiles;
