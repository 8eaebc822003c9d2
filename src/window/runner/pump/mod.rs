//! The runner itself: its queue of commands, its jobs, and the call that works on them.

mod closing;
mod obey;

use std::{
    any::Any,
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::Duration,
};

use web_time::Instant;

use super::{
    Command, Folders, Interrupts, JobKind, LessonCommand, Notification, Output, Platform, Preferences,
    RunnerMessage, Session, Severity, Snapshot,
    editing::BrushStroke,
    jobs::{AdvanceJob, Job, Purpose, RecentWorldsJob},
    observer::Observer,
    playback::{GLIDE, Playback},
    showcase::Showcase,
};
use crate::{
    lab::{Error, Run, lesson::Lesson},
    sim::{Count, ModelError},
    text::{self, Language},
};

/// How long a replay may take before snapshots show the ticks that it passes through.
const HIDDEN_REPLAY: Duration = Duration::from_millis(200);
/// How long the steps that were sent just before quitting may take.
const LAST_STEPS: Duration = Duration::from_millis(50);
/// The time between two snapshots of a leap, each of which costs it some ticks.
const LEAP_SNAPSHOTS: Duration = Duration::from_millis(100);
/// With more work due sooner than this, a snapshot is skipped if the window hasn't taken the last one.
const SOON: Duration = Duration::from_millis(35);

pub struct Runner {
    session: Session,
    queue: VecDeque<Command>,
    /// Whether the last pump left commands in the queue.
    is_behind: bool,
    /// At most one of each kind.
    jobs: Vec<Box<dyn Job>>,
    playback: Option<Playback>,
    stroke: BrushStroke,
    observer: Observer,
    folders: Folders,
    /// Of the notices.
    language: Language,
    /// The jobs as the last snapshot showed them, or `None` if a command or an autosave has outdated it.
    shown_jobs: Option<Vec<(JobKind, Option<f32>)>>,
    leap_hidden_until: Instant,
}

impl Runner {
    /// Starts on `run`, paused. Also returns the stored preferences.
    pub fn new(run: Run, platform: Box<dyn Platform>, mut folders: Folders) -> (Self, Preferences) {
        let mut session = Session::new(run, platform);
        session.autosaves.folder.clone_from(&folders.autosaves);
        session.lessons.records.read_all(&*session.platform, folders.autosaves.as_deref());
        let mut preferences = Preferences::default();
        let read = folders.preferences.as_ref().map(|folder| preferences.read(&*session.platform, folder));
        let requested = session.platform.requested_language();
        preferences.language = requested.or(preferences.language);
        preferences.system_language = session.platform.system_language();
        text::set_language(preferences.language());
        if session.run.edits().len() == 0 {
            session.warn(session.run.scenario().pattern_warnings());
        }
        match read {
            Some(Ok(warning)) => session.warn(warning),
            Some(Err(error)) => {
                folders.preferences = None;
                session.warn([text::say(RunnerMessage::PreferencesUnreadable { cause: error.to_string() })]);
            }
            None => {}
        }
        session.viewport.look.light = preferences.light_theme;
        let runner = Self {
            jobs: vec![Box::new(RecentWorldsJob::new(&session, true))],
            session,
            queue: requested.map(|_| Command::StorePreferences(preferences.clone())).into_iter().collect(),
            language: preferences.language(),
            is_behind: false,
            playback: None,
            stroke: BrushStroke::default(),
            observer: Observer::default(),
            folders,
            shown_jobs: None,
            leap_hidden_until: Instant::now(),
        };
        (runner, preferences)
    }

    /// Opens a lesson before the first snapshot.
    pub fn open_lesson(&mut self, lesson: Arc<Lesson>) {
        self.guarded(|runner| runner.obey_supervised(Command::Lesson(LessonCommand::Open(lesson))));
    }

    pub fn interrupts(&self) -> Interrupts {
        self.session.interrupts.clone()
    }

    pub fn send(&mut self, command: Command) {
        self.shown_jobs = None;
        match command {
            Command::Viewport(viewport) => self.session.viewport = viewport,
            Command::Inspect(at) => self.observer.inspected = at,
            Command::Speed(speed) => {
                self.session.speed = speed;
                self.playback = self.playback.as_ref().map(|_| Playback::start());
            }
            Command::Cancel => self.cancel(),
            Command::Quit => {
                self.finish_work();
                let is_saved = self.session.autosaves.failure.is_none();
                self.session.notify(Notification::Quit { is_saved });
            }
            command => {
                // Of a drag along the timeline, or a move of the cells in hand, only the latest place matters.
                self.queue.pop_back_if(|last| {
                    matches!(
                        (last, &command),
                        (Command::GoTo(_), Command::GoTo(_)) | (Command::Forecast(_), Command::Forecast(_))
                    )
                });
                self.queue.push_back(command);
            }
        }
    }

