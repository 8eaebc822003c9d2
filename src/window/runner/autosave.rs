//! Autosaves. Each world of each window has a file of its own, so none overwrites another.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::{Arc, Weak},
    time::Duration,
};

use web_time::Instant;

use super::{Platform, StoredFile};
use crate::{
    lab::{Error, Run, Saved, Scenario},
    limits::IN_BROWSER,
    sim::Dice,
};

/// From a change to its autosave, and from a failure to the next try.
const INTERVAL: Duration = Duration::from_secs(if IN_BROWSER { 10 } else { 60 });
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

const PREFIX: &str = "autosave-";
/// Worlds with edits are counted apart from those that were only played, which can't push them out.
const EDITED: &str = "autosave-edited-";
const PLAYED: &str = "autosave-played-";
/// The most files, and the most bytes, of each of those two kinds.
const MOST_FILES: usize = 12;
const MOST_BYTES: u64 = if IN_BROWSER { 1_000_000 } else { 200_000_000 };

#[derive(Default)]
pub struct Autosaves {
    pub folder: Option<PathBuf>,
    /// Stands in for `folder` after a failure.
    pub other_folder: Option<PathBuf>,
    pub failure: Option<String>,
    pub due: Option<Instant>,
    worlds: Vec<TrackedWorld>,
    /// With their file names, in the order in which they are to be written.
    unwritten: Vec<(String, Saved)>,
}

struct TrackedWorld {
    /// Every start of a run has its own, and undo brings the same one back.
    scenario: Weak<Scenario>,
    /// The end of its file's name.
    name: String,
    is_changed: bool,
}

impl Autosaves {
    fn world(&mut self, scenario: &Arc<Scenario>) -> &mut TrackedWorld {
        let known = self.worlds.iter().position(|world| world.scenario.as_ptr() == Arc::as_ptr(scenario));
        let index = known.unwrap_or_else(|| {
            self.worlds.retain(|world| world.scenario.strong_count() > 0);
            let (scenario, name) = (Arc::downgrade(scenario), fresh_name(scenario));
            self.worlds.push(TrackedWorld { scenario, name, is_changed: false });
            self.worlds.len() - 1
        });
        &mut self.worlds[index]
    }

    pub fn mark_changed(&mut self, run: &Run) {
        self.world(run.scenario()).is_changed = true;
        self.schedule();
    }

    pub fn schedule(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + INTERVAL);
    }

    /// Notes a failure that is worth another try.
    pub fn fail(&mut self, error: &Error) {
        (self.failure, self.due) = (Some(error.to_string()), Some(Instant::now() + RETRY_INTERVAL));
    }

    /// Has a restarted run go on in the file of the run that it replaced.
    pub fn share_file(&mut self, replaced: &Arc<Scenario>, run: &Run) {
        self.world(run.scenario()).name = self.world(replaced).name.clone();
    }

    /// Autosaves a world that is about to be cleared or replaced, in a file that is not written again.
    pub fn keep(&mut self, run: &mut Run) -> Result<(), Error> {
        self.capture(run)?;
        self.world(run.scenario()).name = fresh_name(run.scenario());
        self.due = Some(Instant::now());
        Ok(())
    }

    /// Takes a copy of a world that has changed, for the next [`Self::write`].
    pub fn capture(&mut self, run: &mut Run) -> Result<(), Error> {
        if self.folder.is_some() && self.world(run.scenario()).is_changed {
            let saved = run.saved()?;
            let is_edited = !saved.edits.is_empty() || saved.scenario.origin.is_none();
            let world = self.world(run.scenario());
            let name = format!("{}{}", if is_edited { EDITED } else { PLAYED }, world.name);
            world.is_changed = false;
            self.unwritten.retain(|(older, _)| *older != name);
            self.unwritten.push((name, saved));
        }
        Ok(())
    }

    /// Writes what was captured, and returns the paths. What fails is kept to be tried again.
    pub fn write(&mut self, platform: &dyn Platform) -> Vec<PathBuf> {
        (self.failure, self.due) = (None, None);
        let Some(folder) = self.other_folder.as_ref().or(self.folder.as_ref()) else { return Vec::new() };
        let mut written = Vec::new();
        self.unwritten.retain(|(name, saved)| {
            let path = folder.join(name);
            let outcome =
                platform.make_folder(folder).and_then(|()| platform.write(&path, &saved.to_bytes()?));
            match &outcome {
                Ok(()) => written.push(path),
                Err(error) => self.failure = Some(error.to_string()),
            }
            outcome.is_err()
        });
        self.due = self.failure.as_ref().map(|_| Instant::now() + RETRY_INTERVAL);
        if !written.is_empty() {
            self.prune(platform, &written);
        }
        written
    }

    /// Removes the oldest files past the bounds, and the played form of a world that now has edits.
    fn prune(&self, platform: &dyn Platform, written: &[PathBuf]) {
        let files = self.files(platform);
        let edited: Vec<_> = written.iter().filter_map(|path| file_name(path).strip_prefix(EDITED)).collect();
        for prefix in [EDITED, PLAYED] {
            let (mut count, mut bytes) = (0, 0);
            for file in &files {
                let Some(name) = file_name(&file.path).strip_prefix(prefix) else { continue };
                let fits = count < MOST_FILES && bytes + file.bytes <= MOST_BYTES;
                if written.contains(&file.path) || fits && !edited.contains(&name) {
                    (count, bytes) = (count + 1, bytes + file.bytes);
                } else {
                    // Another window may have removed it already.
                    platform.remove(&file.path).ok();
                }
            }
        }
    }

    /// Newest first. They include version 0.1's `autosave-MODEL.biotope`, which is never removed.
    pub fn files(&self, platform: &dyn Platform) -> Vec<StoredFile> {
        let mut files: Vec<_> = self.folder.iter().flat_map(|folder| platform.list(folder)).collect();
        files.retain(|file| {
            file_name(&file.path).starts_with(PREFIX) && file_name(&file.path).ends_with(".biotope")
        });
        files.sort_by_key(|file| Reverse(file.modified));
        files
    }
}

/// The model, the time, and a random number in case two worlds share those.
fn fresh_name(scenario: &Scenario) -> String {
    let now = jiff::Zoned::now();
    format!("{}-{}-{}.biotope", scenario.model().name, now.strftime("%Y%m%d-%H%M%S"), Dice::fresh_seed())
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
