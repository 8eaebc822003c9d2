//! The sea as bytes, free of entity ids.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    fish::{Fish, Species},
    rules::Rules,
    sea::{Ledger, Sea},
};
use crate::{
    grid::{Point, Rect, Size},
    sim::{Gestation, ModelError, Position, Settings, check_saved, decode, encode},
};

/// Saves hold this, so its fields keep their order.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub size: Size,
    pub ledger: Ledger,
    /// With their squares, in reading order.
    pub fish: Vec<([u32; 2], Fish)>,
}

pub fn snapshot(world: &World) -> Vec<u8> {
    let sea = world.resource::<Sea>();
    let fish = sea.occupied().map(|(at, _)| ([at.x as u32, at.y as u32], Fish::of(world, sea.occupant(at))));
    encode(&Saved { size: sea.size(), ledger: sea.ledger, fish: fish.collect() })
}

pub fn restore(world: &mut World, settings: &Settings, snapshot: &[u8]) -> Result<(), ModelError> {
    let Saved { size, ledger, fish } = decode(snapshot)?;
    if size != settings.habitat_size() {
        return Err(ModelError::damaged("its sea is not of the size in its settings"));
    }
    let Ledger { next_serial, births, meals, starvations, ticks, fish_ticks } = ledger;
    let tallies = [births, fish_ticks, [meals, starvations]].into_iter().flatten().chain([ticks]);
    check_saved(fish.iter().map(|(_, fish)| fish.serial.0).collect(), next_serial, tallies)?;

    super::flood(world, settings, ledger);
    let rules = *world.resource::<Rules>();
    for ([x, y], fish) in fish {
        let at = Position::new(x.into(), y.into());
        if !Rect::from(size).contains(Point::from(at)) || world.resource::<Sea>().species_at(at).is_some() {
            return Err(ModelError::damaged(format!("there is no room for a fish at {x}, {y}")));
        }
        let has_energy = fish.energy.map(|energy| !energy.is_spent());
        if fish.gestation.0 == 0 || has_energy != (fish.species == Species::Shark).then_some(true) {
            return Err(ModelError::damaged(format!("no fish can be like the one at {x}, {y}")));
        }
        // A setting that has just been lowered holds at once.
        let gestation = Gestation(fish.gestation.0.min(rules.gestation(fish.species).0));
        let energy = fish.energy.map(|energy| energy.min(rules.shark_energy));
        Fish { gestation, energy, ..fish }.release(world, at);
    }
    Ok(())
}
