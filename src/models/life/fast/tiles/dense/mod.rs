//! A whole bounded board, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte
//! at column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of
//! cells are then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a
//! torus, or the dead cells behind a wall. The last band may be up to seven rows short; the bits of those rows
//! are kept clear.

mod board;
mod buffers;
mod kernel;
mod step;

pub use board::Dense;
pub use step::BURST;
