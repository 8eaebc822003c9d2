//! The board: rules 1 and 2.

use super::prelude::*;
use crate::grid::NEIGHBOURS;

/// Rule 1: the squares that touch one, in reading order. Nothing wraps.
pub fn neighbours(at: Position, occupants: &Occupants) -> impl Iterator<Item = Position> {
    let around = NEIGHBOURS.map(|(east, south)| Position::new(at.x + east, at.y + south));
    around.into_iter().filter(|&square| occupants.is_on_board(square))
}

/// Rule 2: the other organism on an organism's square, which holds two at most.
pub fn partner(organism: Entity, at: Position, occupants: &Occupants) -> Option<Entity> {
    occupants.at(at).iter().copied().find(|&other| other != organism)
}

/// Rule 2: distances are Euclidean. Their squares are whole numbers, and compare alike.
pub fn squared_distance(from: Position, to: Position) -> i64 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}

/// Whether two squares are at most `radius` apart.
pub fn is_within(radius: u32, from: Position, to: Position) -> bool {
    squared_distance(from, to) <= i64::from(radius).pow(2)
}
