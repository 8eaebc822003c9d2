//! The rulebook: one system for each numbered rule, and one file for each stage.
//!
//! A pass through the stages takes one batch of turns, so a system loops over the batch and looks each turn's
//! fish up in its query. `turns.rs` says how batches are made.
//!
//! `fast/` has the same rules again, for arrays. To try a change to a rule here, set `engine=entities`.
#![allow(clippy::too_many_arguments, reason = "a system's arguments are all that it reads and writes")]

pub mod breeding;
pub mod dying;
pub mod feeding;
pub mod fighting;
pub mod founding;
pub mod moving;
mod prelude;
pub mod turns;
