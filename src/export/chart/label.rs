//! The texts on charts.

use serde::Serialize;

use crate::{
    lab::{Scenario, VariedSetting},
    text::say,
};

/// Seeds and ticks are given as digits, since they can be of any size.
#[derive(Serialize)]
#[serde(tag = "ChartLabel")]
pub enum ChartLabel {
    Tick,
    Population,
    Edit,
    WhatIf,
    AllRuns,
    AllMeans,
    Seed { seed: String },
    Ticks { first: String, last: String },
    RunsForEachSquare { runs: usize, tick: String },
    RunsForEachPoint { runs: usize, tick: String },
}

/// The model's name, unless the title is that already, and then the details.
pub fn subtitle(scenario: &Scenario, details: impl IntoIterator<Item = String>) -> String {
    let model = Some(say(&scenario.model().title)).filter(|model| *model != scenario.title);
    model.into_iter().chain(details).collect::<Vec<_>>().join(", ")
}

/// A setting's label, and its key if that is another word.
pub fn axis_title(VariedSetting { key, label, .. }: &VariedSetting) -> String {
    let label = say(label);
    if label.eq_ignore_ascii_case(key) { label } else { format!("{label} ({key})") }
}
