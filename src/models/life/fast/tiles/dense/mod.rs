//! A whole bounded board, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte
//! at column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of
//! cells are then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a
//! torus, or the dead cells behind a wall. The last band may be up to seven rows short; the bits of those rows
//! are kept clear.

mod buffers;
mod kernel;

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};
use rayon::prelude::*;

use self::buffers::{BANDS, Buffers, DenseLayout};
use super::{
    lattice::{Lattice, TilePlace},
    patch::{Patch, SIDE},
};
use crate::{grid::Rect, models::life::fast::logic::Counting};

/// The generations that [`Dense::burst`] advances. It is even, so each buffer keeps its role.
pub const BURST: usize = 8;

/// The fewest cells that are worth sharing between threads.
const PARALLEL_FROM: usize = 1 << 23;

/// The bytes of each buffer that stay in a second-level cache, on most processors.
const SLAB_BYTES: usize = 200 << 10;

/// Some rows as they were a generation ago.
pub struct RowSample {
    start: usize,
    bytes: Vec<u8>,
}

pub struct Dense {
    level: Level,
    lattice: Lattice,
    layout: DenseLayout,
    buffers: Buffers,
    /// Known if the last step counted and nothing has been painted since.
    population: Option<u64>,
}

impl Dense {
    /// An empty board, if it is bounded, big enough for bands to pay, and fits in `memory`.
    pub fn new(level: Level, lattice: Lattice, memory: usize) -> Option<Self> {
        let size = lattice.board.size().filter(|size| size.width >= 32 && size.height >= 64)?;
        let layout =
            Some(DenseLayout::new(size, lattice.board.edges)).filter(|layout| layout.bytes() < memory / 2)?;
        Some(Self { level, lattice, layout, buffers: Buffers::new(layout.bytes())?, population: None })
    }

    pub fn bytes(&self) -> usize {
        2 * self.layout.bytes()
    }

    /// Keeps a tile's height of every band, to compare after the next step. Each `turn` takes other rows.
    pub fn sample(&self, turn: u64) -> RowSample {
        let DenseLayout { rows, stride, .. } = self.layout;
        let height = SIDE.min(rows);
        let start = (1 + (turn % (rows / height) as u64) as usize * height) * stride;
        RowSample { start, bytes: self.buffers.past()[start..][..height * stride].to_vec() }
    }

    /// The share of sampled tiles, in hundredths, that differ from two generations ago.
    pub fn activity(&self, sample: &RowSample) -> usize {
        let DenseLayout { width, stride, .. } = self.layout;
        let mut changes = vec![0; stride];
        for (old, new) in
            sample.bytes.chunks(stride).zip(self.buffers.present()[sample.start..].chunks(stride))
        {
            changes.iter_mut().zip(old.iter().zip(new)).for_each(|(change, (old, new))| *change |= old ^ new);
        }
        let tiles =
            changes[1..=width].chunks(SIDE).map(|tile| tile.iter().fold(0, |any, change| any | change));
        100 * tiles.map(|bands: u8| bands.count_ones() as usize).sum::<usize>()
            / (BANDS * width.div_ceil(SIDE))
    }

    pub fn population(&self) -> u64 {
        let DenseLayout { rows, stride, .. } = self.layout;
        let cells = &self.buffers.present()[stride..][..rows * stride];
        self.population.unwrap_or_else(|| kernel::population(self.level, &self.layout, cells))
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(TilePlace, &[Patch])) {
        for place in self.lattice.places(rect) {
            let patch = dispatch!(self.level, simd => self.gather(simd, place));
            if !patch.is_empty() {
                show(place, &[patch]);
            }
        }
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, place: TilePlace) -> Patch {
        let (width, height) = self.lattice.extent(place);
        let (bytes, mut patch) = (&self.buffers.present()[1 + place.column as usize * SIDE..], Patch::EMPTY);
        for (y, (row, band)) in self.layout.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let cells = u8x32::from_slice(simd, &bytes[row..row + SIDE]) & band;
            *patch.row_mut(y) = !cells.simd_eq(0).to_bitmask() as u32 & !0 >> (SIDE - width);
        }
        patch
    }

    /// Makes the `cells` of the tile at `place` alive or dead.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, alive: bool) {
        self.population = None;
        dispatch!(self.level, simd => self.scatter(simd, place, cells, alive));
    }

    #[inline(always)]
    fn scatter<S: Simd>(&mut self, simd: S, place: TilePlace, cells: &Patch, alive: bool) {
        let (layout, bytes) = (self.layout, self.buffers.present_mut());
        let (left, height) = (place.column as usize * SIDE, self.lattice.extent(place).1);
        for (y, (row, band)) in layout.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let run = &mut bytes[row + 1 + left..][..SIDE];
            let old = u8x32::from_slice(simd, run);
            let new = if alive { old | band } else { old & !band };
            mask8x32::from_bitmask(simd, cells.row(y).into()).select(new, old).store_slice(run);
            if left == 0 || left + SIDE >= layout.width {
                layout.join_ends(&mut bytes[row..]);
            }
        }
    }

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
