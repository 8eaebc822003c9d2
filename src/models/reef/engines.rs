//! Reaching the animals on either engine, and how the entities provide them.

use std::borrow::Cow;

use bevy_ecs::prelude::*;

use super::{
    components::{ActingOrder, Animal, ShadeGene, SpeedGene},
    contents::ReefContents,
    fast::ReefArrays,
    genes::GeneCounts,
    settings::ReefSettings,
};
use crate::sim::{Engine, Occupants, Position, SpeciesId};

/// Gives a new world room for animals, in the form that its engine needs.
pub fn insert_no_animals(world: &mut World) {
    match world.resource::<Engine>() {
        Engine::Entities => world.insert_resource(ActingOrder::default()),
        Engine::Arrays => world.insert_resource(ReefArrays::new(world.resource())),
    }
}

pub fn contents(world: &World) -> &dyn ReefContents {
    match world.resource::<Engine>() {
        Engine::Entities => world,
        Engine::Arrays => world.resource::<ReefArrays>(),
    }
}

pub fn contents_mut(world: &mut World) -> &mut dyn ReefContents {
    match world.resource::<Engine>() {
        Engine::Entities => world,
        Engine::Arrays => world.resource_mut::<ReefArrays>().into_inner(),
    }
}

impl ReefContents for World {
    fn gene_counts(&self) -> Cow<'_, [GeneCounts]> {
        let mut counts = vec![GeneCounts::NONE; self.resource::<ReefSettings>().species.len()];
        if let Some(mut animals) = self.try_query::<(&SpeciesId, &SpeedGene, &ShadeGene)>() {
            for (species, speed, shade) in animals.iter(self) {
                counts[usize::from(species.0)].add([speed.0, shade.0]);
            }
        }
        counts.into()
    }

    fn animals(&self) -> Box<dyn Iterator<Item = Animal> + '_> {
        let ActingOrder { acting, waiting } = self.resource();
        Box::new(acting.iter().chain(waiting).filter_map(|&entity| read_animal(self, entity)))
    }

    fn animal_at(&self, at: Position) -> Option<Animal> {
        read_animal(self, *self.resource::<Occupants>().at(at).first()?)
    }

    fn is_vacant(&self, at: Position) -> bool {
        self.resource::<Occupants>().at(at).is_empty()
    }

    fn place(&mut self, animal: Animal) {
        let entity = self.spawn(animal).id();
        self.resource_mut::<ActingOrder>().waiting.push(entity);
    }

    fn remove(&mut self, at: Position) {
        self.despawn(self.resource::<Occupants>().at(at)[0]);
    }
}

fn read_animal(world: &World, entity: Entity) -> Option<Animal> {
    let animal = world.get_entity(entity).ok()?;
    Some(Animal {
        serial: *animal.get()?,
        position: *animal.get()?,
        species: *animal.get()?,
        energy: *animal.get()?,
        age: *animal.get()?,
        speed: *animal.get()?,
        shade: *animal.get()?,
        ancestry: *animal.get()?,
        fate: *animal.get()?,
    })
}
