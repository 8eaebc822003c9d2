//! Turns events, errors and labels into words, from the Fluent files in `assets/text`.
//!
//! `sim/message.rs` says how a type is matched with its words.

mod catalogue;
mod display;
mod identity;
mod language;
mod lessons;
mod report;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod titles;

pub(crate) use catalogue::tr;
pub use catalogue::{add_words, fact, say, translate};
pub use identity::object_name;
pub use language::{
    Language, decimal, english_figure, figure, half_width, in_language, language, number, sentence,
    set_language,
};
pub use lessons::{mark, prediction, reading};
pub use rules::{rule, rules, stage};
pub use settings::{difference, value};
pub use titles::{choice, preset_about, preset_title};
