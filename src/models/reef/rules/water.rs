//! The water: rules 1 and 2.

use super::prelude::*;
use crate::sim::Water;

/// Rule 1: the squares to the north, east, south and west, on a torus.
pub fn neighbours(at: Position, occupants: &Occupants) -> [Position; 4] {
    at.neighbours().map(|square| square.wrapped(occupants.size()))
}

/// One of the neighbours that hold no creature, at random.
pub fn empty_neighbour(at: Position, occupants: &Occupants, dice: &mut Dice) -> Option<Position> {
    let empty: Vec<_> =
        neighbours(at, occupants).into_iter().filter(|&to| occupants.at(to).is_empty()).collect();
    dice.pick(&empty)
}

/// Rule 2: the water has one shade, or another from the middle column on.
pub fn water(settings: &ReefSettings) -> Water {
    let (west, east_from) = (settings.water, (settings.size.width / 2).into());
    Water { west, east: settings.water_east.unwrap_or(west), east_from }
}
