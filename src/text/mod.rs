//! Turns events, errors and labels into words, from the Fluent files in `assets/text`.
//!
//! `sim/message.rs` says how a type is matched with its words.

mod catalogue;
mod display;
mod identity;

pub use catalogue::say;
