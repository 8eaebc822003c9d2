//! Macrocell: a shared quadtree, a node a line, with the root last.
//!
//! Two-state files have 8×8 leaves drawn in `.`, `*` and `$`. Multi-state files go down to nodes of level 1,
//! whose quarters are states.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::read;
pub use write::write;
