//! Turns events, errors and labels into words, from the Fluent files in `assets/text`.
//!
//! `sim/message.rs` says how a type is matched with its words.

mod catalogue;
mod display;
mod identity;
mod report;
mod rules;
#[cfg(test)]
mod tests;

pub use catalogue::{add_words, fact, say};
pub use rules::{rule, rules};
