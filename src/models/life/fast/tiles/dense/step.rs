//! Advancing a dense board: which rows are stepped when, and by which thread.

use std::ops::Range;

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    Dense,
    buffers::{BANDS, DenseLayout},
    kernel,
};
use crate::models::life::fast::logic::Counting;

/// The generations that [`Dense::burst`] advances. It is even, so each buffer keeps its role.
pub const BURST: usize = 8;

/// The fewest cells that are worth sharing between threads.
const PARALLEL_FROM: usize = 1 << 23;

/// The bytes of each buffer that stay in a second-level cache, on most processors.
const SLAB_BYTES: usize = 200 << 10;

impl Dense {
    /// Advances one generation. Counting is cheapest now, while the rows are in the cache.
    pub fn step(&mut self, logic: &Counting, count: bool) {
        let (level, layout, [from, to]) = (self.level, self.layout, self.buffers.both_mut());
        layout.join_bands(from);
        let (from, to) = (&*from, cells_mut(&layout, to));
        let step_run = |(index, to): (usize, &mut [u8])| {
            let top = index * layout.run;
            step_rows(level, logic, &layout, top, &from[top * layout.stride..], to);
            if count { kernel::population(level, &layout, to) } else { 0 }
        };
        let population = if is_shared(&layout) {
            to.par_chunks_mut(layout.run * layout.stride).enumerate().map(step_run).sum()
        } else {
            to.chunks_mut(layout.run * layout.stride).enumerate().map(step_run).sum()
        };
        self.population = count.then_some(population);
        self.buffers.turn();
    }

    /// Whether the board is too large for the cache, so that bursts are faster than steps.
    pub fn prefers_bursts(&self) -> bool {
        self.layout.bytes() > 2 * SLAB_BYTES
    }

    /// Advances [`BURST`] generations with about one pass over memory. `logics` are those of the first two.
    ///
    /// Each *slab* of rows goes as far as it can alone, which is one row less at both ends with each
    /// generation. The wedges that this leaves between slabs are then filled in, a generation at a time.
    pub fn burst(&mut self, logics: [&Counting; 2]) {
        let (level, layout, [mut from, mut to]) = (self.level, self.layout, self.buffers.both_mut());
        let (stride, slab_rows) = (layout.stride, (SLAB_BYTES / layout.stride).max(4 * BURST));
        let slab_bytes = slab_rows * stride;
        // The rows of a slab that need no other slab, and no ghost of a band, to reach a generation.
        let inner = |slab: usize, generation: usize| {
            let end =
                layout.last_rows.saturating_sub(slab * slab_rows).min(slab_rows).saturating_sub(generation);
            generation.min(end)..end
        };
        let bytes = |rows: Range<usize>| rows.start * stride..rows.end * stride;

        let run_alone = |(slab, (even, odd)): (usize, (&mut [u8], &mut [u8]))| {
            let (mut from, mut to) = (even, odd);
            for generation in 1..=BURST {
                let (rows, logic) = (inner(slab, generation), logics[(generation - 1) % 2]);
                if !rows.is_empty() {
                    let (top, above) = (slab * slab_rows + rows.start, (rows.start - 1) * stride);
                    step_rows(level, logic, &layout, top, &from[above..], &mut to[bytes(rows)]);
                }
                std::mem::swap(&mut from, &mut to);
            }
        };
        let (even, odd) = (cells_mut(&layout, from), cells_mut(&layout, to));
        if is_shared(&layout) {
            even.par_chunks_mut(slab_bytes)
                .zip(odd.par_chunks_mut(slab_bytes))
                .enumerate()
                .for_each(run_alone);
        } else {
            even.chunks_mut(slab_bytes).zip(odd.chunks_mut(slab_bytes)).enumerate().for_each(run_alone);
        }

        for generation in 1..=BURST {
            layout.join_bands(from);
            let (whole, logic) = (&*from, logics[(generation - 1) % 2]);
            let fill_in = |(slab, to): (usize, &mut [u8])| {
                let done = inner(slab, generation);
                for rows in [0..done.start, done.end..to.len() / stride] {
                    let top = slab * slab_rows + rows.start;
                    step_rows(level, logic, &layout, top, &whole[top * stride..], &mut to[bytes(rows)]);
                }
            };
            if is_shared(&layout) {
                cells_mut(&layout, to).par_chunks_mut(slab_bytes).enumerate().for_each(fill_in);
            } else {
                cells_mut(&layout, to).chunks_mut(slab_bytes).enumerate().for_each(fill_in);
            }
            std::mem::swap(&mut from, &mut to);
        }
        self.population = None;
    }
}

fn is_shared(layout: &DenseLayout) -> bool {
    layout.width * layout.rows * BANDS >= PARALLEL_FROM && rayon::current_num_threads() > 1
}

/// A buffer without its two rows of ghosts.
fn cells_mut<'a>(layout: &DenseLayout, buffer: &'a mut [u8]) -> &'a mut [u8] {
    &mut buffer[layout.stride..][..layout.rows * layout.stride]
}

/// Fills the rows `to`, the first of which is row `top`, and their ghosts. `from` begins one row higher.
fn step_rows(level: Level, logic: &Counting, layout: &DenseLayout, top: usize, from: &[u8], to: &mut [u8]) {
    for (index, to) in to.chunks_mut(layout.run * layout.stride).enumerate() {
        let skipped = index * layout.run;
        kernel::step(level, logic, layout, &from[skipped * layout.stride..], to);
        for (y, row) in (top + skipped..).zip(to.chunks_exact_mut(layout.stride)) {
            if y >= layout.last_rows {
                row.iter_mut().for_each(|byte| *byte &= 0x7f);
            }
            layout.join_ends(row);
        }
    }
}
