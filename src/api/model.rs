//! What a program needs to add a model of its own, or to change a built-in one.
//!
//! Import all of it with `use biotope::model::*`. `docs/library.md` walks through `examples/forest_fire.rs`.

/// The derive macros expand to paths in this crate. Nothing else in it is part of Biotope's API.
#[doc(hidden)]
pub use bevy_ecs;
pub use bevy_ecs::prelude::{Commands, Component, Entity, In, Query, Res, ResMut, Resource, With, Without};

use super::Error;
pub use crate::{
    grid::Size,
    sim::{
        Age, Area, Chance, Dice, Energy, Form, Gestation, Model, ModelSettings, Occupants, Position, Serial,
        Species, SpeciesId, Stage,
    },
};
use crate::{
    lab::{self, Place},
    sim::DefinitionError,
    text,
};

/// What a system needs to replace a stage of Wa-Tor. `examples/replace_feeding.rs` does so.
pub mod wator {
    pub use crate::models::wator::{Batch, SeaSettings, SeaTallies, Shark, Tuna, Turn};
}

/// Gives a model the window, the command line, plots, sweeps, saves and rewinding, under its name.
///
/// Call it before [`main`](crate::main) or [`Scenario::open`](crate::Scenario::open). It fails if the name is
/// taken, or the model is incomplete.
pub fn add_model(model: Model) -> Result<(), Error> {
    let name = model.name;
    let added = match lab::open_name(name) {
        Some(_) => Err(DefinitionError::NameTaken),
        None => text::add_words(&model.words).and_then(|()| lab::add_model(model)),
    };
    added.map_err(|error| Error(lab::Error::refused(error).at(Place::Model { name })))
}

impl Model {
    /// A copy of the model of this name, such as `wator`, to be [renamed](Self::named) and changed.
    pub fn built_in(name: &str) -> Option<Self> {
        lab::model(name).cloned()
    }
}
