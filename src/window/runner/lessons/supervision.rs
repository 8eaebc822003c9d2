//! What an open lesson does to the session: it sees every tick, vets every edit, and is saved with the worlds.

use num_traits::One;
use web_time::Instant;

use crate::{
    lab::{AnyEdit, Error, Pace},
    sim::Count,
    window::runner::Session,
};

impl Session {
    /// Whether the world in view is that of a lesson or a challenge that isn't finished.
    pub fn is_supervised(&self) -> bool {
        self.lessons.is_under_way(&self.run)
    }

    /// Shows the world to the lesson. Returns whether a step or a challenge has just ended.
    pub fn observe_lesson(&mut self) -> Result<bool, Error> {
        let Some(attempt) = self.lessons.of(&self.run) else { return Ok(false) };
        let has_ended = attempt.observe(&mut self.run)?;
        if has_ended {
            self.mark_lesson_changed();
        }
        Ok(has_ended)
    }

    /// Whether the world may run another tick. If not, the player is told why. Ticks that have run can be replayed.
    pub fn may_advance(&mut self) -> bool {
        let is_new = *self.run.tick() >= self.run.last_tick() && !self.run.simulation().is_mid_tick();
        let attempt = self.lessons.of(&self.run).filter(|_| is_new);
        attempt
            .map_or(Ok(()), |attempt| attempt.check_advance())
            .map_err(|refusal| self.tell(refusal))
            .is_ok()
    }

    /// As [`Self::advance`], a tick at a time.
    pub fn advance_supervised(&mut self, ticks: &Count, pace: Pace) -> Result<bool, Error> {
        let (end, stop) = (self.run.tick() + ticks, self.interrupts.command_waiting.clone());
        let pace = if pace == Pace::UntilSettled { Pace::Leap } else { pace };
        let mut has_ended = self.observe_lesson()?;
        while !has_ended && *self.run.tick() < end && !stop.is_requested() {
            if !self.may_advance() {
                return Ok(true);
            }
            self.run.advance(&Count::one(), pace, &stop)?;
            has_ended = self.observe_lesson()?;
        }
        Ok(has_ended)
    }

    /// The part of an edit that the lesson allows. If that is nothing, the player is told why.
    pub fn permit(&mut self, edit: AnyEdit) -> Result<Option<AnyEdit>, Error> {
        if self.is_supervised() && self.run.simulation().is_mid_tick() {
            self.mark_moved(0.0);
            self.run.finish_tick()?;
        }
        self.observe_lesson()?;
        let Some(attempt) = self.lessons.of(&self.run) else { return Ok(Some(edit)) };
        Ok(attempt.permit(edit, &self.run).map_err(|refusal| self.tell(refusal)).ok().flatten())
    }

    /// Notes progress that is to be saved at once.
    pub fn mark_lesson_changed(&mut self) {
        self.lessons.is_changed = true;
        self.autosaves.due = Some(Instant::now());
    }

    /// Copies the lesson's progress and world, for the next autosave. This finishes a tick that slow motion has begun.
    pub fn store_lesson(&mut self) -> Result<(), Error> {
        if self.lessons.is_changed && self.lessons.of(&self.run).is_some() {
            self.run.finish_tick()?;
            self.observe_lesson()?;
            self.lessons.capture(&mut self.run)?;
            self.autosaves.due = Some(Instant::now());
        }
        Ok(())
    }
}
