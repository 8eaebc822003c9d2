//! What the runner reports once, as it happens.

use std::{path::PathBuf, sync::Arc};

use image::RgbaImage;
use jiff::Timestamp;
use serde::Serialize;

use super::Listing;
use crate::{
    grid::Rect,
    lab::{Error, Row, Sweep},
    models::life::{
        identify::ShipMotion,
        pattern::Blocks,
        search::{SoupCensus, Soups},
    },
    sim::{Count, SettingError},
    text,
};

/// Unlike a snapshot, none of these is skipped.
#[derive(Clone, Debug)]
pub enum Notification {
    Notice(Severity, String),
    /// The world stays as it was.
    SettingRefused(SettingError),
    /// A change of setting would drop so many cells.
    WouldDrop {
        key: &'static str,
        value: String,
        cells: Count,
    },
    /// The archive that was opened has several patterns.
    ChooseInArchive {
        archive: String,
        names: Vec<String>,
    },
    /// An open or an export succeeded.
    FileDone,
    /// A file belongs in the list of recent files.
    FileUsed(PathBuf),
    /// Why no link can be made.
    NoLink(String),
    RunEnded,
    Pasted(Blocks),
    /// The selection has become this.
    Selected(Option<Rect>),
    Tracked(ShipMotion),
    Listed(Listing),
    /// Or why the file can't be opened.
    Thumbnail(PathBuf, Result<Preview, String>),
    /// The census of a search so far.
    Searched(Soups, Arc<SoupCensus>),
    SweepStarted(Arc<Sweep>),
    /// The rows of the next run, or the failure that ended the sweep.
    SweepRows(Result<Vec<Row>, String>),
    /// At launch, the newest autosave that can be read. Later, the next of the list that was asked for.
    RecentWorld(RecentWorld),
    Quit {
        is_saved: bool,
    },
    /// The simulation panicked with this message, and is back at its last good state.
    Panicked(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// An autosave.
#[derive(Clone, Debug)]
pub struct RecentWorld {
    pub path: PathBuf,
    pub modified: Timestamp,
    /// Or why the file can't be read.
    pub preview: Result<Preview, String>,
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub title: String,
    pub tick: Count,
    pub is_edited: bool,
    pub picture: RgbaImage,
}

/// The runner's own notes, warnings and errors. Their words are in `window.ftl`.
#[derive(Serialize)]
#[serde(tag = "RunnerMessage")]
pub enum RunnerMessage {
    Wrote { path: String },
    CopiedCells { cells: String },
    CutCells { cells: String },
    TooManyToCopy { cells: String },
    CopiedCommandLine { line: String },
    NoCommandLine,
    Clipboard,
    PastedTitle,
    PastedNothing,
    PastedAsWorld,
    NoRoomToTurn,
    NothingToTrack,
    NoFolder,
    NoMoreFiles,
    EditsKept,
    EditNotKept { cause: String },
    Died { cause: String, tick: String },
    Vanished,
    AutosavingTo { folder: String },
    AutosaveUnreadable { cause: String },
    AutosaveRescued { cause: String, paths: Vec<String> },
    AutosaveLost { cause: String },
    PreferencesUnreadable { cause: String },
    PreferencesUnwritable { cause: String },
}

impl From<RunnerMessage> for Error {
    fn from(message: RunnerMessage) -> Self {
        Self::refused(text::say(message))
    }
}
