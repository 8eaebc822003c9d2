//! What the command line hands to the window. It lies here so that neither imports the other.

use std::sync::Arc;

use super::{Run, lesson::Lesson};
use crate::sim::Report;

/// What the window is to open on.
pub struct Launch {
    pub run: Run,
    /// The lesson or challenge to resume, whose first world that is.
    pub lesson: Option<Arc<Lesson>>,
    /// For the classic menu: play so many epochs with no overlay, print a line after each, and close.
    pub kiosk: Option<u64>,
    /// The code of the language that was asked for, such as `fr`.
    pub language: Option<String>,
    /// Whether the welcome page comes first.
    pub welcomes: bool,
}

/// Shows the window until it is closed, and returns the closing report if there is one to print.
pub type Opener = fn(Launch) -> Result<Option<Report>, String>;
