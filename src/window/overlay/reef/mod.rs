//! The panels that only the reef has: making species, seeing their genes, and the hunt.

mod editor;
mod food_web;
pub mod genes;
pub mod hunt;
pub mod relatives;

pub use editor::SpeciesEditor;
