//! What every job can do.

use web_time::Instant;

use crate::{
    lab::Error,
    sim::Count,
    window::runner::{JobKind, Session},
};

/// Work that reports its progress, and is stopped by being dropped between slices.
pub trait Job: Send {
    fn kind(&self) -> JobKind;

    /// Does a slice of the work, and returns whether that was the last. A slice may end before `deadline`.
    fn work(&mut self, session: &mut Session, deadline: Instant) -> Result<bool, Error>;

    /// From 0 to 1.
    fn progress(&self) -> Option<f32> {
        None
    }

    /// The tick to which it is taking the world in view.
    fn goal(&self) -> Option<&Count> {
        None
    }
}
