//! What the runner needs from the system that it runs on.

use std::{
    io,
    path::{Path, PathBuf},
};

use image::RgbaImage;
use jiff::Timestamp;

use crate::{
    lab::{Error, Opened},
    text::Language,
};

/// Files, which include the autosaves and the preferences; the clipboard; the language; and the processor's cores.
pub trait Platform: Send {
    /// Opens a path, or anything else that the command line takes.
    fn open(&self, source: &str) -> Result<Opened, Error>;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Replaces a file whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error>;
    /// Refuses a path that [`Self::write`] would.
    fn check_writable(&self, path: &Path) -> Result<(), Error>;
    fn make_folder(&self, folder: &Path) -> Result<(), Error>;
    fn list(&self, folder: &Path) -> Vec<StoredFile>;
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn clipboard(&mut self) -> String;
    fn set_clipboard(&mut self, text: &str);
    fn set_clipboard_picture(&mut self, picture: &RgbaImage) -> Result<(), Error>;

    /// Where the game is on the web, if it is.
    fn address(&self) -> Option<String> {
        None
    }

    fn system_language(&self) -> Language;
    /// The one that was asked for at launch, which replaces the stored one.
    fn requested_language(&self) -> Option<Language>;

    /// Calls `work` on each core that there is, and returns when all the calls have.
    fn on_every_core(&self, work: &(dyn Fn() + Sync));
}

pub struct StoredFile {
    pub path: PathBuf,
    pub is_folder: bool,
    pub bytes: u64,
    pub modified: Timestamp,
}

/// Where things are kept between launches. With `None`, they aren't.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub preferences: Option<PathBuf>,
    pub autosaves: Option<PathBuf>,
    /// Where autosaves go if they fail at closing, when nobody can be asked.
    pub rescue: Option<PathBuf>,
}
