//! The bytes of a dense board, and its ghosts.

use crate::{
    grid::{Edges, Size},
    sim::memory,
};

pub const BANDS: usize = 8;

/// A cache line, which is also the widest vector.
pub const LINE: usize = 64;

/// The bytes in a first-level cache, on most processors.
const NEAREST_CACHE: usize = 32 << 10;
/// WebAssembly's narrow vectors make many strips, whose starts cost more than the cache misses of longer ones.
const SHORTEST_RUN: usize = if cfg!(target_family = "wasm") { 24 } else { 14 };

/// The dimensions of a buffer.
#[derive(Clone, Copy, Debug)]
pub struct DenseLayout {
    pub width: usize,
    /// The rows in a band.
    pub rows: usize,
    /// The rows of the last band that are on the board.
    pub last_rows: usize,
    /// From one row to the next: an odd number of lines, so that a column spreads over the cache's sets.
    pub stride: usize,
    /// The rows that are stepped together, which stay in the nearest cache while the kernel crosses them.
    pub run: usize,
    torus: bool,
}

impl DenseLayout {
    pub fn new(size: Size, edges: Edges) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let rows = height.div_ceil(BANDS);
        let stride = ((width.div_ceil(LINE) + 1) | 1) * LINE;
        let run = (NEAREST_CACHE / stride / 2 * 2).clamp(SHORTEST_RUN, 30);
        Self {
            run,
            width,
            rows,
            last_rows: height - (BANDS - 1) * rows,
            stride,
            torus: edges == Edges::Torus,
        }
    }

    pub fn bytes(&self) -> usize {
        (self.rows + 2).saturating_mul(self.stride)
    }

    /// Sets the ghosts at both ends of a row.
    pub fn join_ends(&self, row: &mut [u8]) {
        (row[0], row[self.width + 1]) = if self.torus { (row[self.width], row[1]) } else { (0, 0) };
    }

    /// Sets the ghosts above and below each band.
    pub fn join_bands(&self, buffer: &mut [u8]) {
        let DenseLayout { rows, last_rows, stride, torus, .. } = *self;
        let (above, rest) = buffer.split_at_mut(stride);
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

    /// For each row of the board from `top` down, the offset of its bytes and the bit of its band.
    #[inline(always)]
    pub fn rows_from(self, top: usize) -> impl Iterator<Item = (usize, u8)> {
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
pub struct Buffers {
    bytes: Vec<u8>,
    length: usize,
    /// Where each buffer begins, such that the first cell of each row begins a cache line.
    present: usize,
    past: usize,
}

impl Buffers {
    pub fn new(length: usize) -> Option<Self> {
        let mut bytes = memory::reserve::<u8>(2 * length + LINE)?;
        let start = !bytes.as_ptr().addr() % LINE;
        bytes.resize(start + 2 * length, 0);
        Some(Self { bytes, length, present: start, past: start + length })
    }

    pub fn present(&self) -> &[u8] {
        &self.bytes[self.present..][..self.length]
    }

    pub fn past(&self) -> &[u8] {
        &self.bytes[self.past..][..self.length]
    }

    pub fn present_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.present..][..self.length]
    }

    /// The present and the past.
    pub fn both_mut(&mut self) -> [&mut [u8]; 2] {
        let ranges = [self.present, self.past].map(|start| start..start + self.length);
        self.bytes.get_disjoint_mut(ranges).expect("the buffers don't overlap")
    }

    /// Exchanges the present and the past.
    pub fn turn(&mut self) {
        std::mem::swap(&mut self.present, &mut self.past);
    }
}
