//! Why a sweep is refused.

use serde::Serialize;

use crate::{lab::error::Error, sim::Message};

#[derive(Debug, Serialize)]
#[serde(tag = "SweepError")]
pub enum SweepError {
    NoRuns,
    TooManyCombinations { most: usize },
    TooManyRuns { most: usize },
    Values { key: String, problem: ValuesError },
    OtherResult { run: usize },
}

/// What is wrong with the values that a setting is given.
#[derive(Debug, Serialize)]
#[serde(tag = "ValuesError")]
pub enum ValuesError {
    VariedTwice,
    Empty,
    ListedTwice {
        value: String,
    },
    NotARange {
        range: String,
    },
    Backwards {
        range: String,
    },
    NoStep {
        range: String,
    },
    TooMany {
        most: usize,
    },
    #[serde(untagged)]
    RefusedBySetting(Message),
}

/// Where in a sweep an error arose.
#[derive(Serialize)]
#[serde(tag = "SweepPlace")]
pub enum SweepPlace {
    Combination { values: String },
    Run { run: usize },
}

impl From<SweepError> for Error {
    fn from(error: SweepError) -> Self {
        Self::refused(error)
    }
}