    /// How long until [`Self::pump`] has work, or `None` if that takes a command.
    pub fn idle_time(&self) -> Option<Duration> {
        let is_busy = !self.queue.is_empty() || self.has_jobs();
        let step = self.playback.as_ref().map(|playback| playback.due);
        let showcase = self.session.showcase.as_ref().and_then(|showcase| showcase.due);
        let times = [is_busy.then(Instant::now), step, showcase, self.session.autosaves.due];
        times.into_iter().flatten().min().map(|due| due.saturating_duration_since(Instant::now()))
    }

    pub fn has_jobs(&self) -> bool {
        !self.jobs.is_empty() || self.session.is_twin_behind()
    }

    /// As [`Self::pump`], where no other thread can interrupt it and running out of memory ends the program.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn pump_alone(&mut self, deadline: Instant) {
        if self.session.autosaves.due.is_some()
            && self.queue.iter().any(Command::may_take_memory)
            && self.is_command_ready()
        {
            self.autosave(false);
        }
        // A late start still gets some work done.
        self.session.interrupts.command_waiting.request_at(deadline.max(Instant::now()) + LAST_STEPS);
        self.pump(deadline);
    }

    /// Works until the deadline has passed or nothing is due. It always does some work if there is any, and
    /// overruns the deadline by at most one command, one step, or one slice of each job.
    pub fn pump(&mut self, deadline: Instant) {
        text::set_language(self.language);
        if self.is_command_ready() {
            // A job that starts here shows in a snapshot before its first slice.
            while self.obey_next() && self.is_command_ready() && Instant::now() < deadline {}
        } else {
            self.work(deadline);
        }
        self.bring_twin_along(deadline);
        if let Some(tick) = self.session.linked_tick.take() {
            self.advance(Purpose::Leap, tick);
        }
        if self.playback.is_none() && self.goal().is_none() {
            self.guarded(|runner| Ok(runner.session.run.end_leap()?));
        }
        self.is_behind = !self.queue.is_empty();
        self.session.interrupts.command_waiting.withdraw();
        if self.session.autosaves.due.is_some_and(|due| due <= Instant::now()) {
            self.autosave(false);
        }
    }

    /// The present state, if it has changed since the last call.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        let has_steps = self.queue.iter().filter(|command| command.moves_in_time()).count() > 1;
        let jobs = self.jobs.iter().map(|job| (job.kind(), job.progress()));
        let jobs: Vec<_> = has_steps.then_some((JobKind::Steps, None)).into_iter().chain(jobs).collect();
        let is_same = self.session.redraw.is_none() && self.shown_jobs.as_ref() == Some(&jobs);
        if is_same || self.goal().is_some() && Instant::now() < self.leap_hidden_until {
            return None;
        }
        // The answer holds for the tick that was asked about, and for the one that shows its objects.
        let tick = self.goal().unwrap_or(self.session.run.tick()).clone();
        self.session.identified.take_if(|answer| answer.tick != tick && answer.settled_tick() != tick);

        self.shown_jobs = Some(jobs.clone());
        let running = self.is_running();
        self.guarded(|runner| Ok(runner.observer.snapshot(&mut runner.session, running, jobs)))
    }

    pub fn notifications(&mut self) -> Vec<Notification> {
        std::mem::take(&mut self.session.notifications)
    }

    /// What is new since the last call, if anything is. `is_unread` says that the last snapshot hasn't been shown.
    pub fn output(&mut self, is_unread: bool) -> Option<Output> {
        let skips = is_unread && self.idle_time().is_some_and(|idle| idle < SOON);
        let output = Output {
            snapshot: if skips { None } else { self.snapshot() },
            notifications: self.notifications(),
        };
        if output.snapshot.is_some() && self.goal().is_some() {
            self.leap_hidden_until = Instant::now() + LEAP_SNAPSHOTS;
        }
        (output.snapshot.is_some() || !output.notifications.is_empty()).then_some(output)
    }

    fn is_command_ready(&self) -> bool {
        !self.queue.is_empty() && !self.jobs.iter().any(|job| job.kind().blocks_commands())
    }

    fn is_running(&self) -> bool {
        self.playback.is_some() || self.jobs.iter().any(|job| job.kind() == JobKind::Advance)
    }

    fn goal(&self) -> Option<&Count> {
        self.jobs.iter().find_map(|job| job.goal())
    }

    /// Shares the time among the jobs, and the steps that are due.
    fn work(&mut self, deadline: Instant) {
        let interrupt = self.session.interrupts.command_waiting.clone();
        let is_over = |end: Instant| interrupt.is_requested() || Instant::now() >= end;
        let shares = self.jobs.len() as u32 + u32::from(self.playback.is_some());
        let share = deadline.saturating_duration_since(Instant::now()) / shares.max(1);
        for mut job in std::mem::take(&mut self.jobs) {
            let end = Instant::now() + share;
            while self.guarded(|runner| job.work(&mut runner.session, end)) == Some(false) {
                if is_over(end) {
                    self.jobs.push(job);
                    break;
                }
            }
        }
        let is_due = |showcase: &mut Showcase| showcase.due.is_some_and(|due| due <= Instant::now());
        if let Some(mut showcase) = self.session.showcase.take_if(is_due) {
            self.guarded(|_| showcase.step());
            (self.session.showcase, self.shown_jobs) = (Some(showcase), None);
        }
        while !self.session.is_twin_behind()
            && let Some(playback) = self.playback.take_if(|playback| playback.due <= Instant::now())
        {
            self.playback = self.guarded(|runner| playback.step(&mut runner.session)).flatten();
            self.bring_twin_along(deadline);
            if is_over(deadline) {
                break;
            }
        }
    }

    fn bring_twin_along(&mut self, deadline: Instant) {
        let is_behind = self.session.is_twin_behind();
        if let Some(twin) = self.session.twin.take_if(|_| is_behind) {
            self.session.twin = self.guarded(|runner| runner.session.lead(twin, deadline)).flatten();
            self.shown_jobs = None;
        }
    }

    fn start(&mut self, job: impl Job + 'static) {
        self.replace(job.kind(), Some(job));
    }

    fn replace(&mut self, kind: JobKind, job: Option<impl Job + 'static>) {
        self.jobs.retain(|other| other.kind() != kind);
        self.jobs.extend(job.map(|job| Box::new(job) as Box<dyn Job>));
    }

    fn pause(&mut self) {
        self.playback = None;
        self.jobs.retain(|job| job.goal().is_none());
    }

    fn step(&mut self, step: impl FnOnce(&mut Run) -> Result<(), ModelError>) -> Result<(), Error> {
        self.pause();
        self.session.mark_moved(GLIDE);
        Ok(step(&mut self.session.run)?)
    }

    fn advance(&mut self, purpose: Purpose, to: Count) {
        self.pause();
        if to > *self.session.run.tick() {
            self.start(AdvanceJob::new(purpose, self.session.run.tick(), to));
        }
    }

    /// Goes to the nearest checkpoint before a tick, and advances from there.
    fn seek(&mut self, purpose: Purpose, tick: Count) -> Result<(), Error> {
        self.step(|run| run.approach(&tick))?;
        self.session.mark_moved(if purpose == Purpose::Rewind { GLIDE } else { 0.0 });
        self.leap_hidden_until = Instant::now() + HIDDEN_REPLAY;
        self.advance(purpose, tick);
        Ok(())
    }

    fn cancel(&mut self) {
        self.session.interrupts.cancel.withdraw();
        self.queue.retain(|command| !command.moves_in_time());
        self.jobs.retain(|job| job.kind().is_background());
    }

    /// Does something that may fail or panic, and reports it if it does.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Error>) -> Option<T> {
        let notification = match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(_)) if self.session.interrupts.cancel.is_requested() => return None,
            Ok(Err(Error::Setting(error))) => Notification::SettingRefused(error),
            Ok(Err(error)) => Notification::Notice(Severity::Error, error.to_string()),
            Err(panic) => {
                self.pause();
                catch_unwind(AssertUnwindSafe(|| self.session.run.recover())).ok();
                (self.session.redraw, self.session.autosaves.due) = (Some(0.0), None);
                Notification::Panicked(panic_message(&*panic))
            }
        };
        self.session.notify(notification);
        None
    }
}

/// What a caught panic said.
pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned()
}
