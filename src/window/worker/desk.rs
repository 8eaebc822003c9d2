//! The worker's own state, and its loop.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use num_traits::One;

use super::{
    News, Order, Post, Speed,
    autosave::Autosave,
    lock,
    playback::{GLIDE, Playback},
    reporter::Reporter,
};
use crate::{
    export::Options,
    lab::{Error, MODELS, Run},
    limits::CHECKPOINT_BYTES,
    sim::{Count, ModelError, Report},
    window::panic_message,
};

/// Up to this many creatures, asking whether the world has settled costs little beside a tick.
const SMALL_WORLD: u32 = 200_000;

/// With the next step nearer than this, the next chance to publish is near too.
const HURRY: Duration = Duration::from_millis(35);

pub struct Desk {
    /// The run in view.
    pub(super) run: Run,
    pub(super) tab: usize,
    /// The runs of the other tabs that have been opened.
    pub(super) shelved: Vec<Option<Run>>,
    pub(super) playback: Playback,
    pub(super) speed: Speed,
    pub(super) reporter: Reporter,
    /// See [`Scene::glide`](super::Scene::glide).
    pub(super) glide: f32,
    pub(super) autosave: Autosave,
    /// Whether the current brush stroke erases, having begun on a live cell.
    pub(super) stroke_erases: bool,
    pub(super) stroke_has_begun: bool,
    pub(super) is_quitting: bool,
    pub(super) post: Arc<Post>,
    pub(super) is_unpublished: bool,
}

/// The place of a run's model in the list.
pub fn tab_of(run: &Run) -> usize {
    MODELS.iter().position(|model| model.about().name == run.scenario().model().name).unwrap_or(0)
}

impl Desk {
    pub(super) fn new(mut run: Run, folder: Option<PathBuf>, post: Arc<Post>) -> Self {
        run.keep_checkpoints(CHECKPOINT_BYTES);
        run.watch(None);
        Self {
            tab: tab_of(&run),
            run,
            shelved: MODELS.iter().map(|_| None).collect(),
            playback: Playback::Paused,
            speed: Speed::default(),
            reporter: Reporter::default(),
            glide: 0.0,
            autosave: Autosave::new(folder),
            stroke_erases: false,
            stroke_has_begun: false,
            is_quitting: false,
            post,
            is_unpublished: false,
        }
    }

