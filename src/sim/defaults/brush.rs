//! Painting and erasing creatures.

use bevy_ecs::prelude::*;

use super::Extras;
use crate::sim::{Editing, Occupants, Position, SpeciesId};

impl Editing {
    pub const DEFAULT: Self = Self::BySquare { add, remove };
}

/// The new creature takes the place of any on its square.
fn add(world: &mut World, species: SpeciesId, at: Position) {
    remove(world, None, at);
    let painted = world.resource::<Extras>().painted.clone();
    let mut creature = world.spawn((species, at));
    painted.iter().filter(|(id, _)| *id == species).for_each(|(_, insert)| insert(&mut creature));
}

fn remove(world: &mut World, species: Option<SpeciesId>, at: Position) {
    for creature in world.resource::<Occupants>().at(at).to_vec() {
        if species.is_none() || world.get(creature) == species.as_ref() {
            world.despawn(creature);
        }
    }
}
