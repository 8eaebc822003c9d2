//! Lessons and challenges in the runner: the one that is open, and the stored progress of all.

mod commands;
mod records;
mod state;
mod supervision;

pub use records::LessonEntry;
pub use state::{LessonCommand, Lessons};
