//! A simulation with its past: rewinding, undo and what a save holds.
//!
//! Going back is restoring a checkpoint and running forward through the logged edits.

mod checkpoints;
mod credits;
mod playing;
mod recipe;
mod saved;
mod slow_motion;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;

pub use playing::{Pace, Run};
pub use recipe::{Difference, Recipe};
pub use saved::Saved;
