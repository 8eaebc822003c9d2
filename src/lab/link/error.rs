//! Why a link can't be opened or made.

use serde::Serialize;

use crate::lab::Error;

#[derive(Debug, Serialize)]
#[serde(tag = "LinkError")]
pub enum LinkError<'a> {
    /// The place of any other error.
    Place,
    NoWorld,
    Twice {
        key: &'a str,
    },
    BothKinds,
    NotAlone {
        key: &'a str,
    },
    BadSeed {
        text: &'a str,
    },
    Damaged,
    Newer,
    TooLarge {
        megabytes: usize,
    },
    TooLong {
        characters: usize,
        most: usize,
    },
}

impl From<LinkError<'_>> for Error {
    fn from(error: LinkError) -> Self {
        Self::refused(error)
    }
}
