//! Why a save can't be opened or written.

use serde::Serialize;

use crate::lab::Error;

#[derive(Debug, Serialize)]
#[serde(tag = "SaveError")]
pub enum SaveError {
    NotASave,
    NewerFormat { version: u32, newest: u32 },
    UnknownModel { name: String },
    UnknownValue { key: String },
    TooLarge,
    NoMemory,
    Damaged { cause: SaveDamage },
}

#[derive(Debug, Serialize)]
#[serde(tag = "SaveDamage")]
pub enum SaveDamage {
    CutShort,
    Checksum,
    ClaimsTooMuch { megabytes: u64 },
    WrongLength,
    Unreadable,
    ImpossibleEdit,
    BrokenCensus,
    BadNumber,
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        Self::refused(error)
    }
}

impl From<SaveDamage> for Error {
    fn from(cause: SaveDamage) -> Self {
        SaveError::Damaged { cause }.into()
    }
}
