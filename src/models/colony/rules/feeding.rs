//! Feed: rule 9.

use super::prelude::*;

/// The energy in a unit of food.
const MEAL: u32 = 2;

/// Rule 9: an organism alone on food eats one unit of it.
pub fn eat(
    occupants: Res<Occupants>,
    mut food: ResMut<Food>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(&Position, &mut Energy)>,
) {
    let mut meals = 0;
    for (&at, mut energy) in &mut organisms {
        if occupants.at(at).len() == 1 && food.lies_on(at) {
            let left = food.units(at) - 1;
            food.set(at, left);
            energy.gain(MEAL);
            journal.mark(Happening::Ate, at);
            meals += 1;
        }
    }
    journal.report(9, ColonyEvent::Ate { meals });
}
