//! The birth order and the tallies of a run.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::organism::Colour;
use crate::sim::Serial;

/// What an organism died of. Where several apply, the first of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Moving never costs an organism its last energy, so only a fight can.
    Fight,
    OldAge,
    Epidemic,
}

impl Cause {
    /// As it reads after "It".
    pub fn fate(self) -> &'static str {
        match self {
            Self::Fight => "lost its last energy in a fight",
            Self::OldAge => "died of old age",
            Self::Epidemic => "died in an epidemic",
        }
    }
}

/// What has happened so far. Saves hold this, so its fields keep their order.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub next_serial: u64,
    pub tallies: [Tally; 5],
}

/// What has happened to one colour. Saves hold this, so its fields keep their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Founders included.
    pub born: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// By [`Cause`], those that were revived included.
    pub deaths: [u64; 3],
    pub revivals: u64,
    /// Whether its last organism died. Rubbing a colour out doesn't count.
    pub died_out: bool,
}

impl Tally {
    pub fn counts(&self) -> impl Iterator<Item = u64> {
        [self.born, self.wins, self.losses, self.draws, self.revivals].into_iter().chain(self.deaths)
    }
}

impl Ledger {
    /// Gives a newborn its place in the birth order.
    pub fn register_birth(&mut self, colour: Colour) -> Serial {
        self[colour].born += 1;
        self[colour].died_out = false;
        self.next_serial += 1;
        Serial(self.next_serial - 1)
    }
}

impl Index<Colour> for Ledger {
    type Output = Tally;

    fn index(&self, colour: Colour) -> &Tally {
        &self.tallies[colour as usize]
    }
}

impl IndexMut<Colour> for Ledger {
    fn index_mut(&mut self, colour: Colour) -> &mut Tally {
        &mut self.tallies[colour as usize]
    }
}
