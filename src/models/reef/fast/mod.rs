//! The accelerator: whole ticks on flat arrays.
//!
//! It shares no code with `rules`, and throws the same dice in the same order, so each tests the other.

mod arrays;
mod grid;
mod stages;

pub use arrays::ReefArrays;
pub use stages::tick;
