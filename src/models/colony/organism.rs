//! What an organism is made of, and how one is put on the board or taken off.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    about::ABOUT,
    land::{Land, Tenant},
    ledger::Ledger,
    rules::Rules,
};
use crate::sim::{Age, Dice, Energy, Position, Serial};

/// In census order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colour {
    White,
    Blue,
    Black,
    Red,
    Green,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::White, Self::Blue, Self::Black, Self::Red, Self::Green];

    /// Its name in lower case, which is also its setting and its census column.
    pub fn key(self) -> &'static str {
        ABOUT.species[self as usize].column
    }

    pub fn name(self) -> &'static str {
        ABOUT.species[self as usize].name
    }

    /// One of the other four.
    pub fn another(self, dice: &mut Dice) -> Self {
        Self::ALL[(self as usize + 1 + dice.below(4)) % Self::ALL.len()]
    }
}

/// The trait that an organism drew at birth.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Birthright {
    None,
    /// It takes no damage from this colour.
    Immunity(Colour),
    /// It breeds with this colour.
    Disguise(Colour),
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Health {
    Well,
    /// It dies in the next Die stage.
    Infected,
    /// It has no energy and is off the board, and its entity is among the [remains](Land::remains).
    Dead,
}

/// All the components of an organism but its [`Position`]. Saves hold this, so its fields keep their order.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Organism {
    /// Its place in the birth order.
    pub serial: Serial,
    pub colour: Colour,
    pub energy: Energy,
    pub age: Age,
    pub birthright: Birthright,
    pub health: Health,
}

impl Organism {
    /// Rules 3, 13 and 16: a founder or child joins the end of the birth order, with traits of its own.
    pub fn newborn(colour: Colour, rules: &Rules, ledger: &mut Ledger, dice: &mut Dice) -> Self {
        Self {
            serial: ledger.register_birth(colour),
            colour,
            energy: rules.starting_energy(colour),
            age: Age(0),
            birthright: rules.birthright(colour, dice),
            health: Health::Well,
        }
    }

    /// Reads the components of an organism's entity.
    pub fn of(world: &World, entity: Entity) -> Self {
        let entity = world.entity(entity);
        let (&serial, &colour, &energy, &age, &birthright, &health) =
            entity.components::<(&Serial, &Colour, &Energy, &Age, &Birthright, &Health)>();
        Self { serial, colour, energy, age, birthright, health }
    }

    /// Puts this organism on a square that has room, between ticks.
    pub fn settle(self, world: &mut World, at: Position) {
        let entity = world.spawn((at, self)).id();
        world.resource_mut::<Land>().admit(Tenant { entity, serial: self.serial }, self.colour, at);
    }
}

/// Puts a new organism on a square, if it has room.
pub fn add(world: &mut World, colour: Colour, at: Position) {
    if world.resource::<Land>().has_room(at) {
        let rules = *world.resource::<Rules>();
        let (mut ledger, mut dice) = (*world.resource::<Ledger>(), world.resource_mut::<Dice>());
        Organism::newborn(colour, &rules, &mut ledger, &mut dice).settle(world, at);
        *world.resource_mut() = ledger;
    }
}

/// Takes the organisms of a colour, or of any, off a square.
pub fn remove(world: &mut World, colour: Option<Colour>, at: Position) {
    for (entity, found) in world.resource::<Land>().tenants(at) {
        if colour.is_none_or(|colour| colour == found) {
            world.resource_mut::<Land>().remove(entity, found, at);
            world.despawn(entity);
        }
    }
}
