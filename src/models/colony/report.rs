//! The closing report of a colony.

use bevy_ecs::prelude::*;

use super::{
    food::Food,
    land::Land,
    ledger::{Cause, Ledger},
    organism::{Colour, Health},
    rules::Rules,
};
use crate::sim::{Age, Histogram, Report, Table, grouped};

/// The most bins in the histogram of ages.
const BINS: u32 = 12;

pub fn report(world: &World) -> Report {
    let (land, ledger) = (world.resource::<Land>(), world.resource::<Ledger>());
    let row = |label, count: &dyn Fn(Colour) -> u64| (label, Colour::ALL.map(count).map(grouped).into());
    let deaths = |label, cause: Cause| row(label, &|colour| ledger[colour].deaths[cause as usize]);
    let rows = vec![
        row("Alive", &|colour| land.alive(colour)),
        row("Ever born", &|colour| ledger[colour].born),
        row("Wins", &|colour| ledger[colour].wins),
        row("Losses", &|colour| ledger[colour].losses),
        row("Draws", &|colour| ledger[colour].draws),
        deaths("Died fighting", Cause::Fight),
        deaths("Died of old age", Cause::OldAge),
        deaths("Died in epidemics", Cause::Epidemic),
        row("Revived", &|colour| ledger[colour].revivals),
    ];
    Report {
        facts: vec![
            ("Organisms", grouped(land.population())),
            ("Food", grouped(world.resource::<Food>().total())),
        ],
        table: Table { columns: Colour::ALL.map(Colour::name).into(), rows },
        ages: ages(world).filter(|_| land.population() > 0),
    }
}

/// The bins span a lifespan, so they hold still from tick to tick, unless somebody has outlived it.
fn ages(world: &World) -> Option<Histogram> {
    let mut organisms = world.try_query::<(&Colour, &Age, &Health)>()?;
    let is_alive = |&(.., &health): &(&Colour, &Age, &Health)| health != Health::Dead;
    // No colour outlives white.
    let last_age = world.resource::<Rules>().lifespan(Colour::White) - 1;
    let oldest = organisms.iter(world).filter(is_alive).map(|(_, age, _)| age.0).fold(last_age, u32::max);
    let bin_width = oldest / BINS + 1;
    let mut bins = vec![vec![0; Colour::ALL.len()]; (oldest / bin_width) as usize + 1];
    for (&colour, age, _) in organisms.iter(world).filter(is_alive) {
        bins[(age.0 / bin_width) as usize][colour as usize] += 1;
    }
    Some(Histogram { bin_width, bins })
}
