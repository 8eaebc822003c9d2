//! The accelerator: whole ticks on flat arrays. It throws the same dice as the rulebook, in the same order.

mod arrays;
mod tick;

pub use arrays::SeaArrays;
pub use tick::tick;
