//! A whole bounded board, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte
//! at column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of
//! cells are then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a
//! torus, or the nothing behind a wall. The last band may be up to seven rows short; the bits of those rows
//! are kept clear.

mod kernel;
mod sheets;
mod step;

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};

use self::sheets::{BANDS, Shape, Sheets};
pub use self::step::BURST;
use super::{
    lattice::{Lattice, Place},
    patch::{Patch, SIDE},
};
use crate::grid::Rect;

/// Some rows as they were a generation ago.
pub struct Sample {
    start: usize,
    bytes: Vec<u8>,
}

pub struct Dense {
    level: Level,
    lattice: Lattice,
    shape: Shape,
    sheets: Sheets,
    /// Known if the last step counted and nothing has been painted since.
    population: Option<u64>,
}

impl Dense {
    /// An empty board, if it is bounded, big enough for bands to pay, and fits in `memory`.
    pub fn new(level: Level, lattice: Lattice, memory: usize) -> Option<Self> {
        let size = lattice.board.size().filter(|size| size.width >= 32 && size.height >= 64)?;
        let shape = Some(Shape::new(size, lattice.board.edges)).filter(|shape| shape.bytes() < memory / 2)?;
        Some(Self { level, lattice, shape, sheets: Sheets::new(shape.bytes())?, population: None })
    }

    pub fn bytes(&self) -> usize {
        2 * self.shape.bytes()
    }

    /// Keeps a tile's height of every band, to compare after the next step. Each `turn` takes other rows.
    pub fn sample(&self, turn: u64) -> Sample {
        let Shape { rows, stride, .. } = self.shape;
        let height = SIDE.min(rows);
        let start = (1 + (turn % (rows / height) as u64) as usize * height) * stride;
        Sample { start, bytes: self.sheets.past()[start..][..height * stride].to_vec() }
    }

    /// The share of sampled tiles, in hundredths, that differ from two generations ago.
    pub fn activity(&self, sample: &Sample) -> usize {
        let Shape { width, stride, .. } = self.shape;
        let mut changes = vec![0; stride];
        for (old, new) in
            sample.bytes.chunks(stride).zip(self.sheets.present()[sample.start..].chunks(stride))
        {
            changes.iter_mut().zip(old.iter().zip(new)).for_each(|(change, (old, new))| *change |= old ^ new);
        }
        let tiles =
            changes[1..=width].chunks(SIDE).map(|tile| tile.iter().fold(0, |any, change| any | change));
        100 * tiles.map(|bands: u8| bands.count_ones() as usize).sum::<usize>()
            / (BANDS * width.div_ceil(SIDE))
    }

    pub fn population(&self) -> u64 {
        let Shape { rows, stride, .. } = self.shape;
        let runs = self.sheets.present()[stride..][..rows * stride].chunks(self.shape.run * stride);
        self.population
            .unwrap_or_else(|| runs.map(|run| kernel::population(self.level, &self.shape, run)).sum())
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(Place, &[Patch])) {
        for place in self.lattice.places(rect) {
            let patch = dispatch!(self.level, simd => self.gather(simd, place));
            if !patch.is_empty() {
                show(place, &[patch]);
            }
        }
    }

    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, place: Place) -> Patch {
        let (width, height) = self.lattice.extent(place);
        let (bytes, mut patch) = (&self.sheets.present()[1 + place.column as usize * SIDE..], Patch::EMPTY);
        for (y, (row, band)) in self.shape.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let cells = u8x32::from_slice(simd, &bytes[row..row + SIDE]) & band;
            *patch.row_mut(y) = !cells.simd_eq(0).to_bitmask() as u32 & !0 >> (SIDE - width);
        }
        patch
    }

    /// Makes the `cells` of the tile at `place` alive or dead.
    pub fn paint(&mut self, place: Place, cells: &Patch, alive: bool) {
        self.population = None;
        dispatch!(self.level, simd => self.scatter(simd, place, cells, alive));
    }

    #[inline(always)]
    fn scatter<S: Simd>(&mut self, simd: S, place: Place, cells: &Patch, alive: bool) {
        let (shape, bytes) = (self.shape, self.sheets.present_mut());
        let (left, height) = (place.column as usize * SIDE, self.lattice.extent(place).1);
        for (y, (row, band)) in shape.rows_from(place.row as usize * SIDE).take(height).enumerate() {
            let run = &mut bytes[row + 1 + left..][..SIDE];
            let old = u8x32::from_slice(simd, run);
            let new = if alive { old | band } else { old & !band };
            mask8x32::from_bitmask(simd, cells.row(y).into()).select(new, old).store_slice(run);
            if left == 0 || left + SIDE >= shape.width {
                shape.join_ends(&mut bytes[row..]);
            }
        }
    }
}
