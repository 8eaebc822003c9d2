//! What a fish is made of, and how one enters the sea.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{rules::Rules, sea::Sea};
use crate::sim::{Age, Energy, Gestation, Position, Serial};

/// In census order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Species {
    Tuna,
    Shark,
}

impl Species {
    pub const ALL: [Self; 2] = [Self::Tuna, Self::Shark];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tuna => "tuna",
            Self::Shark => "shark",
        }
    }
}

/// All the components of a fish but its [`Position`]. Saves hold this, so its fields keep their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fish {
    pub serial: Serial,
    pub species: Species,
    pub age: Age,
    pub gestation: Gestation,
    /// Only a shark has any.
    pub energy: Option<Energy>,
}

impl Fish {
    /// Rule 2: founders and newborns start with full gestation and energy.
    #[inline]
    pub fn newborn(serial: Serial, species: Species, rules: &Rules) -> Self {
        let energy = (species == Species::Shark).then_some(rules.shark_energy);
        Self { serial, species, age: Age(0), gestation: rules.gestation(species), energy }
    }

    /// Reads the components of a fish's entity.
    pub fn of(world: &World, entity: Entity) -> Self {
        let entity = world.entity(entity);
        let (&serial, &species, &age, &gestation) =
            entity.components::<(&Serial, &Species, &Age, &Gestation)>();
        Self { serial, species, age, gestation, energy: entity.get().copied() }
    }

    /// Gives an entity the components of this fish.
    pub fn embody(self, at: Position, mut entity: EntityWorldMut) {
        let common = (at, self.serial, self.species, self.age, self.gestation);
        match self.energy {
            Some(energy) => entity.insert((common, energy)),
            None => entity.insert(common),
        };
    }

    /// Puts this fish on an empty square, between ticks.
    pub fn release(self, world: &mut World, at: Position) {
        let spare = world.resource_mut::<Sea>().take_spare(self.species);
        let entity = spare.unwrap_or_else(|| world.spawn_empty().id());
        self.embody(at, world.entity_mut(entity));
        world.resource_mut::<Sea>().admit(entity, self.species, at);
    }
}

/// Puts a new fish on a square, if it is empty.
pub fn add(world: &mut World, species: Species, at: Position) {
    let mut sea = world.resource_mut::<Sea>();
    if sea.species_at(at).is_none() {
        let serial = sea.ledger.issue_serial();
        Fish::newborn(serial, species, world.resource()).release(world, at);
    }
}
