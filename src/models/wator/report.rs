//! The closing report of a sea.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{
    components::SeaTallies,
    cycle::{NoCycle, PopulationCycle},
    sea,
    settings::SeaSettings,
};
use crate::sim::{Message, Record, Report, Table, grouped};

/// A line of the report, or the label of a row of its table.
#[derive(Serialize)]
#[serde(tag = "SeaFact")]
enum SeaFact {
    Meals { count: String },
    Starvations { count: String },
    Period { ticks: String },
    Lag { ticks: String },
    NoPeriod { why: NoCycle },
    NoLag,
    UnknownLag,
    Alive,
    Births,
    MeanCount,
    MeanShare,
}

pub fn report(world: &World, record: &Record) -> Report {
    let (tallies, alive) = (world.resource::<SeaTallies>(), sea::counts(world));
    let [period, lag] = match PopulationCycle::of(record) {
        _ if alive.contains(&0) => [SeaFact::NoPeriod { why: NoCycle::SpeciesGone }, SeaFact::NoLag],
        Ok(PopulationCycle { period, lag }) => {
            [SeaFact::Period { ticks: format!("{period:.1}") }, SeaFact::Lag { ticks: format!("{lag:.1}") }]
        }
        Err(why) => [SeaFact::NoPeriod { why }, SeaFact::UnknownLag],
    };
    let meals = SeaFact::Meals { count: grouped(tallies.meals) };
    let starvations = SeaFact::Starvations { count: grouped(tallies.starvations) };

    // As in a sweep, the first tick counts too.
    let means = [0, 1].map(|species| {
        (record.value(0, species) + tallies.summed_counts[species] as f64) / (tallies.ticks + 1) as f64
    });
    let squares = world.resource::<SeaSettings>().size.area() as f64;
    let rows = [
        (SeaFact::Alive, alive.map(grouped)),
        (SeaFact::Births, tallies.births.map(grouped)),
        (SeaFact::MeanCount, means.map(|mean| grouped(mean.round()))),
        (SeaFact::MeanShare, means.map(|mean| format!("{:.1}%", 100.0 * mean / squares))),
    ];
    let rows = rows.map(|(label, figures)| (Message::of(label), figures.into())).into();
    let facts = [meals, starvations, period, lag].map(Message::of).into();
    Report { facts, table: Table { rows, ..Table::default() }, ages: None }
}
