//! How the colony looks: its species, frames, the inspector's cards and the closing report.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::{
        COLOUR_KEYS, COLOURS, ColonyTallies, ColourTally, FOOD, Health, InbornTrait, Organism, WHITE,
    },
    engines::contents,
    events::ColonyDeath,
    rules::traits,
    settings::ColonySettings,
};
use crate::{
    grid::Point,
    sim::{
        Card, Count, Creature, Frame, Habit, Happening, Histogram, Inspection, Mark, Message, Position,
        Record, Report, Seat, Settled, Shades, Species, SpeciesId, Table, Texel, grouped, level,
    },
};

/// The pile of food whose sprite is full-sized.
const FULL_PILE: u32 = 8;
/// The most bins in the histogram of ages.
const AGE_BINS: u32 = 12;

pub const INSPECTION: Inspection = Inspection {
    census: |world| contents(world).counts().map(Count::from).into(),
    find: |world, serial| contents(world).find(serial).map(Point::from),
    settled,
    draw,
    inspect,
    report,
    ..Inspection::DEFAULT
};

/// In the order of their ids. Each has a body and an accent, for the dark theme and then the light.
pub fn species() -> impl Iterator<Item = Species> {
    let [white, blue, black, red, green] = COLOUR_KEYS;
    let shades = |[dark, light]: [u32; 2]| Shades { dark, light };
    let table = [
        (white, Habit::Round, [0xF7F3E8, 0xFFFFFF], [0x6B6558, 0x4A4538]),
        (blue, Habit::Round, [0x4C8DFF, 0x2462E0], [0x0F2F66, 0x0B2557]),
        (black, Habit::Round, [0x100E1A, 0x14121E], [0xE2DCF5, 0xA59EC0]),
        (red, Habit::Round, [0xEE4430, 0xCC2418], [0x4A0A05, 0x4A0A05]),
        (green, Habit::Round, [0x3FDB9C, 0x50DC00], [0x0A4A30, 0x08452C]),
        ("food", Habit::Ground, [0xB5B83C, 0x7F9A1E], [0x39400F, 0x3C470B]),
    ];
    (table.into_iter()).map(move |(key, habit, body, accent)| {
        Species::with_sprite(key, key, habit, shades(body), shades(accent))
    })
}

