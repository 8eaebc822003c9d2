//! Undo and redo, which return to whole timelines.

use super::{Run, timeline::Moment};
use crate::{
    limits::UNDO_BYTES,
    sim::{Count, ModelError},
};

impl Run {
    /// Goes on as another run, such as a restart or another preset. This can be undone.
    pub fn replace(&mut self, other: Self) {
        self.remember(self.moment());
        self.redone.clear();
        self.forget_old_runs();
        self.checkpoints.absorb(other.checkpoints);
        (self.simulation, self.timeline, self.applied) = (other.simulation, other.timeline, other.applied);
        if self.watching.is_some() {
            self.watch(None);
        }
    }

    /// Drops the oldest runs that undo leads back to, past what their memory allows. The last one stays.
    fn forget_old_runs(&mut self) {
        let runs = self.undone.chunk_by(|a, b| a.timeline.lineage(0) == b.timeline.lineage(0));
        let fitting = runs.rev().scan(UNDO_BYTES, |room, moments| {
            let fits = *room > 0;
            *room = room.saturating_sub(moments.last()?.timeline.bytes());
            fits.then_some(moments.len())
        });
        let kept: usize = fitting.sum();
        self.undone.drain(..self.undone.len() - kept);
    }

    /// Takes up the timeline from before the last edit or replacement, and returns the tick to seek on it.
    pub fn undo(&mut self) -> Result<Count, ModelError> {
        self.revisit(|run| (&mut run.undone, &mut run.redone))
    }

    /// Takes up the timeline from before the last undo, and returns the tick to seek on it.
    pub fn redo(&mut self) -> Result<Count, ModelError> {
        self.revisit(|run| (&mut run.redone, &mut run.undone))
    }

    /// Leaves nothing to undo or redo.
    pub fn forget_undo(&mut self) {
        (self.undone, self.redone) = (Vec::new(), Vec::new());
    }

    pub fn can_undo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redone.is_empty()
    }

    /// Takes up the top moment of one stack, leaving the present on the other.
    fn revisit(
        &mut self,
        stacks: fn(&mut Self) -> (&mut Vec<Moment>, &mut Vec<Moment>),
    ) -> Result<Count, ModelError> {
        self.finish_tick()?;
        let Some(Moment { timeline, tick }) = stacks(self).0.last() else { return Ok(self.tick().clone()) };
        let (timeline, tick, present) = (timeline.clone(), tick.clone(), self.moment());
        self.switch(timeline, &tick)?;
        let (from, to) = stacks(self);
        from.pop();
        to.push(present);
        Ok(tick)
    }
}
