//! A model's own components and resources, which the default brush and saves take along.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use crate::sim::{ModelError, SpeciesId, decode, encode};

#[derive(Resource, Clone, Default)]
pub struct Extras {
    pub(super) painted: Vec<(SpeciesId, Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>)>,
    pub(super) components: Vec<SavedComponent>,
    pub(super) resources: Vec<SavedResource>,
}

#[derive(Clone, Copy)]
pub(super) struct SavedComponent {
    pub save: fn(EntityRef) -> Option<Vec<u8>>,
    pub load: fn(&mut EntityWorldMut, &[u8]) -> Result<(), ModelError>,
}

#[derive(Clone, Copy)]
pub(super) struct SavedResource {
    pub start: fn(&mut World),
    pub save: fn(&World) -> Vec<u8>,
    pub load: fn(&mut World, &[u8]) -> Result<(), ModelError>,
}

impl Extras {
    pub fn paint_with(&mut self, species: SpeciesId, components: impl Bundle + Clone) {
        self.painted.push((species, Arc::new(move |creature| _ = creature.insert(components.clone()))));
    }

    pub fn save_component<C: Component + Serialize + DeserializeOwned>(&mut self) {
        self.components.push(SavedComponent {
            save: |creature| creature.get::<C>().map(encode),
            load: |creature, bytes| decode(bytes).map(|component: C| _ = creature.insert(component)),
        });
    }

    pub fn save_resource<R: Resource + Default + Serialize + DeserializeOwned>(&mut self) {
        self.resources.push(SavedResource {
            start: |world| world.insert_resource(R::default()),
            save: |world| encode(world.resource::<R>()),
            load: |world, bytes| decode(bytes).map(|resource: R| world.insert_resource(resource)),
        });
    }

    pub fn saves_anything(&self) -> bool {
        !(self.components.is_empty() && self.resources.is_empty())
    }
}
