//! Writing files so that a crash or a full disk leaves the old one whole.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use serde::Serialize;
use tempfile::TempPath;

use super::error::Error;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The temporary files of this process. Some may be gone already.
static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Why a path can't be written to, besides the system's own errors.
#[derive(Serialize)]
#[serde(tag = "DiskError")]
enum DiskError {
    NotAFile,
    NoFolder { folder: String },
    LinkLoop,
    Locked,
}

impl From<DiskError> for Error {
    fn from(error: DiskError) -> Self {
        Self::refused(error)
    }
}

/// The place of an error in writing.
#[derive(Serialize)]
#[serde(tag = "Writing")]
struct Writing {
    path: String,
}

/// Says that an error arose in writing to `path`.
pub fn unwritable(path: &Path, error: impl Into<Error>) -> Error {
    error.into().at(Writing { path: path.display().to_string() })
}

/// Replaces the file at `path` by what `write` writes, or leaves it as it was.
pub fn write_atomically<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut file = AtomicFile::new(path)?;
    let result = write(&mut file).map_err(|error| unwritable(path, error))?;
    file.commit().map(|()| result)
}

/// Refuses a path that [`write_atomically`] would, without touching it.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    AtomicFile::new(path).map(drop)
}

/// Opens or creates a file that is to grow in place. While it is open, no Biotope opens it so or replaces it.
pub fn open_locked(path: &Path) -> Result<File, Error> {
    let open = || -> Result<File, Error> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        check_lock(file.try_lock())?;
        Ok(file)
    };
    open().map_err(|error| unwritable(path, error))
}

/// A file system that has no locks, as on some clusters, is still written to.
fn check_lock(attempt: Result<(), TryLockError>) -> Result<(), DiskError> {
    if matches!(attempt, Err(TryLockError::WouldBlock)) { Err(DiskError::Locked) } else { Ok(()) }
}

/// For a process that is about to exit without dropping its [`AtomicFile`]s.
pub fn remove_temporary_files() {
    for path in TEMPORARY_FILES.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        fs::remove_file(path).ok();
    }
}

/// A temporary file that replaces another when it is committed. Dropping it removes it.
pub struct AtomicFile {
    file: BufWriter<File>,
    temporary: TempPath,
    /// Where `path` leads, past any symbolic links.
    target: PathBuf,
    path: PathBuf,
}

impl AtomicFile {
    pub fn new(path: &Path) -> Result<Self, Error> {
        Self::create(path).map_err(|error| unwritable(path, error))
    }

    fn create(path: &Path) -> Result<Self, Error> {
        let target = follow_links(path)?;
        let old = match fs::metadata(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        if old.as_ref().is_some_and(|old| !old.is_file())
            || path.as_os_str().as_encoded_bytes().ends_with(b"/")
        {
            return Err(DiskError::NotAFile.into());
        }
        if old.is_some() {
            // A rename would ignore the old file's permissions and its lock.
            check_lock(File::options().read(true).append(true).open(&target)?.try_lock_shared())?;
        }
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(DiskError::NoFolder { folder: folder.display().to_string() }.into());
        }
        let mut temporary_files = TEMPORARY_FILES.lock().unwrap_or_else(PoisonError::into_inner);
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".biotope-")
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        temporary_files.retain(|path| path.exists());
        temporary_files.push(temporary.to_path_buf());
        if let Some(old) = old {
            // Some file systems have no permissions to keep.
            file.set_permissions(old.permissions()).ok();
        }
        Ok(Self { file: BufWriter::with_capacity(1 << 16, file), temporary, target, path: path.to_owned() })
    }

    /// Puts what was written in the old file's place, once it is safely on the disk.
    pub fn commit(self) -> Result<(), Error> {
        let Self { file, temporary, target, path } = self;
        let replace = || -> io::Result<()> {
            file.into_inner()?.sync_all()?;
            Ok(temporary.persist(&target)?)
        };
        replace().map_err(|error| unwritable(&path, error))?;
        // This puts the rename on the disk. Where folders can't be synced, either file is whole anyway.
        File::open(folder_of(&target)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this also follows a link to a file that doesn't exist yet.
fn follow_links(path: &Path) -> Result<PathBuf, DiskError> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(DiskError::LinkLoop)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(path: &Path, text: &str) -> Result<(), Error> {
        write_atomically(path, |out| Ok(out.write_all(text.as_bytes())?))
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("world");
        put(&path, "old").unwrap();
        let full_disk: Result<(), _> = write_atomically(&path, |out| {
            out.write_all(&[0; 1 << 20])?;
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        });
        assert!(full_disk.unwrap_err().to_string().contains("world: the disk is full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn checking_a_path_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        check_writable(&folder.path().join("new")).unwrap();
        assert!(check_writable(folder.path()).is_err());
        assert!(check_writable(&folder.path().join("missing/new")).is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    #[cfg(unix)]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, real) = (folder.path().join("link"), folder.path().join("real"));
        symlink("real", &link).unwrap();
        put(&link, "first").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        put(&link, "second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "second");
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
