//! How the reef looks: its census, frames, the inspector's cards and the closing report.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::{Animal, Plankton, ReefTallies, SpeciesTally},
    engines::contents,
    events::ReefDeath,
    genes::GeneCounts,
    rules::water::water,
    settings::{PLANKTON_KEY, ReefSettings},
};
use crate::{
    grid::Point,
    sim::{
        Card, Census, Count, Creature, Frame, Genes, Habit, Inspection, Message, Position, Record, Report,
        Seat, Serial, Settled, Shades, Species, Table, Texel, grouped, hundredths, level,
    },
};

/// The age at which an animal is drawn full-grown.
const GROWN: u32 = 10;

pub const INSPECTION: Inspection =
    Inspection { census, settled, draw, inspect, find, report, ..Inspection::DEFAULT };

pub fn plankton() -> Species {
    let (body, accent) =
        (Shades { dark: 0x5FD38D, light: 0x1E9455 }, Shades { dark: 0xD6FFE4, light: 0xD6FFE4 });
    Species::with_sprite(PLANKTON_KEY, "plankton", Habit::Ground, body, accent)
}

/// A line of a card or of the report.
#[derive(Serialize)]
#[serde(tag = "ReefFact")]
enum ReefFact {
    Speed { speed: u8 },
    Shade { shade: u8, water: u8 },
    Energy { energy: u32, breeds_at: u32 },
    Age { age: u32 },
    Generation { generation: u32 },
    ParentGenes { speed: u8, shade: u8 },
    Plankton { squares: u64 },
}

/// A row of the report's table.
#[derive(Serialize)]
#[serde(tag = "ReefRow")]
enum ReefRow {
    Alive,
    Born,
    Caught,
    Starved,
    DiedOld,
    Fished,
    MeanSpeed,
    MeanShade,
}

/// The mean of each gene, in hundredths.
fn means(counts: &GeneCounts) -> [u64; 2] {
    let members = counts.members();
    counts.sums().map(|sum| hundredths(sum, members))
}

fn census(world: &World) -> Census {
    let (species, plankton) = (contents(world).gene_counts(), world.resource::<Plankton>().count());
    let counts = species.iter().map(GeneCounts::members).chain([plankton]);
    counts.chain(species.iter().flat_map(means)).map(Count::from).collect()
}

fn settled(world: &mut World) -> Option<Settled> {
    let (counts, tallies) = (contents(world).gene_counts(), world.resource::<ReefTallies>());
    if counts.iter().all(|counts| counts.members() == 0) {
        return Some(Settled::Dead);
    }
    let gone = (0..counts.len()).filter(|&id| tallies.by_species[id].born > 0 && counts[id].members() == 0);
    let species: Vec<_> = gone.map(|id| world.resource::<ReefSettings>().species[id].name.clone()).collect();
    (!species.is_empty()).then_some(Settled::Gone { species })
}

fn draw(world: &World, frame: &mut Frame) {
    let (reef, settings, plankton) =
        (contents(world), world.resource::<ReefSettings>(), world.resource::<Plankton>());
    let sprite = |animal: Animal| Creature {
        serial: animal.serial,
        at: animal.position.into(),
        species: animal.species.0,
        vigour: level(animal.energy.0, settings[animal.species].breeds_at),
        maturity: level(animal.age.0, GROWN),
        seat: Seat::Alone,
        genes: Some(Genes { speed: animal.speed.0, shade: animal.shade.0 }),
    };
    frame.water = Some(water(settings));
    frame.sample(|at, sprites| {
        match (reef.animal_at(at), sprites) {
            (Some(animal), None) => return sprite(animal).into(),
            (Some(animal), Some(sprites)) => sprites.push(sprite(animal)),
            (None, _) => {}
        }
        let strength = if plankton.lies_on(at) { 60 } else { 0 };
        Texel { species: settings.plankton().0, strength, ..Texel::default() }
    });
}

fn inspect(world: &World, at: Point) -> Vec<Card> {
    let (Some(at), settings) = (Position::of(at), world.resource::<ReefSettings>()) else {
        return Vec::new();
    };
    let animal = contents(world).animal_at(at).map(|animal| card(animal, settings));
    let plankton = Card { species: Some(settings.plankton().0), ..Card::default() };
    animal.into_iter().chain(world.resource::<Plankton>().lies_on(at).then_some(plankton)).collect()
}

fn card(animal: Animal, settings: &ReefSettings) -> Card {
    let (generation, [speed, shade]) = (animal.ancestry.generation, animal.ancestry.parent_genes);
    let facts = [
        ReefFact::Speed { speed: animal.speed.0 },
        ReefFact::Shade { shade: animal.shade.0, water: water(settings).shade_at(animal.position.x) },
        ReefFact::Energy { energy: animal.energy.0, breeds_at: settings[animal.species].breeds_at },
        ReefFact::Age { age: animal.age.0 },
        ReefFact::Generation { generation },
    ];
    let parent = (generation > 0).then_some(ReefFact::ParentGenes { speed, shade });
    let facts = facts.into_iter().chain(parent).map(Message::of).collect();
    Card { species: Some(animal.species.0), serial: Some(animal.serial), facts, ..Card::default() }
}

fn find(world: &World, serial: Serial) -> Option<Point> {
    contents(world).animals().find(|animal| animal.serial == serial).map(|animal| animal.position.into())
}

fn report(world: &World, _: &Record) -> Report {
    let (species, tallies) = (contents(world).gene_counts(), world.resource::<ReefTallies>());
    let tallied = |count: &dyn Fn(&SpeciesTally) -> u64| {
        tallies.by_species[..species.len()].iter().map(|tally| grouped(count(tally))).collect()
    };
    let died = |cause: ReefDeath| tallied(&|tally| tally.deaths[cause as usize]);
    let mean = |gene: usize| {
        let written = |counts: &GeneCounts| match counts.members() {
            0 => "-".to_owned(),
            _ => format!("{:.2}", means(counts)[gene] as f64 / 100.0),
        };
        species.iter().map(written).collect()
    };
    let rows: [(_, Vec<String>); _] = [
        (ReefRow::Alive, species.iter().map(|counts| grouped(counts.members())).collect()),
        (ReefRow::Born, tallied(&|tally| tally.born)),
        (ReefRow::Caught, died(ReefDeath::Caught)),
        (ReefRow::Starved, died(ReefDeath::Starved)),
        (ReefRow::DiedOld, died(ReefDeath::OldAge)),
        (ReefRow::Fished, died(ReefDeath::Fished)),
        (ReefRow::MeanSpeed, mean(0)),
        (ReefRow::MeanShade, mean(1)),
    ];
    Report {
        facts: vec![Message::of(ReefFact::Plankton { squares: world.resource::<Plankton>().count() })],
        table: Table { rows: rows.map(|(label, row)| (Message::of(label), row)).into(), ..Table::default() },
        ages: None,
    }
}
