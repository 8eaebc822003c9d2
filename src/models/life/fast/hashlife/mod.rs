//! Gosper's HashLife: a quadtree whose equal squares are one node, each of which remembers its future.
//!
//! `store` holds the nodes, `index` and `search` find them and `collect` frees them. `leap` cuts an advance into leaps,
//! `evolve` works out each by recursion on a `stack` of `parts`, and `kernel` is the recursion's base case.

mod bit_kernel;
mod cells;
mod collect;
mod count;
mod draw;
mod engine;
mod evolve;
mod index;
mod kernel;
mod leap;
mod node;
mod parts;
mod search;
mod span;
mod stack;
mod state;
mod state_cells;
mod store;
#[cfg(test)]
mod tests;

pub use leap::clearance;
pub use state::HashLife;
