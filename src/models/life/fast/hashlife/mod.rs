//! Gosper's HashLife: a quadtree whose equal squares are one node, each of which remembers its future.
//!
//! `store` holds the nodes, `index` finds them and `collect` frees them. `leap` cuts an advance into leaps,
//! `evolve` works out each by recursion, and `kernel` is the recursion's base case.

mod bits;
mod collect;
mod count;
mod draw;
mod edges;
mod edit;
mod engine;
mod evolve;
mod index;
mod kernel;
mod key;
mod leap;
mod node;
mod read;
mod root;
mod span;
mod square;
mod state;
mod store;
#[cfg(test)]
mod tests;

pub use edges::clearance;
pub use state::HashLife;
