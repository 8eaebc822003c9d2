//! Taking the world in view to a later tick as fast as possible, in slices that double in length.

use std::time::Duration;

use num_traits::One;
use web_time::Instant;

use super::job::Job;
use crate::{
    lab::{Error, Pace},
    sim::{Count, approximate},
    window::runner::{JobKind, Notification, Session, playback::GLIDE},
};

/// Slices stop doubling once they take this long.
const SLICE: Duration = Duration::from_millis(40);
/// An advance of up to this many creatures times ticks counts every tick, for the plot and the report.
const SHORT_WORK: u32 = 4_000_000;
/// Up to this many, it stays on the entities.
const BRIEF_WORK: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A big step, or a move along the timeline.
    Leap,
    /// A run that ends in its report.
    Run,
    /// See [`JobKind::Rewind`].
    Rewind,
}

pub struct AdvanceJob {
    purpose: Purpose,
    from: Count,
    reached: Count,
    to: Count,
    slice_ticks: Count,
    /// The ticks that are left of a slice that was interrupted, and the time that it has taken.
    unfinished: Option<(Count, Duration)>,
    began: Instant,
}

impl AdvanceJob {
    pub fn new(purpose: Purpose, from: &Count, to: Count) -> Self {
        let (from, reached) = (from.clone(), from.clone());
        Self {
            purpose,
            from,
            reached,
            to,
            slice_ticks: Count::one(),
            unfinished: None,
            began: Instant::now(),
        }
    }

    fn pace(&self, session: &mut Session) -> Pace {
        let run = &mut session.run;
        let work = (&self.to - &self.from) * (&run.simulation().census()[0] + 100u32);
        if self.purpose == Purpose::Run && session.speed.stop_when_settled && run.settled().is_none() {
            Pace::UntilSettled
        } else if work <= SHORT_WORK.into() && *run.tick() >= run.last_tick() {
            if work <= BRIEF_WORK.into() { Pace::EachTick } else { Pace::Counted }
        } else {
            Pace::Leap
        }
    }
}

impl Job for AdvanceJob {
    fn kind(&self) -> JobKind {
        if self.purpose == Purpose::Rewind { JobKind::Rewind } else { JobKind::Advance }
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let is_rewind = self.purpose == Purpose::Rewind;
        let (slice, spent) = self.unfinished.take().unwrap_or((self.slice_ticks.clone(), Duration::ZERO));
        let ticks = (&self.to - session.run.tick().min(&self.to)).min(slice);
        let end = session.run.tick() + &ticks;
        let (pace, began) = (self.pace(session), Instant::now());
        let has_ended = session.advance(&ticks, pace, if is_rewind { GLIDE } else { 0.0 })? && !is_rewind;
        self.reached = session.run.tick().max(&self.from).clone();
        let has_arrived = self.reached >= self.to;
        if has_ended || has_arrived && self.purpose == Purpose::Run {
            session.notify(Notification::RunEnded);
        }

        // HashLife takes much the same time for twice the ticks, so its slices have to go on growing.
        let growth = if session.run.simulation().model().can_leap() { 4 } else { 400 };
        let spent = spent + began.elapsed();
        if *session.run.tick() < end {
            self.unfinished = Some((end - session.run.tick(), spent));
        } else if spent < SLICE + self.began.elapsed() / growth {
            self.slice_ticks <<= 1;
        }
        Ok(has_ended || has_arrived)
    }

    fn progress(&self) -> Option<f32> {
        let thousandths = (&self.reached - &self.from) * 1000u32 / (&self.to - &self.from).max(Count::one());
        Some(approximate(&thousandths) as f32 / 1000.0)
    }

    fn goal(&self) -> Option<&Count> {
        Some(&self.to)
    }
}
