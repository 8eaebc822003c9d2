//! Conway's Life and its relatives.
//!
//! The cells are entities for everyday play, and are otherwise held by one of the accelerators in [`fast`].
//! [`engines`] chooses, and all give the same cells. Front ends reach all that is particular to Life through
//! [`Patterns`].

mod components;
mod drawing;
mod edit;
mod engines;
mod entities;
mod error;
mod events;
pub mod fast;
pub mod identify;
mod looks;
mod notes;
mod outlook;
pub mod pattern;
mod patterns;
mod placement;
mod report;
mod rules;
mod save;
pub mod search;
mod settings;
mod soup;
#[cfg(test)]
mod tests;
mod view;

pub use edit::PatternEdit;
pub use error::LifeError;
pub use patterns::Patterns;
pub use save::FirstCells;

use self::{
    rules::{breeding, dying},
    settings::LifeSettings,
};
use crate::sim::{Accelerator, Editing, Model, Species, Stage};

/// The name of the model.
pub const NAME: &str = "life";

pub fn model() -> Model {
    let cells = Species::new("population", 0x4FE3B5).on_light_ground(0x0B8F6B);
    Model::new::<LifeSettings>(NAME)
        .checks::<LifeSettings>()
        .species(cells)
        .states()
        .before_stages((engines::choose_engine, engines::accelerate))
        .add_systems(
            Stage::Breed,
            (breeding::count_neighbours, breeding::count_in_range, breeding::give_birth),
        )
        .add_systems(Stage::Die, dying::die)
        .storage(save::STORAGE)
        .inspection(view::INSPECTION)
        .editing(Editing::Whole(edit::apply))
        .accelerator(Accelerator::Leaping {
            on_watch: engines::prefer_entities,
            name: engines::accelerator_name,
        })
}
