//! The order of acting: rule 4.

use super::prelude::*;

/// Rule 4: each tick draws one random order of all creatures, which every stage goes through.
pub fn draw_order(mut order: ResMut<ActingOrder>, mut dice: ResMut<Dice>, living: Query<(), With<Serial>>) {
    let ActingOrder { acting, waiting } = &mut *order;
    acting.append(waiting);
    acting.retain(|&creature| living.contains(creature));
    dice.shuffle(acting);
}
