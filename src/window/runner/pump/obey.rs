//! What each command does.

use num_traits::One;
use web_time::Instant;

use super::Runner;
use crate::{
    lab::Error,
    models::life::identify::DEFAULT_LIMIT,
    sim::Count,
    text,
    window::runner::{
        Command, JobKind, Listing, Notification, RunnerMessage, building, clipboard, editing,
        jobs::{
            ExportJob, ForecastJob, IdentifyJob, OpenJob, Purpose, RecentWorldsJob, SearchJob, SweepJob,
            ThumbnailsJob,
        },
        playback::Playback,
        showcase::Showcase,
        tab_of,
        twin::Twin,
    },
};

impl Runner {
    /// Returns whether there was a command.
    pub(super) fn obey_next(&mut self) -> bool {
        self.queue.pop_front().map(|command| self.guarded(|runner| runner.obey_supervised(command))).is_some()
    }

    /// An open lesson may hold the world still, and pauses it when a step ends.
    pub(super) fn obey_supervised(&mut self, command: Command) -> Result<(), Error> {
        use Command::{Step, StepStage, Toggle};
        self.session.observe_lesson()?;
        let runs_on = matches!(command, Step | StepStage) || matches!(command, Toggle) && !self.is_running();
        if runs_on && !self.session.may_advance() {
            return Ok(());
        }
        self.obey(command)?;
        if self.session.observe_lesson()? {
            self.pause();
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<(), Error> {
        self.shown_jobs = None;
        let (is_running, session) = (self.is_running(), &mut self.session);
        match command {
            Command::Toggle if !is_running => self.playback = Some(Playback::start()),
            Command::Toggle | Command::Pause => self.pause(),
            Command::Step => {
                let (pace, cancel) = (session.single_tick_pace(), session.interrupts.cancel.clone());
                self.step(|run| run.advance(&Count::one(), pace, &cancel))?;
            }
            Command::StepStage => {
                let (cancel, ends_with_tick) = (session.interrupts.cancel.clone(), session.is_supervised());
                self.step(|run| run.step_to_next_event(ends_with_tick, &cancel))?;
            }
            Command::Back => self.seek(Purpose::Rewind, self.session.run.previous_tick())?,
            Command::GoTo(tick) => self.seek(Purpose::Leap, tick)?,
            Command::Leap(ticks) => {
                self.advance(Purpose::Leap, self.goal().unwrap_or(self.session.run.tick()) + ticks);
            }
            Command::RunFor(ticks) => self.advance(Purpose::Run, self.session.run.tick() + ticks),
            Command::Follow(at) => session.follow(at),
            Command::Compare(None) => session.twin = None,
            Command::Compare(Some(difference)) => {
                let twin = Twin::of(session.leader(), difference).map_err(Error::refused)?;
                session.twin = session.lead(twin, Instant::now())?;
            }

            Command::Edit(edit) => editing::apply(session, edit, false)?,
            Command::Edits(edits) => editing::apply_all(session, edits)?,
            Command::Place(placing) => building::place(session, placing)?,
            Command::Reshape(rect, reshape) => building::reshape(session, rect, reshape)?,
            Command::Forecast(asked) => {
                session.forecast = None;
                self.replace(
                    JobKind::Forecast,
                    asked.and_then(|(placing, ticks)| ForecastJob::new(&self.session, placing, ticks)),
                );
            }
            Command::SetCredits(credits) => editing::set_credits(session, &credits)?,
            Command::Release { species, count } => editing::release(session, species, count)?,
            Command::Catch(serial) if is_running => editing::catch(session, serial)?,
            Command::Catch(_) | Command::PickFile => {}
            Command::Stroke { brush, squares, first } => self.stroke.paint(session, brush, squares, first)?,
            Command::Set { tab, .. } if tab != tab_of(&session.run) => {}
            Command::Set { key, value, confirmed, .. } => editing::set(session, key, value, confirmed)?,
            Command::Restart { seed } => editing::restart(session, seed, None)?,
            Command::Undo | Command::Redo => {
                let tick =
                    if matches!(command, Command::Undo) { session.run.undo() } else { session.run.redo() }?;
                session.mark_edited();
                self.seek(Purpose::Rewind, tick)?;
            }
            Command::Copy { rect, cut } => clipboard::copy(session, rect, cut)?,
            Command::Paste => {
                if let Some(world) = clipboard::paste(session)? {
                    self.queue.push_front(Command::Open(world));
                }
            }
            Command::PasteCells => clipboard::paste_cells(session)?,
            Command::CopyCommandLine => clipboard::copy_command_line(session)?,
            Command::Share => clipboard::share(session),
            Command::CopyText(text) => clipboard::copy_text(session, &text),
            Command::CopyPicture(picture) => clipboard::copy_picture(session, &picture)?,

            Command::Tab(tab) if tab == tab_of(&session.run) => {}
            Command::Tab(tab) => {
                session.switch_tab(tab)?;
                self.pause();
            }
            Command::Open(source) => {
                self.pause();
                self.start(OpenJob(source));
            }
            Command::OpenNeighbour { is_next, filter } => {
                self.queue.push_front(Command::Open(session.neighbouring_file(is_next, &filter)?));
            }
            Command::ListFolder(folder) => {
                session.notify(Notification::Listed(Listing::of(&*session.platform, &folder)));
                session.listed_folder = Some(folder);
            }
            Command::Thumbnails(paths) => self.start(ThumbnailsJob(paths.into_iter())),
            Command::Lesson(command) => {
                self.pause();
                self.session.obey_lesson(command)?;
            }
            Command::Export(path, options) => self.start(ExportJob::new(path, options)),
            Command::Write(path, bytes) => session.write(&path, &bytes)?,
            Command::Identify { within, limit } => {
                let job = IdentifyJob::new(session, within, limit)?;
                self.pause();
                self.start(job);
            }
            Command::Track(within) => {
                let mut job = IdentifyJob::new(session, within, DEFAULT_LIMIT)?;
                job.tracks = true;
                self.start(job);
            }
            Command::Search(asked) => {
                self.replace(JobKind::Search, asked.map(|(soups, total)| SearchJob::new(soups, total)));
            }
            Command::Sweep(Some(sweep)) => {
                session.notify(Notification::SweepStarted(sweep.clone()));
                self.start(SweepJob::new(sweep));
            }
            Command::Sweep(None) => self.jobs.retain(|job| job.kind() != JobKind::Sweep),
            Command::ListRecentWorlds => self.start(RecentWorldsJob::new(&self.session, false)),
            Command::Showcase(None) => session.showcase = None,
            Command::Showcase(Some(style)) => {
                let restyled = session.showcase.take().map(|showcase| Ok(showcase.restyled(style)));
                session.showcase = Some(restyled.unwrap_or_else(|| Showcase::start(style))?);
            }
            Command::AutosaveTo(folder) => self.autosave_to(folder),
            Command::StorePreferences(preferences) => {
                self.language = preferences.language();
                text::set_language(self.language);
                let folder = self.folders.preferences.as_ref();
                if let Some(Err(error)) = folder.map(|folder| preferences.write(&*session.platform, folder)) {
                    let cause = error.to_string();
                    session.warn([text::say(RunnerMessage::PreferencesUnwritable { cause })]);
                }
            }
            #[cfg(test)]
            Command::Panic => panic!("a test asked for this"),
            immediate => self.send(immediate),
        }
        Ok(())
    }
}
