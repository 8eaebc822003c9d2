//! The one error of the public API.

use crate::lab;

/// Why something could not be added, opened, set, run or saved. It prints as the place, the cause and the way out.
#[derive(thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(super) lab::Error);

/// The same words, which are what a `main` that returns an error shows.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
