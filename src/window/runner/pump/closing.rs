//! Winding the work up, and the autosaves that must not be lost with it.

use std::path::PathBuf;

use web_time::Instant;

use super::{LAST_STEPS, Runner};
use crate::{
    lab::Error,
    sim::Report,
    window::runner::{Notification, RunnerMessage},
};

impl Runner {
    /// Autosaves, and returns the closing report of a run that was played.
    pub fn close(mut self) -> Result<Option<Report>, Error> {
        self.finish_work();
        if let Some(cause) = self.session.autosaves.failure.clone() {
            self.session.autosaves.other_folder = self.folders.rescue.take();
            let paths = self.autosave(true).iter().map(|path| path.display().to_string()).collect();
            return Err(match self.session.autosaves.failure {
                None => RunnerMessage::AutosaveRescued { cause, paths }.into(),
                Some(_) => RunnerMessage::AutosaveLost { cause }.into(),
            });
        }
        let run = &mut self.session.run;
        Ok((*run.tick() > run.scenario().pattern.generation).then(|| run.report()))
    }

    /// Stops all work, makes the edits that are still queued, and autosaves.
    pub(super) fn finish_work(&mut self) {
        self.session.interrupts.cancel.withdraw();
        if !self.is_behind && self.is_command_ready() {
            self.pump(Instant::now() + LAST_STEPS);
        }
        self.cancel();
        while self.obey_next() {
            self.cancel();
        }
        self.pause();
        self.autosave(true);
    }

    pub fn autosave(&mut self, finishes_tick: bool) -> Vec<PathBuf> {
        self.shown_jobs = None;
        self.guarded(|runner| Ok(runner.session.autosave(finishes_tick))).unwrap_or_default()
    }

    pub(super) fn autosave_to(&mut self, folder: PathBuf) {
        let message = RunnerMessage::AutosavingTo { folder: folder.display().to_string() };
        self.session.autosaves.other_folder = Some(folder);
        let written = self.autosave(true);
        self.session.notifications.extend(written.into_iter().map(Notification::FileUsed));
        match self.session.autosaves.failure {
            None => self.session.tell(message),
            Some(_) => self.session.autosaves.other_folder = None,
        }
    }
}
