//! The words on charts.

use serde::Serialize;

use crate::{
    lab::{AnyEdit, Run, Scenario},
    sim::{Edit, Message, approximate},
    text::{preset_title, say},
};

/// Only the latest edits are marked.
const MOST_EDITS: usize = 200;

/// Seeds and ticks are given as digits, since they can be of any size.
#[derive(Serialize)]
#[serde(tag = "ChartLabel")]
pub enum ChartLabel {
    Tick,
    Population,
    Edit,
    WhatIf,
    AllRuns,
    Seed { seed: String },
    Ticks { first: String, last: String },
    RunsForEachSquare { runs: usize, tick: String },
    RunsForEachPoint { runs: usize, tick: String },
    RunsForEachLine { runs: usize, tick: String },
    UntilSettled,
    OfRunsStillGoing,
}

#[derive(Serialize)]
#[serde(tag = "EditLabel")]
enum EditLabel<'a> {
    Drawn,
    Erased,
    Cleared,
    Filled,
    Shapes,
    Set { setting: &'a Message, value: &'a str },
}

/// The model's name, unless the title is that already, and then the details.
pub fn subtitle(scenario: &Scenario, details: impl IntoIterator<Item = String>) -> String {
    let model = Some(say(&scenario.model().title)).filter(|model| *model != preset_title(&scenario.title));
    say(model.into_iter().chain(details).collect::<Vec<_>>())
}

/// Each tick at which a run was edited, and what the last edit there did.
pub fn edit_labels(run: &Run) -> Vec<(f64, Message)> {
    let (settings, mut later) = (run.simulation().settings(), None);
    let label = |edit: &AnyEdit| match edit {
        AnyEdit::Common(Edit::Add { .. }) => Message::of(EditLabel::Drawn),
        AnyEdit::Common(Edit::Remove { .. }) => Message::of(EditLabel::Erased),
        AnyEdit::Common(Edit::Clear(_) | Edit::Keep(_)) => Message::of(EditLabel::Cleared),
        AnyEdit::Common(Edit::Fill { .. }) => Message::of(EditLabel::Filled),
        AnyEdit::Common(Edit::Act(action)) => settings.model().actions[usize::from(*action)].label.clone(),
        AnyEdit::Common(Edit::Set { key, value }) => {
            let setting = settings.label(key);
            Message::of(EditLabel::Set { setting: &setting, value: value.lines().next().unwrap_or_default() })
        }
        AnyEdit::Pattern(_) => Message::of(EditLabel::Shapes),
    };
    let latest = run.edits().rev().filter(|&(tick, _)| later.replace(tick) != Some(tick)).take(MOST_EDITS);
    let mut labels: Vec<_> = latest.map(|(tick, edit)| (approximate(tick), label(edit))).collect();
    labels.reverse();
    labels
}
