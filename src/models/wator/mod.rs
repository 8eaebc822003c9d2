//! Wa-Tor: tuna and sharks on a torus. The numbered rules are in `assets/text/en/wator.ftl`, and their
//! systems in `rules/`.

mod components;
mod cycle;
mod events;
mod fast;
mod report;
mod rules;
mod save;
mod sea;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use self::rules::{breeding, dying, feeding, fighting, founding, moving, turns};
pub use self::{
    components::{SeaTallies, Shark, Tuna},
    rules::turns::{Batch, Turn},
    settings::SeaSettings,
};
use crate::sim::{Accelerator, Editing, Model, Place, Stage};

pub fn model() -> Model {
    Model::new::<SeaSettings>("wator")
        .checks::<SeaSettings>()
        .species(view::tuna())
        .species(view::sharks())
        .place(Place::Sea)
        .phase_portrait()
        .founding(founding::scatter_fish)
        .before_stages((turns::begin_tick, turns::pick_turns))
        .add_systems(Stage::Move, (turns::mark_turn, moving::swim, moving::hunt))
        .add_systems(Stage::Feed, (turns::mark_turn, feeding::eat))
        .add_systems(Stage::Fight, (turns::mark_turn, fighting::no_fights))
        .add_systems(Stage::Breed, (turns::mark_turn, breeding::gestate, breeding::grow_older))
        .add_systems(Stage::Die, (turns::mark_turn, dying::starve))
        .after_stages(turns::end_batch)
        .storage(save::STORAGE)
        .inspection(view::INSPECTION)
        .editing(Editing::BySquare { add: sea::add, remove: sea::remove })
        .accelerator(Accelerator::Arrays { tick: fast::tick, most_squares_for_entities: 100_000 })
}
