//! A second run beside the one in view. It differs in one thing, and has the same edits and the same tick.

use std::sync::Arc;

use num_traits::One;
use web_time::Instant;

use super::{Session, TwinSnapshot, Viewport, scene::ScenePainter};
use crate::{
    lab::{Difference, Error, Hunt, Pace, Run, Scenario},
    limits::CHECKPOINT_BYTES,
    sim::Count,
};

pub struct Twin {
    run: Run,
    difference: Difference,
    /// The scenario and the revision of the first run, as this one last copied it.
    copied: (Arc<Scenario>, u64),
    scenes: ScenePainter,
}

impl Twin {
    pub fn of(session: &Session, difference: Difference) -> Result<Self, Error> {
        let mut run = session.run.recipe().with(&difference)?.start()?;
        run.keep_checkpoints(CHECKPOINT_BYTES);
        let copied = (session.run.scenario().clone(), session.revision);
        Ok(Self { run, difference, copied, scenes: ScenePainter::default() })
    }

    pub fn is_behind(&self, session: &Session) -> bool {
        self.copied.1 != session.revision || self.run.tick() != session.run.tick()
    }

    /// Catches up as far as the time allows. Returns `None` if the world in view is no longer one to compare with.
    pub fn follow(mut self, session: &mut Session, deadline: Instant) -> Result<Option<Self>, Error> {
        let is_other_model = session.run.scenario().model().name != self.run.scenario().model().name;
        if is_other_model || session.is_supervised() || Hunt::of(&session.run).is_some() {
            return Ok(None);
        } else if !Arc::ptr_eq(&self.copied.0, session.run.scenario()) {
            self = Self::of(session, self.difference)?;
        } else if std::mem::replace(&mut self.copied.1, session.revision) != session.revision {
            self.run.take_edits(session.run.recipe().with(&self.difference)?.edits)?;
        }
        let (tick, run) = (session.run.tick(), &mut self.run);
        run.approach(tick)?;
        while run.tick() < tick {
            // Life leaps as the first run did, so that both are counted at the same ticks.
            let counted = session.run.record().rows_through(run.tick());
            let leaps = run.simulation().model().can_leap() && counted < session.run.record().len();
            let ticks = if leaps {
                session.run.record().tick(counted).min(tick.clone()) - run.tick()
            } else {
                Count::one()
            };
            run.advance(&ticks, Pace::Leap, &session.interrupts.command_waiting)?;
            if Instant::now() >= deadline {
                break;
            }
        }
        self.scenes.outdate(run.simulation(), session.revision, 0.0);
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
