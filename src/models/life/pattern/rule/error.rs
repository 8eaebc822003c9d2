//! What can be wrong with a rule string. The words are in `pattern.ftl`.

use serde::Serialize;

use crate::sim::Suggestion;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "RuleError")]
pub enum RuleError {
    TooLong { most: usize },
    Empty,
    Lists,
    Unexpected { symbol: String },
    Count { count: u32, most: u32 },
    Letter { count: u32, letter: char, known: String },
    LettersOffMoore,
    States,
    AmbiguousStates,
    UnknownName { name: String, nearest: Suggestion },
    Unsupported { family: RuleFamily },
    Board { most: u32 },
    UnwantedBoard,
}

/// Rules and boards of other programs, which are recognised but not supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "RuleFamily")]
pub enum RuleFamily {
    LargerThanLife,
    Wolfram,
    Map,
    Margolus,
    Triangular,
    Tripod,
    Alternating,
    History,
    Super,
    GenerationsWithB0,
    ShiftedTorus,
    KleinBottle,
    CrossSurface,
    Sphere,
}

impl From<RuleFamily> for RuleError {
    fn from(family: RuleFamily) -> Self {
        Self::Unsupported { family }
    }
}
