//! The accelerators: engines for large worlds, leaps and headless runs.

mod any_tiles;
mod auto;
mod byte_tiles;
mod choice;
mod engine;
mod hashlife;
mod logic;
mod lookahead;
mod outcomes;
#[cfg(test)]
mod tests;
mod tiles;

pub use any_tiles::tiles;
pub use auto::Auto;
pub use byte_tiles::ByteTiles;
pub use choice::{Choice, accelerator};
pub use engine::{Advanced, EngineError, LifeEngine, Setup, TickEngine};
pub use hashlife::HashLife;
pub use lookahead::Lookahead;
pub use tiles::Tiles;
