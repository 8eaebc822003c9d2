//! Move: rules 6 to 8.

use bevy_ecs::prelude::*;

use super::counted;
use crate::{
    colony::{
        food::Food,
        land::{INDEXED, Land},
        neighbours::squared_distance,
        organism::Colour,
        rules::Rules,
    },
    sim::{Dice, Energy, Happening, Journal, Position, Serial},
};

/// Rule 7: the kinds of square that an organism will enter, from the one that it likes best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    FoodAndKin,
    Food,
    Kin,
    FoodAndRival,
    WeakerRival,
    Vacant,
}

/// Each restless organism pays 1 energy to enter a neighbouring square.
pub fn roam(
    rules: Res<Rules>,
    food: Res<Food>,
    mut land: ResMut<Land>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(Entity, &Serial, &Colour, &mut Position, &mut Energy)>,
) {
    // Nobody's move changes another's square, energy or food, so who is restless is known at the start.
    let mut movers: Vec<(Serial, Entity)> = organisms
        .iter()
        .filter(|&(.., &at, &energy)| is_restless(at, energy, &food))
        .map(|(entity, &serial, ..)| (serial, entity))
        .collect();
    movers.sort_unstable_by_key(|&(serial, _)| serial);

    let mut moved = 0;
    for (_, mover) in movers {
        let (.., &colour, &start, &(mut energy)) = organisms.get(mover).expect(INDEXED);
        let energy_of = |rival| *organisms.get(rival).expect(INDEXED).4;
        let mut at = start;
        for _ in 0..rules.steps(colour) {
            let class = |to| classify(to, colour, energy, &land, &food, energy_of);
            if is_restless(at, energy, &food)
                && let Some(to) = destination(at, class, &land, &food, &mut dice)
            {
                energy.lose(1);
                land.remove(mover, colour, at);
                land.admit(mover, colour, to);
                journal.mark(Happening::Moved { from: at }, to);
                moved += 1;
                at = to;
            }
        }
        let (.., mut position, mut left) = organisms.get_mut(mover).expect(INDEXED);
        (*position, *left) = (at, energy);
    }
    journal.explain(|| {
        let steps = counted(moved, "step", "steps");
        format!("Rules 6–8: {steps}. Only an organism with no food underfoot and energy to spare moves.")
    });
}

/// Rule 6: an organism stays on food, and stays if its energy is 1 or less.
#[inline]
fn is_restless(at: Position, energy: Energy, food: &Food) -> bool {
    (energy.0 > 1) & !food.lies_on(at)
}

/// Rule 7: what a square is to an organism of this colour and energy, if it would enter it at all.
#[inline]
fn classify(
    to: Position,
    colour: Colour,
    energy: Energy,
    land: &Land,
    food: &Food,
    energy_of: impl Fn(Entity) -> Energy,
) -> Option<Class> {
    if !land.has_room(to) {
        return None;
    }
    match (food.lies_on(to), land.tenant(to)) {
        (true, None) => Some(Class::Food),
        (false, None) => Some(Class::Vacant),
        (true, Some((_, other))) if other == colour => Some(Class::FoodAndKin),
        (false, Some((_, other))) if other == colour => Some(Class::Kin),
        (true, Some((rival, _))) => (energy_of(rival) <= energy).then_some(Class::FoodAndRival),
        (false, Some((rival, _))) => (energy_of(rival) < energy).then_some(Class::WeakerRival),
    }
}

/// Rules 7 and 8: a random neighbour of the best class. If that is merely vacant, one of those nearest
/// to the nearest food.
#[inline]
fn destination(
    from: Position,
    class: impl Fn(Position) -> Option<Class>,
    land: &Land,
    food: &Food,
    dice: &mut Dice,
) -> Option<Position> {
    let (class, mut choices) = land.neighbours(from).least(class)?;
    if class == Class::Vacant
        && let Some(target) = food.nearest(from, dice)
    {
        (_, choices) = choices.least(|to| Some(squared_distance(to, target)))?;
    }
    choices.pick(dice)
}
