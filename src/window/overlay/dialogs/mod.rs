//! Dialogs. Those that only show something float over a world that goes on; prompts are modal.

mod chooser;
mod closing;
mod comments;
mod experiment;
mod file_names;
mod folder;
mod gif;
mod help;
mod identify;
mod library;
mod prompt;
mod report;
mod soups;
mod stack;

pub use file_names::file_stem;
pub use stack::{Dialogs, IDENTIFY_WIDTH};
