//! The brush and the epidemic buttons, on either engine.

use bevy_ecs::prelude::*;

use super::{
    components::FOOD,
    engines::{contents, contents_mut},
    events::ColonyError,
    fast,
    rules::{dying, founding},
    settings::EpidemicTarget,
};
use crate::sim::{Engine, ModelError, Position, SpeciesId};

/// Adds a unit of food to a square, or an organism if there is room.
pub fn add(world: &mut World, species: SpeciesId, at: Position) {
    if species == FOOD {
        let units = contents(world).food_at(at);
        contents_mut(world).set_food(at, units.saturating_add(1));
    } else if contents(world).count_at(at) < 2 {
        founding::add_founder(world, species, at);
    }
}

/// Takes a species, or everything, off a square.
pub fn remove(world: &mut World, species: Option<SpeciesId>, at: Position) {
    let board = contents_mut(world);
    board.remove(species, at);
    if matches!(species, None | Some(FOOD)) {
        board.set_food(at, 0);
    }
}

/// Applies rule 26 now, whatever the chance of an epidemic is.
pub fn start_epidemic(world: &mut World, target: EpidemicTarget) -> Result<(), ModelError> {
    if contents(world).organisms().next().is_none() {
        return Err(ModelError::own(ColonyError::NobodyToInfect));
    }
    match world.resource::<Engine>() {
        Engine::Entities => world.run_system_cached_with(dying::infect, target),
        Engine::Arrays => world.run_system_cached_with(fast::infect, target),
    }
    .expect("a colony has all that an epidemic needs");
    Ok(())
}
