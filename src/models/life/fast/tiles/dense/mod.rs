//! A whole rectangle of cells, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte
//! at column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of
//! cells are then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a
//! torus, or the dead cells behind a wall. The last band may be up to seven rows short; the bits of those rows
//! are kept clear.
//!
//! On the plane the rectangle is a walled *frame* around the cells. It advances only as far as they can't reach a wall.

mod cells;
mod kernel;
mod layout;
mod slabs;

use std::ops::Range;

use fearless_simd::Level;

pub use self::layout::BURST;
use self::{
    layout::{BANDS, DenseLayout},
    slabs::{Burst, Slabs},
};
use super::{lattice::Lattice, patch::SIDE};
use crate::{
    grid::{Edges, Rect, Size},
    models::life::fast::logic::Counting,
};

/// The fewest cells that are worth sharing between threads.
const PARALLEL_FROM: u128 = 1 << 23;

/// With cells nearer to a frame's walls than this, it would have to be measured too often.
const LEAST_CLEARANCE: u64 = 8;

/// Some rows as they once were.
struct RowSample {
    rows: Range<usize>,
    bytes: Vec<u8>,
}

pub struct Dense {
    level: Level,
    lattice: Lattice,
    /// The board, or whole tiles of the plane.
    pub rect: Rect,
    slabs: Slabs,
    /// The generations for which no cell can leave `rect`, as far as is known.
    clearance: u64,
    /// Known if the last step counted and nothing has been painted since.
    population: Option<u64>,
    sample: Option<RowSample>,
}

impl Dense {
    /// An empty `rect`, if it is big enough for bands to pay, and fits in `memory`.
    pub fn new(level: Level, lattice: Lattice, rect: Rect, memory: usize) -> Option<Self> {
        let size = Size::new(rect.width().try_into().ok()?, rect.height().try_into().ok()?);
        let size = Some(size).filter(|size| size.width >= 32 && size.height >= 64)?;
        let edges = if lattice.board.is_plane() { Edges::Walls } else { lattice.board.edges };
        let layout = DenseLayout::new(size, edges, threads_for(rect));
        Self::with_layout(level, lattice, rect, Some(layout).filter(|layout| layout.bytes() < memory)?)
    }

    fn with_layout(level: Level, lattice: Lattice, rect: Rect, layout: DenseLayout) -> Option<Self> {
        let slabs = Slabs::new(layout)?;
        Some(Self { level, lattice, rect, slabs, clearance: 0, population: None, sample: None })
    }

    /// An empty board in so many slabs, however small it is.
    #[cfg(test)]
    pub fn in_slabs(level: Level, lattice: Lattice, slabs: usize) -> Self {
        let layout = DenseLayout::with_slabs(lattice.board.size().unwrap(), lattice.board.edges, slabs);
        Self::with_layout(level, lattice, lattice.board.rect(), layout).unwrap()
    }

    pub fn tiles(&self) -> u64 {
        self.lattice.span(self.rect).area() as u64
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
    pub fn activity(&self) -> Option<usize> {
        let (DenseLayout { width, stride, .. }, sample) = (self.slabs.layout, self.sample.as_ref()?);
        let mut changes = vec![0; stride];
        for (old, new) in sample.bytes.chunks(stride).zip(sample.rows.clone().map(|y| self.slabs.row(y))) {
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

    /// The most generations that can be advanced at once. It is none if the cells have come too near a frame's walls.
    pub fn longest_burst(&mut self) -> u64 {
        if self.clearance == 0 {
            self.clearance = if self.lattice.board.is_plane() { self.measure_clearance() } else { u64::MAX };
        }
        self.clearance.min(self.slabs.layout.depth as u64)
    }

    /// The empty squares between the cells and the walls, or none if they are too few to use.
    fn measure_clearance(&self) -> u64 {
        let Some(bounds) = self.bounds() else { return u64::MAX };
        let [west, east, north, south] = self.rect.around(bounds);
        let clearance = west.width().min(east.width()).min(north.height()).min(south.height()) as u64;
        if clearance < LEAST_CLEARANCE { 0 } else { clearance }
    }

    /// `logics` are those of the first two generations. It `counts` if the population will be wanted.
    pub fn advance(&mut self, logics: [&Counting; 2], generations: u64, counts: bool) {
        let is_shared = threads_for(self.rect) > 1;
        let burst = Burst { level: self.level, logics, generations: generations as usize, counts, is_shared };
        self.population = self.slabs.advance(&burst);
        self.clearance -= generations;
    }
}

fn threads_for(rect: Rect) -> usize {
    if rect.area() < PARALLEL_FROM { 1 } else { rayon::current_num_threads() }
}
