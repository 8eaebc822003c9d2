//! What the journal is told of each stage: deaths for a player, and the whole turn in slow motion.

use bevy_ecs::prelude::*;

use super::{
    batch::{Batch, Turn},
    columns::Every,
    fish::Species,
    rules::Rules,
    sea::INDEXED,
};
use crate::sim::{Audience, Gestation, Happening, Journal, Serial};

pub fn on_move(batch: Res<Batch>, mut journal: ResMut<Journal>) {
    let Some(turn) = spotlight(&batch, &mut journal) else { return };
    let (rule, deed) = match turn.fish.species {
        Species::Tuna if turn.has_moved() => (4, "swims into open water"),
        Species::Tuna => (4, "is hemmed in and stays"),
        Species::Shark if !batch.starved.is_empty() => (5, "loses its last energy and can't move"),
        Species::Shark if !batch.catches.is_empty() => (5, "loses 1 energy and catches a tuna"),
        Species::Shark if turn.has_moved() => (5, "loses 1 energy, finds no tuna and swims into open water"),
        Species::Shark => (5, "loses 1 energy, finds no tuna and is hemmed in"),
    };
    if turn.has_moved() {
        journal.mark(Happening::Moved { from: turn.from }, turn.to);
    }
    journal.explain(|| format!("Rule {rule}: the {} {deed}.", turn.fish.species.name()));
}

pub fn on_feed(rules: Res<Rules>, batch: Res<Batch>, mut journal: ResMut<Journal>, serials: Query<&Serial>) {
    if journal.audience() == Audience::Nobody {
        return;
    }
    if let Some(turn) = spotlight(&batch, &mut journal) {
        journal.explain(|| match turn.fish.species {
            Species::Tuna => "Rule 4: a tuna needs no food.".to_owned(),
            Species::Shark if batch.catches.is_empty() => "Rule 5: the shark has nothing to eat.".to_owned(),
            Species::Shark => {
                format!(
                    "Rule 5: the shark eats the tuna, and its energy is back to {}.",
                    rules.shark_energy.0
                )
            }
        });
    }
    for catch in &batch.catches {
        journal.mark(Happening::Ate, catch.at);
        journal.died(*serials.get(catch.tuna).expect(INDEXED), catch.at, "was eaten by a shark");
    }
}

pub fn on_fight(batch: Res<Batch>, mut journal: ResMut<Journal>) {
    if spotlight(&batch, &mut journal).is_some() {
        journal.explain(|| "Rule 1: no two fish stay on one square, so Wa-Tor has no fights.".to_owned());
    }
}

pub fn on_breed(
    rules: Res<Rules>,
    batch: Res<Batch>,
    mut journal: ResMut<Journal>,
    mut gestations: Every<Gestation>,
) {
    let Some(turn) = spotlight(&batch, &mut journal) else { return };
    let (name, left) = (turn.fish.species.name(), gestations.columns()[turn.fish]);
    let caption = if !batch.starved.is_empty() {
        "Rule 5: a starving shark doesn't gestate.".to_owned()
    } else if turn.bears {
        journal.mark(Happening::Born, turn.from);
        format!("Rule 6: the {name} is due, and leaves a newborn where it was.")
    } else if left == rules.gestation(turn.fish.species) {
        format!("Rule 6: the {name} is due but couldn't move, so it has no young and starts again.")
    } else {
        format!("Rule 6: the {name}'s gestation counts down to {}.", left.0)
    };
    journal.explain(|| caption);
}

pub fn on_die(batch: Res<Batch>, mut journal: ResMut<Journal>, mut serials: Every<Serial>) {
    if journal.audience() == Audience::Nobody {
        return;
    }
    if let Some(turn) = spotlight(&batch, &mut journal) {
        let caption = match turn.fish.species {
            Species::Tuna => "Rule 4: a tuna dies only by being eaten, so this one lives on.",
            Species::Shark if batch.starved.is_empty() => "Rule 5: the shark has energy left, and lives on.",
            Species::Shark => "Rule 5: the shark has no energy left, and starves.",
        };
        journal.explain(|| caption.to_owned());
    }
    let serials = serials.columns();
    for turn in &batch.starved {
        journal.died(serials[turn.fish], turn.from, "starved");
    }
}

/// In slow motion, marks the square of the batch's one turn and returns the turn.
fn spotlight(batch: &Batch, journal: &mut Journal) -> Option<Turn> {
    if journal.audience() != Audience::SlowMotion {
        return None;
    }
    match batch.first() {
        Some(turn) => journal.mark(Happening::Picked, turn.from),
        None => journal.explain(|| "Rule 3: the rest of this tick's turns find no fish.".to_owned()),
    }
    batch.first().copied()
}
