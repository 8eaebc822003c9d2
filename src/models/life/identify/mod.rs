//! Saying what a pattern is, or what it leaves behind.
//!
//! The pattern is run until its population repeats. That is only a hint to look for a proof: that the world is
//! [`groups`] of cells, each of which repeats when run alone, and that no two will meet again. Running the groups
//! backwards then shows when the world [settled](ash), and they are split into [`objects`]. A population
//! that keeps gaining the same is a hint to look for an engine and what it emits ([`growth`]).

pub(super) mod ash;
mod clusters;
pub(super) mod groups;
mod growth;
mod identity;
mod measures;
mod names;
pub(super) mod objects;
mod pieces;
pub(super) mod populations;
pub(super) mod sandbox;
mod search;
#[cfg(test)]
mod tests;

pub use identity::{Behaviour, Identity, IdentityNote, Object, ShipMotion};
pub use measures::Measures;
pub use names::common_name;
pub use search::{DEFAULT_LIMIT, Identification, IdentifyError, identify};
