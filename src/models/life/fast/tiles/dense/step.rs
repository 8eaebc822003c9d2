//! Advancing a dense board: which rows are stepped when, and by which thread.

use std::ops::Range;

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    Dense, kernel,
    sheets::{BANDS, Shape},
};
use crate::models::life::fast::tiles::law::Counting;

/// The generations that [`Dense::burst`] advances. It is even, so each sheet keeps its role.
pub const BURST: usize = 8;

/// The fewest cells that are worth sharing between threads.
const CROWD: usize = 1 << 23;

/// The bytes of each sheet that stay in a second-level cache, on most processors.
const SLAB_BYTES: usize = 200 << 10;

impl Dense {
    /// Advances one generation. Counting is cheapest now, while the rows are in the cache.
    pub fn step(&mut self, law: &Counting, count: bool) {
        let (level, shape, [from, to]) = (self.level, self.shape, self.sheets.both_mut());
        shape.join_bands(from);
        let (from, to) = (&*from, cells_mut(&shape, to));
        let step_run = |(index, to): (usize, &mut [u8])| {
            let top = index * shape.run;
            step_rows(level, law, &shape, top, &from[top * shape.stride..], to);
            if count { kernel::population(level, &shape, to) } else { 0 }
        };
        let population = if is_shared(&shape) {
            to.par_chunks_mut(shape.run * shape.stride).enumerate().map(step_run).sum()
        } else {
            to.chunks_mut(shape.run * shape.stride).enumerate().map(step_run).sum()
        };
        self.population = count.then_some(population);
        self.sheets.turn();
    }

    /// Whether the board is too large for the cache, so that bursts are faster than steps.
    pub fn prefers_bursts(&self) -> bool {
        self.shape.bytes() > 2 * SLAB_BYTES
    }

    /// Advances [`BURST`] generations with about one pass over memory. `laws` are those of the first two.
    ///
    /// Each *slab* of rows goes as far as it can alone, which is one row less at both ends with each
    /// generation. The wedges that this leaves between slabs are then filled in, a generation at a time.
    pub fn burst(&mut self, laws: [&Counting; 2]) {
        let (level, shape, [mut from, mut to]) = (self.level, self.shape, self.sheets.both_mut());
        let (stride, slab_rows) = (shape.stride, (SLAB_BYTES / shape.stride).max(4 * BURST));
        let slab_bytes = slab_rows * stride;
        // The rows of a slab that need no other slab, and no ghost of a band, to reach a generation.
        let inner = |slab: usize, generation: usize| {
            let end =
                shape.last_rows.saturating_sub(slab * slab_rows).min(slab_rows).saturating_sub(generation);
            generation.min(end)..end
        };
        let bytes = |rows: Range<usize>| rows.start * stride..rows.end * stride;

        let run_alone = |(slab, (even, odd)): (usize, (&mut [u8], &mut [u8]))| {
            let (mut from, mut to) = (even, odd);
            for generation in 1..=BURST {
                let (rows, law) = (inner(slab, generation), laws[(generation - 1) % 2]);
                if !rows.is_empty() {
                    let (top, above) = (slab * slab_rows + rows.start, (rows.start - 1) * stride);
                    step_rows(level, law, &shape, top, &from[above..], &mut to[bytes(rows)]);
                }
                std::mem::swap(&mut from, &mut to);
            }
        };
        let (even, odd) = (cells_mut(&shape, from), cells_mut(&shape, to));
        if is_shared(&shape) {
            even.par_chunks_mut(slab_bytes)
                .zip(odd.par_chunks_mut(slab_bytes))
                .enumerate()
                .for_each(run_alone);
        } else {
            even.chunks_mut(slab_bytes).zip(odd.chunks_mut(slab_bytes)).enumerate().for_each(run_alone);
        }

        for generation in 1..=BURST {
            shape.join_bands(from);
            let (whole, law) = (&*from, laws[(generation - 1) % 2]);
            let fill_in = |(slab, to): (usize, &mut [u8])| {
                let done = inner(slab, generation);
                for rows in [0..done.start, done.end..to.len() / stride] {
                    let top = slab * slab_rows + rows.start;
                    step_rows(level, law, &shape, top, &whole[top * stride..], &mut to[bytes(rows)]);
                }
            };
            if is_shared(&shape) {
                cells_mut(&shape, to).par_chunks_mut(slab_bytes).enumerate().for_each(fill_in);
            } else {
                cells_mut(&shape, to).chunks_mut(slab_bytes).enumerate().for_each(fill_in);
            }
            std::mem::swap(&mut from, &mut to);
        }
        self.population = None;
    }
}

fn is_shared(shape: &Shape) -> bool {
    shape.width * shape.rows * BANDS >= CROWD && rayon::current_num_threads() > 1
}

/// A sheet without its two rows of ghosts.
fn cells_mut<'a>(shape: &Shape, sheet: &'a mut [u8]) -> &'a mut [u8] {
    &mut sheet[shape.stride..][..shape.rows * shape.stride]
}

/// Fills the rows `to`, the first of which is row `top`, and their ghosts. `from` begins one row higher.
fn step_rows(level: Level, law: &Counting, shape: &Shape, top: usize, from: &[u8], to: &mut [u8]) {
    for (index, to) in to.chunks_mut(shape.run * shape.stride).enumerate() {
        let skipped = index * shape.run;
        kernel::step(level, law, shape, &from[skipped * shape.stride..], to);
        for (y, row) in (top + skipped..).zip(to.chunks_exact_mut(shape.stride)) {
            if y >= shape.last_rows {
                row.iter_mut().for_each(|byte| *byte &= 0x7f);
            }
            shape.join_ends(row);
        }
    }
}
