//! The bytes of a dense board, and advancing them in place.
//!
//! The rows are cut into *slabs*, each with its own ghosts and some spare rows. A generation is written over the
//! last, a few rows up or, the next time, down. So what is written has just been read and is still in the cache, and
//! a board takes half the memory that two generations would.
//!
//! Slabs are shared between threads. With several rows of ghosts, each can advance a *burst* of generations while it
//! is in the cache, and loses a row of ghosts at both ends with each.

use std::ops::Range;

use fearless_simd::Level;
use rayon::prelude::*;

use super::{
    kernel,
    layout::{DenseLayout, LINE},
};
use crate::{
    models::life::fast::logic::Counting,
    sim::memory::{self, AlignedVec},
};

pub struct Slabs {
    pub layout: DenseLayout,
    memory: AlignedVec<u8>,
    /// Where the slabs begin. Each row starts with a ghost, and its first cell begins a cache line.
    start: usize,
    /// Whether the spare rows are now above the cells.
    pub lowered: bool,
}

/// What every slab is to do.
pub struct Burst<'a> {
    pub level: Level,
    /// Those of the first two generations.
    pub logics: [&'a Counting; 2],
    /// No more than the layout's depth.
    pub generations: usize,
    /// Whether the last generation is counted, which is cheapest while its rows are in the cache.
    pub counts: bool,
    pub is_shared: bool,
}

impl Slabs {
    pub fn new(layout: DenseLayout) -> Option<Self> {
        let mut memory = memory::reserve_aligned::<u8>(layout.bytes().checked_add(LINE)?)?;
        let start = !memory.as_ptr().addr() % LINE;
        memory.resize(start + layout.bytes(), 0);
        Some(Self { layout, memory, start, lowered: false })
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        &self.memory[self.start..]
    }

    #[inline(always)]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.memory[self.start..]
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes()[self.layout.offset(y, self.lowered)..][..self.layout.stride]
    }

    pub fn population(&self, level: Level) -> u64 {
        let count = |(slab, bytes): (usize, &[u8])| {
            let rows = byte_range(&self.layout, slab, self.layout.rows_of(slab), self.lowered);
            kernel::population(level, &self.layout, &bytes[rows])
        };
        self.bytes().chunks(self.layout.slab_bytes()).enumerate().map(count).sum()
    }

    /// Returns the population, if it was to be counted.
    pub fn advance(&mut self, burst: &Burst<'_>) -> Option<u64> {
        self.join_slabs(burst.generations);
        let (layout, lowered) = (self.layout, self.lowered);
        let advance = |(slab, bytes)| burst.advance(&layout, slab, bytes, lowered);
        let population = if burst.is_shared {
            self.bytes_mut().par_chunks_mut(layout.slab_bytes()).enumerate().map(advance).sum()
        } else {
            self.bytes_mut().chunks_mut(layout.slab_bytes()).enumerate().map(advance).sum()
        };
        self.lowered ^= burst.generations % 2 == 1;
        burst.counts.then_some(population)
    }

    /// Sets so many rows of ghosts above and below each slab.
    fn join_slabs(&mut self, depth: usize) {
        let (layout, wrap) = (self.layout, u8::from(self.layout.torus));
        let (rows, last_rows, depth) = (layout.rows as isize, layout.last_rows as isize, depth as isize);
        // On a torus the first band follows the last, even where that ends within a slab.
        for y in last_rows..rows.min(last_rows + depth) {
            let row = layout.offset(y as usize, self.lowered);
            self.merge(row, y - last_rows, |cells, first| cells | (first & wrap) << 7);
        }
        for slab in 0..layout.slabs() {
            let own = layout.rows_of(slab);
            for y in (own.start - depth..own.start).chain(own.end..own.end + depth) {
                let ghosts = slab * layout.slab_bytes() + layout.offset_in(slab, y, self.lowered);
                if y < 0 {
                    self.merge(ghosts, rows + y, |_, cells| cells << 1);
                    self.merge(ghosts, last_rows + y, |ghost, last| ghost | last >> 7 & wrap);
                } else if y >= rows {
                    self.merge(ghosts, y - rows, |_, cells| cells >> 1);
                    self.merge(ghosts, y - last_rows, |ghost, first| ghost | (first & wrap) << 7);
                } else {
                    self.merge(ghosts, y, |_, cells| cells);
                }
            }
        }
    }

    /// Changes each byte of the row that begins at `offset`, given the same byte of row `y`.
    #[inline(always)]
    fn merge(&mut self, offset: usize, y: isize, merged: impl Fn(u8, u8) -> u8) {
        let starts = [offset, self.layout.offset(y as usize, self.lowered)];
        let rows = starts.map(|start| start..start + self.layout.stride);
        let [to, from] = self.bytes_mut().get_disjoint_mut(rows).expect("no row is its own ghost");
        to.iter_mut().zip(from).for_each(|(to, from)| *to = merged(*to, *from));
    }
}

impl Burst<'_> {
    /// Advances one slab, and returns what was counted.
    fn advance(&self, layout: &DenseLayout, slab: usize, bytes: &mut [u8], mut lowered: bool) -> u64 {
        let (own, run, mut population) = (layout.rows_of(slab), layout.run as isize, 0);
        for (ghosts, logic) in (0..self.generations as isize).rev().zip(self.logics.into_iter().cycle()) {
            let (rows, is_last) = (own.start - ghosts..own.end + ghosts, ghosts == 0);
            let runs = rows.len().div_ceil(layout.run) as isize;
            for index in 0..runs {
                // The runs start at the end that the rows slide towards.
                let top = rows.start + run * if lowered { index } else { runs - 1 - index };
                let end = rows.end.min(top + run);
                let ranges = [
                    byte_range(layout, slab, top - 1..end + 1, lowered),
                    byte_range(layout, slab, top..end, !lowered),
                ];
                let [from, to] = bytes.get_disjoint_mut(ranges).expect("a run slides clear of itself");
                kernel::step(self.level, logic, layout, from, to);
                for (y, row) in (top..).zip(to.chunks_exact_mut(layout.stride)) {
                    // Past the edge of a torus are the ghosts that the next generation needs.
                    let kept = if layout.torus && !is_last { !0 } else { layout.bands_on_board(y) };
                    if kept != !0 {
                        row.iter_mut().for_each(|byte| *byte &= kept);
                    }
                    layout.join_ends(row);
                }
                if self.counts && is_last {
                    population += kernel::population(self.level, layout, to);
                }
            }
            lowered = !lowered;
        }
        population
    }
}

/// The bytes of some rows within a slab.
fn byte_range(layout: &DenseLayout, slab: usize, rows: Range<isize>, lowered: bool) -> Range<usize> {
    layout.offset_in(slab, rows.start, lowered)..layout.offset_in(slab, rows.end, lowered)
}
