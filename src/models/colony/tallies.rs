//! What has happened to each colour so far. Both engines count here.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;

use crate::sim::SpeciesId;

/// A tally for each colour, and the birth order.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct ColonyTallies {
    /// The serial of the next organism to be born.
    pub next_serial: u64,
    pub by_colour: [ColourTally; 5],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ColourTally {
    /// Founders included.
    pub born: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// In the order of `ColonyDeath`, those that were revived included.
    pub deaths: [u64; 3],
    pub revivals: u64,
    /// Whether its last organism died. Rubbing a colour out doesn't count.
    pub died_out: bool,
}

impl Index<SpeciesId> for ColonyTallies {
    type Output = ColourTally;

    fn index(&self, colour: SpeciesId) -> &ColourTally {
        &self.by_colour[usize::from(colour.0)]
    }
}

impl IndexMut<SpeciesId> for ColonyTallies {
    fn index_mut(&mut self, colour: SpeciesId) -> &mut ColourTally {
        &mut self.by_colour[usize::from(colour.0)]
    }
}
