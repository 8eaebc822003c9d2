//! The closing report of a Life world.

use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{engines, outlook::Outlook, settings::LifeSettings};
use crate::sim::{Message, Record, Report, approximate};

/// Counts are given as their digits, since they may be of any length.
#[derive(Serialize)]
#[serde(tag = "LifeFact")]
enum LifeFact {
    NotSettled,
    SettledAt { tick: String },
    SettledBy { tick: String },
    Population { cells: String },
    LiveFraction { fraction: String },
    Peak { cells: String, tick: String },
    PeakOfTicksCounted { cells: String, tick: String },
}

pub fn report(world: &World, record: &Record) -> Report {
    let population = engines::population(world);
    let settled = match world.resource::<Outlook>().onset() {
        None => LifeFact::NotSettled,
        Some((tick, true)) => LifeFact::SettledAt { tick: tick.to_string() },
        Some((tick, false)) => LifeFact::SettledBy { tick: tick.to_string() },
    };
    let mut facts = vec![settled, LifeFact::Population { cells: population.to_string() }];
    if let Some(size) = world.resource::<LifeSettings>().board.size() {
        let fraction = approximate(&population) / size.area() as f64;
        facts.push(LifeFact::LiveFraction { fraction: format!("{fraction:.4}") });
    }
    if let Some(last) = record.len().checked_sub(1) {
        let [_, peak] = record.extremes(0, 0..record.len());
        let (cells, tick) = (record.census(peak)[0].to_string(), record.tick(peak).to_string());
        let every_tick = record.tick(last) - record.tick(0) == last.into();
        facts.push(if every_tick {
            LifeFact::Peak { cells, tick }
        } else {
            LifeFact::PeakOfTicksCounted { cells, tick }
        });
    }
    Report { facts: facts.into_iter().map(Message::of).collect(), ..Report::default() }
}
