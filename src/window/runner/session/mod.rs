//! The runs of all tabs, and the rest of the state that commands and jobs work on.

mod opening;
mod saving;

use std::{fmt::Display, path::PathBuf, sync::Arc};

use serde::Serialize;
use web_time::Instant;

use super::{
    Followed, Forecast, Identified, Interrupts, Notification, Platform, Severity, Speed, Viewport,
    autosave::Autosaves,
    lessons::Lessons,
    selection::Lifted,
    showcase::Showcase,
    twin::{Leader, Twin},
};
use crate::{
    grid::{Point, Rect},
    lab::{self, Error, Hunt, Pace, Run},
    limits::CHECKPOINT_BYTES,
    models::life::{LifeError, Patterns, pattern::Cells},
    sim::{Card, Count, ModelError, Serial, Settled},
    text,
};

/// Up to this many creatures, asking whether the world has settled costs little beside a tick.
const SMALL_WORLD: u32 = 200_000;

pub struct Session {
    /// The run in view.
    pub run: Run,
    /// The runs of the other tabs that have been opened.
    other_runs: Vec<Run>,
    pub platform: Box<dyn Platform>,
    pub autosaves: Autosaves,
    pub lessons: Lessons,
    pub notifications: Vec<Notification>,
    pub interrupts: Interrupts,

    /// The RLE that was last copied here, which may be pasted onto any board that it fits.
    pub copied: String,
    pub viewport: Viewport,
    pub speed: Speed,
    pub followed: Option<(Serial, Followed)>,
    pub identified: Option<Arc<Identified>>,
    pub lifted: Option<Lifted>,
    pub forecast: Option<Arc<Forecast>>,
    /// The file that the user last tried to open, and any folder that was listed since.
    last_file: Option<PathBuf>,
    pub listed_folder: Option<PathBuf>,
    pub showcase: Option<Showcase>,
    pub twin: Option<Twin>,
    /// The tick of a link that has just been opened, to which its run is still to go.
    pub linked_tick: Option<Count>,
    /// Counts the edits, undos and replacements of the world in view.
    pub revision: u64,
    /// Set when the world in view has changed since it was last drawn, to the seconds that creatures glide.
    pub redraw: Option<f32>,
}

/// The place of a run's model in the list.
pub fn tab_of(run: &Run) -> usize {
    lab::models().iter().position(|model| model.name == run.scenario().model().name).unwrap_or(0)
}

impl Session {
    pub fn new(mut run: Run, platform: Box<dyn Platform>) -> Self {
        run.keep_checkpoints(CHECKPOINT_BYTES);
        run.watch(None);
        Self {
            run,
            other_runs: Vec::new(),
            platform,
            autosaves: Autosaves::default(),
            lessons: Lessons::default(),
            notifications: Vec::new(),
            interrupts: Interrupts::default(),
            copied: String::new(),
            viewport: Viewport::default(),
            speed: Speed::default(),
            followed: None,
            identified: None,
            lifted: None,
            forecast: None,
            last_file: None,
            listed_folder: None,
            showcase: None,
            twin: None,
            linked_tick: None,
            revision: 0,
            redraw: None,
        }
    }

    pub fn notify(&mut self, notification: Notification) {
        self.notifications.push(notification);
    }

    pub fn tell(&mut self, message: impl Serialize) {
        self.notify(Notification::Notice(Severity::Note, text::say(message)));
    }

    pub fn warn(&mut self, warnings: impl IntoIterator<Item: Display>) {
        let notice = |text: String| Notification::Notice(Severity::Warning, text);
        self.notifications.extend(warnings.into_iter().map(|warning| notice(warning.to_string())));
    }

    /// Notes that the world in view has moved in time.
    pub fn mark_moved(&mut self, glide: f32) {
        self.redraw = Some(glide);
        // A lesson's world is saved with its progress.
        if self.lessons.of(&self.run).is_some() {
            self.lessons.is_changed = true;
            self.autosaves.schedule();
        } else {
            self.autosaves.mark_changed(&self.run);
        }
    }

    /// Notes that the world in view has changed in some other way.
    pub fn mark_edited(&mut self) {
        self.mark_moved(0.0);
        self.mark_replaced();
    }

    /// Notes that another world is in view, which needs no autosave yet.
    fn mark_replaced(&mut self) {
        (self.revision, self.identified, self.redraw) = (self.revision + 1, None, Some(0.0));
    }

    /// Advances the run in view. Returns whether it has come to an end, and is to pause.
    pub fn advance(&mut self, ticks: &Count, pace: Pace, glide: f32) -> Result<bool, Error> {
        let watches = self.speed.stop_when_settled && self.run.settled().is_none();
        self.mark_moved(glide);
        if self.is_supervised() {
            return self.advance_supervised(ticks, pace);
        }
        if let Some(hunt) = Hunt::of(&self.run).filter(|hunt| hunt.ticks_left > 0) {
            self.run.advance(ticks.min(&hunt.ticks_left.into()), pace, &self.interrupts.command_waiting)?;
            return Ok(*self.run.tick() == Hunt::TICKS.into());
        }
        self.run.advance(ticks, pace, &self.interrupts.command_waiting)?;
        let is_lifeless = self.patterns().is_err() && self.run.settled() == Some(Settled::Dead);
        Ok(is_lifeless || watches && self.run.settled().is_some())
    }

    pub fn is_twin_behind(&self) -> bool {
        self.twin.as_ref().is_some_and(|twin| twin.is_behind(self.leader()))
    }

    pub fn leader(&self) -> Leader<'_> {
        Leader { run: &self.run, revision: self.revision, is_supervised: self.is_supervised() }
    }

    /// See [`Twin::follow`].
    pub fn lead(&self, twin: Twin, deadline: Instant) -> Result<Option<Twin>, Error> {
        twin.follow(self.leader(), deadline, &self.interrupts.command_waiting)
    }

    /// What can be done with the world in view because it is Life.
    pub fn patterns(&self) -> Result<Patterns<'_>, ModelError> {
        Ok(Patterns::of(self.run.simulation().settings()).ok_or(LifeError::OnlyLife)?)
    }

    /// See [`Patterns::cells`].
    pub fn cells(&self, within: Option<Rect>) -> Result<Cells, ModelError> {
        self.patterns()?.cells(self.run.simulation(), within)
    }

    pub fn is_small(&self) -> bool {
        let record = self.run.record();
        self.patterns().is_err() || record.value(record.len() - 1, 0) <= SMALL_WORLD.into()
    }

    /// The pace of a single tick, which notes when the world settles if that is cheap to know.
    pub fn single_tick_pace(&self) -> Pace {
        if self.is_small() { Pace::EachTick } else { Pace::Leap }
    }

    /// Follows the first creature on a square, or the next one there if that is followed already.
    pub fn follow(&mut self, at: Option<Point>) {
        let cards = at.map(|at| self.run.simulation().inspect(at)).unwrap_or_default();
        let serials: Vec<_> = cards.iter().filter_map(|card| card.serial).collect();
        let current = self.followed.as_ref().and_then(|(old, _)| serials.iter().position(|new| new == old));
        let serial = serials.get(current.map_or(0, |index| index + 1)).copied();
        self.run.watch(None);
        self.run.watch(serial);
        self.followed = serial.map(|serial| (serial, Followed::Alive(Point::ORIGIN, Card::default())));
    }
}
