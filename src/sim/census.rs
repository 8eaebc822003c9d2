//! Counting a world.

use serde::Serialize;

use super::Count;

/// A count for each of a model's species, in their order.
pub type Census = Vec<Count>;

/// How a world has come to rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "Settled")]
pub enum Settled {
    /// Nothing is alive.
    Dead,
    /// The next tick is the same.
    Stable,
    /// The world repeats after this many ticks, two or more.
    Oscillating { period: u32 },
    /// The species with these keys have died out, and others live.
    Gone { species: Vec<String> },
}
