//! Why a scenario file can't be read or written.

use serde::Serialize;

use crate::sim::Suggestion;

#[derive(Serialize)]
#[serde(tag = "ScenarioError")]
pub enum ScenarioError {
    TooLarge { megabytes: usize },
    TooLargeToWrite,
    NotToml { cause: String },
    Twice,
    NoModel { models: Vec<&'static str> },
    UnknownModel { name: String, models: Vec<&'static str>, nearest: Suggestion },
    Section,
    WrongType { found: &'static str },
    BadSeed { text: String },
    BadCoordinate { text: String },
    BadFlag { text: String },
    NotInLibrary { name: String, nearest: Suggestion },
    BadShapes,
    TooManyShapes { most: usize },
    TooVastForShapes,
    BadShapeKey,
    ShapeNeedsRule { rule: String },
}
