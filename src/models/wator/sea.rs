//! The torus: which fish is on which square, and the tallies of the run.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{batch::Turn, compass::Directions, fish::Species};
use crate::{
    grid::Size,
    sim::{Position, Serial, Squares},
};

/// What a query for an indexed fish's components expects.
pub const INDEXED: &str = "the sea indexes only fish";

/// The index from squares to fish.
///
/// A dead fish's entity is kept as a spare for a later newborn, which costs half as much as despawning
/// and spawning. So systems reach fish through this index, and never by iterating over a query.
#[derive(Resource)]
pub struct Sea {
    /// Apart from `entities` so that the squares a fish looks at stay in the cache.
    species: Squares<Option<Species>>,
    /// Stale where the square is empty.
    entities: Squares<Entity>,
    spares: [Vec<Entity>; 2],
    alive: [u64; 2],
    pub ledger: Ledger,
}

/// What has happened so far. Saves hold this, so its fields keep their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    pub next_serial: u64,
    /// By species.
    pub births: [u64; 2],
    pub meals: u64,
    pub starvations: u64,
    pub ticks: u64,
    /// By species, the sum of the counts at the end of every tick.
    pub fish_ticks: [u64; 2],
}

impl Ledger {
    /// The serial of a fish born in a turn. Each turn of a tick has one set aside.
    #[inline]
    pub fn serial_of(&self, turn: &Turn) -> Serial {
        Serial(self.next_serial + u64::from(turn.number))
    }

    /// The serial of a fish that is added between ticks.
    pub fn issue_serial(&mut self) -> Serial {
        self.next_serial += 1;
        Serial(self.next_serial - 1)
    }
}

impl Sea {
    pub fn new(size: Size, ledger: Ledger) -> Self {
        Self {
            species: Squares::new(size, None),
            entities: Squares::new(size, Entity::PLACEHOLDER),
            spares: Default::default(),
            alive: [0; 2],
            ledger,
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.species.size()
    }

    pub fn alive(&self, species: Species) -> u64 {
        self.alive[species as usize]
    }

    /// The directions in which a square's neighbour holds a species, or is empty.
    #[inline(always)]
    pub fn towards(&self, from: Position, wanted: Option<Species>) -> Directions {
        Directions::towards(from, self.size(), |at| self.species[at] == wanted)
    }

    #[inline]
    pub fn species_at(&self, at: Position) -> Option<Species> {
        self.species[at]
    }

    /// The fish on a square, which means nothing if the square is empty.
    #[inline]
    pub fn occupant(&self, at: Position) -> Entity {
        self.entities[at]
    }

    pub fn fish_at(&self, at: Position) -> Option<Entity> {
        self.species[at].map(|_| self.entities[at])
    }

    /// Every square that holds a fish, in reading order.
    pub fn occupied(&self) -> impl Iterator<Item = (Position, Species)> {
        self.species.iter().filter_map(|(at, &species)| Some((at, species?)))
    }

    /// Puts a new fish on an empty square.
    #[inline]
    pub fn admit(&mut self, fish: Entity, species: Species, at: Position) {
        (self.species[at], self.entities[at]) = (Some(species), fish);
        self.alive[species as usize] += 1;
    }

    /// Moves a fish, or leaves it be. One that it lands on is off the index, but alive until it is [retired](Self::retire).
    #[inline]
    pub fn relocate(&mut self, from: Position, to: Position) {
        self.species[to] = self.species[from].take();
        self.entities[to] = self.entities[from];
    }

    /// Ends the life of a fish that is already off the index.
    #[inline]
    pub fn retire(&mut self, fish: Entity, species: Species) {
        self.spares[species as usize].push(fish);
        self.alive[species as usize] -= 1;
    }

    /// Ends the life of the fish on a square, if there is one.
    #[inline]
    pub fn remove(&mut self, at: Position) {
        if let Some(species) = self.species[at].take() {
            self.retire(self.entities[at], species);
        }
    }

    /// The entity of a dead fish, with the components of its species.
    #[inline]
    pub fn take_spare(&mut self, species: Species) -> Option<Entity> {
        self.spares[species as usize].pop()
    }

    /// Enters a tick of so many turns in the ledger.
    pub fn close_tick(&mut self, turns: u32) {
        self.ledger.next_serial += u64::from(turns);
        self.ledger.ticks += 1;
        for (sum, alive) in self.ledger.fish_ticks.iter_mut().zip(self.alive) {
            *sum += alive;
        }
    }
}
