//! Lessons and challenges in the overlay: the panel beside the world, and the lists to choose from.

mod challenge;
mod list;
mod panel;
mod parts;
mod question;
mod steps;
mod toolbox;

pub use list::{list, menu};
pub use panel::LessonPanel;