/// A title or a line of a card or of the report.
#[derive(Serialize)]
#[serde(tag = "ColonyFact")]
enum ColonyFact {
    Organism { colour: &'static str },
    Energy { energy: u32 },
    Age { age: u32, lifespan: u32 },
    Immunity { colour: &'static str },
    Disguise { colour: &'static str },
    Infected,
    Units { units: u32 },
    Organisms { organisms: u64 },
    Food { units: u64 },
}

/// A row of the report's table.
#[derive(Serialize)]
#[serde(tag = "ColonyRow")]
enum ColonyRow {
    Alive,
    Born,
    Wins,
    Losses,
    Draws,
    DiedFighting,
    DiedOld,
    DiedInfected,
    Revived,
}

fn key(colour: SpeciesId) -> &'static str {
    COLOUR_KEYS[usize::from(colour.0)]
}

fn settled(world: &mut World) -> Option<Settled> {
    if contents(world).counts()[..COLOURS.len()] == [0; 5] {
        return Some(Settled::Dead);
    }
    let tallies = world.resource::<ColonyTallies>();
    let gone = COLOURS.into_iter().filter(|&colour| tallies[colour].died_out);
    let species: Vec<String> = gone.map(|colour| key(colour).to_owned()).collect();
    (!species.is_empty()).then_some(Settled::Gone { species })
}

fn draw(world: &World, frame: &mut Frame) {
    let (board, settings) = (contents(world), world.resource::<ColonySettings>());
    let sprite = |organism: Organism, seat| Creature {
        serial: organism.serial,
        at: organism.position.into(),
        species: organism.colour.0,
        // Energy has no ceiling, so a newborn is put half-way up the scale.
        vigour: level(organism.energy.0, 2 * settings.energy),
        maturity: level(organism.age.0, traits::lifespan(organism.colour, settings)),
        seat,
        genes: None,
    };
    let mut infected = Vec::new();
    frame.sample(|at, sprites| {
        let organisms = board.organisms_at(at);
        if organisms.iter().flatten().any(|organism| organism.health == Health::Infected) {
            infected.push(at);
        }
        match (organisms, sprites) {
            ([Some(elder), _], None) => return sprite(elder, Seat::Alone).into(),
            ([Some(elder), Some(younger)], Some(sprites)) => {
                sprites.extend([sprite(elder, Seat::First), sprite(younger, Seat::Second)]);
            }
            ([Some(only), None], Some(sprites)) => sprites.push(sprite(only, Seat::Alone)),
            ([None, _], _) => {}
        }
        food_texel(board.food_at(at))
    });
    // The infected are marked for as long as they live. The journal marks those who have just died of it.
    frame.marks.retain(|mark| {
        let is_living = || infected.binary_search_by_key(&(mark.at.y, mark.at.x), |at| (at.y, at.x)).is_ok();
        mark.happening != Happening::Infected || !is_living()
    });
    frame.marks.extend(infected.into_iter().map(|at| Mark { happening: Happening::Infected, at }));
}

/// Food piles up without limit, so its shade deepens with each doubling, up to 256 units.
fn food_texel(units: u32) -> Texel {
    units.checked_ilog2().map_or_else(Texel::default, |doublings| Texel {
        species: FOOD.0,
        strength: 40 + 8 * doublings.min(8) as u8,
        maturity: level(units, FULL_PILE),
        shade: None,
    })
}

fn inspect(world: &World, at: Point) -> Vec<Card> {
    let Some(at) = Position::of(at) else { return Vec::new() };
    let (board, settings) = (contents(world), world.resource::<ColonySettings>());
    let organisms = board.organisms_at(at).into_iter().flatten().map(|organism| card(organism, settings));
    let units = board.food_at(at);
    let food = (units > 0).then(|| Card {
        species: Some(FOOD.0),
        facts: vec![Message::of(ColonyFact::Units { units })],
        ..Card::default()
    });
    organisms.chain(food).collect()
}

fn card(organism: Organism, settings: &ColonySettings) -> Card {
    let Organism { serial, colour, energy, age, inborn, health, .. } = organism;
    let facts = [
        Some(ColonyFact::Energy { energy: energy.0 }),
        Some(ColonyFact::Age { age: age.0, lifespan: traits::lifespan(colour, settings) }),
        match inborn {
            InbornTrait::None => None,
            InbornTrait::Immunity(other) => Some(ColonyFact::Immunity { colour: key(other) }),
            InbornTrait::Disguise(other) => Some(ColonyFact::Disguise { colour: key(other) }),
        },
        (health == Health::Infected).then_some(ColonyFact::Infected),
    ];
    Card {
        title: Message::of(ColonyFact::Organism { colour: key(colour) }),
        species: Some(colour.0),
        serial: Some(serial),
        facts: facts.into_iter().flatten().map(Message::of).collect(),
    }
}

fn report(world: &World, _: &Record) -> Report {
    let [alive @ .., units] = contents(world).counts();
    let organisms = alive.iter().sum();
    let tallied = |count: fn(ColourTally) -> u64| world.resource::<ColonyTallies>().by_colour.map(count);
    let rows = [
        (ColonyRow::Alive, alive),
        (ColonyRow::Born, tallied(|tally| tally.born)),
        (ColonyRow::Wins, tallied(|tally| tally.wins)),
        (ColonyRow::Losses, tallied(|tally| tally.losses)),
        (ColonyRow::Draws, tallied(|tally| tally.draws)),
        (ColonyRow::DiedFighting, tallied(|tally| tally.deaths[ColonyDeath::Fight as usize])),
        (ColonyRow::DiedOld, tallied(|tally| tally.deaths[ColonyDeath::OldAge as usize])),
        (ColonyRow::DiedInfected, tallied(|tally| tally.deaths[ColonyDeath::Epidemic as usize])),
        (ColonyRow::Revived, tallied(|tally| tally.revivals)),
    ];
    let rows = rows.map(|(label, counts)| (Message::of(label), counts.map(grouped).into())).into();
    Report {
        facts: [ColonyFact::Organisms { organisms }, ColonyFact::Food { units }].map(Message::of).into(),
        table: Table { rows, ..Table::default() },
        ages: (organisms > 0).then(|| ages(world)),
    }
}

/// The bins span the longest lifespan, which is white's, so they change only if somebody outlives it.
fn ages(world: &World) -> Histogram {
    let last_age = traits::lifespan(WHITE, world.resource()) - 1;
    let oldest = contents(world).organisms().map(|organism| organism.age.0).fold(last_age, u32::max);
    let bin_width = oldest / AGE_BINS + 1;
    let mut bins = vec![vec![0; COLOURS.len()]; (oldest / bin_width) as usize + 1];
    for Organism { age, colour, .. } in contents(world).organisms() {
        bins[(age.0 / bin_width) as usize][usize::from(colour.0)] += 1;
    }
    Histogram { bin_width, bins }
}
