//! The changes that a user can make to a world.

use serde::{Deserialize, Serialize};

use super::Chance;
use crate::{
    grid::{Point, Rect},
    models::life::pattern::Blocks,
};

/// One change, which replays alike from the same state. Squares off the board are passed over.
///
/// Saves store these by their position in this list, so new ones go at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Puts one of a species on each square that has room.
    Add { species: u8, squares: Vec<Point> },
    /// Takes a species, or everything, off each square.
    Remove { species: Option<u8>, squares: Vec<Point> },
    /// Empties a rectangle.
    Clear(Rect),
    /// Empties everything outside a rectangle.
    Keep(Rect),
    /// Replaces what is in a rectangle at random: cells by `density`, creatures as the settings found them.
    Fill { rect: Rect, density: Chance },
    /// Writes cells with their origin at `at`, whatever is there.
    Stamp { at: Point, cells: Blocks },
    /// Puts every shape on a random free place, or none if one has no room.
    Scatter { shapes: Vec<Blocks>, within: Rect },
    /// Performs one of the model's [`Action`](super::Action)s, by its index.
    Act(u8),
    /// Changes a setting of the running world.
    Set { key: String, value: String },
}
