//! Reading and changing the fish of a sea, whether they are entities or arrays.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    components::{Fish, SHARK, SeaTallies, Shark, Tuna},
    fast::SeaArrays,
    settings::SeaSettings,
};
use crate::{
    grid::Point,
    sim::{Age, Energy, Gestation, Inspection, Occupants, Position, Serial, SpeciesId},
};

pub type FishComponents =
    (&'static Serial, &'static SpeciesId, &'static Age, &'static Gestation, Option<&'static Energy>);

/// Reads the fish of many squares.
pub enum FishReader<'w> {
    Entities(&'w World, &'w Occupants, Box<QueryState<FishComponents>>),
    Arrays(&'w SeaArrays),
}

impl<'w> FishReader<'w> {
    pub fn new(world: &'w World) -> Self {
        let query = || Box::new(world.try_query().expect("a new sea registers the components"));
        world.get_resource().map_or_else(|| Self::Entities(world, world.resource(), query()), Self::Arrays)
    }

    /// The fish on a square, tuna first. Between Move and Feed, a shark shares a square with its prey.
    #[inline]
    pub fn at(&self, at: Position) -> SmallVec<[Fish; 1]> {
        let mut fish = SmallVec::<[Fish; 1]>::new();
        match self {
            Self::Arrays(arrays) => fish.extend(arrays.get(at)),
            Self::Entities(world, occupants, query) => {
                for (&serial, &species, &age, &gestation, energy) in
                    query.iter_many_manual(world, occupants.at(at))
                {
                    fish.push(Fish { serial, species, age, gestation, energy: energy.copied() });
                }
                fish.sort_unstable_by_key(|fish| (fish.species, fish.serial));
            }
        }
        fish
    }
}

/// The tuna, and the sharks.
pub fn counts(world: &World) -> [u64; 2] {
    let entities = || [count::<Tuna>(world), count::<Shark>(world)];
    world.get_resource::<SeaArrays>().map_or_else(entities, |arrays| arrays.counts)
}

fn count<Marker: Component>(world: &World) -> u64 {
    world.try_query::<&Marker>().map_or(0, |mut marked| marked.iter(world).len() as u64)
}

/// Where a fish is, if it lives.
pub fn find(world: &World, serial: Serial) -> Option<Point> {
    match world.get_resource::<SeaArrays>() {
        Some(arrays) => arrays.find(serial).map(Point::from),
        None => (Inspection::DEFAULT.find)(world, serial),
    }
}

pub fn is_water(world: &World, at: Position) -> bool {
    match world.get_resource::<SeaArrays>() {
        Some(arrays) => arrays.get(at).is_none(),
        None => world.resource::<Occupants>().at(at).is_empty(),
    }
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
    if is_water(world, at) {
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
        return arrays.remove(at, is_wanted);
    }
    for entity in world.resource::<Occupants>().at(at).to_vec() {
        if world.get(entity).copied().is_some_and(is_wanted) {
            world.despawn(entity);
        }
    }
}
