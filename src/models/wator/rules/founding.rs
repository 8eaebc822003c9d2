//! The start: the first fish.

use bevy_ecs::prelude::*;

use crate::{
    models::wator::{
        components::{SHARK, TUNA},
        sea,
        settings::SeaSettings,
    },
    sim::{Area, Dice, Urn, share},
};

/// Rule 2: the first fish are scattered over distinct random squares. Part of a sea gets its share of them.
pub fn scatter_fish(In(area): In<Area>, world: &mut World) {
    let settings = *world.resource::<SeaSettings>();
    let mut open_water: Urn = area.squares().collect();
    for (species, founders) in [TUNA, SHARK].into_iter().zip(settings.founders()) {
        for square in
            open_water.draw_up_to(share(founders, area.0, settings.size), &mut world.resource_mut::<Dice>())
        {
            sea::add(world, species, square);
        }
    }
}
