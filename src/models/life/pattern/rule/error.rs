//! What can be wrong with a rule string or a rule file. The words are in `rules.ftl`.

use serde::Serialize;

use crate::sim::{IoError, Suggestion};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "RuleError")]
pub enum RuleError {
    TooLong {
        most: usize,
    },
    Empty,
    Lists,
    Unexpected {
        symbol: String,
    },
    Count {
        count: u32,
        most: u32,
    },
    Letter {
        count: u32,
        letter: char,
        known: String,
    },
    LettersOffMoore,
    States,
    AmbiguousStates,
    Map,
    Wolfram,
    NoMarks,
    Larger,
    Range {
        most: u32,
    },
    Backwards {
        least: u32,
        most: u32,
    },
    BoardForLarger {
        least: u32,
    },
    LargerWithB0,
    UnknownName {
        name: String,
        places: Vec<String>,
        nearest: Suggestion,
    },
    Unsupported {
        family: RuleFamily,
    },
    Board {
        most: u32,
    },
    Joins,
    UnwantedBoard,
    NotUnpacked,
    InFile {
        path: String,
        cause: Box<RuleError>,
    },
    /// Counted from 1.
    OnLine {
        line: usize,
        cause: RuleFileError,
    },
    #[serde(untagged)]
    File(#[from] RuleFileError),
}

impl RuleError {
    pub fn in_file(self, path: String) -> Self {
        Self::InFile { path, cause: Box::new(self) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "RuleFileError")]
#[rustfmt::skip]
pub enum RuleFileError {
    TooLong { megabytes: usize },
    NoName,
    NoTransitions,
    BirthFromNothing,
    Missing { key: &'static str },
    States,
    Neighbourhood { name: String },
    Symmetry { name: String, known: Vec<&'static str> },
    Variable,
    UnknownWord { word: String },
    State { state: u32, last: u32 },
    Entries { found: usize, needed: usize },
    LooseOutput { name: String },
    TooManyTransitions { most: u64 },
    TreeNeighbours,
    TreeNode { numbers: usize },
    TreeChild { node: u32 },
    TreeRoot,
    #[serde(untagged)]
    Io(IoError),
}

impl RuleFileError {
    pub(super) fn on_line(self, line: usize) -> RuleError {
        RuleError::OnLine { line, cause: self }
    }
}

/// Rules of other programs, which are recognised but not supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "RuleFamily")]
pub enum RuleFamily {
    Margolus,
    Triangular,
    Tripod,
    Alternating,
    GenerationsWithB0,
    OtherNeighbourhood,
    VonNeumann,
}

impl From<RuleFamily> for RuleError {
    fn from(family: RuleFamily) -> Self {
        Self::Unsupported { family }
    }
}
