//! Why an export is refused, and what to know about one that isn't.

use serde::Serialize;

use crate::{
    lab::Error,
    sim::{Message, Suggestion},
};

#[derive(Serialize)]
#[serde(tag = "ExportError")]
pub enum ExportError {
    Extension { extensions: Vec<String>, suggestion: Suggestion },
    NoCells { model: Message },
    GifRange { start: String, to: String },
    NoPeriod,
    NoMotion,
    TooManyVaried { varied: usize },
    TooManyCourses { combinations: usize, most: usize },
}

#[derive(Serialize)]
#[serde(tag = "ExportWarning")]
pub enum ExportWarning {
    EditsLeftOut,
}

impl From<ExportError> for Error {
    fn from(error: ExportError) -> Self {
        Self::refused(error)
    }
}
