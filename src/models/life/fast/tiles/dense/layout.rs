//! Where the rows of a dense board lie in memory.

use std::ops::Range;

use crate::grid::{Edges, Size};

pub const BANDS: usize = 8;

/// A cache line, which is also the widest vector.
pub const LINE: usize = 64;

/// The most generations that a slab advances alone, where there are several slabs.
pub const BURST: usize = 8;

/// The bytes in a first-level cache, on most processors.
const NEAREST_CACHE: usize = 32 << 10;

/// WebAssembly's narrow vectors make many strips, whose starts cost more than the cache misses of longer ones.
const SHORTEST_RUN: usize = if cfg!(target_family = "wasm") { 24 } else { 14 };

/// The bytes of a slab that stay in a core's share of the last cache, on most processors.
const SLAB_BYTES: usize = 3 << 20;

/// In a shorter slab, stepping the ghosts would be too large a part of a burst.
const SHORTEST_SLAB: usize = 8 * BURST;

/// The dimensions of a dense board.
#[derive(Clone, Copy, Debug)]
pub struct DenseLayout {
    pub width: usize,
    /// The rows in a band.
    pub rows: usize,
    /// The rows of the last band that are on the board.
    pub last_rows: usize,
    /// From one row to the next: an odd number of lines, so that a column spreads over the cache's sets.
    pub stride: usize,
    /// The rows that are stepped together, which stay in a near cache while the kernel crosses them.
    pub run: usize,
    /// The rows in each slab but the last.
    slab_rows: usize,
    /// The rows of ghosts at each end of a slab, and so the most generations that it can advance alone.
    pub depth: usize,
    pub torus: bool,
}

impl DenseLayout {
    /// With slabs that so many threads can share evenly.
    pub fn new(size: Size, edges: Edges, threads: usize) -> Self {
        let (width, rows) = (size.width as usize, (size.height as usize).div_ceil(BANDS));
        let slabs = rows.saturating_mul(width).div_ceil(SLAB_BYTES).next_multiple_of(threads);
        Self::with_slabs(size, edges, slabs.min(rows / SHORTEST_SLAB).max(1))
    }

    /// With more than one slab, the last band must have at least [`BURST`] rows.
    pub fn with_slabs(size: Size, edges: Edges, slabs: usize) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let rows = height.div_ceil(BANDS);
        let stride = ((width.div_ceil(LINE) + 1) | 1) * LINE;
        Self {
            width,
            rows,
            last_rows: height - (BANDS - 1) * rows,
            stride,
            run: (NEAREST_CACHE / stride / 2 * 2).clamp(SHORTEST_RUN, 30).min(rows),
            slab_rows: rows.div_ceil(slabs),
            depth: if slabs > 1 { BURST } else { 1 },
            torus: edges == Edges::Torus,
        }
    }

    pub fn slabs(&self) -> usize {
        self.rows.div_ceil(self.slab_rows)
    }

    /// A slab's own rows. Those of its ghosts go on from both ends, and may be negative.
    pub fn rows_of(&self, slab: usize) -> Range<isize> {
        (slab * self.slab_rows) as isize..self.rows.min((slab + 1) * self.slab_rows) as isize
    }

    /// The rows by which a slab slides, so that a run is written clear of those that it is read from.
    pub fn slide(&self) -> usize {
        self.run + 1
    }

    pub fn slab_bytes(&self) -> usize {
        (self.slab_rows + 2 * self.depth + self.slide()).saturating_mul(self.stride)
    }

    pub fn bytes(&self) -> usize {
        self.slab_bytes().saturating_mul(self.slabs())
    }

    /// Where row `y` begins within a slab, which may have slid down.
    #[inline(always)]
    pub fn offset_in(&self, slab: usize, y: isize, lowered: bool) -> usize {
        let top = self.depth + usize::from(lowered) * self.slide();
        top.wrapping_add_signed(y - (slab * self.slab_rows) as isize) * self.stride
    }

    /// Where row `y` begins among all the slabs.
    #[inline(always)]
    pub fn offset(&self, y: usize, lowered: bool) -> usize {
        let slab = y / self.slab_rows;
        slab * self.slab_bytes() + self.offset_in(slab, y as isize, lowered)
    }

    /// For each row of the board from `top` down, the offset of its bytes and the bit of its band.
    #[inline(always)]
    pub fn rows_from(self, top: usize, lowered: bool) -> impl Iterator<Item = (usize, u8)> {
        // `y` is the first row past the slab that `offset` is in, and `left` counts the rows up to it.
        let (mut y, mut band) = (top % self.rows, 1_u8 << (top / self.rows));
        let (mut offset, mut left) = (0, 0);
        std::iter::repeat_with(move || {
            if left == 0 {
                if y == self.rows {
                    (y, band) = (0, band << 1);
                }
                (offset, left) =
                    (self.offset(y, lowered), (self.slab_rows - y % self.slab_rows).min(self.rows - y));
                y += left;
            }
            left -= 1;
            let next = offset + self.stride;
            (std::mem::replace(&mut offset, next), band)
        })
    }

    /// Sets the ghosts at both ends of a row.
    pub fn join_ends(&self, row: &mut [u8]) {
        (row[0], row[self.width + 1]) = if self.torus { (row[self.width], row[1]) } else { (0, 0) };
    }

    /// The bands that are on the board in row `y`.
    pub fn bands_on_board(&self, y: isize) -> u8 {
        !(u8::from(y < 0) | u8::from(y >= self.last_rows as isize) << 7)
    }
}
