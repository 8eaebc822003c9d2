//! How a run starts, and the TOML files that say so.

mod error;
mod fields;
mod landing;
mod read;
mod species;
mod start;
#[cfg(test)]
mod tests;
mod write;

pub(super) use fields::{Field, Fields};
pub use read::is_scenario;
pub(super) use read::read_toml;
pub use start::{Appearance, Origin, Scenario};
