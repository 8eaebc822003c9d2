//! Why a setting or a world refuses what it was asked.

use serde::Serialize;

use super::Message;

/// What is wrong with a setting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "SettingError")]
pub struct SettingError {
    pub key: String,
    pub problem: Message,
}

impl SettingError {
    pub fn new(key: &str, problem: impl Serialize) -> Self {
        Self { key: key.to_owned(), problem: Message::of(problem) }
    }
}

/// Why a world can't do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ModelError")]
pub enum ModelError {
    Damaged {
        cause: Message,
    },
    NoSuchSpecies {
        model: Message,
        species: u8,
    },
    NoSuchAction {
        model: Message,
        action: u8,
    },
    OnlyAtStart {
        key: String,
    },
    /// A model's founding system could not run.
    Founding {
        cause: String,
    },
    #[serde(untagged)]
    Setting(SettingError),
    /// An error of one model's own type.
    #[serde(untagged)]
    Own(Message),
}

impl ModelError {
    pub fn damaged(cause: impl Serialize) -> Self {
        Self::Damaged { cause: Message::of(cause) }
    }

    pub fn own(error: impl Serialize) -> Self {
        Self::Own(Message::of(error))
    }
}

impl From<SettingError> for ModelError {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

/// What can be wrong with a saved world of any model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "Damage")]
pub enum Damage {
    Unreadable,
    WrongSize,
    Misnumbered,
    TalliesOutOfRange,
    TicksOutOfOrder,
    NoRoom { x: u32, y: u32 },
    ImpossibleCreature { x: u32, y: u32 },
}
