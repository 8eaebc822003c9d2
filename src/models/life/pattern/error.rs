//! Why a pattern can't be read or written.

use std::{fmt::Display, io};

/// Why a pattern can't be read or written.
#[derive(Debug, thiserror::Error)]
pub enum PatternError {
    /// A fault on one line, counted from 1.
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    /// A fault of the whole file, or something that a format can't hold.
    #[error("{0}")]
    Whole(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl PatternError {
    pub(super) fn at(line: usize, cause: impl Display) -> Self {
        Self::Line { line, cause: cause.to_string() }
    }

    pub(super) fn whole(cause: impl Display) -> Self {
        Self::Whole(cause.to_string())
    }
}
