//! Breed: rules 12, 13 and 18.

use bevy_ecs::{prelude::*, query::QueryData};

use super::{counted, queue::Queue};
use crate::{
    models::colony::{
        land::{INDEXED, Land, Pair, Tenant},
        ledger::Ledger,
        organism::{Birthright, Colour, Health, Organism},
        rules::Rules,
    },
    sim::{Age, Dice, Energy, Happening, Journal, Position, Quietly, Serial},
};

/// Tells this tick's children from their elders. It is set in Breed and read in Die, so saves leave it out.
#[derive(Resource, Default)]
pub struct Nursery {
    first_child: u64,
}

impl Nursery {
    #[inline]
    pub fn holds(&self, serial: Serial) -> bool {
        serial.0 >= self.first_child
    }
}

/// The components that a newborn writes over in a dead organism's entity.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Body {
    position: &'static mut Position,
    serial: &'static mut Serial,
    colour: &'static mut Colour,
    energy: &'static mut Energy,
    age: &'static mut Age,
    birthright: &'static mut Birthright,
    health: &'static mut Health,
}

/// In their elder's birth order, couples have a child on a random vacant neighbour.
#[expect(clippy::too_many_arguments, reason = "a system takes an argument for each thing that it touches")]
pub fn breed(
    rules: Res<Rules>,
    land: ResMut<Land>,
    mut ledger: ResMut<Ledger>,
    mut nursery: ResMut<Nursery>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut organisms: ParamSet<(Query<&Birthright>, Query<Body>)>,
    mut commands: Commands,
) {
    let (land, mut couples) = (land.into_inner(), Queue::default());
    let birthrights = organisms.p0();
    land.pairs().for_each(|pair| {
        // Births only fill squares, so a pair that has no room now won't have any when its turn comes.
        if let Some(child) = child_of(pair, &birthrights)
            && land.vacant_beside(pair.at).any()
        {
            couples.join(pair.tenants[0].serial.min(pair.tenants[1].serial), (pair.at, child));
        }
    });

    nursery.first_child = ledger.next_serial;
    let mut bodies = organisms.p1();
    for (at, child) in couples.in_birth_order() {
        for _ in 0..rules.litter(child) {
            if let Some(cradle) = land.vacant_beside(at).pick(&mut dice) {
                let newborn = Organism::newborn(child, &rules, &mut ledger, &mut dice);
                let entity = match land.remains.pop() {
                    Some(dead) => reuse(dead, newborn, cradle, &mut bodies),
                    None => commands.spawn((cradle, newborn)).id(),
                };
                land.admit(Tenant { entity, serial: newborn.serial }, child, cradle);
                journal.mark(Happening::Born, cradle);
            }
        }
    }
    land.remains.drain(..).for_each(|dead| commands.entity(dead).despawn());
    journal.explain(|| {
        let births = counted((ledger.next_serial - nursery.first_child) as usize, "birth", "births");
        format!("Rules 12–13: {births}. A pair of one colour breeds if a square beside it is vacant.")
    });
}

/// A pair breeds if it is of one colour, or if one is a blue disguised as the other's.
#[inline]
fn child_of(Pair { tenants, colours, .. }: Pair, birthrights: &Query<&Birthright>) -> Option<Colour> {
    let deceives = |side: usize| {
        colours[side] == Colour::Blue
            && *birthrights.get(tenants[side].entity).expect(INDEXED)
                == Birthright::Disguise(colours[1 - side])
    };
    if colours[0] == colours[1] {
        Some(colours[0])
    } else {
        (deceives(0) || deceives(1)).then_some(Colour::Blue)
    }
}

fn reuse(dead: Entity, newborn: Organism, at: Position, bodies: &mut Query<Body>) -> Entity {
    let Organism { serial, colour, energy, age, birthright, health } = newborn;
    let mut body = bodies.get_mut(dead).expect("the remains are those of organisms");
    *body.position.quietly() = at;
    *body.serial.quietly() = serial;
    *body.colour.quietly() = colour;
    *body.energy.quietly() = energy;
    *body.age.quietly() = age;
    *body.birthright.quietly() = birthright;
    *body.health.quietly() = health;
    dead
}
