//! Advancing, rewinding and editing a run.

use std::sync::Arc;

use web_time::Instant;

use super::{
    checkpoints::Checkpoints,
    timeline::{Moment, Timeline},
};
use crate::{
    lab::{AnyEdit, Scenario},
    limits::UNDO_STEPS,
    sim::{Census, Count, ModelError, Record, Report, Serial, Settled, Simulation, Stop},
};

/// One scenario, played with one seed.
pub struct Run {
    pub(super) simulation: Simulation,
    pub(super) timeline: Timeline,
    /// How many of the timeline's edits the simulation has had: all up to its tick.
    pub(super) applied: usize,
    pub(super) checkpoints: Checkpoints,
    pub(super) undone: Vec<Moment>,
    pub(super) redone: Vec<Moment>,
    /// Whether a player is watching, and whom. It outlives the simulation, which a rewind replaces.
    pub(super) watching: Option<Option<Serial>>,
}

/// How an advance goes through its ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// In one leap if the model can, with a census only at the end.
    Leap,
    /// With a census at every tick.
    EachTick,
    /// The same, but as fast as if nobody were watching.
    Counted,
    /// Tick by tick, stopping short if the world has settled.
    UntilSettled,
}

impl Run {
    pub fn start(scenario: Scenario, seed: u64) -> Result<Self, ModelError> {
        let mut run = Self::new(scenario.start(seed)?, Timeline::new(scenario, seed), 0);
        run.count();
        Ok(run)
    }

    pub(super) fn new(simulation: Simulation, timeline: Timeline, applied: usize) -> Self {
        let (undone, redone) = (Vec::new(), Vec::new());
        Self {
            simulation,
            timeline,
            applied,
            checkpoints: Checkpoints::default(),
            undone,
            redone,
            watching: None,
        }
    }

    /// Lets checkpoints take so many bytes. Without them, going back replays from the start.
    pub fn keep_checkpoints(&mut self, bytes: usize) {
        self.checkpoints.budget = bytes;
    }

    /// See [`Simulation::watch`].
    pub fn watch(&mut self, followed: Option<Serial>) {
        self.watching = Some(followed);
        // A handover that fails is tried again by the next advance, which reports it.
        self.simulation.watch(followed).ok();
    }

    /// Runs so many further ticks, making any edits that were logged for them.
    pub fn advance(&mut self, ticks: &Count, pace: Pace, stop: &Stop) -> Result<(), ModelError> {
        let leaps = pace == Pace::Leap && self.simulation.model().can_leap();
        self.simulation.set_hurried(pace != Pace::EachTick);
        match self.watching {
            Some(_) if pace == Pace::Counted => self.simulation.look_away(),
            Some(followed) => self.watch(followed),
            None => {}
        }
        let end = self.tick() + ticks;
        while *self.tick() < end && !stop.is_requested() {
            // Asking at every tick is how a report comes to know when the world settled.
            if pace != Pace::Leap && self.simulation.settled().is_some() && pace == Pace::UntilSettled {
                break;
            }
            let halt = self.timeline.log.get(self.applied).map_or(&end, |next| (&next.tick).min(&end));
            let ticks = if leaps { halt - self.tick() } else { 1u32.into() };
            self.work(|simulation| simulation.advance(&ticks, stop))?;
        }
        Ok(())
    }

    /// After a leap, hands a watched world back to the engine of everyday play.
    pub fn end_leap(&mut self) -> Result<(), ModelError> {
        self.simulation.set_hurried(false);
        self.watching.map_or(Ok(()), |followed| self.simulation.watch(followed))?;
        self.simulation.choose_engine()
    }

    /// Runs one stage in slow motion.
    pub fn step_stage(&mut self) -> Result<(), ModelError> {
        self.work(Simulation::step_stage)
    }

    /// Finishes a tick that slow motion has begun.
    pub fn finish_tick(&mut self) -> Result<(), ModelError> {
        self.work(Simulation::finish_tick)
    }

    /// Goes to any tick from the first on, backwards or forwards.
    pub fn seek(&mut self, tick: &Count, stop: &Stop) -> Result<(), ModelError> {
        self.approach(tick)?;
        self.advance(&(tick.max(self.tick()) - self.tick()), Pace::Leap, stop)
    }

    /// Goes to the nearest known state at or before a tick, from which an advance reaches it.
    pub fn approach(&mut self, tick: &Count) -> Result<(), ModelError> {
        self.finish_tick()?;
        let tick = tick.max(self.timeline.first_tick()).clone();
        let nearer = self
            .checkpoints
            .latest(&self.timeline, &tick)
            .is_some_and(|latest| latest.state.tick > *self.tick());
        if tick < *self.tick() || nearer {
            self.switch(self.timeline.clone(), &tick)?;
        }
        Ok(())
    }

    /// Where a step back leads: from the middle of a tick, to its start.
    pub fn previous_tick(&self) -> Count {
        let stays = self.simulation.is_mid_tick() || self.tick() == self.timeline.first_tick();
        self.tick() - u32::from(!stays)
    }

    /// Throws the simulation away, after it has panicked, for the last checkpoint before it.
    pub fn recover(&mut self) -> Result<(), ModelError> {
        self.switch(self.timeline.clone(), &self.timeline.last_tick())
    }

