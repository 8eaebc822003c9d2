//! What a model is. Everything above this layer is written once, against [`Model`].

mod builder;
mod parts;
mod validation;

pub use builder::Model;
pub use parts::{Accelerator, Editing, Engine, Inspection, Storage};
pub use validation::DefinitionError;
