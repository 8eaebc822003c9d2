//! Saying what a pattern is, or what it leaves behind.
//!
//! The pattern is run until its population repeats. That is only a hint to look for a proof: that the world is
//! [`groups`] of cells, each of which repeats when run alone, and that no two will meet again. Running the groups
//! backwards then shows when the world [settled](ash), and they are split into [`objects`].

mod ash;
mod clusters;
mod groups;
mod identity;
mod objects;
mod pieces;
mod populations;
mod sandbox;
mod search;
#[cfg(test)]
mod tests;

pub use identity::{Behaviour, Identity, IdentityNote, Object, ShipMotion};
pub use search::{DEFAULT_LIMIT, Identification, IdentifyError, identify};
