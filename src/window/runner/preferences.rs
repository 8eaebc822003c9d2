//! What the window remembers between launches, apart from worlds.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Platform;
use crate::{
    lab::Error,
    sim::{TextWarning, decode_text},
    text::Language,
};

const FILE_NAME: &str = "preferences.toml";
const RECENT_FILES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub light_theme: bool,
    pub reduced_motion: bool,
    pub scale: f32,
    pub colour_by_age: bool,
    pub decimal_comma: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    #[serde(skip)]
    pub system_language: Language,
    /// Newest first.
    pub recent: Vec<PathBuf>,
    /// Keys of a later version, kept as they are.
    #[serde(flatten)]
    others: toml::Table,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            light_theme: false,
            reduced_motion: false,
            scale: 1.0,
            colour_by_age: true,
            decimal_comma: false,
            language: None,
            system_language: Language::English,
            recent: Vec::new(),
            others: toml::Table::new(),
        }
    }
}

impl Preferences {
    pub const SCALES: [f32; 6] = [0.8, 1.0, 1.25, 1.5, 1.75, 2.0];

    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.system_language)
    }

    /// Takes up the stored preferences, if there are any.
    pub fn read(&mut self, platform: &dyn Platform, folder: &Path) -> Result<Option<TextWarning>, Error> {
        let path = folder.join(FILE_NAME);
        let bytes = match platform.read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| Error::from(error).in_file(&path))?,
        };
        let (text, warning) = decode_text(&bytes);
        *self = toml::from_str(&text).map_err(|error| Error::refused(error.message()).in_file(&path))?;
        self.scale = if (0.5..=4.0).contains(&self.scale) { self.scale } else { 1.0 };
        Ok(warning)
    }

    pub fn write(&self, platform: &dyn Platform, folder: &Path) -> Result<(), Error> {
        platform.make_folder(folder)?;
        platform.write(
            &folder.join(FILE_NAME),
            toml::to_string(self).map_err(|error| Error::refused(error.to_string()))?.as_bytes(),
        )
    }

    pub fn add_recent(&mut self, path: PathBuf) {
        // TOML can't hold a path that isn't text.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(RECENT_FILES);
        }
    }
}
