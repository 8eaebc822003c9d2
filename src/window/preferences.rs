//! What the window remembers between launches, and where.

use std::{
    fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use serde::{Deserialize, Serialize};

use crate::lab::{self, Error};

const RECENT_FILES: usize = 8;

/// The platform's usual folders. Without them nothing is remembered.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub preferences: Option<PathBuf>,
    pub autosaves: Option<PathBuf>,
}

impl Folders {
    pub fn usual() -> Self {
        ProjectDirs::from("", "", "biotope").map_or_else(Self::default, |folders| Self {
            preferences: Some(folders.config_dir().join("preferences.toml")),
            autosaves: Some(folders.data_dir().to_owned()),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub light_theme: bool,
    pub scale: f32,
    pub colour_by_age: bool,
    pub decimal_comma: bool,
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
            scale: 1.0,
            colour_by_age: true,
            decimal_comma: false,
            recent: Vec::new(),
            others: toml::Table::new(),
        }
    }
}

impl Preferences {
    pub const SCALES: [f32; 6] = [0.8, 1.0, 1.25, 1.5, 1.75, 2.0];

    /// The defaults if there is no file yet.
    pub fn read(path: &Path) -> Result<Self, Error> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let parse = |text: String| {
            toml::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|error: toml::de::Error| Error::refused(error.message()))
        };
        let read: Self = fs::read_to_string(path)
            .map_err(Error::from)
            .and_then(parse)
            .map_err(|error| error.in_file(path))?;
        Ok(Self { scale: if (0.5..=4.0).contains(&read.scale) { read.scale } else { 1.0 }, ..read })
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let text = toml::to_string(self).map_err(Error::refused)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        lab::write_atomically(path, |out| Ok(out.write_all(text.as_bytes())?))
    }

    pub fn remember(&mut self, path: PathBuf) {
        // TOML can't hold a path that isn't text.
        if path.to_str().is_some() {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(RECENT_FILES);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn preferences_come_back_with_the_keys_of_a_later_version() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("preferences.toml");
        fs::write(&path, "light_theme = true\nscale = 1.5\nrecent = ['a.rle']\nfuture = 3\n").unwrap();
        let mut preferences = Preferences::read(&path).unwrap();
        preferences.remember("b.rle".into());
        preferences.write(&path).unwrap();

        let again = Preferences::read(&path).unwrap();
        assert_eq!(
            (again.light_theme, again.scale, again.others["future"].as_integer()),
            (true, 1.5, Some(3))
        );
        assert_eq!(again.recent, [Path::new("b.rle"), Path::new("a.rle")]);
    }
}
