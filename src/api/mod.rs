//! The public API, but for Life's `Board`.

mod error;
pub mod model;
mod scenario;

pub use error::Error;
pub use scenario::{Scenario, Simulation};
