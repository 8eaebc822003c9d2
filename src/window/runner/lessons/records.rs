//! The progress in each lesson. Each has a file of its own, which is merged with what another window has written.

use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    lab::{
        Error,
        lesson::{self, Lesson, Progress, Standing},
    },
    window::runner::Platform,
};

/// Within the folder of the autosaves.
const FOLDER: &str = "lessons";

/// A line of the list of built-in lessons and challenges.
#[derive(Clone, Debug)]
pub struct LessonEntry {
    pub lesson: Arc<Lesson>,
    pub standing: Standing,
}

#[derive(Default)]
pub struct Records {
    /// By the lesson's id.
    known: BTreeMap<String, Record>,
    pub entries: Arc<Vec<LessonEntry>>,
}

struct Record {
    lesson: Arc<Lesson>,
    progress: Progress,
    is_written: bool,
}

impl Records {
    /// Reads the progress in every built-in lesson. A file that can't be read is reported when its lesson is opened.
    pub fn read_all(&mut self, platform: &dyn Platform, folder: Option<&Path>) {
        for lesson in lesson::built_in() {
            self.read(lesson, platform, folder).ok();
        }
        self.list();
    }

    /// The furthest that this window or any other has come.
    pub fn read(
        &mut self,
        lesson: &Arc<Lesson>,
        platform: &dyn Platform,
        folder: Option<&Path>,
    ) -> Result<Progress, Error> {
        let stored = folder.map_or(Ok(None), |folder| stored(lesson, platform, folder))?;
        let new = || Record { lesson: lesson.clone(), progress: Progress::default(), is_written: true };
        let record = self.known.entry(lesson.id.clone()).or_insert_with(new);
        if let Some(stored) = stored {
            let own = std::mem::take(&mut record.progress);
            record.progress =
                if record.is_written { stored.merged(own, lesson) } else { own.merged(stored, lesson) };
        }
        Ok(record.progress.clone())
    }

    /// Makes way for fresh progress, and returns where the unreadable file has been copied to.
    pub fn set_aside(
        &mut self,
        lesson: &Lesson,
        platform: &dyn Platform,
        folder: &Path,
    ) -> Result<PathBuf, Error> {
        let (path, copy) = (path(lesson, folder), path(lesson, folder).with_extension("damaged"));
        platform.write(&copy, &platform.read(&path).map_err(|error| Error::from(error).in_file(&path))?)?;
        platform.remove(&path)?;
        self.known.remove(&lesson.id);
        Ok(copy)
    }

    /// Takes note of progress, for the next [`Self::write`].
    pub fn keep(&mut self, lesson: &Arc<Lesson>, progress: Progress) {
        self.known.insert(lesson.id.clone(), Record { lesson: lesson.clone(), progress, is_written: false });
        self.list();
    }

    /// What fails is kept to be tried again.
    pub fn write(&mut self, platform: &dyn Platform, folder: &Path) -> Result<(), Error> {
        for Record { lesson, progress, is_written } in
            self.known.values_mut().filter(|record| !record.is_written)
        {
            if let Ok(Some(stored)) = stored(lesson, platform, folder) {
                *progress = std::mem::take(progress).merged(stored, lesson);
            }
            platform.make_folder(&folder.join(FOLDER))?;
            platform.write(&path(lesson, folder), &progress.to_json())?;
            *is_written = true;
        }
        self.list();
        Ok(())
    }

    fn list(&mut self) {
        let entry = |lesson: &Arc<Lesson>| {
            let standing =
                self.known.get(&lesson.id).map_or(Standing::New, |record| record.progress.standing(lesson));
            LessonEntry { lesson: lesson.clone(), standing }
        };
        self.entries = Arc::new(lesson::built_in().iter().map(entry).collect());
    }
}

fn path(lesson: &Lesson, folder: &Path) -> PathBuf {
    folder.join(FOLDER).join(format!("{}.json", lesson.id))
}

fn stored(lesson: &Lesson, platform: &dyn Platform, folder: &Path) -> Result<Option<Progress>, Error> {
    let path = path(lesson, folder);
    let progress = match platform.read(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        bytes => bytes.map_err(Error::from).and_then(|bytes| Progress::from_json(&bytes, lesson)),
    };
    progress.map(Some).map_err(|error| error.in_file(&path))
}
