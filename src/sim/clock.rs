//! The time of a world, and how much further it is to go.

use bevy_ecs::prelude::*;
use num_traits::Zero;

use super::{Count, ModelError, Stop};

/// Counts ticks. One pass through the stages finishes one tick, unless a model's systems say otherwise here.
#[derive(Resource, Debug, Default)]
pub struct Clock {
    pub(super) tick: Count,
    pub(super) due: Count,
    pub(super) stop: Stop,
    pub(super) failure: Option<ModelError>,
    pub(super) mid_tick: bool,
    needs_another_pass: bool,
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

    /// Whether a tick has been begun and not finished. The stages run only then.
    pub fn is_mid_tick(&self) -> bool {
        self.mid_tick
    }

    /// Keeps the tick open after this pass, so that the stages run again.
    pub fn request_another_pass(&mut self) {
        self.needs_another_pass = true;
    }

    /// Finishes so many ticks at once, and skips the rest of this pass.
    pub fn finish_ticks(&mut self, ticks: &Count) {
        self.tick += ticks;
        self.due -= ticks;
        self.mid_tick = false;
    }

    /// Ends the advance and skips the rest of this pass. The world must be as it was at the last finished tick.
    pub fn fail(&mut self, error: impl Into<ModelError>) {
        self.failure = Some(error.into());
        self.due.set_zero();
        self.mid_tick = false;
    }

    pub(super) fn finish_pass(&mut self) {
        if !std::mem::take(&mut self.needs_another_pass) && self.mid_tick {
            self.tick += 1u32;
            self.due -= 1u32;
            self.mid_tick = false;
        }
    }
}
