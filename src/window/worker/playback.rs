//! Playing at a chosen speed, and long advances in pieces.

use std::time::{Duration, Instant};

use num_traits::{One, Zero};

use super::{News, desk::Desk};
use crate::{
    lab::{Error, Pace},
    sim::{Count, Settled, approximate},
};

/// The longest glide from one square to the next, in seconds.
pub const GLIDE: f32 = 0.22;
/// Above this many ticks a second, creatures jump.
const FASTEST_GLIDING: f32 = 12.0;
/// A piece of a long advance may take about this long, and longer as the advance goes on.
const PIECE: Duration = Duration::from_millis(40);

/// An advance of up to this many creatures times ticks counts every tick, for the plot and the report.
const SHORT_WORK: u32 = 4_000_000;

/// How the world plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Speed {
    /// `None` is as fast as possible.
    pub steps_per_second: Option<f32>,
    /// Each step is 2 to this power ticks.
    pub exponent: u32,
    pub stop_when_settled: bool,
}

pub enum Playback {
    Paused,
    /// `owed` is the rest of a step that an order interrupted.
    Playing {
        due: Instant,
        owed: Count,
    },
    Pursuing(Goal),
}

/// A tick to be reached as fast as possible.
pub struct Goal {
    from: Count,
    to: Count,
    /// Whether reaching it ends a run, and so brings up the report.
    is_run: bool,
    piece: Count,
    began: Instant,
}

impl Playback {
    pub fn pursue(from: &Count, to: Count, is_run: bool) -> Self {
        Self::Pursuing(Goal { from: from.clone(), to, is_run, piece: Count::one(), began: Instant::now() })
    }

    /// How long until there is something to do, if there will be.
    pub fn wait(&self) -> Option<Duration> {
        match self {
            Self::Paused => None,
            Self::Playing { due, .. } => Some(due.saturating_duration_since(Instant::now())),
            Self::Pursuing(_) => Some(Duration::ZERO),
        }
    }

    pub fn goal(&self) -> Option<&Count> {
        if let Self::Pursuing(goal) = self { Some(&goal.to) } else { None }
    }

    pub fn progress(&self, tick: &Count) -> Option<f32> {
        let Self::Pursuing(Goal { from, to, .. }) = self else { return None };
        let thousandths = (tick.max(from) - from) * 1000u32 / (to - from).max(Count::one());
        Some(approximate(&thousandths) as f32 / 1000.0)
    }
}

impl Desk {
    /// Takes the next step or piece, if it is due.
    pub(super) fn play(&mut self) -> Result<(), Error> {
        if self.playback.wait() != Some(Duration::ZERO) {
            return Ok(());
        }
        let was_settled = self.speed.stop_when_settled && self.run.settled().is_some();
        let outcome = match std::mem::replace(&mut self.playback, Playback::Paused) {
            Playback::Paused => Ok(Playback::Paused),
            Playback::Playing { due, owed } => self.step(due, owed),
            Playback::Pursuing(goal) => self.pursue(goal),
        };
        self.changed();
        self.playback = outcome?;

        let is_lifeless =
            !self.run.simulation().about().has_patterns && self.run.settled() == Some(Settled::Dead);
        if is_lifeless || self.speed.stop_when_settled && !was_settled && self.run.settled().is_some() {
            self.end();
        }
        Ok(())
    }

    fn step(&mut self, due: Instant, owed: Count) -> Result<Playback, Error> {
        let ticks = if owed.is_zero() { Count::one() << self.speed.exponent } else { owed };
        let pace = if ticks.is_one() { self.careful_pace() } else { Pace::Leap };
        let end = self.run.tick() + &ticks;
        self.run.advance(&ticks, pace, &self.post.interrupt)?;
        let owed = end - self.run.tick();
        let Some(rate) = self.speed.steps_per_second.filter(|_| owed.is_zero()) else {
            return Ok(Playback::Playing { due, owed });
        };
        self.glide = if rate <= FASTEST_GLIDING { GLIDE.min(0.85 / rate) } else { 0.0 };
        // A world that can't keep up doesn't run up a debt of steps.
        let earliest = Instant::now().checked_sub(PIECE).unwrap_or(due);
        Ok(Playback::Playing { due: (due + Duration::from_secs_f32(1.0 / rate)).max(earliest), owed })
    }

    fn pursue(&mut self, mut goal: Goal) -> Result<Playback, Error> {
        let left = &goal.to - self.run.tick().min(&goal.to);
        let watches = goal.is_run && self.speed.stop_when_settled && self.run.settled().is_none();
        let work = (&goal.to - &goal.from) * (&self.run.simulation().census()[0] + 100u32);
        let is_new_and_short = work <= SHORT_WORK.into() && *self.run.tick() >= self.run.last_tick();
        let pace = match (watches, is_new_and_short) {
            (true, _) => Pace::UntilSettled,
            (false, true) => Pace::EachTick,
            (false, false) => Pace::Leap,
        };
        let began = Instant::now();
        self.run.advance((&goal.piece).min(&left), pace, &self.post.interrupt)?;
        if *self.run.tick() >= goal.to {
            if goal.is_run {
                self.end();
            }
            return Ok(Playback::Paused);
        }
        // HashLife takes much the same time for a piece twice as long, so the allowance has to grow.
        let allowance =
            PIECE + goal.began.elapsed() / if self.run.simulation().about().has_patterns { 4 } else { 400 };
        if began.elapsed() < allowance && !self.post.interrupt.is_requested() {
            goal.piece <<= 1;
        }
        Ok(Playback::Pursuing(goal))
    }

    /// The pace of a single tick, which notes when the world settles if that is cheap to know.
    pub(super) fn careful_pace(&self) -> Pace {
        if self.is_small() { Pace::EachTick } else { Pace::Leap }
    }

    fn end(&mut self) {
        self.playback = Playback::Paused;
        self.post.tell(News::Ended);
    }
}