    /// Obeys orders and plays until told to quit.
    pub(super) fn work(mut self, inbox: &Receiver<Order>) -> Option<Report> {
        self.attempt(Self::find_autosaves);
        self.attempt(Self::publish);
        loop {
            let wait = [self.playback.wait(), self.autosave.wait()].into_iter().flatten().min();
            let first = match inbox.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(order) => Some(order),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(Order::Quit),
            };
            self.post.interrupt.withdraw();
            let mut orders = first.into_iter().chain(inbox.try_iter()).peekable();
            while let Some(order) = orders.next() {
                match (order, orders.peek()) {
                    (Order::Quit, _) => return self.quit(),
                    // Of a drag along the timeline, only the latest place matters.
                    (Order::GoTo(_), Some(Order::GoTo(_))) => {}
                    (order, _) => self.attempt(|desk| desk.obey(order)),
                }
            }
            self.attempt(Self::play);
            self.attempt(Self::publish);
            if self.autosave.wait() == Some(Duration::ZERO) {
                self.attempt(Self::write_autosaves);
            }
        }
    }

    fn quit(mut self) -> Option<Report> {
        self.is_quitting = true;
        if let Err(error) = self.write_autosaves() {
            eprintln!("warning: {error}");
        }
        let was_played = *self.run.tick() > self.run.scenario().pattern.generation;
        was_played.then(|| self.run.report())
    }

    /// Does something that may fail, or panic, and tells the window if it does.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Error>) {
        let news = match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(())) => return,
            Ok(Err(Error::Setting(error))) => News::Refused(error),
            Ok(Err(error)) => News::Error(error.to_string()),
            Err(panic) => {
                self.playback = Playback::Paused;
                let recovery = catch_unwind(AssertUnwindSafe(|| self.run.recover()));
                self.reporter.invalidate();
                self.is_unpublished = matches!(recovery, Ok(Ok(())));
                News::Failed(panic_message(&*panic))
            }
        };
        self.post.tell(News::Busy(None));
        self.post.tell(news);
    }

    fn obey(&mut self, order: Order) -> Result<(), Error> {
        self.is_unpublished = true;
        let cancel = self.post.cancel.clone();
        cancel.withdraw();
        match order {
            Order::Look(sight) => self.reporter.look(sight),
            Order::Point(at) => self.reporter.point(at),
            Order::Follow(at) => self.follow_at(at),
            Order::Speed(speed) => {
                self.speed = speed;
                if let Playback::Playing { due, .. } = &mut self.playback {
                    *due = Instant::now().min(*due);
                }
            }
            Order::Toggle if matches!(self.playback, Playback::Paused) => {
                self.playback = Playback::Playing { due: Instant::now(), owed: Count::ZERO }
            }
            Order::Toggle => self.playback = Playback::Paused,
            Order::Halt => self.playback = Playback::Paused,

            Order::Step => {
                let pace = self.careful_pace();
                self.pause_for(|run| run.advance(&Count::one(), pace, &cancel))?;
            }
            Order::StepStage => self.pause_for(Run::step_stage)?,
            Order::Back => self.pause_for(|run| run.step_back(&cancel))?,
            Order::Undo => self.pause_for(|run| run.undo(&cancel))?,
            Order::Redo => self.pause_for(|run| run.redo(&cancel))?,
            Order::Leap(ticks) => {
                let to = self.playback.goal().unwrap_or(self.run.tick()) + ticks;
                self.playback = Playback::pursue(self.run.tick(), to, false);
            }
            Order::RunFor(ticks) => {
                self.playback = Playback::pursue(self.run.tick(), self.run.tick() + ticks, true);
            }
            Order::GoTo(tick) => {
                self.pause_for(|run| run.approach(&tick))?;
                self.glide = 0.0;
                if tick > *self.run.tick() {
                    self.playback = Playback::pursue(self.run.tick(), tick, false);
                    self.post.interrupt.withdraw();
                    self.reporter.hold_back();
                }
            }

            Order::Edit(edit) => self.edit(edit, false)?,
            Order::Stroke { brush, squares, first } => self.stroke(brush, squares, first)?,
            Order::Set { tab, .. } if tab != self.tab => {}
            Order::Set { key, value, confirmed, .. } => self.set(key, value, confirmed)?,
            Order::Restart { seed } => self.restart(seed, None)?,
            Order::Copy { rect, cut } => self.copy(rect, cut)?,
            Order::Paste(text) => self.paste(&text)?,
            Order::Identify { within, limit } => {
                self.busy("Identifying", |desk| desk.identify(within, limit))?;
            }

            Order::Tab(tab) => self.turn_to(tab)?,
            Order::Open(source) => self.busy("Opening", |desk| desk.open(source))?,
            Order::Write { path, look, decimal_comma } => {
                self.busy("Writing", |desk| desk.write(path, &Options { look, decimal_comma }))?;
            }
            Order::CopyCommand => self.copy_command()?,
            Order::Resume => self.busy("Resuming", Self::resume)?,
            Order::Quit => {}
            #[cfg(test)]
            Order::Panic => panic!("a test asked for this"),
        }
        Ok(())
    }

    /// Pauses, then moves the run through time.
    fn pause_for(&mut self, work: impl FnOnce(&mut Run) -> Result<(), ModelError>) -> Result<(), Error> {
        self.playback = Playback::Paused;
        self.changed();
        self.glide = GLIDE;
        Ok(work(&mut self.run)?)
    }

    fn busy(
        &mut self,
        activity: &'static str,
        work: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.post.tell(News::Busy(Some(activity)));
        work(self)?;
        self.post.tell(News::Busy(None));
        Ok(())
    }

    /// Notes that the user has changed the world in view, which is then to be drawn and autosaved.
    pub(super) fn changed(&mut self) {
        self.reporter.invalidate();
        self.autosave.touch(self.tab);
        self.is_unpublished = true;
    }

    pub(super) fn is_small(&self) -> bool {
        let record = self.run.record();
        !self.run.simulation().about().has_patterns || record.value(record.len() - 1, 0) <= SMALL_WORLD.into()
    }

    fn publish(&mut self) -> Result<(), Error> {
        // At speed, a bulletin that the window has no time to show would only slow the world down.
        let is_hurried = self.playback.wait().is_some_and(|wait| wait < HURRY);
        let can_wait = is_hurried && (lock(&self.post.bulletin).is_some() || self.reporter.is_holding_back());
        if self.is_unpublished && !can_wait {
            self.is_unpublished = false;
            let bulletin = self.bulletin();
            self.post.publish(bulletin);
        }
        Ok(())
    }
}
