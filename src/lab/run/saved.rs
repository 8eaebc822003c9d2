//! A run taken apart for saving, and put together again.

use std::sync::Arc;

use super::{Run, timeline::Timeline};
use crate::{
    lab::{AnyEdit, Scenario},
    limits::IN_BROWSER,
    sim::{Count, Damage, ModelError, Record, Simulation, State},
};

/// The most bytes of earlier states that go into a save.
const CHECKPOINT_BYTES: usize = if IN_BROWSER { 64 << 10 } else { 4 << 20 };

/// All that a save holds.
#[derive(Clone, Debug)]
pub struct Saved {
    pub scenario: Scenario,
    pub seed: u64,
    /// Each with its tick, in order. After a rewind, some lie in the future, as the record does.
    pub edits: Vec<(Count, AnyEdit)>,
    pub record: Record,
    /// See [`Run::what_if`].
    pub what_if: Option<Record>,
    pub state: Arc<State>,
    /// Earlier states, each with the number of edits it has had, so that a resumed run steps back at once.
    pub checkpoints: Vec<(usize, Arc<State>)>,
}

impl Run {
    /// The run as it stands, after finishing a half-stepped tick.
    pub fn saved(&mut self) -> Result<Saved, ModelError> {
        self.finish_tick()?;
        let mut earlier = self.checkpoints.along(&self.timeline);
        // A run that keeps no checkpoints saves the same bytes however often it was resumed.
        earlier.retain(|checkpoint| self.checkpoints.budget > 0 && checkpoint.state.tick < *self.tick());
        // The 1st, 2nd, 4th, 8th… latest, while they fit.
        let spread = earlier.into_iter().rev().zip(1usize..).filter(|(_, rank)| rank.is_power_of_two());
        let checkpoints = spread.scan(CHECKPOINT_BYTES, |room, (checkpoint, _)| {
            *room = room.checked_sub(checkpoint.state.world.len())?;
            Some((checkpoint.applied, checkpoint.state))
        });
        // A run from a link has edits at ticks that it hasn't reached yet, which a save can't hold.
        let (state, last) = (Arc::new(self.simulation.state()?), self.last_tick());
        let edits = self.edits().take_while(|(tick, _)| **tick <= last);
        Ok(Saved {
            scenario: Scenario::clone(self.scenario()),
            seed: self.seed(),
            edits: edits.map(|(tick, edit)| (tick.clone(), edit.clone())).collect(),
            record: self.record().clone(),
            what_if: self.what_if().cloned(),
            state,
            checkpoints: checkpoints.collect(),
        })
    }

    /// Goes on from a save, exactly as the run would have.
    pub fn resume(saved: Saved) -> Result<Self, ModelError> {
        let Saved { scenario, seed, edits, record, what_if, state, checkpoints } = saved;
        let mut timeline = Timeline::new(scenario, seed);
        (timeline.record, timeline.what_if) = (record, what_if);
        let (first, last) = (timeline.first_tick().clone(), timeline.last_tick());
        let in_order = |ticks: Vec<&Count>| [&first].into_iter().chain(ticks).chain([&last]).is_sorted();
        let sound = !timeline.record.is_empty()
            && in_order(edits.iter().map(|(tick, _)| tick).collect())
            && in_order(vec![&state.tick])
            && checkpoints
                .iter()
                .all(|(applied, state)| *applied <= edits.len() && in_order(vec![&state.tick]));
        if !sound {
            return Err(ModelError::damaged(Damage::TicksOutOfOrder));
        }

        let applied = edits.partition_point(|(tick, _)| *tick <= state.tick);
        for (index, (tick, edit)) in edits.into_iter().enumerate() {
            timeline.branch(index, tick, edit);
        }
        let mut run = Self::new(Simulation::restore(&state)?, timeline, applied);
        for (applied, state) in checkpoints.into_iter().chain([(applied, state)]) {
            run.checkpoints.insert(run.timeline.lineage(applied), state);
        }
        Ok(run)
    }
}
