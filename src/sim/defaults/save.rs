//! Numbering creatures, and their stored form.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Extras;
use crate::sim::{
    Age, Energy, Gestation, ModelError, Position, Serial, SpeciesId, Storage, check_saved, decode, encode,
};

impl Storage {
    pub const DEFAULT: Self = Self { start, save, load };
}

/// Saves hold this and [`StoredCreature`], so neither may change.
#[derive(Serialize, Deserialize)]
struct StoredWorld {
    next_serial: u64,
    creatures: Vec<StoredCreature>,
    resources: Vec<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct StoredCreature {
    serial: u64,
    species: u8,
    square: [i64; 2],
    energy: Option<u32>,
    age: Option<u32>,
    gestation: Option<u32>,
    /// One for each component that the model saves.
    extras: Vec<Option<Vec<u8>>>,
}

#[derive(Resource, Default)]
struct NextSerial(u64);

fn start(world: &mut World) -> Result<(), ModelError> {
    world.init_resource::<NextSerial>();
    world.add_observer(number_newborn);
    world.resource::<Extras>().resources.clone().iter().for_each(|resource| (resource.start)(world));
    Ok(())
}

fn number_newborn(
    event: On<Add, SpeciesId>,
    numbered: Query<&Serial>,
    mut next: ResMut<NextSerial>,
    mut commands: Commands,
) {
    if !numbered.contains(event.entity) {
        commands.entity(event.entity).insert(Serial(next.0));
        next.0 += 1;
    }
}

/// Creatures are stored in the order of a query, so that those with the same components come back in it.
fn save(world: &World) -> Vec<u8> {
    let extras = world.resource::<Extras>();
    let store = |(entity, serial, species, at): (Entity, &Serial, &SpeciesId, &Position)| StoredCreature {
        serial: serial.0,
        species: species.0,
        square: [at.x, at.y],
        energy: world.get(entity).map(|&Energy(energy)| energy),
        age: world.get(entity).map(|&Age(age)| age),
        gestation: world.get(entity).map(|&Gestation(gestation)| gestation),
        extras: extras.components.iter().map(|component| (component.save)(world.entity(entity))).collect(),
    };
    let query = world.try_query::<(Entity, &Serial, &SpeciesId, &Position)>();
    encode(&StoredWorld {
        next_serial: world.resource::<NextSerial>().0,
        creatures: query.map(|mut query| query.iter(world).map(store).collect()).unwrap_or_default(),
        resources: extras.resources.iter().map(|resource| (resource.save)(world)).collect(),
    })
}

fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let StoredWorld { next_serial, creatures, resources } = decode(bytes)?;
    check_saved(creatures.iter().map(|creature| creature.serial).collect(), next_serial, [])?;
    start(world)?;
    world.insert_resource(NextSerial(next_serial));
    let extras = world.resource::<Extras>().clone();
    extras
        .resources
        .iter()
        .zip(resources)
        .try_for_each(|(resource, bytes)| (resource.load)(world, &bytes))?;
    for stored in creatures {
        let [x, y] = stored.square;
        let mut creature =
            world.spawn((Serial(stored.serial), SpeciesId(stored.species), Position::new(x, y)));
        stored.energy.map(|energy| creature.insert(Energy(energy)));
        stored.age.map(|age| creature.insert(Age(age)));
        stored.gestation.map(|gestation| creature.insert(Gestation(gestation)));
        for (component, bytes) in extras.components.iter().zip(stored.extras) {
            bytes.map_or(Ok(()), |bytes| (component.load)(&mut creature, &bytes))?;
        }
    }
    Ok(())
}
