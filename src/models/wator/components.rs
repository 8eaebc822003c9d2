//! What a fish is made of, and what a sea counts.

use bevy_ecs::prelude::*;

use crate::sim::{Age, Energy, Gestation, Serial, SpeciesId};

pub const TUNA: SpeciesId = SpeciesId(0);
pub const SHARK: SpeciesId = SpeciesId(1);

/// Marks a tuna. Spawn it with a `Position`, a `Serial` and a `Gestation`.
#[derive(Component, Clone, Copy, Debug)]
#[require(SpeciesId = TUNA, Age)]
pub struct Tuna;

/// Marks a shark. Spawn it with a `Position`, a `Serial`, a `Gestation` and an `Energy`.
#[derive(Component, Clone, Copy, Debug)]
#[require(SpeciesId = SHARK, Age)]
pub struct Shark;

/// A copy of one fish's components, which reads the same from entities and from arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub serial: Serial,
    pub species: SpeciesId,
    pub age: Age,
    pub gestation: Gestation,
    /// Only a shark has any.
    pub energy: Option<Energy>,
}

/// What has happened in a sea so far, for its report.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct SeaTallies {
    /// The tuna born, and the sharks.
    pub births: [u64; 2],
    /// The tuna eaten.
    pub meals: u64,
    /// The sharks starved.
    pub starvations: u64,
    pub(super) ticks: u64,
    /// By species, the sum of the counts at the end of every tick.
    pub(super) summed_counts: [u64; 2],
    /// Each turn uses up one serial, whether or not a fish is born in it.
    pub(super) next_serial: u64,
}

impl SeaTallies {
    /// Counts a tick that ended with so many tuna and sharks.
    pub(super) fn count_tick(&mut self, [tuna, sharks]: [u64; 2]) {
        self.ticks += 1;
        self.summed_counts[0] += tuna;
        self.summed_counts[1] += sharks;
    }

    /// A new `Serial`, for a fish other than the one newborn that a turn has a serial for.
    #[inline]
    pub fn take_serial(&mut self) -> Serial {
        self.next_serial += 1;
        Serial(self.next_serial - 1)
    }
}
