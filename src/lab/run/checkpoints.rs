//! Saved states that make going back quick.
//!
//! They are only a cache, since any state can be replayed from the start. So the clock may decide when
//! they are taken without harming repeatability.

use std::{collections::HashMap, sync::Arc, time::Duration};

use web_time::Instant;

use super::timeline::{Lineage, Timeline};
use crate::sim::{Count, Simulation, State, approximate};

/// The replay that a step back costs, on a world whose states are cheap.
const SPACING: Duration = Duration::from_millis(15);
/// Saved states take at most one part in so many of the running time.
const COST_RATIO: u32 = 12;
const MOST_CHECKPOINTS: usize = 2048;

#[derive(Debug, Default)]
pub(super) struct Checkpoints {
    /// Oldest first, of every timeline that undo can return to.
    kept: Vec<(Lineage, Arc<State>)>,
    /// In bytes. With none, no checkpoint is taken.
    pub budget: usize,
    work_since_last: Duration,
    cost_of_last: Duration,
}

/// A checkpoint that lies on a timeline.
#[derive(Clone)]
pub(super) struct Checkpoint {
    /// How many of the timeline's edits it has had.
    pub applied: usize,
    pub state: Arc<State>,
    index: usize,
}

impl Checkpoints {
    /// Counts work that a replay would repeat, and takes a checkpoint once there is enough.
    pub fn after_work(
        &mut self,
        work: Duration,
        simulation: &mut Simulation,
        timeline: &Timeline,
        applied: usize,
    ) {
        self.work_since_last += work;
        if self.budget == 0 || self.work_since_last < SPACING.max(self.cost_of_last * COST_RATIO) {
            return;
        }
        let began = Instant::now();
        if let Ok(state) = simulation.state() {
            let tick = approximate(&state.tick);
            self.insert(timeline.lineage(applied), Arc::new(state));
            self.thin(timeline, tick);
        }
        (self.work_since_last, self.cost_of_last) = (Duration::ZERO, began.elapsed());
    }

    pub fn insert(&mut self, lineage: Lineage, state: Arc<State>) {
        self.kept.retain(|(other, kept)| (*other, &kept.tick) != (lineage, &state.tick));
        self.kept.push((lineage, state));
    }

    pub fn absorb(&mut self, other: Self) {
        self.kept.extend(other.kept);
    }

    /// The checkpoints of a timeline, in order of time.
    pub fn along(&self, timeline: &Timeline) -> Vec<Checkpoint> {
        let edits: HashMap<_, _> =
            (0..=timeline.log.len()).map(|applied| (timeline.lineage(applied), applied)).collect();
        let checkpoint = |(index, (lineage, state)): (usize, &(Lineage, Arc<State>))| {
            let applied = *edits.get(lineage)?;
            let missed_an_edit = timeline.log.get(applied).is_some_and(|next| next.tick < state.tick);
            (!missed_an_edit).then(|| Checkpoint { applied, state: state.clone(), index })
        };
        let mut checkpoints: Vec<_> = self.kept.iter().enumerate().filter_map(checkpoint).collect();
        checkpoints.sort_by(|a, b| (&a.state.tick, a.applied).cmp(&(&b.state.tick, b.applied)));
        checkpoints
    }

    pub fn latest(&self, timeline: &Timeline, tick: &Count) -> Option<Checkpoint> {
        self.along(timeline).into_iter().rfind(|checkpoint| checkpoint.state.tick <= *tick)
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|(_, state)| state.world.len()).sum()
    }

    /// Drops checkpoints to fit the budget, leaving them dense near `now` and sparse far from it.
    fn thin(&mut self, timeline: &Timeline, now: f64) {
        while self.bytes() > self.budget || self.kept.len() > MOST_CHECKPOINTS {
            let own = self.along(timeline);
            let own_bytes: usize = own.iter().map(|checkpoint| checkpoint.state.world.len()).sum();
            // Other timelines keep a quarter of the room, so that undo stays quick.
            let others_crowd = self.bytes() - own_bytes > self.budget / 4
                || self.kept.len() - own.len() > MOST_CHECKPOINTS / 4;
            let oldest_other =
                || (0..self.kept.len()).find(|&index| own.iter().all(|checkpoint| checkpoint.index != index));
            let time = |checkpoint: &Checkpoint| approximate(&checkpoint.state.tick);
            let gap_left = |three: &[Checkpoint]| {
                (time(&three[2]) - time(&three[0])) / ((time(&three[1]) - now).abs() + 1.0)
            };
            let least_needed = || {
                own.windows(3).min_by(|a, b| gap_left(a).total_cmp(&gap_left(b))).map(|three| three[1].index)
            };
            let index = if others_crowd { oldest_other() } else { least_needed() };
            self.kept.remove(index.unwrap_or(0));
        }
    }
}
