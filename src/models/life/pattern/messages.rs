//! The errors and warnings of reading and writing patterns. Their words are in `pattern.ftl`.

use std::io;

use num_bigint::BigUint;
use serde::Serialize;

use super::RuleError;
use crate::sim::{IoError, TextWarning};

/// Why a pattern can't be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "PatternError")]
#[rustfmt::skip]
pub enum PatternError {
    /// Another error, on a line that is counted from 1.
    OnLine { line: usize, cause: Box<PatternError> },

    // The file as a whole.
    TooLong { megabytes: usize },
    DamagedGzip,
    GzippedTwice,
    Script,
    RuleTable,
    NotText,
    Empty,
    OnlyComments,
    NoPattern,
    BareCoordinates,

    // Archives, pictures and MCell.
    InArchive { name: String, cause: Box<PatternError> },
    DamagedArchive,
    LockedArchive,
    EmptyArchive,
    ArchiveTooLarge { megabytes: usize, files: usize },
    /// `listed` names some of the patterns, and `names` all.
    ChooseInArchive { count: usize, first: String, listed: String, #[serde(skip)] names: Vec<String> },
    DamagedPicture { cause: String },
    PictureTooLarge { size: String, most: u64 },
    MCellGame { game: String },
    MCellBoard,

    // Any format.
    Unexpected { symbol: String, alphabet: &'static str },
    Interrupted { resumed: usize },
    CellsAmongText,
    TwoRules { first: String, second: String },
    State { state: u32, last: u32 },
    ZeroCount,
    Position,
    Generation,
    TooFar,
    TooManyBlocks { most: usize },
    TooManyHigher { most: u64 },

    // RLE, plaintext and Life 1.0x.
    HeaderSize { key: String },
    RuleAfterCells,
    EndsInRun,
    NoRuns,
    AmbiguousSpaces,
    Corner,
    Coordinates,

    // Apgcodes.
    SeveralApgcodes,
    EmptyApgcode,
    ApgcodeStates,
    ApgcodeGap,
    ApgcodeSymbol { symbol: String },
    ApgcodePopulation { stated: u64, drawn: u64 },

    // Macrocell.
    Timeline,
    Leaf,
    Branch,
    MisplacedLeaf,
    Level { level: u32, least: u32, most: u32 },
    UndefinedNode { node: u32 },
    NodeLevel { node: u32, found: u16, needed: u32 },
    TooManyNodes { most: usize },
    NoRoot,

    // Writing.
    TooVastToList,
    StatesInPlaintext,
    TooLargeForPlaintext { size: String },

    #[serde(untagged)]
    Rule(#[from] RuleError),
    #[serde(untagged)]
    Io(IoError),
}

impl PatternError {
    pub(super) fn on_line(self, line: usize) -> Self {
        match self {
            // An attached rule has named its own line.
            Self::Rule(RuleError::OnLine { .. }) => self,
            _ => Self::OnLine { line, cause: Box::new(self) },
        }
    }

    pub(super) fn unexpected(symbol: char, alphabet: &'static str) -> Self {
        Self::Unexpected { symbol: symbol.escape_debug().to_string(), alphabet: alphabet.trim() }
    }
}

impl From<io::Error> for PatternError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}

/// What a user should know of a pattern that was read or written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "PatternWarning")]
#[rustfmt::skip]
pub enum PatternWarning {
    CellDropped,
    CellsDropped { count: String },
    TextIgnored { line: usize },
    EarlierPattern { line: usize },
    LaterPattern { line: usize },
    ScriptIgnored { command: &'static str },
    NoEnd { row: i128, height: u64 },
    UnusedNodes,
    RuleUnused { name: String },
    RuleLeftOut { name: String },
    StateReplaced { state: u32 },
    Background { colour: String },
    TooLargeForGolly,
    #[serde(untagged)]
    Text(TextWarning),
}

/// The warning for so many cells [off](super::Cells::off) a board, unless there are none.
pub fn dropped(cells: &BigUint) -> Option<PatternWarning> {
    match u8::try_from(cells) {
        Ok(0) => None,
        Ok(1) => Some(PatternWarning::CellDropped),
        _ => Some(PatternWarning::CellsDropped { count: cells.to_string() }),
    }
}
