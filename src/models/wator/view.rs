//! Looking at a sea: its colours, its census, frames and the inspector.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::{Fish, SHARK},
    report::report,
    sea::{self, FishReader},
    settings::SeaSettings,
};
use crate::{
    grid::Point,
    sim::{
        Card, Count, Creature, Frame, Habit, Inspection, Message, Position, Seat, Settled, Shades, Species,
        Texel, level,
    },
};

pub fn tuna() -> Species {
    let (body, accent) =
        (Shades { dark: 0xFFC145, light: 0xFFB21C }, Shades { dark: 0xFFF3D0, light: 0x7A4700 });
    Species::with_sprite("tuna", "tuna", Habit::Swimmer, body, accent)
}

pub fn sharks() -> Species {
    let (body, accent) =
        (Shades { dark: 0xB4CDEB, light: 0x1B2F57 }, Shades { dark: 0xFFFFFF, light: 0xDCE9F7 });
    Species::with_sprite("sharks", "shark", Habit::Swimmer, body, accent)
}

pub const INSPECTION: Inspection = Inspection {
    census: |world| sea::counts(world).map(Count::from).into(),
    find: sea::find,
    settled,
    draw,
    inspect,
    report,
    ..Inspection::DEFAULT
};

/// The title of a fish's card, or one of its lines.
#[derive(Serialize)]
#[serde(tag = "FishFact")]
enum FishFact {
    Tuna,
    Shark,
    Energy { energy: u32, full: u32 },
    Age { turns: u32 },
    Gestation { turns: u32 },
}

fn settled(world: &mut World) -> Option<Settled> {
    let gone = |species: &str| Settled::Gone { species: vec![species.to_owned()] };
    match sea::counts(world) {
        [0, 0] => Some(Settled::Dead),
        [0, _] => Some(gone("tuna")),
        [_, 0] => Some(gone("sharks")),
        _ => None,
    }
}

fn draw(world: &World, frame: &mut Frame) {
    let (reader, settings) = (FishReader::new(world), world.resource::<SeaSettings>());
    frame.sample(|at, sprites| {
        let creature = |fish: Fish, seat| Creature {
            serial: fish.serial,
            at: at.into(),
            species: fish.species.0,
            vigour: fish.energy.map_or(u8::MAX, |energy| level(energy.0, settings.shark_energy)),
            // A fish is full-grown when it can first have young.
            maturity: level(fish.age.0, settings.gestation(fish.species)),
            seat,
            genes: None,
        };
        match (&reader.at(at)[..], sprites) {
            ([], _) => {}
            (&[.., fish], None) => return creature(fish, Seat::Alone).into(),
            (&[fish], Some(sprites)) => sprites.push(creature(fish, Seat::Alone)),
            (&[prey, .., shark], Some(sprites)) => {
                sprites.extend([creature(prey, Seat::First), creature(shark, Seat::Second)]);
            }
        }
        Texel::default()
    });
}

fn inspect(world: &World, at: Point) -> Vec<Card> {
    let full = world.resource::<SeaSettings>().shark_energy;
    let card = |fish: Fish| {
        let energy = fish.energy.map(|energy| FishFact::Energy { energy: energy.0, full });
        let turns = [FishFact::Age { turns: fish.age.0 }, FishFact::Gestation { turns: fish.gestation.0 }];
        Card {
            title: Message::of(if fish.species == SHARK { FishFact::Shark } else { FishFact::Tuna }),
            species: Some(fish.species.0),
            serial: Some(fish.serial),
            facts: energy.into_iter().chain(turns).map(Message::of).collect(),
        }
    };
    Position::of(at).into_iter().flat_map(|at| FishReader::new(world).at(at)).rev().map(card).collect()
}
