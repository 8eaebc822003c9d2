//! Writing the files that the user asks for, and the autosaves of every tab.

use std::path::{Path, PathBuf};

use super::Session;
use crate::{
    lab::{Error, Run, Saved},
    window::runner::{Notification, RunnerMessage},
};

impl Session {
    /// Writes a file that the user asked for, and says so.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.platform.write(path, bytes)?;
        self.notify(Notification::FileDone);
        self.tell(RunnerMessage::Wrote { path: path.display().to_string() });
        Ok(())
    }

    pub fn read_autosave(&self, path: &Path) -> Result<Run, Error> {
        let read = || Ok(Run::resume(Saved::from_bytes(&self.platform.read(path)?)?)?);
        read().map_err(|error: Error| error.in_file(path))
    }

    /// Autosaves every world that has changed, and returns the paths. Saving finishes a tick that slow
    /// motion has begun, so such a world waits unless `finishes_tick`.
    pub fn autosave(&mut self, finishes_tick: bool) -> Vec<PathBuf> {
        let lesson_waits = !finishes_tick && self.run.simulation().is_mid_tick();
        let stored = if lesson_waits { Ok(()) } else { self.store_lesson() };
        // The world in view goes last, so that the next launch offers it.
        let runs = self.other_runs.iter_mut().chain([&mut self.run]);
        let (waiting, ready): (Vec<_>, _) =
            runs.partition(|run| !finishes_tick && run.simulation().is_mid_tick());
        let failure = ready.into_iter().filter_map(|run| self.autosaves.capture(run).err()).last();
        let written = self.autosaves.write(&*self.platform);
        if !waiting.is_empty() {
            self.autosaves.schedule();
        }
        let folder = self.autosaves.other_folder.as_ref().or(self.autosaves.folder.as_ref());
        let lessons = folder.map_or(Ok(()), |folder| self.lessons.records.write(&*self.platform, folder));
        stored.and(lessons).unwrap_or_else(|error| self.autosaves.fail(&error));
        self.autosaves.failure = self.autosaves.failure.take().or(failure.map(|error| error.to_string()));
        written
    }
}
