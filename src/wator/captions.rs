//! What slow motion says of each stage of a turn.

use super::{
    fish::Species,
    rules::Rules,
    turns::{Batch, Turn},
};
use crate::sim::{Audience, Happening, Journal};

pub const NO_FIGHTS: &str = "Rule 1: no two fish stay on one square, so there are no fights in Wa-Tor.";

/// In slow motion, where a batch has one turn at most, marks its square and gives it a caption.
#[inline]
pub fn narrate(journal: &mut Journal, batch: &Batch, caption: impl FnOnce(&Turn) -> String) {
    if journal.audience() != Audience::SlowMotion {
        return;
    }
    match batch.turns.first() {
        Some(turn) => {
            journal.mark(Happening::Picked, turn.from);
            journal.explain(|| caption(turn));
        }
        None => journal.explain(|| "Rule 3: the rest of this tick's turns find no fish.".to_owned()),
    }
}

pub fn swam(turn: &Turn, batch: &Batch) -> String {
    let (rule, deed) = match turn.species {
        Species::Tuna if turn.has_moved() => (4, "swims into open water"),
        Species::Tuna => (4, "is hemmed in and stays"),
        Species::Shark if turn.starved => (5, "loses its last energy and can't move"),
        Species::Shark if !batch.catches.is_empty() => (5, "loses 1 energy and catches a tuna"),
        Species::Shark if turn.has_moved() => (5, "loses 1 energy, finds no tuna and swims into open water"),
        Species::Shark => (5, "loses 1 energy, finds no tuna and is hemmed in"),
    };
    format!("Rule {rule}: the {} {deed}.", turn.species.name())
}

pub fn fed(turn: &Turn, batch: &Batch, rules: &Rules) -> String {
    match turn.species {
        Species::Tuna => "Rule 4: a tuna needs no food.".to_owned(),
        Species::Shark if batch.catches.is_empty() => "Rule 5: the shark has nothing to eat.".to_owned(),
        Species::Shark => {
            format!("Rule 5: the shark eats the tuna, and its energy is back to {}.", rules.shark_energy.0)
        }
    }
}

pub fn gestated(turn: &Turn, turns_left: u32) -> String {
    let fish = turn.species.name();
    match turns_left {
        _ if turn.starved => "Rule 5: a starving shark doesn't gestate.".to_owned(),
        0 if turn.has_moved() => format!("Rule 6: the {fish} is due, and leaves a newborn where it was."),
        0 => format!("Rule 6: the {fish} is due but couldn't move, so it has no young and starts again."),
        _ => format!("Rule 6: the {fish}'s gestation counts down to {turns_left}."),
    }
}

pub fn died(turn: &Turn) -> String {
    match turn.species {
        Species::Tuna => "Rule 4: a tuna dies only by being eaten, so this one lives on.",
        Species::Shark if turn.starved => "Rule 5: the shark has no energy left, and starves.",
        Species::Shark => "Rule 5: the shark has energy left, and lives on.",
    }
    .to_owned()
}
