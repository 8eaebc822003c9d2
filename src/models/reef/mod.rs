//! The reef: a sea whose species the player invents, and in which they evolve.
//!
//! [`rules`] is the rulebook, and [`fast`] plays the same runs on flat arrays.

mod chronicle;
mod components;
mod contents;
mod editing;
mod engines;
mod events;
mod fast;
mod food_web;
mod genes;
mod rules;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod view;

pub use food_web::{FoodWeb, Kinship, Survey};
pub use genes::{BIN_WIDTH, BINS, GENES};
pub use settings::{COLOURS, SPRITES, rgb};

use self::{
    rules::{breeding, dying, feeding, fighting, founding, moving, ordering},
    settings::ReefSettings,
};
use crate::sim::{Accelerator, Editing, Model, Place, Stage};

pub fn model() -> Model {
    Model::new::<ReefSettings>("reef")
        .species(view::plankton())
        .checks::<ReefSettings>()
        .place(Place::Reef)
        .founding(founding::populate)
        .before_stages((chronicle::take_note, ordering::draw_order))
        .add_systems(Stage::Move, moving::swim)
        .add_systems(Stage::Feed, feeding::graze)
        .add_systems(Stage::Fight, fighting::hunt)
        .add_systems(Stage::Breed, breeding::breed)
        .add_systems(Stage::Die, (dying::die, dying::regrow_plankton))
        .editing(Editing::BySquare { add: editing::add, remove: editing::remove })
        .inspection(view::INSPECTION)
        .storage(save::STORAGE)
        .accelerator(Accelerator::Arrays {
            tick: |world| {
                chronicle::take_note(world);
                fast::tick(world);
                Ok(())
            },
            most_squares_for_entities: 100 * 100,
        })
}
