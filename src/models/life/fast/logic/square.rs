//! What the logic of a rule that tells its neighbours apart is given.

use fearless_simd::{prelude::*, u32x8};

use crate::models::life::pattern::Transition;

/// Eight rows of cells: their west neighbours, themselves and their east neighbours.
pub type Triple<S> = [u32x8<S>; 3];

/// A rule that sees each cell of the 3×3 square.
pub trait SquareCircuit<S: Simd> {
    /// The next state of the middle four of `rows`. In every lane, each is the row below the one before.
    fn next(&mut self, simd: S, rows: &[Triple<S>; 6]) -> [u32x8<S>; 4];
}

/// Whether the centre lives, given a bit for each cell of the square in reading order.
pub fn lives(transition: &Transition, square: usize) -> bool {
    transition.lives(square & 0x10 != 0, (square & 0xf | square >> 5 << 4) as u8)
}
