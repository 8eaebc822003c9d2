//! Feed: rule 9.

use bevy_ecs::prelude::*;

use super::counted;
use crate::{
    models::colony::{food::Food, land::Land},
    sim::{Energy, Happening, Journal, Position, Quietly},
};

/// The energy in a unit of food.
const MEAL: u32 = 2;

/// An organism alone on food eats one unit of it.
pub fn graze(
    land: Res<Land>,
    mut food: ResMut<Food>,
    mut journal: ResMut<Journal>,
    mut organisms: Query<(&Position, &mut Energy)>,
) {
    let mut meals = 0;
    organisms.iter_mut().for_each(|(&at, mut energy)| {
        // Before the fights, only the dead have no energy.
        if land.has_room(at) && !energy.is_spent() && food.take(at) {
            energy.quietly().gain(MEAL);
            journal.mark(Happening::Ate, at);
            meals += 1;
        }
    });
    journal.explain(|| {
        let meals = counted(meals, "meal", "meals");
        format!("Rule 9: {meals}. An organism alone on food eats one unit, for {MEAL} energy.")
    });
}
