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

pub struct Playback {
    /// When the next step is to be taken.
    pub due: Instant,
    /// The rest of a big step that a command interrupted.
    ticks_left: Count,
}

impl Playback {
    pub fn start() -> Self {
        Self { due: Instant::now(), ticks_left: Count::ZERO }
    }

    /// Takes a step. Returns `None` if the run has ended.
    pub fn step(self, session: &mut Session) -> Result<Option<Self>, Error> {
        let (Self { due, ticks_left }, rate) = (self, session.speed.steps_per_second);
        let ticks = if ticks_left.is_zero() { Count::one() << session.speed.exponent } else { ticks_left };
        let pace = if ticks.is_one() { session.single_tick_pace() } else { Pace::Leap };
        let glide = if rate <= FASTEST_GLIDING { GLIDE.min(0.85 / rate) } else { 0.0 };
        let end = session.run.tick() + &ticks;
        if session.advance(&ticks, pace, glide)? {
            session.notify(Notification::RunEnded);
            return Ok(None);
        }
        let ticks_left = end - session.run.tick();
        let pause = if ticks_left.is_zero() { rate.recip() } else { 0.0 };
        let earliest = Instant::now().checked_sub(MOST_LAG).unwrap_or(due);
        Ok(Some(Self { due: earliest.max(due + Duration::from_secs_f32(pause)), ticks_left }))
    }
}
