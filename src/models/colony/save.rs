//! The stored form of a colony.
//!
//! Released saves hold the `Saved…` types field by field, without names, so these types never change.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    components::{BLUE, COLOURS, ColonyTallies, ColourTally, Health, InbornTrait, Organism, WHITE},
    engines::{contents, contents_mut, insert_bare_board},
    settings::ColonySettings,
};
use crate::sim::{
    Age, Area, Damage, Energy, ModelError, Position, Serial, SpeciesId, Storage, check_saved, decode, encode,
};

pub const STORAGE: Storage = Storage { start, save, load };

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedColony {
    /// Columns and rows.
    pub size: [u32; 2],
    pub next_serial: u64,
    /// For white, blue, black, red and green, which is also how a colour is numbered.
    pub tallies: [SavedColourTally; 5],
    /// In birth order.
    pub organisms: Vec<SavedOrganism>,
    /// For each square, in reading order.
    pub food: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SavedColourTally {
    /// Births, wins, losses, draws; deaths in fights, of old age and in epidemics; revivals.
    pub counts: [u64; 8],
    pub died_out: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SavedOrganism {
    pub x: u32,
    pub y: u32,
    pub serial: u64,
    pub colour: u8,
    pub energy: u32,
    pub age: u32,
    pub inborn: SavedTrait,
    pub is_infected: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum SavedTrait {
    None,
    Immunity(u8),
    Disguise(u8),
}

fn start(world: &mut World) -> Result<(), ModelError> {
    insert_bare_board(world);
    Ok(())
}

fn save(world: &World) -> Vec<u8> {
    let (size, tallies) = (world.resource::<ColonySettings>().size, world.resource::<ColonyTallies>());
    let board = contents(world);
    let mut organisms: Vec<_> = board.organisms().map(save_organism).collect();
    organisms.sort_unstable_by_key(|organism| organism.serial);
    encode(&SavedColony {
        size: [size.width, size.height],
        next_serial: tallies.next_serial,
        tallies: tallies.by_colour.map(save_tally),
        organisms,
        food: Area::from(size).squares().map(|at| board.food_at(at)).collect(),
    })
}

fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let ColonySettings { size, traits, .. } = *world.resource();
    let SavedColony { size: saved_size, next_serial, tallies, mut organisms, food } = decode(bytes)?;
    if saved_size != [size.width, size.height] || food.len() as u64 != size.area() {
        return Err(ModelError::damaged(Damage::WrongSize));
    }
    organisms.sort_unstable_by_key(|organism| organism.serial);
    let serials = organisms.iter().map(|organism| organism.serial).collect();
    check_saved(serials, next_serial, tallies.iter().flat_map(|tally| tally.counts))?;

    insert_bare_board(world);
    world.insert_resource(ColonyTallies { next_serial, by_colour: tallies.map(load_tally) });
    let board = contents_mut(world);
    Area::from(size).squares().zip(food).for_each(|(at, units)| board.set_food(at, units));
    for saved @ SavedOrganism { x, y, .. } in organisms {
        let organism = load_organism(saved);
        if x >= size.width || y >= size.height || board.count_at(organism.position) == 2 {
            return Err(ModelError::damaged(Damage::NoRoom { x, y }));
        } else if !is_possible(organism) {
            return Err(ModelError::damaged(Damage::ImpossibleCreature { x, y }));
        }
        // Immunities and disguises end when the combat traits are turned off.
        board.place(if traits.combat {
            organism
        } else {
            Organism { inborn: InbornTrait::None, ..organism }
        });
    }
    Ok(())
}

/// Whether an organism could be alive at the end of a tick.
fn is_possible(Organism { colour, energy, inborn, .. }: Organism) -> bool {
    let is_another = |other| other != colour && COLOURS.contains(&other);
    let could_be_drawn = match inborn {
        InbornTrait::None => true,
        InbornTrait::Immunity(other) => colour == WHITE && is_another(other),
        InbornTrait::Disguise(other) => colour == BLUE && is_another(other),
    };
    COLOURS.contains(&colour) && !energy.is_spent() && could_be_drawn
}

fn save_tally(tally: ColourTally) -> SavedColourTally {
    let ColourTally { born, wins, losses, draws, deaths: [fighting, old, infected], revivals, died_out } =
        tally;
    SavedColourTally { counts: [born, wins, losses, draws, fighting, old, infected, revivals], died_out }
}

fn load_tally(SavedColourTally { counts, died_out }: SavedColourTally) -> ColourTally {
    let [born, wins, losses, draws, fighting, old, infected, revivals] = counts;
    ColourTally { born, wins, losses, draws, deaths: [fighting, old, infected], revivals, died_out }
}

fn save_organism(organism: Organism) -> SavedOrganism {
    SavedOrganism {
        x: organism.position.x as u32,
        y: organism.position.y as u32,
        serial: organism.serial.0,
        colour: organism.colour.0,
        energy: organism.energy.0,
        age: organism.age.0,
        inborn: match organism.inborn {
            InbornTrait::None => SavedTrait::None,
            InbornTrait::Immunity(other) => SavedTrait::Immunity(other.0),
            InbornTrait::Disguise(other) => SavedTrait::Disguise(other.0),
        },
        is_infected: organism.health == Health::Infected,
    }
}

fn load_organism(saved: SavedOrganism) -> Organism {
    Organism {
        serial: Serial(saved.serial),
        position: Position::new(saved.x.into(), saved.y.into()),
        colour: SpeciesId(saved.colour),
        energy: Energy(saved.energy),
        age: Age(saved.age),
        inborn: match saved.inborn {
            SavedTrait::None => InbornTrait::None,
            SavedTrait::Immunity(other) => InbornTrait::Immunity(SpeciesId(other)),
            SavedTrait::Disguise(other) => InbornTrait::Disguise(SpeciesId(other)),
        },
        health: if saved.is_infected { Health::Infected } else { Health::Well },
    }
}
