//! A whole bounded board, laid out so that the kernel never shifts a bit.
//!
//! The board is cut into eight horizontal *bands*, which are laid on top of each other: bit `b` of the byte at
//! column `x` and row `y` is the cell at column `x` and row `y` of band `b`. The neighbours of a vector of cells are
//! then simply the vectors one byte and one row away.
//!
//! A ring of *ghosts* around the bytes holds what lies past each edge: the next band, the far side of a torus, or
//! the nothing behind a wall. The last band may be up to seven rows short; the bits of those rows are kept clear.

mod kernel;

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32};
use rayon::prelude::*;

use super::{
    lattice::{Lattice, Place},
    law::Counting,
    patch::{Patch, SIDE},
};
use crate::{
    grid::{Edges, Rect, Size},
    life::engine::memory,
};

const BANDS: usize = 8;

/// A cache line, which is also the widest vector.
const LINE: usize = 64;

/// The rows that are stepped together. They stay in the nearest cache while the kernel crosses them.
const RUN: usize = 12;

/// The fewest cells that are worth sharing between threads.
const CROWD: usize = 1 << 23;

/// The measures of the bytes.
#[derive(Clone, Copy, Debug)]
struct Shape {
    width: usize,
    /// The rows in a band.
    rows: usize,
    /// The rows of the last band that are on the board.
    last_rows: usize,
    /// From one row to the next: an odd number of lines, so that a column spreads over the cache's sets.
    stride: usize,
    torus: bool,
}

impl Shape {
    fn new(size: Size, edges: Edges) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let rows = height.div_ceil(BANDS);
        let stride = ((width.div_ceil(LINE) + 1) | 1) * LINE;
        Self { width, rows, last_rows: height - (BANDS - 1) * rows, stride, torus: edges == Edges::Torus }
    }

    fn bytes(&self) -> usize {
        (self.rows + 2).saturating_mul(self.stride)
    }

    /// Sets the ghosts at both ends of a row.
    fn join_ends(&self, row: &mut [u8]) {
        (row[0], row[self.width + 1]) = if self.torus { (row[self.width], row[1]) } else { (0, 0) };
    }

    /// For each row of the board from `top` down, the offset of its bytes and the bit of its band.
    #[inline(always)]
    fn rows_from(self, top: usize) -> impl Iterator<Item = (usize, u8)> {
        let (mut y, mut band) = (top % self.rows, 1_u8 << (top / self.rows));
        std::iter::repeat_with(move || {
            if y == self.rows {
                (y, band) = (0, band << 1);
            }
            y += 1;
            (y * self.stride, band)
        })
    }
}

/// The present generation and the last. Each is rows that begin with a ghost, between two rows of ghosts.
struct Sheets {
    bytes: Vec<u8>,
    length: usize,
    /// Where each sheet begins, such that the first cell of each row begins a cache line.
    present: usize,
    past: usize,
}

impl Sheets {
    fn new(length: usize) -> Option<Self> {
        let mut bytes = memory::reserve::<u8>(2 * length + LINE)?;
        let start = !bytes.as_ptr().addr() % LINE;
        bytes.resize(start + 2 * length, 0);
        Some(Self { bytes, length, present: start, past: start + length })
    }

    fn present(&self) -> &[u8] {
        &self.bytes[self.present..][..self.length]
    }

    fn past(&self) -> &[u8] {
        &self.bytes[self.past..][..self.length]
    }

    fn present_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.present..][..self.length]
    }

    /// Makes the present the past, and returns it with the new present.
    fn turn(&mut self) -> [&mut [u8]; 2] {
        std::mem::swap(&mut self.present, &mut self.past);
        let ranges = [self.past, self.present].map(|start| start..start + self.length);
        self.bytes.get_disjoint_mut(ranges).expect("the sheets don't overlap")
    }
}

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

    /// Advances one generation. Counting is cheapest now, while the rows are in the cache.
    pub fn step(&mut self, law: &Counting, count: bool) {
        self.join_bands();
        let (level, shape, [from, to]) = (self.level, self.shape, self.sheets.turn());
        let Shape { width, rows, stride, .. } = shape;
        let step_run = |(index, to): (usize, &mut [u8])| {
            kernel::step(level, law, &shape, &from[index * RUN * stride..], to);
            for (y, row) in (index * RUN..).zip(to.chunks_exact_mut(stride)) {
                if y >= shape.last_rows {
                    row.iter_mut().for_each(|byte| *byte &= 0x7f);
                }
                shape.join_ends(row);
            }
            if count { kernel::population(level, &shape, to) } else { 0 }
        };
        let to = &mut to[stride..][..rows * stride];
        let population = if width * rows * BANDS >= CROWD && rayon::current_num_threads() > 1 {
            to.par_chunks_mut(RUN * stride).enumerate().map(step_run).sum()
        } else {
            to.chunks_mut(RUN * stride).enumerate().map(step_run).sum()
        };
        self.population = count.then_some(population);
    }

    /// Sets the ghosts above and below each band.
    fn join_bands(&mut self) {
        let Shape { rows, last_rows, stride, torus, .. } = self.shape;
        let (above, rest) = self.sheets.present_mut().split_at_mut(stride);
        let (cells, below) = rest.split_at_mut(rows * stride);
        let wrap = u8::from(torus);
        let (band_ends, board_end) = (&cells[(rows - 1) * stride..], &cells[(last_rows - 1) * stride..]);
        for ((ghost, band_end), board_end) in above.iter_mut().zip(band_ends).zip(board_end) {
            *ghost = band_end << 1 | board_end >> 7 & wrap;
        }
        for (ghost, top) in below.iter_mut().zip(&*cells) {
            *ghost = top >> 1;
        }
        let (on_board, past_end) = rest.split_at_mut(last_rows * stride);
        for (ghost, top) in past_end.iter_mut().zip(&on_board[..stride]) {
            *ghost |= (top & wrap) << 7;
        }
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
        let runs = self.sheets.present()[stride..][..rows * stride].chunks(RUN * stride);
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
