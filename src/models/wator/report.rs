//! The closing report of a sea.

use super::{
    about::ABOUT,
    cycle::{Cycle, NoCycle},
    fish::Species,
    sea::Sea,
};
use crate::sim::{Record, Report, Table, grouped};

pub fn report(sea: &Sea, record: &Record) -> Report {
    let ledger = &sea.ledger;
    let alive = Species::ALL.map(|species| sea.alive(species));
    // As in a sweep, the first tick counts too.
    let means = [0, 1].map(|species| {
        (record.value(0, species) + ledger.fish_ticks[species] as f64) / (ledger.ticks + 1) as f64
    });
    let shares = means.map(|mean| format!("{:.1}%", 100.0 * mean / sea.size().area() as f64));

    let mut facts = vec![("Meals", grouped(ledger.meals)), ("Starvations", grouped(ledger.starvations))];
    let [period, lag] = match Cycle::of(record) {
        _ if alive.contains(&0) => ["none: a species is gone", "none"].map(str::to_owned),
        Ok(Cycle { period, lag }) => [period, lag].map(|ticks| format!("{ticks:.1} ticks")),
        Err(NoCycle::TooSoon) => ["too few ticks to tell", "unknown"].map(str::to_owned),
        Err(NoCycle::Irregular) => ["no clear cycle so far", "unknown"].map(str::to_owned),
    };
    facts.extend([("Cycle period", period), ("Sharks' lag", lag)]);

    let rows = vec![
        ("Alive", alive.map(grouped).into()),
        ("Births", ledger.births.map(grouped).into()),
        ("Mean count", means.map(|mean| grouped(mean.round())).into()),
        ("Mean share", shares.into()),
    ];
    let columns = ABOUT.species.iter().map(|species| species.name).collect();
    Report { facts, table: Table { columns, rows }, ages: None }
}
