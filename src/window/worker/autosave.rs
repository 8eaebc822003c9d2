//! Autosaves: a file for each tab, written on a timer and on quitting, but only if its world was touched.

use std::{
    collections::BTreeSet,
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{News, desk::Desk};
use crate::{
    lab::{self, Error, MODELS, Opened, Run, Saved},
    sim::grouped,
};

const INTERVAL: Duration = Duration::from_secs(60);

pub struct Autosave {
    folder: Option<PathBuf>,
    /// The tabs that changed since they were last written.
    touched: BTreeSet<usize>,
    due: Instant,
    /// What the last launch left, oldest first. It is held here because the timer may replace the files.
    found: Vec<Saved>,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, touched: BTreeSet::new(), due: Instant::now(), found: Vec::new() }
    }

    pub fn touch(&mut self, tab: usize) {
        if self.touched.is_empty() {
            self.due = Instant::now() + INTERVAL;
        }
        self.touched.insert(tab);
    }

    pub fn can_resume(&self) -> bool {
        !self.found.is_empty()
    }

    /// How long until the timer is to write, if it is.
    pub fn wait(&self) -> Option<Duration> {
        (!self.touched.is_empty()).then(|| self.due.saturating_duration_since(Instant::now()))
    }

    fn path(&self, tab: usize) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("autosave-{}.biotope", MODELS[tab].about().name)))
    }
}

impl Desk {
    /// Offers what the last launch left. A file that can't be read is moved aside, whole.
    pub(super) fn find_autosaves(&mut self) -> Result<(), Error> {
        let mut paths: Vec<_> = (0..MODELS.len())
            .filter_map(|tab| self.autosave.path(tab))
            .filter(|path| path.exists())
            .collect();
        paths.sort_by_key(|path| path.metadata().and_then(|metadata| metadata.modified()).ok());
        for path in paths {
            match lab::open_path(&path) {
                Ok(Opened::Save(saved)) => self.autosave.found.push(saved),
                Ok(Opened::Scenario(_)) => {}
                Err(error) => {
                    let names = (1..).map(|number| path.with_extension(format!("unread-{number}.biotope")));
                    let aside = names.into_iter().find(|aside| !aside.exists()).unwrap_or_default();
                    fs::rename(&path, &aside)?;
                    self.post.tell(News::Warning(format!("{error}. It is kept as {}.", aside.display())));
                }
            }
        }
        let describe = |saved: &Saved| {
            format!("{} at tick {}", saved.scenario.model().title, grouped(&saved.state.tick))
        };
        let descriptions: Vec<_> = self.autosave.found.iter().rev().map(describe).collect();
        if !descriptions.is_empty() {
            self.is_unpublished = true;
            self.post.tell(News::Resumable(descriptions.join(", ")));
        }
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Error> {
        for saved in std::mem::take(&mut self.autosave.found) {
            self.adopt(Run::resume(saved)?);
        }
        Ok(())
    }

    /// The tab in view is written last, so that resuming comes back to it. One failure doesn't stop the rest.
    pub(super) fn write_autosaves(&mut self) -> Result<(), Error> {
        let mut tabs: Vec<_> = std::mem::take(&mut self.autosave.touched).into_iter().collect();
        tabs.sort_by_key(|&tab| tab == self.tab);
        let mut outcome = Ok(());
        for tab in tabs {
            let Some(path) = self.autosave.path(tab) else { continue };
            let run = self.shelved[tab].as_mut().unwrap_or(&mut self.run);
            if run.is_untouched() {
                continue;
            } else if run.simulation().is_mid_tick() && !self.is_quitting {
                // Saving would finish the tick under the eyes of someone studying it.
                self.autosave.touch(tab);
                continue;
            }
            let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
            outcome = outcome.and(folder.map_err(Error::from).and_then(|()| run.saved()?.write(&path)));
        }
        outcome.map_err(|error| error.at("the autosave failed"))
    }
}
