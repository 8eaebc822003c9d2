//! Counting, drawing and inspecting creatures.

use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{
    grid::Point,
    sim::{
        Age, Card, Census, Count, Creature, Energy, Frame, Gestation, Inspection, Message, Occupants,
        Position, Record, Report, Seat, Serial, SpeciesId, Table, Texel, grouped,
    },
};

impl Inspection {
    /// An empty board is not taken to have settled, since the rules may fill it again.
    pub const DEFAULT: Self =
        Self { census, settled: |_| None, board: None, extent: None, draw, inspect, find, report };
}

#[derive(Serialize)]
#[serde(tag = "CreatureFact")]
enum CreatureFact {
    Energy { energy: u32 },
    Age { age: u32 },
    Gestation { gestation: u32 },
}

#[derive(Serialize)]
#[serde(tag = "CensusRow")]
enum CensusRow {
    Now,
    Least,
    Most,
}

fn census(world: &World) -> Census {
    let mut counts = [0u64; 256];
    if let Some(mut creatures) = world.try_query::<&SpeciesId>() {
        creatures.iter(world).for_each(|species| counts[usize::from(species.0)] += 1);
    }
    let used = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    counts[..used].iter().copied().map(Count::from).collect()
}

/// The creatures on a square, eldest first.
fn creatures_at(world: &World, at: Position) -> Vec<(Serial, SpeciesId, Entity)> {
    let identify = |&entity: &Entity| Some((*world.get(entity)?, *world.get(entity)?, entity));
    let mut creatures: Vec<_> = world.resource::<Occupants>().at(at).iter().filter_map(identify).collect();
    creatures.sort_unstable();
    creatures
}

fn draw(world: &World, frame: &mut Frame) {
    frame.sample(|at, sprites| {
        let creatures = creatures_at(world, at);
        let seats: &[Seat] = if creatures.len() == 1 { &[Seat::Alone] } else { &[Seat::First, Seat::Second] };
        let mut shown =
            creatures.into_iter().zip(seats).map(|((serial, SpeciesId(species), _), &seat)| Creature {
                serial,
                at: at.into(),
                species,
                vigour: u8::MAX,
                maturity: u8::MAX / 2,
                seat,
                genes: None,
            });
        let Some(sprites) = sprites else { return shown.next().map(Texel::from).unwrap_or_default() };
        sprites.extend(shown);
        Texel::default()
    });
}

fn inspect(world: &World, at: Point) -> Vec<Card> {
    let card = |(serial, SpeciesId(species), entity)| {
        let facts = [
            world.get(entity).map(|&Energy(energy)| CreatureFact::Energy { energy }),
            world.get(entity).map(|&Age(age)| CreatureFact::Age { age }),
            world.get(entity).map(|&Gestation(gestation)| CreatureFact::Gestation { gestation }),
        ];
        let facts = facts.into_iter().flatten().map(Message::of).collect();
        Card { species: Some(species), serial: Some(serial), facts, ..Card::default() }
    };
    Position::of(at).into_iter().flat_map(|at| creatures_at(world, at)).map(card).collect()
}

fn find(world: &World, wanted: Serial) -> Option<Point> {
    let mut creatures = world.try_query::<(&Serial, &Position)>()?;
    creatures.iter(world).find(|&(&serial, _)| serial == wanted).map(|(_, &at)| at.into())
}

fn report(_: &World, record: &Record) -> Report {
    let Some(last) = record.len().checked_sub(1) else { return Report::default() };
    let row = |label: CensusRow, row_of: &dyn Fn(usize) -> usize| {
        let figures =
            (0..record.census(last).len()).map(|series| grouped(&record.census(row_of(series))[series]));
        (Message::of(label), figures.collect())
    };
    let rows = vec![
        row(CensusRow::Now, &|_| last),
        row(CensusRow::Least, &|series| record.extremes(series, 0..last + 1)[0]),
        row(CensusRow::Most, &|series| record.extremes(series, 0..last + 1)[1]),
    ];
    Report { table: Table { rows, ..Table::default() }, ..Report::default() }
}
