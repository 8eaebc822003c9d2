//! The open lesson, which rules its world for as long as that is in view.

use std::sync::Arc;

use super::records::Records;
use crate::lab::{
    Error, Run, Scenario,
    lesson::{Attempt, Lesson, Phase, Prediction},
};

#[derive(Clone, Debug)]
pub enum LessonCommand {
    /// Begins a lesson or a challenge, or resumes it.
    Open(Arc<Lesson>),
    Predict(Prediction),
    Next,
    /// Plays the present step, or the challenge, afresh.
    Retry,
    /// Forgets every answer.
    StartOver,
    /// Gives the name for the page that is handed in.
    Sign(String),
    /// Keeps the progress, and leaves the world to play with.
    Leave,
}

#[derive(Default)]
pub struct Lessons {
    pub records: Records,
    /// With the scenario of its run, which no other run shares.
    pub(super) open: Option<(Arc<Scenario>, Attempt)>,
    /// Whether the open lesson has changed since it was copied to the records.
    pub is_changed: bool,
}

impl Lessons {
    /// The open lesson, if this is its run.
    pub fn of(&mut self, run: &Run) -> Option<&mut Attempt> {
        let (scenario, attempt) = self.open.as_mut()?;
        Arc::ptr_eq(scenario, run.scenario()).then_some(attempt)
    }

    /// Whether this is the run of a lesson that isn't finished.
    pub fn is_under_way(&self, run: &Run) -> bool {
        let open = self.open.as_ref().filter(|(scenario, _)| Arc::ptr_eq(scenario, run.scenario()));
        open.is_some_and(|(_, attempt)| attempt.phase() != Phase::Finished)
    }

    /// Copies the open lesson's progress and world to the records, if this is its run.
    pub(super) fn capture(&mut self, run: &mut Run) -> Result<(), Error> {
        if let Some(attempt) = self.of(run) {
            let (lesson, progress) = (attempt.lesson.clone(), attempt.stored(run)?);
            self.records.keep(&lesson, progress);
            self.is_changed = false;
        }
        Ok(())
    }
}
