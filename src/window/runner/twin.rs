//! A second run beside the one in view. It differs in one thing, and has the same edits and the same tick.

use std::sync::Arc;

use num_traits::One;
use web_time::Instant;

use super::{TwinSnapshot, Viewport, scene::ScenePainter};
use crate::{
    lab::{Difference, Error, Hunt, Pace, Run, Scenario},
    limits::CHECKPOINT_BYTES,
    sim::{Count, Stop},
};

/// The run in view, as the second one sees it.
#[derive(Clone, Copy)]
pub struct Leader<'a> {
    pub run: &'a Run,
    pub revision: u64,
    /// Whether a lesson rules it.
    pub is_supervised: bool,
}

pub struct Twin {
    run: Run,
    difference: Difference,
    /// The scenario and the revision of the first run, as this one last copied it.
    copied: (Arc<Scenario>, u64),
    scenes: ScenePainter,
}

impl Twin {
    pub fn of(leader: Leader, difference: Difference) -> Result<Self, Error> {
        let mut run = leader.run.recipe().with(&difference)?.start()?;
        run.keep_checkpoints(CHECKPOINT_BYTES);
        let copied = (leader.run.scenario().clone(), leader.revision);
        Ok(Self { run, difference, copied, scenes: ScenePainter::default() })
    }

    pub fn is_behind(&self, leader: Leader) -> bool {
        self.copied.1 != leader.revision || self.run.tick() != leader.run.tick()
    }

    /// Catches up as far as the time allows. Returns `None` if the world in view is no longer one to compare with.
    pub fn follow(mut self, leader: Leader, deadline: Instant, stop: &Stop) -> Result<Option<Self>, Error> {
        let is_other_model = leader.run.scenario().model().name != self.run.scenario().model().name;
        if is_other_model || leader.is_supervised || Hunt::of(leader.run).is_some() {
            return Ok(None);
        } else if !Arc::ptr_eq(&self.copied.0, leader.run.scenario()) {
            self = Self::of(leader, self.difference)?;
        } else if std::mem::replace(&mut self.copied.1, leader.revision) != leader.revision {
            self.run.take_edits(leader.run.recipe().with(&self.difference)?.edits)?;
        }
        let (tick, run) = (leader.run.tick(), &mut self.run);
        run.approach(tick)?;
        while run.tick() < tick {
            // Life leaps as the first run did, so that both are counted at the same ticks.
            let counted = leader.run.record().rows_through(run.tick());
            let leaps = run.simulation().model().can_leap() && counted < leader.run.record().len();
            let ticks = if leaps {
                leader.run.record().tick(counted).min(tick.clone()) - run.tick()
            } else {
                Count::one()
            };
            run.advance(&ticks, Pace::Leap, stop)?;
            if Instant::now() >= deadline {
                break;
            }
        }
        self.scenes.outdate(run.simulation(), leader.revision, 0.0);
        Ok(Some(self))
    }

    pub fn snapshot(&mut self, viewport: Viewport) -> TwinSnapshot {
        let simulation = self.run.simulation();
        TwinSnapshot {
            difference: self.difference.clone(),
            scene: self.scenes.scene(simulation, viewport.rect, Viewport { most_sprites: 0, ..viewport }),
            tick: simulation.tick().clone(),
            census: simulation.census(),
            record: self.run.record().through(simulation.tick()),
        }
    }
}
