//! The runner's [`Platform`] in a browser. A path in a folder is kept in local storage, and a bare name downloads.

use std::{
    io,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, RgbaImage};
use jiff::Timestamp;
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::page;
use crate::{
    lab::{self, Error, Opened},
    models::life::pattern::ReadOptions,
    text::{self, Language},
    window::runner::{Folders, Platform, StoredFile},
};

const PREFERENCES: &str = "/preferences";
const AUTOSAVES: &str = "/autosaves";

#[derive(Serialize)]
#[serde(tag = "StorageError")]
enum StorageError {
    Full,
    Forbidden,
    Damaged,
}

/// Its clones share its state.
#[derive(Clone, Default)]
pub struct Browser {
    given: Arc<Mutex<Given>>,
    pub requested_language: Option<Language>,
}

/// A page can read a file or the clipboard only at the moment when the user gives it.
#[derive(Default)]
pub struct Given {
    /// Each with its name, until it is opened.
    pub files: Vec<(String, Vec<u8>)>,
    pub clipboard: String,
}

impl Browser {
    pub fn folders() -> Folders {
        Folders { preferences: Some(PREFERENCES.into()), autosaves: Some(AUTOSAVES.into()), rescue: None }
    }

    pub fn given(&self) -> MutexGuard<'_, Given> {
        self.given.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn storage_error(error: JsValue) -> io::Error {
    refusal(if page::is_quota_error(&error) { StorageError::Full } else { StorageError::Forbidden })
}

fn refusal(cause: impl Serialize) -> io::Error {
    io::Error::other(text::say(cause))
}

/// A stored file is its time in milliseconds, a space, and its bytes in base64.
fn read_stored(path: &str) -> io::Result<(Timestamp, String)> {
    let stored = page::read_stored(path).map_err(storage_error)?.ok_or(io::ErrorKind::NotFound)?;
    let parts = stored.split_once(' ').and_then(|(time, text)| {
        Some((Timestamp::from_millisecond(time.parse().ok()?).ok()?, text.to_owned()))
    });
    parts.ok_or_else(|| refusal(StorageError::Damaged))
}

impl Platform for Browser {
    fn open(&self, source: &str) -> Result<Opened, Error> {
        let (path, files) = (Path::new(source), &mut self.given().files);
        let Some(place) = files.iter().rposition(|(name, _)| path.starts_with(name)) else {
            return lab::open_built_in(source);
        };
        let (name, bytes) = files.remove(place);
        let opened = lab::open_bytes(path, Path::new(&name), &bytes, ReadOptions::default());
        // An archive waits for one of its patterns to be chosen.
        files.extend(opened.as_ref().is_err_and(|error| error.choices().is_some()).then_some((name, bytes)));
        opened
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let (_, text) = read_stored(&path.to_string_lossy())?;
        BASE64_STANDARD.decode(text).map_err(|_| refusal(StorageError::Damaged))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        let name = path.to_string_lossy();
        if !path.starts_with(PREFERENCES) && !path.starts_with(AUTOSAVES) {
            page::download(&name, bytes);
            return Ok(());
        }
        let text = format!("{} {}", Timestamp::now().as_millisecond(), BASE64_STANDARD.encode(bytes));
        page::store(&name, &text).map_err(storage_error)?;
        if path.parent() == Some(Path::new(AUTOSAVES)) {
            page::note_autosave(&name);
        }
        Ok(())
    }

    fn check_writable(&self, _: &Path) -> Result<(), Error> {
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> Result<(), Error> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        let describe = |path: String| {
            let (modified, text) = read_stored(&path).ok()?;
            Some(StoredFile { path: path.into(), is_folder: false, bytes: text.len() as u64, modified })
        };
        page::list_stored(&folder.to_string_lossy()).into_iter().flatten().filter_map(describe).collect()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove_stored(&path.to_string_lossy()).map_err(storage_error)
    }

    fn clipboard(&mut self) -> String {
        self.given().clipboard.clone()
    }

    fn set_clipboard(&mut self, text: &str) {
        page::copy_text(text);
    }

    fn set_clipboard_picture(&mut self, picture: &RgbaImage) -> Result<(), Error> {
        let mut png = io::Cursor::new(Vec::new());
        picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
        page::copy_picture(png.get_ref());
        Ok(())
    }

    fn address(&self) -> Option<String> {
        Some(page::address())
    }

    fn system_language(&self) -> Language {
        page::languages().iter().find_map(|code| Language::from_code(code)).unwrap_or_default()
    }

    fn requested_language(&self) -> Option<Language> {
        self.requested_language
    }

    fn on_every_core(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
