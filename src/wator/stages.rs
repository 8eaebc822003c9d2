//! The rules, stage by stage. Each pass takes one [`Batch`] of turns through all five.

use bevy_ecs::{prelude::*, query::QueryData};

use super::{
    captions::{self, narrate},
    fish::{Fish, Species},
    rules::Rules,
    sea::Sea,
    turns::{Batch, Catch, Dealer},
};
use crate::sim::{
    Age, Audience, Clock, Dice, Energy, Gestation, Happening, Journal, Position, Serial, Stage, Systems,
};

const INDEXED: &str = "the sea indexes only fish";

pub fn systems(stage: Stage) -> Systems {
    match stage {
        Stage::Move => (deal, swim).chain(),
        Stage::Feed => eat.into_configs(),
        Stage::Fight => keep_the_peace.into_configs(),
        Stage::Breed => gestate.into_configs(),
        Stage::Die => starve.into_configs(),
    }
}

/// Rule 3: turns fall on random squares. Slow motion shows them one at a time.
fn deal(
    rules: Res<Rules>,
    sea: Res<Sea>,
    journal: Res<Journal>,
    mut dealer: ResMut<Dealer>,
    mut batch: ResMut<Batch>,
    mut dice: ResMut<Dice>,
) {
    let most = if journal.audience() == Audience::SlowMotion { 1 } else { usize::MAX };
    dealer.deal(&mut batch, most, rules.order, &sea, &mut dice);
}

/// Rules 4 and 5: a shark loses 1 energy and, if it has any left, makes for a neighbouring tuna.
/// A tuna, or a shark with none near, swims into open water.
fn swim(
    mut sea: ResMut<Sea>,
    mut batch: ResMut<Batch>,
    mut journal: ResMut<Journal>,
    mut positions: Query<&mut Position>,
    mut sharks: Query<&mut Energy>,
) {
    let (sea, journal, Batch { turns, catches, starved, .. }) = (&mut *sea, &mut *journal, &mut *batch);
    for turn in turns {
        let neighbours = sea.neighbours(turn.from);
        let mut prey = None;
        if turn.species == Species::Shark {
            let mut energy = sharks.get_mut(turn.fish).expect(INDEXED);
            energy.lose(1);
            if energy.is_spent() {
                turn.starved = true;
                starved.push(turn.from);
                continue;
            }
            prey = turn.die.choose(neighbours, |at| sea.species_at(at) == Some(Species::Tuna));
            catches.extend(prey.map(|at| Catch { shark: turn.fish, tuna: sea.occupant(at), at }));
        }
        if let Some(to) = prey.or_else(|| turn.die.choose(neighbours, |at| sea.species_at(at).is_none())) {
            turn.to = to;
            *positions.get_mut(turn.fish).expect(INDEXED) = to;
            sea.relocate(turn.fish, turn.from, to);
            journal.mark(Happening::Moved { from: turn.from }, to);
        }
    }
    narrate(journal, &batch, |turn| captions::swam(turn, &batch));
}

/// Rule 5: a shark eats the tuna that it has landed on, which restores its energy.
fn eat(
    rules: Res<Rules>,
    mut sea: ResMut<Sea>,
    mut batch: ResMut<Batch>,
    mut journal: ResMut<Journal>,
    mut sharks: Query<&mut Energy>,
    serials: Query<&Serial>,
) {
    narrate(&mut journal, &batch, |turn| captions::fed(turn, &batch, &rules));
    for Catch { shark, tuna, at } in batch.catches.drain(..) {
        *sharks.get_mut(shark).expect(INDEXED) = rules.shark_energy;
        sea.retire(tuna, Species::Tuna);
        sea.ledger.meals += 1;
        if journal.audience() != Audience::Nobody {
            journal.mark(Happening::Ate, at);
            journal.died(*serials.get(tuna).expect(INDEXED), at, "was eaten by a shark");
        }
    }
}

/// No rule of Wa-Tor belongs to Fight, and slow motion says so.
fn keep_the_peace(batch: Res<Batch>, mut journal: ResMut<Journal>) {
    narrate(&mut journal, &batch, |_| captions::NO_FIGHTS.to_owned());
}

/// Rules 6 and 7: a fish ages and counts down. At 0 it leaves a newborn on the square that it came
/// from, if it moved, and starts counting again.
fn gestate(
    rules: Res<Rules>,
    batch: Res<Batch>,
    mut sea: ResMut<Sea>,
    mut journal: ResMut<Journal>,
    mut fish: ParamSet<(Query<(&mut Age, &mut Gestation)>, Query<Body>)>,
    mut commands: Commands,
) {
    let mut turns_left = 0;
    for turn in batch.turns.iter().filter(|turn| !turn.starved) {
        let mut parents = fish.p0();
        let (mut age, mut gestation) = parents.get_mut(turn.fish).expect(INDEXED);
        age.grow();
        gestation.0 -= 1;
        turns_left = gestation.0;
        if gestation.0 > 0 {
            continue;
        }
        *gestation = rules.gestation(turn.species);
        if turn.has_moved() {
            let newborn = Fish::newborn(sea.ledger.issue_serial(), turn.species, &rules);
            bear(newborn, turn.from, &mut sea, &mut fish.p1(), &mut commands);
            journal.mark(Happening::Born, turn.from);
        }
    }
    narrate(&mut journal, &batch, |turn| captions::gestated(turn, turns_left));
}

/// Rule 5: a shark with no energy dies.
fn starve(
    mut sea: ResMut<Sea>,
    mut batch: ResMut<Batch>,
    mut journal: ResMut<Journal>,
    mut clock: ResMut<Clock>,
    serials: Query<&Serial>,
) {
    for at in batch.starved.drain(..) {
        if journal.audience() != Audience::Nobody {
            journal.died(*serials.get(sea.occupant(at)).expect(INDEXED), at, "starved");
        }
        sea.remove(at);
        sea.ledger.starvations += 1;
    }
    narrate(&mut journal, &batch, captions::died);
    if batch.ends_tick {
        sea.close_tick();
        clock.finish_tick();
    }
}

/// The components of a spare entity that a newborn writes over.
#[derive(QueryData)]
#[query_data(mutable)]
struct Body {
    position: &'static mut Position,
    serial: &'static mut Serial,
    age: &'static mut Age,
    gestation: &'static mut Gestation,
    energy: Option<&'static mut Energy>,
}

/// Puts a newborn on an empty square, in a spare entity if there is one.
fn bear(newborn: Fish, at: Position, sea: &mut Sea, bodies: &mut Query<Body>, commands: &mut Commands) {
    let entity = if let Some(spare) = sea.take_spare(newborn.species) {
        let mut body = bodies.get_mut(spare).expect(INDEXED);
        (*body.position, *body.serial) = (at, newborn.serial);
        (*body.age, *body.gestation) = (newborn.age, newborn.gestation);
        if let (Some(mut energy), Some(full)) = (body.energy, newborn.energy) {
            *energy = full;
        }
        spare
    } else {
        commands.spawn_empty().queue(move |entity: EntityWorldMut| newborn.embody(at, entity)).id()
    };
    sea.admit(entity, newborn.species, at);
    sea.ledger.births[newborn.species as usize] += 1;
}
