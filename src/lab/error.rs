//! What can go wrong in the laboratory.

use std::{fmt::Display, io, path::Path};

use crate::{
    models::life::pattern::PatternError,
    sim::{ModelError, SettingError},
};

/// Why something could not be opened, run or written. It prints as the place, the cause and the way out.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Another error, and the file or line where it arose.
    #[error("{place}: {cause}")]
    At { place: String, cause: Box<Error> },
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error("{}", plainly(.0))]
    Io(#[from] io::Error),
}

impl Error {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// The same error, said to have arisen at `place`.
    pub fn at(self, place: impl Display) -> Self {
        Self::At { place: place.to_string(), cause: Box::new(self) }
    }

    pub fn in_file(self, path: &Path) -> Self {
        self.at(path.display())
    }

    /// Whether the only trouble is that nobody reads standard output any more.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// The system's words for an error, without its number and with a way out where one is known.
fn plainly(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder; check the path".into(),
        io::ErrorKind::PermissionDenied => {
            "permission denied; check the access rights, or use another path".into()
        }
        io::ErrorKind::StorageFull => "the disk is full; make room, or write somewhere else".into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}
