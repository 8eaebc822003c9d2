//! Reaching the contents of the board on either engine, and how the entities provide them.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::{
    components::{ColonyTallies, Food, Health, InbornTrait, Organism},
    contents::BoardContents,
    fast::ColonyArrays,
    settings::ColonySettings,
};
use crate::sim::{Age, Energy, Engine, Occupants, Position, Serial, SpeciesId};

/// Gives a new world a bare board, in the form that its engine needs.
pub fn insert_bare_board(world: &mut World) {
    let size = world.resource::<ColonySettings>().size;
    world.init_resource::<ColonyTallies>();
    match world.resource::<Engine>() {
        Engine::Entities => {
            world.insert_resource(Food { rows: vec![BTreeMap::new(); size.height as usize] });
        }
        Engine::Arrays => world.insert_resource(ColonyArrays::new(size)),
    }
}

pub fn contents(world: &World) -> &dyn BoardContents {
    match world.resource::<Engine>() {
        Engine::Entities => world,
        Engine::Arrays => world.resource::<ColonyArrays>(),
    }
}

pub fn contents_mut(world: &mut World) -> &mut dyn BoardContents {
    match world.resource::<Engine>() {
        Engine::Entities => world,
        Engine::Arrays => world.resource_mut::<ColonyArrays>().into_inner(),
    }
}

impl BoardContents for World {
    fn counts(&self) -> [u64; 6] {
        let food = self.resource::<Food>().rows.iter().flat_map(BTreeMap::values);
        let mut counts = [0, 0, 0, 0, 0, food.copied().map(u64::from).sum()];
        if let Some(mut colours) = self.try_query::<&SpeciesId>() {
            colours.iter(self).for_each(|colour| counts[usize::from(colour.0)] += 1);
        }
        counts
    }

    fn organisms(&self) -> Box<dyn Iterator<Item = Organism> + '_> {
        let query = self.try_query_filtered::<Entity, With<Serial>>();
        let entities: Vec<Entity> = query.map(|mut query| query.iter(self).collect()).unwrap_or_default();
        Box::new(entities.into_iter().map(|entity| read_organism(self, entity)))
    }

    fn organisms_at(&self, at: Position) -> [Option<Organism>; 2] {
        let mut here = self.resource::<Occupants>().at(at).iter().map(|&entity| read_organism(self, entity));
        match [here.next(), here.next()] {
            [Some(first), Some(second)] if second.serial < first.serial => [Some(second), Some(first)],
            in_order => in_order,
        }
    }

    fn count_at(&self, at: Position) -> usize {
        self.resource::<Occupants>().at(at).len()
    }

    fn find(&self, wanted: Serial) -> Option<Position> {
        let mut organisms = self.try_query::<(&Serial, &Position)>()?;
        organisms.iter(self).find(|&(&serial, _)| serial == wanted).map(|(_, &at)| at)
    }

    fn place(&mut self, organism: Organism) {
        self.spawn(organism);
    }

    fn remove(&mut self, colour: Option<SpeciesId>, at: Position) {
        for entity in self.resource::<Occupants>().at(at).to_vec() {
            if colour.is_none_or(|colour| self.get(entity) == Some(&colour)) {
                self.despawn(entity);
            }
        }
    }

    fn food_at(&self, at: Position) -> u32 {
        self.resource::<Food>().units(at)
    }

    fn set_food(&mut self, at: Position, units: u32) {
        self.resource_mut::<Food>().set(at, units);
    }
}

fn read_organism(world: &World, entity: Entity) -> Organism {
    let (&serial, &position, &colour, &energy, &age, &inborn, &health) =
        world
            .entity(entity)
            .components::<(&Serial, &Position, &SpeciesId, &Energy, &Age, &InbornTrait, &Health)>();
    Organism { serial, position, colour, energy, age, inborn, health }
}
