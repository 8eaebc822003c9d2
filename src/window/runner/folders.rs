//! Going through the pattern files of a folder.

use std::path::{Path, PathBuf};

use super::Platform;
use crate::export::find_extension;

const EXTENSIONS: [&str; 12] =
    ["rle", "cells", "mc", "lif", "life", "mcl", "l", "txt", "gz", "zip", "biotope", "toml"];

/// Each list is in the order of the names.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Listing {
    pub fn of(platform: &dyn Platform, folder: &Path) -> Self {
        let mut found = platform.list(folder);
        found.retain(|file| !name_of(&file.path).starts_with('.'));
        found.sort_by_cached_key(|file| sort_key(&file.path));
        let (folders, files): (Vec<_>, Vec<_>) = found.into_iter().partition(|file| file.is_folder);
        let files =
            files.into_iter().map(|file| file.path).filter(|path| find_extension(path, &EXTENSIONS).is_ok());
        Self {
            folder: folder.to_owned(),
            folders: folders.into_iter().map(|file| file.path).collect(),
            files: files.collect(),
        }
    }

    /// The files whose names have every word of the filter.
    pub fn filtered<'a>(&'a self, filter: &str) -> impl DoubleEndedIterator<Item = &'a PathBuf> + use<'a> {
        let filter = filter.to_lowercase();
        self.files
            .iter()
            .filter(move |path| filter.split_whitespace().all(|word| sort_key(path).0.contains(word)))
    }

    /// The one of those that comes just after a file, or just before it.
    pub fn neighbour(&self, of: &Path, is_next: bool, filter: &str) -> Option<&PathBuf> {
        if is_next {
            self.filtered(filter).find(|path| sort_key(path) > sort_key(of))
        } else {
            self.filtered(filter).rfind(|path| sort_key(path) < sort_key(of))
        }
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn sort_key(path: &Path) -> (String, String) {
    (name_of(path).to_lowercase(), name_of(path))
}
