//! The desktop's platform, with a disk that a test can fill.

use std::{
    io,
    path::Path,
    sync::{Arc, Mutex},
};

use image::RgbaImage;

use crate::{
    lab::{Error, Opened},
    sim::Stop,
    text::Language,
    window::{
        host::Desktop,
        runner::{Folders, Platform, StoredFile},
    },
};

/// Its clones share its state.
#[derive(Clone, Default)]
pub struct TestPlatform {
    pub system_language: Language,
    pub requested_language: Option<Language>,
    desktop: Desktop,
    /// While this is requested, nothing can be written but to a folder named `spare`.
    pub disk_full: Stop,
    pub copied_picture: Arc<Mutex<RgbaImage>>,
}

/// Everything is kept in `home`.
pub fn folders(home: &Path) -> Folders {
    Folders { preferences: Some(home.to_owned()), autosaves: Some(home.to_owned()), rescue: None }
}

impl Platform for TestPlatform {
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        if self.disk_full.is_requested() && !path.parent().unwrap().ends_with("spare") {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        self.desktop.write(path, bytes)
    }

    fn open(&self, source: &str) -> Result<Opened, Error> {
        self.desktop.open(source)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.desktop.read(path)
    }

    fn check_writable(&self, path: &Path) -> Result<(), Error> {
        self.desktop.check_writable(path)
    }

    fn make_folder(&self, folder: &Path) -> Result<(), Error> {
        self.desktop.make_folder(folder)
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        self.desktop.list(folder)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.desktop.remove(path)
    }

    fn clipboard(&mut self) -> String {
        self.desktop.clipboard()
    }

    fn set_clipboard(&mut self, text: &str) {
        self.desktop.set_clipboard(text);
    }

    fn set_clipboard_picture(&mut self, picture: &RgbaImage) -> Result<(), Error> {
        self.copied_picture.lock().unwrap().clone_from(picture);
        Ok(())
    }

    fn address(&self) -> Option<String> {
        Some("https://example.org/".to_owned())
    }

    fn system_language(&self) -> Language {
        self.system_language
    }

    fn requested_language(&self) -> Option<Language> {
        self.requested_language
    }

    fn on_every_core(&self, work: &(dyn Fn() + Sync)) {
        self.desktop.on_every_core(work);
    }
}
