//! Finding the file of a rule by its name.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, PoisonError, RwLock},
};

use include_dir::{Dir, include_dir};

use super::{RuleError, RuleFile, RuleFileError, names};
use crate::limits::RULE_FILE_BYTES;

/// `None` if there is no such file.
pub type Found = Option<Result<Arc<RuleFile>, RuleError>>;

/// The rule files that came with a pattern: in its text, its folder or its archive.
pub trait Nearby {
    fn rule_file(&self, name: &str) -> Found;

    /// Where that is, for the message about a rule that is nowhere.
    fn place(&self) -> Option<String>;
}

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");

static ADDED_FOLDERS: RwLock<Vec<PathBuf>> = RwLock::new(Vec::new());

/// Has the whole process look in a folder, after those that were added before it.
pub fn add_rule_folder(folder: &Path) {
    ADDED_FOLDERS.write().unwrap_or_else(PoisonError::into_inner).push(folder.to_owned());
}

/// The folders that were added, and then the user's.
fn own_folders() -> Vec<PathBuf> {
    let added = ADDED_FOLDERS.read().unwrap_or_else(PoisonError::into_inner).clone();
    #[cfg(not(target_family = "wasm"))]
    let usual = directories::ProjectDirs::from("", "", "biotope").map(|usual| usual.data_dir().join("rules"));
    #[cfg(target_family = "wasm")]
    let usual = None;
    added.into_iter().chain(usual).collect()
}

/// Those of an installed Golly: its user's, and then its own.
fn golly_folders() -> Vec<PathBuf> {
    #[cfg(not(target_family = "wasm"))]
    let users = directories::BaseDirs::new()
        .map(|base| [base.home_dir().join(".golly"), base.data_dir().join("Golly")]);
    #[cfg(target_family = "wasm")]
    let users = None::<[PathBuf; 0]>;
    let shared = ["/usr/local/share/golly", "/usr/share/golly"].map(PathBuf::from);
    let folders = users.into_iter().flatten().chain(shared).map(|golly| golly.join("Rules"));
    folders.filter(|folder| folder.is_dir()).collect()
}

/// Every folder that is looked in.
pub fn places(nearby: Option<&dyn Nearby>) -> Vec<String> {
    let folders = own_folders().into_iter().chain(golly_folders()).map(|folder| folder.display().to_string());
    let mut places: Vec<_> = nearby.and_then(Nearby::place).into_iter().chain(folders).collect();
    places.dedup();
    places
}

pub fn find_own(name: &str) -> Found {
    own_folders().iter().find_map(|folder| find_in_folder(folder, name))
}

/// One of Biotope's, one of Golly's, or else one that was opened earlier.
pub fn find_elsewhere(name: &str) -> Found {
    find_installed(name).or_else(|| RuleFile::recent(name).map(Ok))
}

fn find_installed(name: &str) -> Found {
    let is_named = |path: &Path| names::plain(&path.to_string_lossy()) == names::plain(name) + "rule";
    let built_in = BUILT_IN.files().find(|file| is_named(file.path())).and_then(|file| file.contents_utf8());
    built_in
        .map(RuleFile::read)
        .or_else(|| golly_folders().iter().find_map(|folder| find_in_folder(folder, name)))
}

/// Whether Biotope or Golly brings just this file.
pub fn is_installed(file: &RuleFile) -> bool {
    find_installed(&file.name).is_some_and(|found| found.is_ok_and(|found| *found == *file))
}

/// `NAME.rule`, in any letter case if there is none in the same.
pub fn find_in_folder(folder: &Path, name: &str) -> Found {
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    let files =
        files.filter_map(|file| file.into_string().ok()).filter(|file| RuleFile::is_file_of(file, name));
    let path = folder.join(files.min_by_key(|file| (!file.starts_with(name), file.clone()))?);
    let mut bytes = Vec::new();
    let read =
        File::open(&path).and_then(|file| file.take(RULE_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    let file = read.map_err(|error| RuleFileError::Io(error.into()).into());
    let file = file.and_then(|_| RuleFile::from_bytes(&bytes, name));
    Some(file.map_err(|error| error.in_file(path.display().to_string())))
}
