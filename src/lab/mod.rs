//! Experiments on any model: scenarios, runs with their history, saves and sweeps.

mod models;
mod run;
mod scenario;

pub use models::MODELS;
pub use run::{Pace, Run, Saved};
pub use scenario::{Origin, Scenario, Staging};
