//! The next generation of a run of rows, and their population.

use fearless_simd::{Level, dispatch, prelude::*};

use super::layout::{DenseLayout, LINE};
use crate::{
    models::life::fast::logic::{BitSum, Circuit, Conway, Counting},
    models::life::fast::tiles::bit_counter::BitCounter,
    sim::memory::prefetch,
};

/// Fills the rows of `to` from those of `from`, which has one more above and one more below.
///
/// Bytes past the last column are overwritten with arbitrary values.
pub fn step(level: Level, logic: &Counting, layout: &DenseLayout, from: &[u8], to: &mut [u8]) {
    match logic {
        Counting::Conway => dispatch!(level, simd => step_strips(simd, &Conway, layout, from, to)),
        Counting::Any(rule) => {
            dispatch!(level, simd => step_strips(simd, &rule.spread(zero(simd)), layout, from, to));
        }
    }
}

#[inline(always)]
fn zero<S: Simd>(simd: S) -> S::u8s {
    S::u8s::splat(simd, 0)
}

/// Walks down strips one vector wide, two rows at a time, with the sums of the rows above in registers.
#[inline(always)]
fn step_strips<S: Simd>(
    simd: S,
    rule: &impl Circuit<S::u8s>,
    layout: &DenseLayout,
    from: &[u8],
    to: &mut [u8],
) {
    let lanes = S::u8s::LEN;
    let DenseLayout { width, stride, .. } = *layout;
    let (top, middle, from) = (&from[..stride], &from[stride..2 * stride], &from[2 * stride..]);
    for x in (0..width).step_by(lanes) {
        let ((_, mut above), (mut cells, mut level)) = (read(simd, top, x), read(simd, middle, x));
        let (mut from, mut to) = (from, &mut *to);
        while let Some(((first, second), (upper, lower))) = two_rows(&mut from, &mut to, stride) {
            // The processor can't foresee strips. The rows that are written were read a moment ago.
            [first, second].iter().for_each(|row| prefetch(row, x + 1 + 2 * LINE));
            let (next_cells, below) = read(simd, first, x);
            rule.next(cells, [level, below], above).store_slice(&mut upper[x + 1..][..lanes]);
            let (last_cells, last) = read(simd, second, x);
            rule.next(next_cells, [level, below], last).store_slice(&mut lower[x + 1..][..lanes]);
            (above, cells, level) = (below, last_cells, last);
        }
        if !to.is_empty() {
            rule.next(cells, [level, read(simd, from, x).1], above).store_slice(&mut to[x + 1..][..lanes]);
        }
    }
}

/// Takes two rows from the front of both slices, if `to` has them.
#[inline(always)]
fn two_rows<'a, 'b>(
    from: &mut &'a [u8],
    to: &mut &'b mut [u8],
    stride: usize,
) -> Option<((&'a [u8], &'a [u8]), (&'b mut [u8], &'b mut [u8]))> {
    let written = to.split_off_mut(..2 * stride)?.split_at_mut(stride);
    Some((from.split_off(..2 * stride)?.split_at(stride), written))
}

/// The cells that follow the byte `at`, and their sums with their neighbours to the west and east.
#[inline(always)]
fn read<S: Simd>(simd: S, bytes: &[u8], at: usize) -> (S::u8s, BitSum<S::u8s>) {
    let lanes = S::u8s::LEN;
    let window = &bytes[at..][..lanes + 2];
    let (west, east) = (S::u8s::from_slice(simd, &window[..lanes]), S::u8s::from_slice(simd, &window[2..]));
    let cells = S::u8s::from_slice(simd, &window[1..=lanes]);
    (cells, BitSum::of(west, cells, east))
}

/// The live cells in some rows.
pub fn population(level: Level, layout: &DenseLayout, rows: &[u8]) -> u64 {
    dispatch!(level, simd => count(simd, layout, rows))
}

#[inline(always)]
fn count<S: Simd>(simd: S, layout: &DenseLayout, rows: &[u8]) -> u64 {
    let lanes = S::u8s::LEN;
    let DenseLayout { width, stride, .. } = *layout;
    let columns = S::u8s::from_fn(simd, |lane| lane as u8);
    let mut counter = BitCounter::<S, S::u64s>::new(simd);
    for row in rows.chunks_exact(stride) {
        for group in row[1..=width].chunks_exact(8 * lanes) {
            let mut vectors = [zero(simd).bitcast(); 8];
            for (vector, bytes) in vectors.iter_mut().zip(group.chunks_exact(lanes)) {
                *vector = S::u8s::from_slice(simd, bytes).bitcast();
            }
            counter.add_eight(vectors);
        }
        for x in (width - width % (8 * lanes)..width).step_by(lanes) {
            let on_board = columns.simd_lt((width - x).min(lanes) as u8);
            counter
                .add(on_board.select(S::u8s::from_slice(simd, &row[x + 1..][..lanes]), zero(simd)).bitcast());
        }
    }
    counter.total()
}
