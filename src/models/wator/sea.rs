//! Reading and changing the fish of a sea, whether they are entities or arrays.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    components::{Fish, SHARK, SeaTallies, Shark, Tuna},
    fast::SeaArrays,
    settings::SeaSettings,
};
use crate::sim::{Age, Energy, Gestation, Inspection, Occupants, Position, Serial, SpeciesId};

/// A sea to be read.
#[derive(Clone, Copy)]
pub enum Sea<'w> {
    Entities(&'w World, &'w Occupants),
    Arrays(&'w SeaArrays),
}

impl<'w> Sea<'w> {
    pub fn of(world: &'w World) -> Self {
        world.get_resource().map_or_else(|| Self::Entities(world, world.resource()), Self::Arrays)
    }

    /// The fish on a square, tuna first. Between Move and Feed, a shark shares a square with its prey.
    #[inline]
    pub fn fish_at(self, at: Position) -> SmallVec<[Fish; 1]> {
        match self {
            Self::Arrays(arrays) => arrays.get(at).into_iter().collect(),
            Self::Entities(world, occupants) => {
                let mut fish: SmallVec<[Fish; 1]> =
                    occupants.at(at).iter().filter_map(|&entity| read_fish(world.entity(entity))).collect();
                fish.sort_unstable_by_key(|fish| (fish.species, fish.serial));
                fish
            }
        }
    }

    /// The tuna, and the sharks.
    pub fn counts(self) -> [u64; 2] {
        match self {
            Self::Arrays(arrays) => arrays.counts(),
            Self::Entities(world, _) => [count::<Tuna>(world), count::<Shark>(world)],
        }
    }

    /// Where a fish is, if it lives.
    pub fn find(self, serial: Serial) -> Option<Position> {
        match self {
            Self::Arrays(arrays) => arrays.find(serial),
            Self::Entities(world, _) => (Inspection::DEFAULT.find)(world, serial).and_then(Position::of),
        }
    }
}

fn read_fish(entity: EntityRef) -> Option<Fish> {
    let (&serial, &species, &age, &gestation) =
        entity.get_components::<(&Serial, &SpeciesId, &Age, &Gestation)>().ok()?;
    Some(Fish { serial, species, age, gestation, energy: entity.get().copied() })
}

fn count<Marker: Component>(world: &World) -> u64 {
    world.try_query::<&Marker>().map_or(0, |mut marked| marked.iter(world).len() as u64)
}

/// Puts a fish on a square.
pub fn insert(world: &mut World, at: Position, fish: Fish) {
    if let Some(mut arrays) = world.get_resource_mut::<SeaArrays>() {
        return arrays.insert(at, fish);
    }
    let shared = (at, fish.serial, fish.age, fish.gestation);
    let mut entity =
        if fish.species == SHARK { world.spawn((Shark, shared)) } else { world.spawn((Tuna, shared)) };
    if let Some(energy) = fish.energy {
        entity.insert(energy);
    }
}

/// Puts a new fish on a square, if it is empty. It has its whole gestation ahead, and a shark has full energy.
pub fn add(world: &mut World, species: SpeciesId, at: Position) {
    if Sea::of(world).fish_at(at).is_empty() {
        let settings = world.resource::<SeaSettings>();
        let gestation = Gestation(settings.gestation(species));
        let energy = (species == SHARK).then_some(Energy(settings.shark_energy));
        let serial = world.resource_mut::<SeaTallies>().take_serial();
        insert(world, at, Fish { serial, species, age: Age(0), gestation, energy });
    }
}

/// Takes a species, or any fish, off a square.
pub fn remove(world: &mut World, species: Option<SpeciesId>, at: Position) {
    let is_wanted = |found: SpeciesId| species.is_none_or(|species| species == found);
    if let Some(mut arrays) = world.get_resource_mut::<SeaArrays>() {
        if arrays.get(at).is_some_and(|fish| is_wanted(fish.species)) {
            arrays.remove(at);
        }
        return;
    }
    for entity in world.resource::<Occupants>().at(at).to_vec() {
        if world.get(entity).copied().is_some_and(is_wanted) {
            world.despawn(entity);
        }
    }
}
