//! Die: rules 14, 15, 19 and 27.

use bevy_ecs::prelude::*;

use super::{Nursery, counted, queue::Queue};
use crate::{
    models::colony::{
        food::Food,
        land::{INDEXED, Land},
        ledger::{Cause, Ledger},
        organism::{Colour, Health},
        rules::Rules,
    },
    sim::{Age, Chance, Dice, Energy, Happening, Journal, Position, Quietly, Serial, positions},
};

/// The most food that a death leaves.
const REMAINS: usize = 2;

/// Rule 14: everyone ages but this tick's children.
pub fn age(nursery: Res<Nursery>, mut organisms: Query<(&Serial, &mut Age)>) {
    organisms.iter_mut().for_each(|(&serial, mut age)| {
        let Age(ticks) = age.quietly();
        *ticks = ticks.saturating_add(u32::from(!nursery.holds(serial)));
    });
}

/// Rules 15 and 19: the spent, the old and the infected die and leave food. A black one may revive.
pub fn die(
    rules: Res<Rules>,
    mut land: ResMut<Land>,
    mut food: ResMut<Food>,
    mut ledger: ResMut<Ledger>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(Entity, &Serial, &Position, &Colour, &Age, &mut Energy, &mut Health)>,
) {
    let mut dying = Queue::default();
    organisms.iter_mut().for_each(|(entity, &serial, &at, &colour, &age, mut energy, mut health)| {
        if let Some(cause) = cause_of_death(*energy, age, rules.lifespan(colour), *health) {
            (*energy.quietly(), *health.quietly()) = (Energy(0), Health::Dead);
            dying.join(serial, (entity, serial, at, colour, cause));
        }
    });

    let (mut deaths, mut revivals) = ([0; 3], 0);
    for ((entity, serial, at, colour, cause), (_, _, soon, ..)) in dying.looking_ahead() {
        land.prefetch(soon);
        food.prefetch(soon);
        let tally = &mut ledger[colour];
        tally.deaths[cause as usize] += 1;
        deaths[cause as usize] += 1;
        food.add(at, dice.below(REMAINS + 1) as u32);
        if dice.happens(rules.revival(colour)) {
            let (.., mut energy, mut health) = organisms.get_mut(entity).expect(INDEXED);
            (*energy.quietly(), *health.quietly()) = (rules.starting_energy(colour), Health::Well);
            journal.mark(Happening::Born, at);
            tally.revivals += 1;
            revivals += 1;
        } else {
            land.remove(entity, colour, at);
            land.remains.push(entity);
            journal.died(serial, at, cause.fate());
            tally.died_out = land.alive(colour) == 0;
        }
    }
    journal.explain(|| obituary(deaths, revivals));
}

/// Rule 27: a square without food may gain a unit.
pub fn regrow(rules: Res<Rules>, land: Res<Land>, mut food: ResMut<Food>, mut dice: ResMut<Dice>) {
    if rules.regrow == Chance::NEVER {
        return;
    }
    for at in positions(land.size().into()) {
        if !food.lies_on(at) && dice.happens(rules.regrow) {
            food.add(at, 1);
        }
    }
}

#[inline]
fn cause_of_death(energy: Energy, age: Age, lifespan: u32, health: Health) -> Option<Cause> {
    if energy.is_spent() {
        Some(Cause::Fight)
    } else if age.0 >= lifespan {
        Some(Cause::OldAge)
    } else {
        (health == Health::Infected).then_some(Cause::Epidemic)
    }
}

/// Sums the stage up, given the deaths by [`Cause`].
fn obituary(deaths: [usize; 3], revivals: usize) -> String {
    let causes = deaths.into_iter().zip(["from fights", "of old age", "in an epidemic"]);
    let details: Vec<String> = (causes.chain([(revivals, "revived by rule 19")]))
        .filter(|&(count, _)| count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let total = counted(deaths.iter().sum(), "death", "deaths");
    let details = if details.is_empty() { String::new() } else { format!(" ({})", details.join(", ")) };
    format!("Rules 14–15: {total}{details}. All but the newborn are a tick older.")
}
