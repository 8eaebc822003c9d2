//! Gosper's HashLife: a quadtree whose equal squares are one node, each of which remembers its future.
//!
//! `store` holds the nodes, `index` finds them and `collect` frees them. `leap` cuts an advance into leaps,
//! `evolve` works out each by recursion, and `kernel` is the recursion's base case.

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
mod span;
mod state;
mod state_cells;
mod store;
#[cfg(test)]
mod tests;

pub use leap::clearance;
pub use state::HashLife;
