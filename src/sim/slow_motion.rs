//! What a stage of slow motion did, and whether it is worth stopping at.

use super::{Audience, Event, Happening, Mark, Simulation, Stage};
use crate::grid::Point;

/// The stage that slow motion has just run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageOutcome {
    pub stage: Stage,
    pub events: Vec<Event>,
    /// In a model whose creatures act one at a time, the square whose turn it is.
    pub turn: Option<Point>,
    /// Whether it is known that nothing happened. Systems that report nothing may have done anything.
    pub is_quiet: bool,
}

impl Simulation {
    /// `None` outside slow motion.
    pub fn stage_outcome(&self) -> Option<StageOutcome> {
        let journal = self.journal();
        let stage = self.last_stage()?;
        let is_turn = |mark: &&Mark| mark.happening == Happening::Picked;
        let is_reported = !journal.events().is_empty() || !self.model().rulebook.has_systems(stage);
        Some(StageOutcome {
            stage,
            events: journal.events().to_vec(),
            turn: journal.marks.iter().find(is_turn).map(|mark| mark.at.into()),
            is_quiet: is_reported && journal.marks.iter().all(|mark| is_turn(&mark)),
        })
    }

    /// The stage that slow motion has just run.
    pub fn last_stage(&self) -> Option<Stage> {
        let last = Stage::ALL.into_iter().find(|stage| stage.next() == self.next_stage);
        last.filter(|_| self.journal().audience == Audience::SlowMotion)
    }

    /// Whether the last stage marked a square.
    pub fn has_marked(&self, square: Point) -> bool {
        self.journal().marks.iter().any(|mark| square == mark.at.into())
    }
}
