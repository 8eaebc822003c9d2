//! The next generation of a run of rows, and their population.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::life::engine::tiles::{
    adders::{Circuit, Conway, Sum},
    law::Counting,
};

/// Fills the rows of `to` from those of `from`, which has one more above and one more below.
///
/// Each row has `width` columns, after one ghost. Bytes past them are overwritten with nonsense.
pub fn step(level: Level, law: &Counting, width: usize, stride: usize, from: &[u8], to: &mut [u8]) {
    match law {
        Counting::Conway => dispatch!(level, simd => sweep(simd, &Conway, width, stride, from, to)),
        Counting::Any(rule) => {
            dispatch!(level, simd => sweep(simd, &rule.spread(zero(simd)), width, stride, from, to))
        }
    }
}

#[inline(always)]
fn zero<S: Simd>(simd: S) -> S::u8s {
    S::u8s::splat(simd, 0)
}

/// Walks down strips one vector wide, two rows at a time, with the sums of the rows above in registers.
#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    rule: &impl Circuit<S::u8s>,
    width: usize,
    stride: usize,
    from: &[u8],
    to: &mut [u8],
) {
    let lanes = S::u8s::LEN;
    let rows = to.len() / stride;
    for x in (0..width).step_by(lanes) {
        let (_, mut above) = read(simd, from, x);
        let (mut cells, mut level) = read(simd, from, x + stride);
        let mut at = x;
        for _ in 0..rows / 2 {
            let (next_cells, below) = read(simd, from, at + 2 * stride);
            rule.next(cells, [level, below], above).store_slice(&mut to[at + 1..at + 1 + lanes]);
            at += stride;
            let (last_cells, last) = read(simd, from, at + 2 * stride);
            rule.next(next_cells, [level, below], last).store_slice(&mut to[at + 1..at + 1 + lanes]);
            at += stride;
            (above, cells, level) = (below, last_cells, last);
        }
        if rows % 2 == 1 {
            let (_, below) = read(simd, from, at + 2 * stride);
            rule.next(cells, [level, below], above).store_slice(&mut to[at + 1..at + 1 + lanes]);
        }
    }
}

/// The cells that follow the byte `at`, and their sums with their neighbours to the west and east.
#[inline(always)]
fn read<S: Simd>(simd: S, bytes: &[u8], at: usize) -> (S::u8s, Sum<S::u8s>) {
    let lanes = S::u8s::LEN;
    let window = &bytes[at..at + lanes + 2];
    let (west, east) = (S::u8s::from_slice(simd, &window[..lanes]), S::u8s::from_slice(simd, &window[2..]));
    let cells = S::u8s::from_slice(simd, &window[1..=lanes]);
    (cells, Sum::of(west, cells, east))
}

/// The live cells in the `width` columns of some rows.
pub fn population(level: Level, width: usize, stride: usize, rows: &[u8]) -> u64 {
    let mut population = 0;
    dispatch!(level, _ => for row in rows.chunks_exact(stride) {
        let (words, rest) = row[1..=width].as_chunks();
        for &word in words {
            population += u64::from(u64::from_le_bytes(word).count_ones());
        }
        for byte in rest {
            population += u64::from(byte.count_ones());
        }
    });
    population
}
