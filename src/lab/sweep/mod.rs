//! Sweeps: many runs of one scenario, over every combination of some settings.

mod plan;
mod recheck;
mod run;
mod summary;
#[cfg(test)]
mod tests;
mod varied;

pub use plan::Sweep;
pub use recheck::Recheck;
pub use run::{Row, SweepRun};
pub use summary::{Estimate, Summary};
pub use varied::VariedSetting;
