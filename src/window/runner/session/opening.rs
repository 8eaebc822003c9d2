//! Bringing another world into view: that of another tab, or one that is opened.

use std::path::{Path, PathBuf};

use super::{Session, tab_of};
use crate::{
    lab::{self, Error, Linked, Opened, Run, Scenario},
    limits::CHECKPOINT_BYTES,
    sim::Dice,
    window::runner::{Listing, Notification, RunnerMessage, Source},
};

impl Session {
    /// Shows a model's world as it was left, or the preset that is made for looking at.
    pub fn switch_tab(&mut self, tab: usize) -> Result<(), Error> {
        if self.switch_to_open_tab(tab) {
            Ok(())
        } else {
            self.open(Source::Name(lab::showcase(lab::models()[tab])))
        }
    }

    /// Returns whether the tab has been opened before.
    fn switch_to_open_tab(&mut self, tab: usize) -> bool {
        if let Some(other) = self.other_runs.iter_mut().find(|other| tab_of(other) == tab) {
            std::mem::swap(&mut self.run, other);
            self.follow(None);
            self.mark_replaced();
        }
        tab_of(&self.run) == tab
    }

    /// Shows a run in its model's tab. What was there is autosaved, and undo leads back to it.
    pub fn show_run(&mut self, mut run: Run) -> Result<(), Error> {
        self.store_lesson()?;
        if self.switch_to_open_tab(tab_of(&run)) {
            self.autosaves.keep(&mut self.run)?;
            self.run.replace(run);
        } else {
            run.keep_checkpoints(CHECKPOINT_BYTES);
            self.other_runs.push(std::mem::replace(&mut self.run, run));
        }
        self.follow(None);
        self.mark_replaced();
        Ok(())
    }

    fn start(&mut self, scenario: Scenario, seed: Option<u64>) -> Result<(), Error> {
        let warnings = scenario.pattern_warnings();
        let seed = seed.or(scenario.seed).unwrap_or_else(Dice::fresh_seed);
        self.show_run(Run::start(scenario, seed)?)?;
        self.warn(warnings);
        // A pasted pattern exists nowhere else.
        if self.run.scenario().origin.is_none() {
            self.mark_edited();
        }
        Ok(())
    }

    pub fn open(&mut self, source: Source) -> Result<(), Error> {
        match source {
            Source::Scenario(scenario, seed) => self.start(*scenario, Some(seed)),
            Source::Name(name) => lab::open_name(name).map_or(Ok(()), |scenario| self.start(scenario?, None)),
            Source::Autosave(path) => self.show_run(self.read_autosave(&path)?),
            Source::Link(link) => match link.open()? {
                Linked::Lesson(lesson) => self.open_lesson(lesson),
                Linked::World { run, tick } => {
                    self.warn(run.scenario().pattern_warnings());
                    self.show_run(run).map(|()| self.linked_tick = (tick > *self.run.tick()).then_some(tick))
                }
            },
            Source::Typed(typed) => {
                let is_named = lab::open_name(&typed).is_some() || lab::lesson::find(&typed).is_some();
                self.last_file = std::path::absolute(&typed).ok().filter(|_| !is_named);
                self.listed_folder = None;
                let opened = self.platform.open(&typed);
                if let Some(names) = opened.as_ref().err().and_then(Error::choices) {
                    self.notify(Notification::ChooseInArchive { archive: typed, names: names.to_vec() });
                    return Ok(());
                }
                match opened? {
                    Opened::Scenario(scenario) => self.start(scenario, None)?,
                    Opened::Lesson(lesson) => self.open_lesson(lesson)?,
                    Opened::Save(saved) => self.show_run(Run::resume(saved)?)?,
                }
                self.notify(Notification::FileDone);
                self.notifications.extend((!is_named).then(|| Notification::FileUsed(typed.into())));
                Ok(())
            }
        }
    }

    /// The file after or before the last one that was opened, or that failed to open, in its folder.
    pub fn neighbouring_file(&self, is_next: bool, filter: &str) -> Result<Source, RunnerMessage> {
        let origin = self.run.scenario().origin.as_ref().map(|origin| PathBuf::from(&origin.source));
        let last = self.last_file.clone().or(origin).filter(|path| path.is_absolute()).unwrap_or_default();
        let last = lab::file_of(&last);
        let folder = self.listed_folder.as_deref().or(last.parent()).ok_or(RunnerMessage::NoFolder)?;
        // In another folder, the next is the first.
        let last = if last.parent() == Some(folder) { last } else { Path::new("") };
        let listing = Listing::of(&*self.platform, folder);
        let found = listing.neighbour(last, is_next, filter).ok_or(RunnerMessage::NoMoreFiles)?;
        Ok(Source::path(found))
    }
}
