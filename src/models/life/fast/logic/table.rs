//! Any rule as its table of 512 bits, read for 32 cells at once by the instruction that shuffles bytes.
//!
//! A shuffle looks a number below 16 up in a list of 16 bytes. Cells are taken in *quads* of 2×2, and a quad's four
//! cells are that number. Each of them also sees two cells *beside* the quad, which choose one of four lists, and
//! three in the *outer* row above or below it, which choose one bit of the byte that is found.

use std::array;

use fearless_simd::{i8x32, mask8x32, prelude::*, u8x32, u32x8};

use super::square::{self, SquareCircuit, Triple};
use crate::models::life::pattern::Transition;

/// Sixteen bytes, once for each half of a vector.
type List = [u8; 32];

/// 1 in every byte.
const BYTES: u32 = 0x0101_0101;

/// For a quad's west and east column: from the four outer cells, the bit that the column's three choose.
const OUTER_BITS: [List; 2] = {
    let (mut lists, mut entry) = ([[0; 32]; 2], 0);
    while entry < 32 {
        (lists[0][entry], lists[1][entry]) = (1 << (entry & 7), 1 << (entry >> 1 & 7));
        entry += 1;
    }
    lists
};

#[derive(Clone, Debug)]
#[repr(align(32))]
pub struct Table {
    /// By a cell's row and column in its quad, and by the cells beside the quad, the upper one in bit 0.
    lists: [[[List; 4]; 2]; 2],
}

impl Table {
    pub fn new(transition: &Transition) -> Self {
        let entry = |row: usize, column: usize, beside: usize, quad: usize| {
            let [upper, lower] = [0, 1].map(|y| {
                let (pair, beside) = (quad >> (2 * y) & 3, beside >> y & 1);
                [beside | pair << 1, pair | beside << 2][column]
            });
            let square =
                |outer: usize| [outer | upper << 3 | lower << 6, upper | lower << 3 | outer << 6][row];
            (0..8).map(|outer| u8::from(square::lives(transition, square(outer))) << outer).sum()
        };
        let lists = |row, column| {
            array::from_fn(|beside| array::from_fn(|quad| entry(row, column, beside, quad % 16)))
        };
        Self { lists: array::from_fn(|row| array::from_fn(|column| lists(row, column))) }
    }

    /// The next state of the middle two of four rows.
    #[inline(always)]
    fn two_rows<S: Simd>(&self, simd: S, rows: [&Triple<S>; 4]) -> [u32x8<S>; 2] {
        let mut next = [u8x32::splat(simd, 0); 2];
        self.add_quads::<S, 0>(simd, rows, &mut next);
        self.add_quads::<S, 2>(simd, rows, &mut next);
        self.add_quads::<S, 4>(simd, rows, &mut next);
        self.add_quads::<S, 6>(simd, rows, &mut next);
        [next[0].bitcast(), next[1].bitcast()]
    }

    /// Adds to `next` the quads whose west column is at bit `WEST` of a byte.
    #[inline(always)]
    fn add_quads<S: Simd, const WEST: u32>(
        &self,
        simd: S,
        [above, upper, lower, below]: [&Triple<S>; 4],
        next: &mut [u8x32<S>; 2],
    ) {
        let zero = u8x32::splat(simd, 0);
        let quad = (upper[1] >> WEST & (3 * BYTES) | (lower[1] >> WEST & (3 * BYTES)) << 2).bitcast();
        let outer = [outer_cells(above, WEST), outer_cells(below, WEST)];
        for column in 0..2 {
            let bit = WEST + column as u32;
            let (by_upper, by_lower) = (is_set(upper[2 * column], bit), is_set(lower[2 * column], bit));
            for row in 0..2 {
                let [a, b, c, d] = &self.lists[row][column];
                let found = by_lower.select(
                    by_upper.select(look_up(d, quad), look_up(c, quad)),
                    by_upper.select(look_up(b, quad), look_up(a, quad)),
                );
                let is_dead = (found & look_up(&OUTER_BITS[column], outer[row])).simd_eq(zero);
                next[row] |= is_dead.select(zero, u8x32::splat(simd, 1 << bit));
            }
        }
    }
}

impl<S: Simd> SquareCircuit<S> for &Table {
    #[inline(always)]
    fn next(&mut self, simd: S, [above, a, b, c, d, below]: &[Triple<S>; 6]) -> [u32x8<S>; 4] {
        let [first, second] = self.two_rows(simd, [above, a, b, c]);
        let [third, last] = self.two_rows(simd, [b, c, d, below]);
        [first, second, third, last]
    }
}

/// In each byte, the four cells from the one before bit `west`.
#[inline(always)]
fn outer_cells<S: Simd>(&[wests, _, easts]: &Triple<S>, west: u32) -> u8x32<S> {
    (if west < 6 { wests >> west } else { easts >> 4 } & (15 * BYTES)).bitcast()
}

#[inline(always)]
fn is_set<S: Simd>(bytes: u32x8<S>, bit: u32) -> mask8x32<S> {
    (bytes << (7 - bit)).bitcast::<i8x32<S>>().simd_lt(0)
}

#[inline(always)]
fn look_up<S: Simd>(list: &List, numbers: u8x32<S>) -> u8x32<S> {
    u8x32::from_slice(numbers.simd, list).swizzle_dyn_within_blocks(numbers)
}
