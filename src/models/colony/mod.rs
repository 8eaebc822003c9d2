//! The colony: organisms of five colours that feed, fight and breed on a walled board.
//!
//! [`rules`] is the rulebook, and [`fast`] plays the same runs on flat arrays.

mod components;
mod contents;
mod editing;
mod engines;
mod events;
mod fast;
mod rules;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use self::{
    rules::{breeding, dying, feeding, fighting, founding, moving},
    settings::{ColonySettings, EpidemicTarget},
};
use crate::sim::{Accelerator, Editing, Model, Place, Stage};

pub fn model() -> Model {
    (view::species().fold(Model::new::<ColonySettings>("colony"), Model::species))
        .checks::<ColonySettings>()
        .place(Place::Soil)
        .founding(founding::populate)
        .before_stages(breeding::refuse_overgrowth)
        .add_systems(Stage::Move, moving::take_steps)
        .add_systems(Stage::Feed, feeding::eat)
        .add_systems(Stage::Fight, (fighting::fight, fighting::score_fights))
        .add_systems(Stage::Breed, breeding::breed)
        .add_systems(Stage::Die, (dying::epidemic, dying::grow_older, dying::die, dying::regrow_food))
        .after_stages(breeding::forget_newborns)
        .action("epidemic-by-colour", |world| editing::start_epidemic(world, EpidemicTarget::Colour))
        .action("epidemic-by-age", |world| editing::start_epidemic(world, EpidemicTarget::Age))
        .editing(Editing::BySquare { add: editing::add, remove: editing::remove })
        .inspection(view::INSPECTION)
        .storage(save::STORAGE)
        .accelerator(Accelerator::Arrays { tick: fast::tick, most_squares_for_entities: 100 * 100 })
}
