//! The data of a colony: what an organism is made of, the food, and the tallies.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use bevy_ecs::prelude::*;

use crate::sim::{Age, Energy, Position, Serial, SpeciesId};

pub const WHITE: SpeciesId = SpeciesId(0);
pub const BLUE: SpeciesId = SpeciesId(1);
pub const BLACK: SpeciesId = SpeciesId(2);
pub const RED: SpeciesId = SpeciesId(3);
pub const GREEN: SpeciesId = SpeciesId(4);
/// Food is counted, drawn and painted like a species, but it is not an entity.
pub const FOOD: SpeciesId = SpeciesId(5);

pub const COLOURS: [SpeciesId; 5] = [WHITE, BLUE, BLACK, RED, GREEN];
/// Each colour's name as a setting and as a column of the census.
pub const COLOUR_KEYS: [&str; 5] = ["white", "blue", "black", "red", "green"];

/// The components that every organism has.
#[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Organism {
    /// Its place in the birth order.
    pub serial: Serial,
    pub position: Position,
    pub colour: SpeciesId,
    pub energy: Energy,
    pub age: Age,
    pub inborn: InbornTrait,
    pub health: Health,
}

/// The trait that an organism drew at birth.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum InbornTrait {
    None,
    /// It takes no damage from this colour.
    Immunity(SpeciesId),
    /// It breeds with this colour.
    Disguise(SpeciesId),
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Well,
    /// It dies in the next Die stage.
    Infected,
}

/// Marks a child until the end of the tick in which it was born.
#[derive(Component)]
pub struct Newborn;

/// The food on the board. Each row maps the columns that have any to their units.
#[derive(Resource)]
pub struct Food {
    pub rows: Vec<BTreeMap<i64, u32>>,
}

impl Food {
    pub fn units(&self, at: Position) -> u32 {
        self.rows[at.y as usize].get(&at.x).copied().unwrap_or(0)
    }

    pub fn lies_on(&self, at: Position) -> bool {
        self.units(at) > 0
    }

    pub fn set(&mut self, at: Position, units: u32) {
        let row = &mut self.rows[at.y as usize];
        match units {
            0 => row.remove(&at.x),
            _ => row.insert(at.x, units),
        };
    }

    /// Adds units, up to `u32::MAX` on a square.
    pub fn add(&mut self, at: Position, units: u32) {
        self.set(at, self.units(at).saturating_add(units));
    }
}

/// What has happened so far. Both engines count here.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct ColonyTallies {
    /// The serial of the next organism to be born.
    pub next_serial: u64,
    pub by_colour: [ColourTally; 5],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ColourTally {
    /// Founders included.
    pub born: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// In the order of `ColonyDeath`, those that were revived included.
    pub deaths: [u64; 3],
    pub revivals: u64,
    /// Whether its last organism died. Rubbing a colour out doesn't count.
    pub died_out: bool,
}

impl Index<SpeciesId> for ColonyTallies {
    type Output = ColourTally;

    fn index(&self, colour: SpeciesId) -> &ColourTally {
        &self.by_colour[usize::from(colour.0)]
    }
}

impl IndexMut<SpeciesId> for ColonyTallies {
    fn index_mut(&mut self, colour: SpeciesId) -> &mut ColourTally {
        &mut self.by_colour[usize::from(colour.0)]
    }
}
