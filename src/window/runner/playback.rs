//! Playing at the chosen speed.

use std::time::Duration;

use num_traits::{One, Zero};
use web_time::Instant;

use super::{Notification, Session};
use crate::{
    lab::{Error, Pace},
    sim::Count,
};

/// The longest glide from one square to the next, in seconds.
pub const GLIDE: f32 = 0.22;
/// Above this many ticks a second, creatures jump.
const FASTEST_GLIDING: f32 = 12.0;
/// A world that falls further behind than this doesn't try to catch up.
const MOST_LAG: Duration = Duration::from_millis(40);

/// After so many steps in a row that were too slow for the speed, a model's arrays take over from its entities.
const MOST_SLOW_STEPS: u8 = 8;

pub struct Playback {
    /// When the next step is to be taken.
    pub due: Instant,
    /// The rest of a big step that a command interrupted.
    ticks_left: Count,
    slow_steps: u8,
}

impl Playback {
    pub fn start() -> Self {
        Self { due: Instant::now(), ticks_left: Count::ZERO, slow_steps: 0 }
    }

    /// Takes a step. Returns `None` if the run has ended.
    pub fn step(self, session: &mut Session) -> Result<Option<Self>, Error> {
        let (Self { due, ticks_left, slow_steps }, rate) = (self, session.speed.steps_per_second);
        let ticks = if ticks_left.is_zero() { Count::one() << session.speed.exponent } else { ticks_left };
        // Life chooses its own engine.
        let is_hurried = slow_steps == MOST_SLOW_STEPS && session.patterns().is_err();
        let pace = if ticks.is_one() && !is_hurried { session.single_tick_pace() } else { Pace::Leap };
        let glide = if rate <= FASTEST_GLIDING { GLIDE.min(0.85 / rate) } else { 0.0 };
        let (end, began) = (session.run.tick() + &ticks, Instant::now());
        if session.advance(&ticks, pace, glide)? {
            session.notify(Notification::RunEnded);
            return Ok(None);
        }
        let ticks_left = end - session.run.tick();
        let pause = if ticks_left.is_zero() { rate.recip() } else { 0.0 };
        let is_slow = is_hurried || began.elapsed().as_secs_f32() >= pause;
        let slow_steps = if is_slow { MOST_SLOW_STEPS.min(slow_steps + 1) } else { 0 };
        let earliest = Instant::now().checked_sub(MOST_LAG).unwrap_or(due);
        Ok(Some(Self { due: earliest.max(due + Duration::from_secs_f32(pause)), ticks_left, slow_steps }))
    }
}
