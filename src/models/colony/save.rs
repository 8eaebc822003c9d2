//! The colony as bytes, free of entity ids.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    food::Food,
    land::Land,
    ledger::{Ledger, Tally},
    organism::{Birthright, Colour, Health, Organism},
    rules::Rules,
};
use crate::{
    grid::Size,
    sim::{ModelError, Position, Settings, check_saved, decode, encode, positions},
};

/// Saves hold this, so its fields keep their order.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub size: Size,
    pub ledger: Ledger,
    /// With their squares, in birth order.
    pub organisms: Vec<([u32; 2], Organism)>,
    /// For each square, in reading order.
    pub food: Vec<u32>,
}

pub fn snapshot(world: &World) -> Vec<u8> {
    let (land, food) = (world.resource::<Land>(), world.resource::<Food>());
    let squares = || positions(land.size().into());
    let mut organisms = Vec::with_capacity(land.population() as usize);
    for at in squares() {
        let square = [at.x as u32, at.y as u32];
        organisms.extend(land.tenants(at).map(|(entity, _)| (square, Organism::of(world, entity))));
    }
    organisms.sort_unstable_by_key(|(_, organism)| organism.serial);
    let food = squares().map(|at| food.units(at)).collect();
    encode(&Saved { size: land.size(), ledger: *world.resource(), organisms, food })
}

pub fn restore(world: &mut World, settings: &Settings, snapshot: &[u8]) -> Result<(), ModelError> {
    let Saved { size, ledger, organisms, food } = decode(snapshot)?;
    if size != settings.habitat_size() || food.len() as u64 != size.area() {
        return Err(ModelError::damaged("its board is not of the size in its settings"));
    }
    let serials = organisms.iter().map(|(_, organism)| organism.serial.0).collect();
    check_saved(serials, ledger.next_serial, ledger.tallies.iter().flat_map(Tally::counts))?;

    super::clear_land(world, settings, ledger);
    let mut ground = world.resource_mut::<Food>();
    positions(size.into()).zip(food).for_each(|(at, units)| ground.put(at, units));
    let combat = world.resource::<Rules>().combat;
    for ([x, y], organism) in organisms {
        let (at, land) = (Position::new(x.into(), y.into()), world.resource::<Land>());
        if !land.contains(at) || !land.has_room(at) {
            return Err(ModelError::damaged(format!("there is no room for an organism at {x}, {y}")));
        }
        if !is_possible(&organism) {
            return Err(ModelError::damaged(format!("no organism can be like the one at {x}, {y}")));
        }
        // Immunities and disguises end when the combat traits are turned off.
        let birthright = if combat { organism.birthright } else { Birthright::None };
        Organism { birthright, ..organism }.settle(world, at);
    }
    Ok(())
}

/// Whether an organism could be alive at the end of a tick.
fn is_possible(&Organism { colour, energy, birthright, health, .. }: &Organism) -> bool {
    !energy.is_spent()
        && health != Health::Dead
        && match birthright {
            Birthright::None => true,
            Birthright::Immunity(other) => colour == Colour::White && other != colour,
            Birthright::Disguise(other) => colour == Colour::Blue && other != colour,
        }
}
