//! Sweeps: many runs of one scenario, over every combination of some settings.

mod estimate;
mod outcome;
mod plan;
mod recheck;
mod run;
mod summary;
#[cfg(test)]
mod tests;
mod threads;
mod varied;

pub use estimate::Estimate;
pub use outcome::{Measure, Outcome};
pub use plan::Sweep;
pub use recheck::Recheck;
pub use run::{Row, SweepRun};
pub use summary::Summary;
pub use varied::VariedSetting;
