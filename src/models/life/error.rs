//! Why Life refuses an edit or a start.

use serde::Serialize;

use super::fast::EngineError;
use crate::sim::ModelError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "LifeError")]
pub enum LifeError {
    /// Every place for a shape has been ruled out.
    NoRoom,
    TooLargeToSearch,
    TooManyStates {
        rule: String,
    },
    SphereNotSquare,
    PlacedTooFar,
    SelectionTooLarge,
    NeedsBoard,
    SoupTooLarge {
        width: String,
        height: String,
        most: u64,
    },
    PatternTooLargeForSoup,
    TooManyEntities {
        most: u64,
        population: String,
    },
    TooFarForEntities,
    /// A world of another model was asked for its pattern, or given one.
    OnlyLife,
}

impl From<LifeError> for ModelError {
    fn from(error: LifeError) -> Self {
        Self::own(error)
    }
}

impl From<EngineError> for ModelError {
    fn from(error: EngineError) -> Self {
        Self::own(error)
    }
}
