//! The accelerator: whole ticks on flat arrays.
//!
//! It shares no code with `rules`, and throws the same dice in the same order, so each tests the other.

mod arrays;
mod board;
mod food_search;
mod neighbourhood;
mod stages;

pub use arrays::ColonyArrays;
pub use stages::{infect, tick};
