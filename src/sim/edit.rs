//! The changes that a user can make to a world of any model.

use super::Chance;
use crate::grid::{Point, Rect};

/// One change, which replays alike from the same state. Squares off the board are passed over.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Puts one of a species on each square that has room.
    Add { species: u8, squares: Vec<Point> },
    /// Takes a species, or everything, off each square.
    Remove { species: Option<u8>, squares: Vec<Point> },
    /// Empties a rectangle.
    Clear(Rect),
    /// Empties everything outside a rectangle.
    Keep(Rect),
    /// Replaces what is in a rectangle at random: cells by `density`, creatures as at the start of a run.
    Fill { rect: Rect, density: Chance },
    /// Performs one of the model's actions, by its index.
    Act(u8),
    /// Changes a setting of the running world.
    Set { key: String, value: String },
}
