//! The lessons and challenges that come with Biotope: the files of `assets/lessons/`.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{Lesson, read::read};
use crate::lab::Error;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

/// Each name with its text, in teaching order. A file is called `NUMBER-NAME.toml`.
fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut files: Vec<_> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| {
        Some((file.path().file_stem()?.to_str()?.split_once('-')?.1, file.contents_utf8()?))
    })
}

pub fn built_in() -> &'static [Arc<Lesson>] {
    static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        let read =
            |(name, text)| Lesson::read(name, text).unwrap_or_else(|error| panic!("`{name}`: {error}"));
        files().map(read).map(Arc::new).collect()
    });
    &LESSONS
}

/// The built-in lesson or challenge of this name, in any case.
pub fn find(name: &str) -> Option<Arc<Lesson>> {
    files().position(|(own, _)| own.eq_ignore_ascii_case(name)).map(|index| built_in()[index].clone())
}

impl Lesson {
    /// Reads a lesson file. It gets `title` unless it has its own. An unchanged copy of a built-in lesson is that lesson.
    pub fn read(title: &str, text: &str) -> Result<Self, Error> {
        read(text, title, files().find(|(_, own)| own.lines().eq(text.lines())).map(|(name, _)| name))
    }
}
