//! The answer, for people and for programs.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::fleets::velocity;
use crate::grid::Rect;

/// How a pattern behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back somewhere else.
    Spaceship,
    /// It leaves nothing.
    Dies,
    /// It becomes objects that leave each other alone.
    Settles,
    /// It does none of these within the limit.
    #[default]
    Unknown,
}

/// How far a spaceship goes in a period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub east: i64,
    pub south: i64,
    pub period: u64,
}

impl Motion {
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

    /// The point of the compass, or the quarter for an oblique course.
    pub fn direction(self) -> &'static str {
        const POINTS: [[&str; 3]; 3] = [
            ["north-west", "north", "north-east"],
            ["west", "nowhere", "east"],
            ["south-west", "south", "south-east"],
        ];
        POINTS[(self.south.signum() + 1) as usize][(self.east.signum() + 1) as usize]
    }
}

/// One kind of object in the settled world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub apgcode: String,
    pub name: Option<&'static str>,
    /// The bounds of each at generation [`Identity::settles_at`]. On a torus one may reach past the far edges.
    pub places: Vec<Rect>,
}

impl Object {
    pub fn count(&self) -> usize {
        self.places.len()
    }
}

/// What a pattern is, or what it leaves behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub kind: Kind,
    /// Of a still life, an oscillator or a spaceship.
    pub period: Option<u64>,
    /// Of a spaceship.
    pub motion: Option<Motion>,
    /// Of a still life, an oscillator or a spaceship, taken as a whole.
    pub apgcode: Option<String>,
    /// The common name that goes with the apgcode.
    pub name: Option<&'static str>,
    /// The generations from now after which there are only the objects. 0 for what already repeats.
    pub settles_at: Option<u64>,
    /// Commonest first.
    pub objects: Option<Vec<Object>>,
    /// Why the kind is unknown, or the objects aren't counted.
    pub note: Option<String>,
}

impl Identity {
    pub(super) fn unknown(reason: String) -> Self {
        Self { note: Some(reason), ..Self::default() }
    }

    /// The answer in one line, without the objects.
    pub fn summary(&self) -> String {
        let (period, settles_at) = (self.period.unwrap_or(1), self.settles_at.unwrap_or(0));
        let behaviour = match (self.kind, self.motion) {
            (_, Some(motion)) => {
                format!("spaceship of period {period}, moving {} at {}", motion.direction(), motion.speed())
            }
            (Kind::StillLife, _) => "still life".into(),
            (Kind::Oscillator | Kind::Spaceship, _) => format!("oscillator of period {period}"),
            (Kind::Dies, _) => format!("dies at generation {settles_at}"),
            (Kind::Settles, _) => format!("settles at generation {settles_at}"),
            (Kind::Unknown, _) => "unknown".into(),
        };
        match (self.name, &self.apgcode, &self.note) {
            (Some(name), Some(apgcode), _) => format!("{behaviour}: {name} ({apgcode})"),
            (_, Some(detail), _) | (_, _, Some(detail)) => format!("{behaviour}: {detail}"),
            _ => behaviour,
        }
    }

    /// Every key is always there, with `null` for what doesn't apply.
    pub fn to_json(&self) -> Value {
        let count = |object: &Object| (object.apgcode.clone(), object.count().into());
        json!({
            "kind": self.kind,
            "period": self.period,
            "apgcode": self.apgcode,
            "name": self.name,
            "speed": self.motion.map(Motion::speed),
            "direction": self.motion.map(Motion::direction),
            "displacement": self.motion.map(|motion| [motion.east, motion.south]),
            "settles_at": self.settles_at,
            "objects": self.objects.iter().flatten().map(count).collect::<Map<_, _>>(),
            "note": self.note,
        })
    }
}

impl fmt::Display for Identity {
    /// The summary, over a table of the objects unless it has already named the only one.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        let objects =
            || self.objects.iter().flatten().filter(|object| Some(&object.apgcode) != self.apgcode.as_ref());
        let width = objects().filter_map(|object| object.name).map(str::len).max().unwrap_or(0);
        objects().try_for_each(|object| {
            write!(f, "\n{:>7}  {:width$}  {}", object.count(), object.name.unwrap_or(""), object.apgcode)
        })
    }
}
