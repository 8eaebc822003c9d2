//! The stored form of a reef.
//!
//! Saves hold the `Saved…` types field by field, without names, so these types never change.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    chronicle::{Chronicle, SpeciesChronicle},
    components::{
        Ancestry, Animal, ByFood, Fate, ON_PLANKTON, Plankton, ReefTallies, ShadeGene, SpeciesTally,
        SpeedGene,
    },
    engines::{contents, contents_mut, insert_no_animals},
    genes::{SHADES, SPEEDS},
    settings::ReefSettings,
};
use crate::{
    limits::OWN_SPECIES,
    sim::{
        Age, Damage, Energy, ModelError, Position, Serial, SpeciesId, Storage, check_saved, decode, encode,
        former_places,
    },
};

pub const STORAGE: Storage = Storage { start, save, load };

/// The arrays keep 48 bits of a serial, and this leaves room to go on counting.
const MOST_SERIALS: u64 = 1 << 47;

#[derive(Serialize, Deserialize)]
struct SavedReef {
    /// Columns and rows.
    size: [u32; 2],
    next_serial: u64,
    ticks: u64,
    species: Vec<SavedSpecies>,
    /// In the order that the next tick shuffles.
    animals: Vec<SavedAnimal>,
    /// A bit for each square, in reading order from the lowest.
    plankton: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedSpecies {
    name: String,
    born: u64,
    /// Caught, starved, of old age and fished.
    deaths: [u64; 4],
    /// Of each of eight species, and of plankton.
    meals: [u64; 9],
    flows: [u64; 9],
    samples: Vec<[[u16; 21]; 2]>,
}

#[derive(Serialize, Deserialize)]
struct SavedAnimal {
    x: u32,
    y: u32,
    serial: u64,
    species: u8,
    energy: u32,
    age: u32,
    /// Speed and shade.
    genes: [u8; 2],
    generation: u32,
    founder: u32,
    parent: u32,
    parent_genes: [u8; 2],
}

fn start(world: &mut World) -> Result<(), ModelError> {
    let settings = world.resource::<ReefSettings>();
    let (plankton, species) = (Plankton::none(settings.size), settings.species.len());
    world.insert_resource(plankton);
    world.insert_resource(ReefTallies::default());
    world.insert_resource(Chronicle { ticks: 0, by_species: vec![SpeciesChronicle::default(); species] });
    insert_no_animals(world);
    Ok(())
}

fn save(world: &World) -> Vec<u8> {
    let (settings, tallies) = (world.resource::<ReefSettings>(), world.resource::<ReefTallies>());
    let chronicle = world.resource::<Chronicle>();
    let species = (0..settings.species.len()).map(|id| {
        let SpeciesTally { born, deaths, meals } = tallies.by_species[id];
        let SpeciesChronicle { samples, flows } = chronicle.by_species[id].clone();
        SavedSpecies { name: settings.species[id].name.clone(), born, deaths, meals, flows, samples }
    });
    encode(&SavedReef {
        size: [settings.size.width, settings.size.height],
        next_serial: tallies.next_serial(),
        ticks: chronicle.ticks,
        species: species.collect(),
        animals: contents(world).animals().map(save_animal).collect(),
        plankton: world.resource::<Plankton>().words.clone(),
    })
}

/// The settings may have gained, lost or renamed a species since it was saved.
fn load(world: &mut World, bytes: &[u8]) -> Result<(), ModelError> {
    let (saved, settings): (SavedReef, _) = (decode(bytes)?, world.resource::<ReefSettings>().clone());
    check(&saved, &settings)?;
    let old_names: Vec<_> = saved.species.iter().map(|species| &species.name).collect();
    let new_names: Vec<_> = settings.species.iter().map(|species| &species.name).collect();
    let places = former_places(&old_names, &new_names);

    start(world)?;
    world.resource_mut::<Plankton>().words.clone_from(&saved.plankton);
    load_bookkeeping(world, &saved, &places);
    let reef = contents_mut(world);
    for animal @ &SavedAnimal { x, y, species, genes: [speed, shade], .. } in &saved.animals {
        let at = Position::new(x.into(), y.into());
        if x >= settings.size.width || y >= settings.size.height || !reef.is_vacant(at) {
            return Err(ModelError::damaged(Damage::NoRoom { x, y }));
        } else if usize::from(species) >= old_names.len()
            || !SPEEDS.contains(&speed)
            || !SHADES.contains(&shade)
        {
            return Err(ModelError::damaged(Damage::ImpossibleCreature { x, y }));
        }
        if let Some(id) = places.iter().position(|&place| place == Some(species.into())) {
            reef.place(load_animal(animal, SpeciesId(id as u8)));
        }
    }
    Ok(())
}

fn check(saved: &SavedReef, settings: &ReefSettings) -> Result<(), ModelError> {
    let size = settings.size;
    let spare_bits = saved.plankton.last().map_or(0, |last| last.leading_zeros());
    if saved.size != [size.width, size.height]
        || saved.plankton.len() as u64 != size.area().div_ceil(64)
        || u64::from(spare_bits) < size.area().next_multiple_of(64) - size.area()
    {
        return Err(ModelError::damaged(Damage::WrongSize));
    } else if saved.next_serial > MOST_SERIALS || saved.species.len() > OWN_SPECIES {
        return Err(ModelError::damaged(Damage::Misnumbered));
    }
    let tallies = saved
        .species
        .iter()
        .flat_map(|species| [&[species.born][..], &species.deaths, &species.meals, &species.flows].concat());
    let serials = saved.animals.iter().map(|animal| animal.serial).collect();
    check_saved(serials, saved.next_serial, tallies.chain([saved.ticks]))
}

/// `places` has, for each present species, its place among the saved ones.
fn load_bookkeeping(world: &mut World, saved: &SavedReef, places: &[Option<usize>]) {
    let renumbered = |old: ByFood| -> ByFood {
        let former = |food| if food == ON_PLANKTON { Some(food) } else { *places.get(food)? };
        std::array::from_fn(|food| former(food).map_or(0, |former| old[former]))
    };
    let mut tallies = ReefTallies::starting_at(saved.next_serial);
    let mut chronicle = Chronicle { ticks: saved.ticks, by_species: Vec::new() };
    for (place, tally) in places.iter().zip(&mut tallies.by_species) {
        let mut past = SpeciesChronicle::default();
        if let Some(species) = place.map(|place| &saved.species[place]) {
            *tally =
                SpeciesTally { born: species.born, deaths: species.deaths, meals: renumbered(species.meals) };
            past = SpeciesChronicle { samples: species.samples.clone(), flows: renumbered(species.flows) };
        }
        past.samples.resize(chronicle.samples(), Default::default());
        chronicle.by_species.push(past);
    }
    world.insert_resource(tallies);
    world.insert_resource(chronicle);
}

fn save_animal(animal: Animal) -> SavedAnimal {
    let Ancestry { generation, founder, parent, parent_genes } = animal.ancestry;
    SavedAnimal {
        x: animal.position.x as u32,
        y: animal.position.y as u32,
        serial: animal.serial.0,
        species: animal.species.0,
        energy: animal.energy.0,
        age: animal.age.0,
        genes: [animal.speed.0, animal.shade.0],
        generation,
        founder,
        parent,
        parent_genes,
    }
}

fn load_animal(saved: &SavedAnimal, species: SpeciesId) -> Animal {
    let SavedAnimal { generation, founder, parent, parent_genes, genes: [speed, shade], .. } = *saved;
    Animal {
        serial: Serial(saved.serial),
        position: Position::new(saved.x.into(), saved.y.into()),
        species,
        energy: Energy(saved.energy),
        age: Age(saved.age),
        speed: SpeedGene(speed),
        shade: ShadeGene(shade),
        ancestry: Ancestry { generation, founder, parent, parent_genes },
        fate: Fate::Free,
    }
}
