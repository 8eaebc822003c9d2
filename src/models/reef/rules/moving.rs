//! Move: rule 5.

use super::{prelude::*, water::empty_neighbour};

/// Rule 5: with the chance of its speed in a hundred, a creature steps to a random empty neighbour.
pub fn swim(
    order: Res<ActingOrder>,
    mut occupants: ResMut<Occupants>,
    mut dice: ResMut<Dice>,
    mut journal: ResMut<Journal>,
    mut creatures: Query<(Entity, &SpeedGene, &mut Position)>,
) {
    let (mut in_order, mut steps) = (creatures.iter_many_mut(&order.acting), 0);
    while let Some((creature, speed, mut position)) = in_order.fetch_next() {
        let from = *position;
        if dice.below(100) < speed.0.into()
            && let Some(to) = empty_neighbour(from, &occupants, &mut dice)
        {
            occupants.relocate(creature, &mut position, to);
            journal.mark(Happening::Moved { from }, to);
            steps += 1;
        }
    }
    journal.report(5, ReefEvent::Moved { steps });
}
