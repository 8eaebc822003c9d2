//! A world of linked tiles, in which only those near a change are visited.
//!
//! Every tile holds an even and an odd generation, and a visit overwrites the older. If a tile and the ring
//! of cells around it are as they were two generations ago, that visit would change nothing, so the tile may
//! *sleep*: still lifes and oscillators of period 2 cost nothing.
//!
//! A tile wakes as soon as a change reaches its ring, but falls asleep only at a check every few
//! generations. Most visits therefore do no bookkeeping, and take no branch that is hard to predict.
//!
//! On the plane, [`gliders`] that have outrun everything else are taken out of the tiles altogether.

mod changes;
mod gliders;
mod kernel;
mod pass;
mod state;
mod step;
mod store;
#[cfg(test)]
mod tests;

pub use state::Sparse;
