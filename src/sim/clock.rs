//! The time of a world, and how much further it is to go.

use bevy_ecs::prelude::*;
use num_traits::Zero;

use super::{Count, ModelError, Stop};

/// The schedule runs while ticks are due, so a model's systems tell the clock when they finish some.
#[derive(Resource, Debug, Default)]
pub struct Clock {
    pub(super) tick: Count,
    pub(super) due: Count,
    pub(super) stop: Stop,
    pub(super) failure: Option<ModelError>,
    pub(super) mid_tick: bool,
}

impl Clock {
    /// The last tick that was finished.
    pub fn tick(&self) -> &Count {
        &self.tick
    }

    /// The ticks still to run. A model that can leap may finish them all in one pass.
    pub fn due(&self) -> &Count {
        &self.due
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Whether a tick has been begun and not finished. A failure ends it, so a stage that can fail is
    /// followed only by systems that check this.
    pub fn is_mid_tick(&self) -> bool {
        self.mid_tick
    }

    pub fn finish_tick(&mut self) {
        self.tick += 1u32;
        self.due -= 1u32;
        self.mid_tick = false;
    }

    pub fn finish_ticks(&mut self, ticks: &Count) {
        self.tick += ticks;
        self.due -= ticks;
        self.mid_tick = false;
    }

    /// Ends the advance, with the world whole at the last finished tick.
    pub fn fail(&mut self, error: ModelError) {
        self.failure = Some(error);
        self.due.set_zero();
        self.mid_tick = false;
    }
}
