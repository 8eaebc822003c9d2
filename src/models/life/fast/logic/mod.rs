//! Rules as logic that works on every bit of a vector at once, for the kernels of both engines.

mod adders;
mod compiled;
mod diagram;

pub use adders::{BitSum, Circuit, Conway};
pub use compiled::{Counting, Logic};
pub use diagram::Diagram;
