//! A whole bounded board, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte
//! at column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of
//! cells are then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a
//! torus, or the dead cells behind a wall. The last band may be up to seven rows short; the bits of those rows
//! are kept clear.

mod kernel;
mod layout;
mod slabs;

use std::ops::Range;

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

pub use self::layout::BURST;
use self::{
    layout::{BANDS, DenseLayout},
    slabs::{Burst, Slabs},
};
use super::{
    lattice::{Lattice, TilePlace},
    patch::{Patch, SIDE},
};
use crate::{
    grid::{Rect, Size},
    models::life::fast::logic::Counting,
};

/// The fewest cells that are worth sharing between threads.
const PARALLEL_FROM: u64 = 1 << 23;

/// Some rows as they once were.
struct RowSample {
    rows: Range<usize>,
    bytes: Vec<u8>,
}

pub struct Dense {
    level: Level,
    lattice: Lattice,
    slabs: Slabs,
    /// Known if the last step counted and nothing has been painted since.
    population: Option<u64>,
    sample: Option<RowSample>,
}

impl Dense {
    /// An empty board, if it is bounded, big enough for bands to pay, and fits in `memory`.
    pub fn new(level: Level, lattice: Lattice, memory: usize) -> Option<Self> {
        let size = lattice.board.size().filter(|size| size.width >= 32 && size.height >= 64)?;
        let layout = DenseLayout::new(size, lattice.board.edges, threads_for(size));
        Self::with_layout(level, lattice, Some(layout).filter(|layout| layout.bytes() < memory)?)
    }

    fn with_layout(level: Level, lattice: Lattice, layout: DenseLayout) -> Option<Self> {
        Some(Self { level, lattice, slabs: Slabs::new(layout)?, population: None, sample: None })
    }

    /// An empty board in so many slabs, however small it is.
    #[cfg(test)]
    pub fn in_slabs(level: Level, lattice: Lattice, slabs: usize) -> Self {
        let layout = DenseLayout::with_slabs(lattice.board.size().unwrap(), lattice.board.edges, slabs);
        Self::with_layout(level, lattice, layout).unwrap()
    }

    pub fn bytes(&self) -> usize {
        self.slabs.layout.bytes()
    }

    /// Keeps a tile's height of every band, to compare later. Each `turn` takes other rows.
    pub fn sample(&mut self, turn: u64) {
        let height = SIDE.min(self.slabs.layout.rows);
        let top = (turn % (self.slabs.layout.rows / height) as u64) as usize * height;
        let bytes = (top..top + height).map(|y| self.slabs.row(y)).collect::<Vec<_>>().concat();
        self.sample = Some(RowSample { rows: top..top + height, bytes });
    }

    /// The share of the sampled tiles, in hundredths, that now differ.
    pub fn activity(&mut self) -> Option<usize> {
        let (DenseLayout { width, stride, .. }, sample) = (self.slabs.layout, self.sample.take()?);
        let mut changes = vec![0; stride];
        for (old, new) in sample.bytes.chunks(stride).zip(sample.rows.map(|y| self.slabs.row(y))) {
            changes.iter_mut().zip(old.iter().zip(new)).for_each(|(change, (old, new))| *change |= old ^ new);
        }
        let tiles =
            changes[1..=width].chunks(SIDE).map(|tile| tile.iter().fold(0, |any, change| any | change));
        let changed: usize = tiles.map(|bands: u8| bands.count_ones() as usize).sum();
        Some(100 * changed / (BANDS * width.div_ceil(SIDE)))
    }

    pub fn population(&self) -> u64 {
        self.population.unwrap_or_else(|| self.slabs.population(self.level))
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
        let (bytes, mut patch) = (&self.slabs.bytes()[1 + place.column as usize * SIDE..], Patch::EMPTY);
        let rows = self.slabs.layout.rows_from(place.row as usize * SIDE, self.slabs.lowered);
        for (y, (row, band)) in rows.take(height).enumerate() {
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
        let (layout, lowered, bytes) = (self.slabs.layout, self.slabs.lowered, self.slabs.bytes_mut());
        let (left, height) = (place.column as usize * SIDE, self.lattice.extent(place).1);
        for (y, (row, band)) in layout.rows_from(place.row as usize * SIDE, lowered).take(height).enumerate() {
            let run = &mut bytes[row + 1 + left..][..SIDE];
            let old = u8x32::from_slice(simd, run);
            let new = if alive { old | band } else { old & !band };
            mask8x32::from_bitmask(simd, cells.row(y).into()).select(new, old).store_slice(run);
            if left == 0 || left + SIDE >= layout.width {
                layout.join_ends(&mut bytes[row..]);
            }
        }
    }

    /// The most generations that can be advanced at once.
    pub fn longest_burst(&self) -> u64 {
        self.slabs.layout.depth as u64
    }

    /// `logics` are those of the first two generations. It `counts` if the population will be wanted.
    pub fn advance(&mut self, logics: [&Counting; 2], generations: u64, counts: bool) {
        let is_shared = self.lattice.board.size().is_some_and(|size| threads_for(size) > 1);
        let burst = Burst { level: self.level, logics, generations: generations as usize, counts, is_shared };
        self.population = self.slabs.advance(&burst);
    }
}

fn threads_for(size: Size) -> usize {
    if u64::from(size.width) * u64::from(size.height) < PARALLEL_FROM { 1 } else { rayon::current_num_threads() }
}
