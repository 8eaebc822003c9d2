//! Breed: rules 12, 13 and 18.

use bevy_ecs::prelude::*;

use super::counted;
use crate::{
    colony::{
        land::{INDEXED, Land, Pair},
        ledger::Ledger,
        organism::{Birthright, Colour, Organism},
        rules::Rules,
    },
    sim::{Dice, Happening, Journal, Position, Serial},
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

/// A pair that will have young if there is still room.
struct Couple {
    elder: Serial,
    at: Position,
    child: Colour,
}

/// In their elder's birth order, couples have a child on a random vacant neighbour.
#[expect(clippy::too_many_arguments, reason = "a system takes an argument for each thing that it touches")]
pub fn breed(
    rules: Res<Rules>,
    mut land: ResMut<Land>,
    mut ledger: ResMut<Ledger>,
    mut nursery: ResMut<Nursery>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    parents: Query<(&Serial, &Birthright)>,
    mut commands: Commands,
) {
    let room = |land: &Land, at| land.neighbours(at).those(|next| land.is_vacant(next));
    // Births only fill squares, so a pair that has no room now won't have any when its turn comes.
    let mut couples: Vec<Couple> = land
        .pairs()
        .filter(|pair| !room(&land, pair.at).is_empty())
        .filter_map(|pair| couple(pair, &parents))
        .collect();
    couples.sort_unstable_by_key(|couple| couple.elder);

    nursery.first_child = ledger.next_serial;
    for Couple { at, child, .. } in couples {
        for _ in 0..rules.litter(child) {
            if let Some(cradle) = room(&land, at).pick(&mut dice) {
                let newborn = Organism::newborn(child, &rules, &mut ledger, &mut dice);
                land.admit(commands.spawn((cradle, newborn)).id(), child, cradle);
                journal.mark(Happening::Born, cradle);
            }
        }
    }
    journal.explain(|| {
        let births = counted((ledger.next_serial - nursery.first_child) as usize, "birth", "births");
        format!("Rules 12–13: {births}. A pair of one colour breeds if a square beside it is vacant.")
    });
}

/// A pair breeds if it is of one colour, or if one is a blue disguised as the other's.
fn couple(pair: Pair, parents: &Query<(&Serial, &Birthright)>) -> Option<Couple> {
    let Pair { at, entities, colours: [first, second] } = pair;
    let [(&one, &one_right), (&other, &other_right)] =
        entities.map(|parent| parents.get(parent).expect(INDEXED));
    let deceived = one_right == Birthright::Disguise(second) || other_right == Birthright::Disguise(first);
    let child = if first == second { first } else { deceived.then_some(Colour::Blue)? };
    Some(Couple { elder: one.min(other), at, child })
}
