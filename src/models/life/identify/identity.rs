//! What a pattern was found to be. The words are in `identify.ftl`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{groups::velocity, measures::Measures};
use crate::grid::Rect;

/// How a pattern behaves. It is serialised as the `kind` of the JSON answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Behaviour {
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back somewhere else.
    Spaceship,
    /// It stays, and emits spaceships.
    Gun,
    /// It moves, and leaves things behind that stay.
    Puffer,
    /// It moves, and emits only spaceships.
    Rake,
    /// It leaves nothing.
    Dies,
    /// It becomes objects that leave each other alone.
    Settles,
    /// It does none of these within the limit.
    #[default]
    Unknown,
}

/// How far a spaceship, a puffer or a rake goes in a period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipMotion {
    pub east: i64,
    pub south: i64,
    pub period: u64,
}

impl ShipMotion {
    /// The squares east and south that it goes in so many ticks.
    pub fn over(self, ticks: f64) -> [f64; 2] {
        [self.east, self.south].map(|squares| squares as f64 * ticks / self.period as f64)
    }

    /// As a fraction of one square a generation: `c/4`, `2c/7` or, off the eight directions, `(2,1)c/6`.
    pub fn speed(self) -> String {
        let (period, (east, south)) = velocity(self.period, (self.east, self.south));
        let (most, least) = (east.abs().max(south.abs()), east.abs().min(south.abs()));
        let distance = match most {
            _ if least != 0 && least != most => format!("({most},{least})"),
            1 => String::new(),
            _ => most.to_string(),
        };
        if period == 1 { format!("{distance}c") } else { format!("{distance}c/{period}") }
    }

    /// The key, in JSON and in `identify.ftl`, of the point of the compass, or of the quarter for an oblique course.
    pub fn direction(self) -> &'static str {
        const KEYS: [[&str; 3]; 3] = [
            ["north-west", "north", "north-east"],
            ["west", "nowhere", "east"],
            ["south-west", "south", "south-east"],
        ];
        KEYS[(self.south.signum() + 1) as usize][(self.east.signum() + 1) as usize]
    }
}

/// Why the behaviour is unknown, or the objects aren't counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "IdentityNote")]
pub enum IdentityNote {
    PastLimit { limit: u64 },
    TooLarge { limit: u64 },
    NeedsEdges,
    DyingCells,
    NoObjects,
}

/// One kind of object in the settled world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub apgcode: String,
    /// The bounds of each at generation [`Identity::settles_at`]. On a torus one may reach past the far edges.
    pub places: Vec<Rect>,
}

impl Object {
    pub fn count(&self) -> usize {
        self.places.len()
    }
}

/// What a pattern is, or what it leaves behind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identity {
    pub behaviour: Behaviour,
    /// Of what repeats, or of the engine of what grows.
    pub period: Option<u64>,
    pub motion: Option<ShipMotion>,
    /// Of a still life, an oscillator or a spaceship, taken as a whole.
    pub apgcode: Option<String>,
    /// The generations from now after which there are only the objects. 0 for what already repeats.
    pub settles_at: Option<u64>,
    /// Commonest first.
    pub objects: Option<Vec<Object>>,
    /// The count of each apgcode that a gun, a puffer or a rake emits in a period.
    pub emits: BTreeMap<String, u64>,
    /// A generation by which that engine is repeating.
    pub emits_by: Option<u64>,
    /// Of a still life, an oscillator or a spaceship.
    pub measures: Option<Measures>,
    pub note: Option<IdentityNote>,
}

impl Identity {
    pub(super) fn unknown(note: IdentityNote) -> Self {
        Self { note: Some(note), ..Self::default() }
    }
}