    /// Takes up a timeline at its last checkpoint up to `tick`. After an error nothing has changed.
    pub(super) fn switch(&mut self, timeline: Timeline, tick: &Count) -> Result<(), ModelError> {
        (self.simulation, self.applied) = match self.checkpoints.latest(&timeline, tick) {
            Some(checkpoint) => (Simulation::restore(&checkpoint.state)?, checkpoint.applied),
            None => (timeline.scenario.start(timeline.seed)?, 0),
        };
        self.timeline = timeline;
        self.simulation.set_hurried(self.tick() < tick);
        if let Some(followed) = self.watching {
            self.watch(followed);
        }
        self.work(|_| Ok(()))
    }

    /// Makes an edit, which replaces any future that a rewind left. One that fails changes nothing.
    ///
    /// An edit that `continues` the last, as in a brush stroke, is undone with it.
    pub fn edit(&mut self, edit: impl Into<AnyEdit>, continues: bool) -> Result<(), ModelError> {
        self.finish_tick()?;
        let (edit, before, began) =
            (edit.into().self_contained(self.simulation.settings()), self.moment(), Instant::now());
        edit.apply(&mut self.simulation)?;
        if !continues || self.undone.is_empty() {
            self.remember(before);
        }
        self.redone.clear();
        if self.timeline.last_tick() > *self.tick() {
            self.timeline.what_if = Some(self.timeline.record.clone());
        }
        self.timeline.branch(self.applied, self.tick().clone(), edit);
        self.applied += 1;
        self.count();
        self.checkpoints.after_work(began.elapsed(), &mut self.simulation, &self.timeline, self.applied);
        Ok(())
    }

    /// The census that an edit would leave, tried on a copy of the world.
    pub fn census_after(&mut self, edit: &AnyEdit) -> Result<Census, ModelError> {
        self.finish_tick()?;
        let mut copy = Simulation::restore(&self.simulation.state()?)?;
        edit.apply(&mut copy)?;
        Ok(copy.census())
    }

    /// Moves the simulation on, then makes the edits and takes the census of the tick that it reached, even after an error.
    fn work(
        &mut self,
        work: impl FnOnce(&mut Simulation) -> Result<(), ModelError>,
    ) -> Result<(), ModelError> {
        let began = (self.checkpoints.budget > 0).then(Instant::now);
        let outcome = work(&mut self.simulation);
        if self.simulation.is_mid_tick() {
            return outcome;
        }
        while let Some(entry) = self.timeline.log.get(self.applied).filter(|entry| entry.tick == *self.tick())
        {
            entry.edit.apply(&mut self.simulation)?;
            self.applied += 1;
        }
        if *self.tick() > self.timeline.last_tick() {
            self.count();
        }
        if let Some(began) = began {
            self.checkpoints.after_work(began.elapsed(), &mut self.simulation, &self.timeline, self.applied);
        }
        outcome
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { timeline: self.timeline.clone(), tick: self.tick().clone() }
    }

    pub(super) fn remember(&mut self, moment: Moment) {
        if self.undone.len() >= UNDO_STEPS {
            self.undone.remove(0);
        }
        self.undone.push(moment);
    }

    pub(super) fn count(&mut self) {
        let Self { simulation, timeline, .. } = self;
        timeline.record.push_figures(
            simulation.tick(),
            simulation.settings().species(),
            simulation.figures(),
        );
        if let Some(what_if) = &mut timeline.what_if {
            what_if.conform_to(&timeline.record);
        }
    }

    pub fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.timeline.scenario
    }

    pub fn seed(&self) -> u64 {
        self.timeline.seed
    }

    pub fn tick(&self) -> &Count {
        self.simulation.tick()
    }

    /// The furthest tick reached, which after a rewind is in the future.
    pub fn last_tick(&self) -> Count {
        self.timeline.last_tick()
    }

    /// The census up to [`Self::last_tick`].
    pub fn record(&self) -> &Record {
        &self.timeline.record
    }

    /// The census as it was before the last edit that replaced a future.
    pub fn what_if(&self) -> Option<&Record> {
        self.timeline.what_if.as_ref()
    }

    /// Whether the whole world has been cleared or filled by now, so that nothing is left of its scenario's cells.
    pub fn is_cleared(&self) -> bool {
        let board = self.simulation.board();
        let mut replaced = self.edits().take(self.applied).filter_map(|(_, edit)| edit.replaced_rect());
        replaced.any(|rect| rect.intersection(board) == board)
    }

    /// Each edit with its tick, in order.
    pub fn edits(&self) -> impl ExactSizeIterator<Item = (&Count, &AnyEdit)> + DoubleEndedIterator {
        self.timeline.log.iter().map(|entry| (&entry.tick, &entry.edit))
    }

    /// The tick of each edit, in order.
    pub fn edit_ticks(&self) -> impl ExactSizeIterator<Item = &Count> {
        self.timeline.log.iter().map(|entry| &entry.tick)
    }

    pub fn settled(&mut self) -> Option<Settled> {
        self.simulation.settled()
    }

    pub fn report(&mut self) -> Report {
        self.simulation.report(&self.timeline.record)
    }
}
