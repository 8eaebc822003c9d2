//! The runner's [`Platform`] on a desktop.

use std::{
    fs, io,
    path::Path,
    sync::{Arc, Mutex, OnceLock},
};

use bevy_egui::egui;
use directories::ProjectDirs;
use image::RgbaImage;

use crate::{
    lab::{self, Error, Opened},
    text::{Language, tr},
    window::runner::{Folders, Platform, StoredFile},
};

/// Its clones share its state.
#[derive(Clone, Default)]
pub struct Desktop {
    /// Set at the first frame.
    pub window: Arc<OnceLock<egui::Context>>,
    /// Only the window can read the system's clipboard, which it copies here before each paste.
    pub clipboard: Arc<Mutex<String>>,
    pub requested_language: Option<Language>,
}

impl Desktop {
    pub fn folders() -> Folders {
        let usual = ProjectDirs::from("", "", "biotope");
        Folders {
            preferences: usual.as_ref().map(|usual| usual.config_dir().to_owned()),
            autosaves: usual.as_ref().map(|usual| usual.data_dir().to_owned()),
            rescue: Some(std::env::temp_dir()),
        }
    }

    /// Has a sleeping window draw a frame.
    pub fn wake(&self) {
        self.window.get().inspect(|window| window.request_repaint());
    }
}

impl Platform for Desktop {
    fn open(&self, source: &str) -> Result<Opened, Error> {
        // On the command line a dash means standard input, which the window must never wait for.
        lab::open(if source == "-" { "./-" } else { source })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        lab::write_atomically(path, |out| Ok(out.write_all(bytes)?))
    }

    fn check_writable(&self, path: &Path) -> Result<(), Error> {
        lab::check_writable(path)
    }

    fn make_folder(&self, folder: &Path) -> Result<(), Error> {
        fs::create_dir_all(folder).map_err(|error| lab::unwritable(folder, error))
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        let describe = |entry: fs::DirEntry| {
            let metadata = entry.path().metadata().ok()?;
            let modified = metadata.modified().ok()?.try_into().ok()?;
            Some(StoredFile {
                path: entry.path(),
                is_folder: metadata.is_dir(),
                bytes: metadata.len(),
                modified,
            })
        };
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn clipboard(&mut self) -> String {
        self.clipboard.lock().map(|text| text.clone()).unwrap_or_default()
    }

    fn set_clipboard(&mut self, text: &str) {
        self.clipboard.lock().iter_mut().for_each(|copy| **copy = text.to_owned());
        self.window.get().inspect(|window| window.copy_text(text.to_owned()));
    }

    fn set_clipboard_picture(&mut self, picture: &RgbaImage) -> Result<(), Error> {
        // `bevy_egui` would only log this.
        if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
            return Err(Error::refused(tr!("plot-copy.not-on-wayland")));
        }
        let size = [picture.width(), picture.height()].map(|side| side as usize);
        self.window
            .get()
            .inspect(|window| window.copy_image(egui::ColorImage::from_rgba_unmultiplied(size, picture)));
        Ok(())
    }

    fn system_language(&self) -> Language {
        sys_locale::get_locale().and_then(|locale| Language::from_code(&locale)).unwrap_or_default()
    }

    fn requested_language(&self) -> Option<Language> {
        self.requested_language
    }

    fn on_every_core(&self, work: &(dyn Fn() + Sync)) {
        rayon::broadcast(|_| work());
    }
}
