//! The accelerators: engines for large worlds, leaps and headless runs.

mod auto;
mod choice;
mod engine;
mod hashlife;
mod logic;
mod lookahead;
#[cfg(test)]
mod tests;
mod tiles;

pub use auto::Auto;
pub use choice::{Choice, accelerator};
pub use engine::{Advanced, EngineError, LifeEngine, Setup};
pub use hashlife::HashLife;
pub use lookahead::Lookahead;
pub use tiles::Tiles;
