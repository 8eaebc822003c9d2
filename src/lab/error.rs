//! What can go wrong in the laboratory.

use std::{io, path::Path};

use serde::Serialize;

use crate::{
    models::life::pattern::PatternError,
    sim::{IoError, Message, ModelError, SettingError},
};

/// Why something could not be opened, run or written. It prints as the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "Error")]
pub enum Error {
    /// Another error, and the file or line where it arose.
    At { place: Message, cause: Box<Error> },
    #[serde(untagged)]
    Setting(SettingError),
    #[serde(untagged)]
    Io(IoError),
    #[serde(untagged)]
    Pattern(Box<PatternError>),
    /// An error of any other type.
    #[serde(untagged)]
    Refused(Message),
}

/// Where an error arose, if not in a file as a whole.
#[derive(Serialize)]
#[serde(tag = "Place")]
pub enum Place<'a> {
    Line { line: usize },
    StandardInput,
    Name { name: &'a str },
    Model { name: &'a str },
}

impl Error {
    pub fn refused(cause: impl Serialize) -> Self {
        Self::Refused(Message::of(cause))
    }

    /// The same error, said to have arisen at `place`.
    pub fn at(self, place: impl Serialize) -> Self {
        Self::At { place: Message::of(place), cause: Box::new(self) }
    }

    pub fn in_file(self, path: &Path) -> Self {
        self.at(path.to_string_lossy())
    }

    /// The patterns to choose from, if the trouble is that an archive has several.
    pub fn choices(&self) -> Option<&[String]> {
        match self {
            Self::At { cause, .. } => cause.choices(),
            Self::Pattern(error) if let PatternError::ChooseInArchive { names, .. } = &**error => Some(names),
            _ => None,
        }
    }

    /// Whether the only trouble is that nobody reads standard output any more.
    pub fn is_closed_pipe(&self) -> bool {
        *self == Self::Io(IoError::BrokenPipe)
    }
}

impl From<SettingError> for Error {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl From<ModelError> for Error {
    fn from(error: ModelError) -> Self {
        Self::refused(error)
    }
}

impl From<PatternError> for Error {
    fn from(error: PatternError) -> Self {
        Self::Pattern(error.into())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error.into())
    }
}
