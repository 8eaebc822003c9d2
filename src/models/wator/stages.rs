//! The rules, stage by stage. Each pass takes one [`Batch`] of turns through all five.
//!
//! A rule is often two short loops, one that decides and one that acts, and they avoid branches. That
//! lets the processor reach for many fish at once.

use std::hint::select_unpredictable;

use bevy_ecs::{entity::Entities, prelude::*};

use super::{
    batch::{Batch, Catch, Turn, shortlist},
    columns::{Every, Row},
    commentary,
    dealer::Dealer,
    fish::{Fish, Species},
    rules::Rules,
    sea::Sea,
};
use crate::sim::{Age, Audience, Clock, Dice, Energy, Gestation, Journal, Position, Serial, Stage, Systems};

pub fn systems(stage: Stage) -> Systems {
    match stage {
        Stage::Move => (deal, roam, hunt, swim, commentary::on_move).chain(),
        Stage::Feed => (commentary::on_feed, eat).chain(),
        Stage::Fight => commentary::on_fight.into_configs(),
        Stage::Breed => (gestate, bear, commentary::on_breed).chain(),
        Stage::Die => (commentary::on_die, starve).chain(),
    }
}

/// Rule 3: turns fall on random squares. Slow motion shows them a fish at a time.
fn deal(
    rules: Res<Rules>,
    sea: Res<Sea>,
    journal: Res<Journal>,
    entities: &Entities,
    mut dealer: ResMut<Dealer>,
    mut batch: ResMut<Batch>,
    mut dice: ResMut<Dice>,
) {
    if dealer.is_spent() {
        dealer.begin_tick(rules.order, &sea, &mut dice);
    }
    let hand = if journal.audience() == Audience::SlowMotion { 1 } else { Dealer::full_hand(sea.size()) };
    dealer.deal(&mut batch, hand, &sea, entities, &mut dice);
}

/// Rule 4: a tuna makes for a random empty neighbour, if it has one.
fn roam(sea: Res<Sea>, mut batch: ResMut<Batch>) {
    for turn in &mut batch.turns[Species::Tuna as usize] {
        turn.to = turn.die.step(turn.from, sea.size(), sea.towards(turn.from, None));
    }
}

/// Rule 5: a shark first loses 1 energy, and with none left does nothing more. Otherwise it makes for
/// a random neighbouring tuna, or with none near for a random empty neighbour.
fn hunt(sea: Res<Sea>, batch: ResMut<Batch>, mut energies: Every<Energy>) {
    let Batch { turns: [_, sharks], starved, catches, .. } = batch.into_inner();
    let mut energies = energies.columns();
    sharks.iter().for_each(|turn| energies[turn.fish].lose(1));
    starved.extend(sharks.extract_if(.., |turn| energies[turn.fish].is_spent()));

    for turn in sharks.iter_mut() {
        let (prey, water) = (sea.towards(turn.from, Some(Species::Tuna)), sea.towards(turn.from, None));
        turn.to = turn.die.step(turn.from, sea.size(), prey.or(water));
        turn.catches = prey.any();
    }
    let catch = |turn: &Turn| Catch { shark: turn.fish, tuna: sea.occupant(turn.to), at: turn.to };
    catches.extend(shortlist(sharks, |turn| turn.catches).map(catch));
}

/// Rules 4 and 5: each fish goes where it is making for.
fn swim(batch: Res<Batch>, sea: ResMut<Sea>, mut positions: Every<Position>) {
    let (sea, mut positions) = (sea.into_inner(), positions.columns());
    for turns in &batch.turns {
        for turn in turns {
            positions[turn.fish] = turn.to;
            sea.relocate(turn.from, turn.to);
        }
    }
}

/// Rule 5: a shark eats the tuna that it has landed on, and its energy is set back.
fn eat(rules: Res<Rules>, sea: ResMut<Sea>, mut batch: ResMut<Batch>, mut energies: Every<Energy>) {
    let (sea, mut energies) = (sea.into_inner(), energies.columns());
    for Catch { shark, tuna, .. } in batch.catches.drain(..) {
        energies[shark] = rules.shark_energy;
        sea.retire(tuna, Species::Tuna);
        sea.ledger.meals += 1;
    }
}

/// Rules 6 and 7: a fish ages and counts down. At 0 it starts again, and has young if it has moved.
fn gestate(
    rules: Res<Rules>,
    mut batch: ResMut<Batch>,
    mut ages: Every<Age>,
    mut gestations: Every<Gestation>,
) {
    let (mut ages, mut gestations) = (ages.columns(), gestations.columns());
    for (turns, species) in batch.turns.iter_mut().zip(Species::ALL) {
        let full = rules.gestation(species);
        for turn in turns {
            let left = gestations[turn.fish].0 - 1;
            gestations[turn.fish] = select_unpredictable(left == 0, full, Gestation(left));
            ages[turn.fish].grow();
            turn.bears = (left == 0) & turn.has_moved();
        }
    }
}

/// Rule 6: a newborn is left on the square that its parent came from, in a spare entity if there is one.
fn bear(
    rules: Res<Rules>,
    batch: Res<Batch>,
    sea: ResMut<Sea>,
    entities: &Entities,
    mut body: (Every<Position>, Every<Serial>, Every<Age>, Every<Gestation>, Every<Energy>),
    mut commands: Commands,
) {
    let (sea, mut positions, mut serials) = (sea.into_inner(), body.0.columns(), body.1.columns());
    let (mut ages, mut gestations, mut energies) = (body.2.columns(), body.3.columns(), body.4.columns());
    for (turns, species) in batch.turns.iter().zip(Species::ALL) {
        for turn in shortlist(turns, |turn| turn.bears) {
            let (newborn, at) = (Fish::newborn(sea.ledger.serial_of(turn), species, &rules), turn.from);
            let entity = if let Some(spare) = sea.take_spare(species) {
                let row = Row::of(spare, species, entities);
                (positions[row], serials[row]) = (at, newborn.serial);
                (ages[row], gestations[row]) = (newborn.age, newborn.gestation);
                if let Some(energy) = newborn.energy {
                    energies[row] = energy;
                }
                spare
            } else {
                commands.spawn_empty().queue(move |entity: EntityWorldMut| newborn.embody(at, entity)).id()
            };
            sea.admit(entity, species, at);
            sea.ledger.births[species as usize] += 1;
        }
    }
}

/// Rule 5: a shark with no energy dies. Then the tick ends, if these were its last turns.
fn starve(dealer: Res<Dealer>, mut batch: ResMut<Batch>, mut sea: ResMut<Sea>, mut clock: ResMut<Clock>) {
    for turn in batch.starved.drain(..) {
        sea.remove(turn.from);
        sea.ledger.starvations += 1;
    }
    if dealer.is_spent() {
        sea.close_tick(dealer.turns_in_tick());
        clock.finish_tick();
    }
}
