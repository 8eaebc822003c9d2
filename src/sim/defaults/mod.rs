//! Counting, drawing, inspecting, painting and saving from the shared components, for a model that brings
//! none of its own. A creature is then any entity with a `SpeciesId` and a `Position`.

mod brush;
mod extras;
mod save;
mod view;

pub use extras::Extras;
