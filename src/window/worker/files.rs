//! Orders that bring a world in, write one out, or turn to another tab's.

use std::path::PathBuf;

use super::{
    News, Source,
    desk::{Desk, tab_of},
    playback::Playback,
};
use crate::{
    export,
    lab::{self, Error, MODELS, Opened, Run, Scenario},
    limits::CHECKPOINT_BYTES,
    sim::Dice,
};

impl Desk {
    /// Shows a model's world as it was left, or its main preset.
    pub(super) fn turn_to(&mut self, tab: usize) -> Result<(), Error> {
        if tab == self.tab {
            return Ok(());
        }
        let Some(run) = self.shelved[tab].take() else {
            return self.open(Source::Name(MODELS[tab].about().name));
        };
        self.swap_in(run);
        Ok(())
    }

    fn swap_in(&mut self, mut run: Run) {
        run.keep_checkpoints(CHECKPOINT_BYTES);
        let tab = tab_of(&run);
        self.shelved[self.tab] = Some(std::mem::replace(&mut self.run, run));
        (self.tab, self.playback) = (tab, Playback::Paused);
        self.follow(None);
        self.reporter.invalidate();
    }

    /// Shows a run in its model's tab, where undo leads back to what was there.
    pub(super) fn adopt(&mut self, run: Run) {
        let tab = tab_of(&run);
        if let Some(shelved) = self.shelved[tab].take() {
            self.swap_in(shelved);
        }
        if tab == self.tab {
            self.run.replace(run);
        } else {
            self.swap_in(run);
        }
        self.playback = Playback::Paused;
        self.follow(None);
        self.changed();
    }

    pub(super) fn start(&mut self, scenario: Scenario, seed: Option<u64>) -> Result<(), Error> {
        let (warnings, seed) =
            (scenario.pattern_warnings(), seed.or(scenario.seed).unwrap_or_else(Dice::fresh_seed));
        self.adopt(Run::start(scenario, seed)?);
        warnings.into_iter().for_each(|warning| self.post.tell(News::Warning(warning)));
        Ok(())
    }

    pub(super) fn open(&mut self, source: Source) -> Result<(), Error> {
        let typed = match source {
            Source::Scenario(scenario, seed) => return self.start(*scenario, Some(seed)),
            Source::Name(name) => {
                return lab::open_name(name).map_or(Ok(()), |scenario| self.start(scenario?, None));
            }
            // On the command line a dash means standard input, which the window must never wait for.
            Source::Typed(typed) if typed == "-" => "./-".to_owned(),
            Source::Typed(typed) => typed,
        };
        match lab::open(&typed)? {
            Opened::Scenario(scenario) => self.start(scenario, None)?,
            Opened::Save(saved) => self.adopt(Run::resume(saved)?),
        }
        self.post.tell(News::Filed);
        if let Some(path) = std::path::absolute(&typed).ok().filter(|path| path.is_file()) {
            self.post.tell(News::Used(path));
        }
        Ok(())
    }

    pub(super) fn write(&mut self, path: PathBuf, options: &export::Options) -> Result<(), Error> {
        self.reporter.invalidate();
        let warnings = export::write(&mut self.run, &path, options, &self.post.cancel)?;
        self.post.tell(News::Filed);
        self.post.tell(News::Done(format!("Wrote {}.", path.display())));
        let format = export::ExportFormat::of(&path)?;
        warnings.iter().for_each(|warning| self.post.tell(News::Warning(warning.to_string())));
        if matches!(
            format,
            export::ExportFormat::Save
                | export::ExportFormat::Scenario
                | export::ExportFormat::Pattern { .. }
        ) {
            self.post.tell(News::Used(path));
        }
        Ok(())
    }

    pub(super) fn copy_command(&mut self) -> Result<(), Error> {
        let refused = || {
            Error::refused(
                "no command repeats a run that was pasted, drawn in, or given a new setting on the way; \
                 save it and run the save, or restart with the present settings",
            )
        };
        let command = self.run.command().ok_or_else(refused)?;
        self.post.tell(News::Done(format!("Copied: {command}")));
        self.post.tell(News::Copied(command));
        Ok(())
    }
}
