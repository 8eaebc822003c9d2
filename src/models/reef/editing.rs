//! The brush, on either engine.

use bevy_ecs::prelude::*;

use super::{
    components::Plankton,
    engines::{contents, contents_mut},
    rules::founding,
    settings::ReefSettings,
};
use crate::sim::{Position, SpeciesId};

/// Adds plankton to a square, or a founder if it is vacant.
pub fn add(world: &mut World, species: SpeciesId, at: Position) {
    if species == world.resource::<ReefSettings>().plankton() {
        world.resource_mut::<Plankton>().set(at, true);
    } else if contents(world).is_vacant(at) {
        founding::add_founder(world, species, at);
    }
}

/// Takes a species, or everything, off a square.
pub fn remove(world: &mut World, species: Option<SpeciesId>, at: Position) {
    let is_meant = |one: SpeciesId| species.is_none_or(|species| species == one);
    if is_meant(world.resource::<ReefSettings>().plankton()) {
        world.resource_mut::<Plankton>().set(at, false);
    }
    if contents(world).animal_at(at).is_some_and(|animal| is_meant(animal.species)) {
        contents_mut(world).remove(at);
    }
}
