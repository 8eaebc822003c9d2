//! Writing files so that a crash or a full disk leaves the old one whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use super::Error;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path` by what `write` writes, or leaves it as it was.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut draft = Draft::new(path)?;
    write(&mut draft).map_err(|error| unwritable(path, error))?;
    draft.commit()
}

/// Refuses a path that [`write_atomically`] would, without touching it.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    Draft::new(path).map(drop)
}

/// A temporary file beside the one that it is to replace. Dropping it removes it.
pub struct Draft {
    file: BufWriter<File>,
    temporary: TempPath,
    /// Where `path` leads, past any symbolic links.
    target: PathBuf,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, Error> {
        Self::create(path).map_err(|error| unwritable(path, error))
    }

    fn create(path: &Path) -> Result<Self, Error> {
        let target = follow_links(path)?;
        let old = match fs::metadata(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if old.as_ref().is_some_and(|old| !old.is_file())
            || path.as_os_str().as_encoded_bytes().ends_with(b"/")
        {
            return Err(Error::refused("it is a folder or a device; name a file"));
        }
        if old.is_some() {
            // A rename would get past the old file's own protection.
            File::options().append(true).open(&target)?;
        }
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(Error::refused(format!("there is no folder {}; create it first", folder.display())));
        }
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".biotope-")
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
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
        replace().map_err(|error| unwritable(&path, error.into()))?;
        // This hastens the rename to the disk. Where folders can't be synced, either file is whole anyway.
        File::open(folder_of(&target)).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Says that an error arose in writing to `path`.
pub fn unwritable(path: &Path, error: Error) -> Error {
    error.at(format!("can't write {}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this also follows a link to a file that doesn't exist yet.
fn follow_links(path: &Path) -> Result<PathBuf, Error> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(Error::refused("its symbolic links go round in a circle"))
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
        let full_disk = write_atomically(&path, |out| {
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
