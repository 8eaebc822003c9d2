//! Counting a world.

use std::fmt;

use super::Count;

/// A count for each of a model's [`Species`](super::Species), in their order.
pub type Census = Vec<Count>;

/// How a world has come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    /// Nothing is alive.
    Dead,
    /// The next tick is the same.
    Stable,
    /// The world repeats after this many ticks, two or more.
    Oscillating(u32),
    /// The named species has died out.
    Gone(&'static str),
}

impl fmt::Display for Settled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dead => write!(f, "dead"),
            Self::Stable => write!(f, "stable"),
            Self::Oscillating(period) => write!(f, "oscillating, period {period}"),
            Self::Gone(species) => write!(f, "{species} died out"),
        }
    }
}
