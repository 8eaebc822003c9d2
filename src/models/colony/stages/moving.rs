//! Move: rules 6 to 8.

use bevy_ecs::prelude::*;

use super::{counted, queue::Queue};
use crate::{
    models::colony::{
        food::Food,
        land::{INDEXED, Land, Tenant},
        neighbours::Neighbours,
        organism::Colour,
        rules::Rules,
    },
    sim::{Dice, Energy, Happening, Journal, Position, Quietly, Serial},
};

#[derive(Clone, Copy)]
struct Mover {
    tenant: Tenant,
    colour: Colour,
    at: Position,
    energy: Energy,
}

/// Each restless organism pays 1 energy to enter a neighbouring square.
pub fn roam(
    rules: Res<Rules>,
    food: Res<Food>,
    land: ResMut<Land>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(Entity, &Serial, &Colour, &mut Position, &mut Energy)>,
) {
    let land = land.into_inner();
    // Nobody's move changes another's square, energy or food, so who is restless is known at the start.
    let mut movers = Queue::default();
    organisms.iter().for_each(|(entity, &serial, &colour, &at, &energy)| {
        if is_restless(at, energy, &food) {
            movers.join(serial, Mover { tenant: Tenant { entity, serial }, colour, at, energy });
        }
    });

    let mut steps = 0;
    for (mut mover, soon) in movers.looking_ahead() {
        land.prefetch(soon.at);
        for _ in 0..rules.steps(mover.colour) {
            let energy_at = |at| *organisms.get(land.tenant(at)).expect(INDEXED).4;
            if is_restless(mover.at, mover.energy, &food)
                && let Some(to) = best_squares(mover, land, &food, energy_at, &mut dice).pick(&mut dice)
            {
                land.remove(mover.tenant.entity, mover.colour, mover.at);
                land.admit(mover.tenant, mover.colour, to);
                journal.mark(Happening::Moved { from: mover.at }, to);
                mover.energy.lose(1);
                mover.at = to;
                let (.., mut position, mut energy) = organisms.get_mut(mover.tenant.entity).expect(INDEXED);
                (*position.quietly(), *energy.quietly()) = (to, mover.energy);
                steps += 1;
            }
        }
    }
    journal.explain(|| {
        let steps = counted(steps, "step", "steps");
        format!("Rules 6–8: {steps}. Only an organism with no food underfoot and energy to spare moves.")
    });
}

/// Rule 6: an organism stays on food, and stays if its energy is 1 or less.
#[inline]
fn is_restless(at: Position, energy: Energy, food: &Food) -> bool {
    (energy.0 > 1) & !food.lies_on(at)
}

/// Rule 7: the first class of neighbours that isn't empty.
#[inline]
fn best_squares(
    Mover { at, colour, energy, .. }: Mover,
    land: &Land,
    food: &Food,
    energy_at: impl Fn(Position) -> Energy,
    dice: &mut Dice,
) -> Neighbours {
    let open = land.neighbours(at).those(|to| land.has_room(to));
    let stocked = open.those(|to| food.lies_on(to));
    let vacant = open.those(|to| land.is_vacant(to));
    let kin = open.those(|to| land.colour_at(to) == Some(colour));
    let rivals = open - vacant - kin;

    (kin & stocked)
        .or_else(|| vacant & stocked)
        .or_else(|| kin)
        .or_else(|| (rivals & stocked).filter(|to| energy_at(to) <= energy))
        .or_else(|| rivals.filter(|to| energy_at(to) < energy))
        .or_else(|| towards_food(at, vacant, food, dice))
}

/// Rule 8: the vacant neighbours nearest to the nearest food, or all of them if there is no food.
fn towards_food(from: Position, vacant: Neighbours, food: &Food, dice: &mut Dice) -> Neighbours {
    let target = vacant.any().then(|| food.nearest(from, dice)).flatten();
    target.map_or(vacant, |target| vacant.nearest(target))
}
