//! The closing report of a Life world.

use bevy_ecs::prelude::*;

use super::{holder, laws::Laws, outlook::Outlook};
use crate::sim::{Record, Report, approximate, grouped};

pub fn report(world: &World, record: &Record) -> Report {
    let population = holder::population(world);
    let mut facts = vec![
        ("Settled", world.resource::<Outlook>().onset().unwrap_or_else(|| "not yet".to_owned())),
        ("Population", grouped(&population)),
    ];
    if let Some(size) = world.resource::<Laws>().board.size() {
        facts.push(("Live fraction", format!("{:.4}", approximate(&population) / size.area() as f64)));
    }
    if let Some(last) = record.len().checked_sub(1) {
        let [_, peak] = record.extremes(0, 0..record.len());
        let every_tick = record.tick(last) - record.tick(0) == last.into();
        let label = if every_tick { "Peak" } else { "Peak, of ticks counted" };
        facts.push((
            label,
            format!("{} at tick {}", grouped(&record.census(peak)[0]), grouped(record.tick(peak))),
        ));
    }
    Report { facts, ..Report::default() }
}
