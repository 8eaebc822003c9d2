//! The stored form of a sea. Released saves hold these types field by field, so none of them may change.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    components::{Fish, SHARK, SeaTallies, TUNA},
    fast::SeaArrays,
    rules::turns::{Batch, TurnsLeft},
    sea::{self, FishComponents, FishReader},
    settings::SeaSettings,
};
use crate::sim::{
    Accelerator, Age, Damage, Energy, Engine, Gestation, ModelError, Position, Serial, Storage, check_saved,
    decode, encode, positions,
};

pub const STORAGE: Storage = Storage { start, save, load };

#[derive(Serialize, Deserialize)]
struct StoredSea {
    size: [u32; 2],
    next_serial: u64,
    births: [u64; 2],
    meals: u64,
    starvations: u64,
    ticks: u64,
    summed_counts: [u64; 2],
    /// In reading order.
    fish: Vec<StoredFish>,
}

#[derive(Serialize, Deserialize)]
struct StoredFish {
    square: [u32; 2],
    serial: u64,
    is_shark: bool,
    age: u32,
    gestation: u32,
    energy: Option<u32>,
}

/// Makes an empty sea, for the world's engine.
fn start(world: &mut World) -> Result<(), ModelError> {
    let size = world.resource::<SeaSettings>().size;
    world.init_resource::<SeaTallies>();
    match world.resource::<Engine>() {
        Engine::Arrays => world.insert_resource(SeaArrays::new(size)),
        Engine::Entities => {
            world.init_resource::<TurnsLeft>();
            world.insert_resource(Batch::new(size));
            // Registers the components, so that even an empty sea can be read.
            world.query::<FishComponents>();
        }
    }
    Ok(())
}

fn save(world: &World) -> Vec<u8> {
    let (reader, size) = (FishReader::new(world), world.resource::<SeaSettings>().size);
    let mut fish = Vec::with_capacity(sea::counts(world).iter().sum::<u64>() as usize);
    for at in positions(size.into()) {
        fish.extend(reader.at(at).iter().map(|fish| StoredFish {
            square: [at.x as u32, at.y as u32],
            serial: fish.serial.0,
            is_shark: fish.species == SHARK,
            age: fish.age.0,
            gestation: fish.gestation.0,
            energy: fish.energy.map(|energy| energy.0),
        }));
    }
    let SeaTallies { next_serial, births, meals, starvations, ticks, summed_counts } = *world.resource();
    let size = [size.width, size.height];
    encode(&StoredSea { size, next_serial, births, meals, starvations, ticks, summed_counts, fish })
}

fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let StoredSea { size, next_serial, births, meals, starvations, ticks, summed_counts, fish } =
        decode(bytes)?;
    let settings = *world.resource::<SeaSettings>();
    if size != [settings.size.width, settings.size.height] {
        return Err(ModelError::damaged(Damage::WrongSize));
    }
    let tallies = [births, summed_counts, [meals, starvations]].into_iter().flatten().chain([ticks]);
    check_saved(fish.iter().map(|fish| fish.serial).collect(), next_serial, tallies)?;
    // Decades of running don't reach this, and the arrays have room for as many again.
    if next_serial >= 1 << 55 {
        return Err(ModelError::damaged(Damage::TalliesOutOfRange));
    }

    start(world)?;
    world.insert_resource(SeaTallies { next_serial, births, meals, starvations, ticks, summed_counts });
    // Changed rules may leave fish as the built-in ones never do, and get them back as they were.
    let has_built_in_rules = !matches!(world.resource(), Accelerator::None);
    for stored in fish {
        let [x, y] = stored.square;
        let at = Position::new(x.into(), y.into());
        if x >= size[0] || y >= size[1] || has_built_in_rules && !sea::is_water(world, at) {
            return Err(ModelError::damaged(Damage::NoRoom { x, y }));
        }
        let mut fish = Fish {
            serial: Serial(stored.serial),
            species: if stored.is_shark { SHARK } else { TUNA },
            age: Age(stored.age),
            gestation: Gestation(stored.gestation),
            energy: stored.energy.map(Energy),
        };
        if has_built_in_rules {
            if stored.gestation == 0 || stored.energy == Some(0) || stored.energy.is_some() != stored.is_shark
            {
                return Err(ModelError::damaged(Damage::ImpossibleCreature { x, y }));
            }
            // A setting that has just been lowered holds at once.
            fish.gestation.0 = fish.gestation.0.min(settings.gestation(fish.species));
            fish.energy = fish.energy.min(Some(Energy(settings.shark_energy)));
        }
        sea::insert(world, at, fish);
    }
    Ok(())
}
