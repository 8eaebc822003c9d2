//! Counting the live cells within range, at a cost that doesn't grow with the neighbourhood's area.
//!
//! A table of running sums gives the live cells of any rectangle in four look-ups, and a neighbourhood is a stack
//! of rectangles: one, if it is square. The sums wrap, and run on from one row into the next. Neither changes the
//! differences that are taken.

use fearless_simd::{mask8x32, prelude::*, u8x32};
use num_traits::{WrappingAdd, WrappingSub};

use super::store::SIDE;
use crate::models::life::pattern::LargerThanLife;

/// The cells that are added up at once.
const RUN: usize = 32;

/// An integer that holds more than the squares of the neighbourhood.
pub trait Counter: Copy + Default + PartialOrd + From<u8> + WrappingAdd + WrappingSub {
    fn of(count: u32) -> Self;
}

impl<C: Copy + Default + PartialOrd + From<u8> + WrappingAdd + WrappingSub + TryFrom<u32>> Counter for C {
    #[inline(always)]
    fn of(count: u32) -> Self {
        Self::try_from(count).unwrap_or_default()
    }
}

/// A rectangle of the neighbourhood, measured from the top-left corner of its square.
struct Slab {
    columns: [usize; 2],
    rows: [usize; 2],
}

pub struct Sums<C> {
    slabs: Vec<Slab>,
    stride: usize,
    /// For the top-left corner of each cell, the live cells above it and to its left.
    table: Vec<C>,
    /// Room for the counts of a tile.
    counts: [[C; SIDE]; SIDE],
}

impl<C: Counter> Sums<C> {
    pub fn new(rule: &LargerThanLife) -> Self {
        let (range, mut slabs) = (rule.range as usize, Vec::<Slab>::new());
        for row in 0..=2 * range {
            let reach = rule.reach(row.abs_diff(range) as u32) as usize;
            let columns = [range - reach, range + reach + 1];
            match slabs.last_mut().filter(|slab| slab.columns == columns) {
                Some(slab) => slab.rows[1] += 1,
                None => slabs.push(Slab { columns, rows: [row, row + 1] }),
            }
        }
        Self { slabs, stride: 0, table: Vec::new(), counts: [[C::default(); SIDE]; SIDE] }
    }

    pub fn rectangles(&self) -> usize {
        self.slabs.len()
    }

    /// `cells` are whole runs of [`RUN`], in rows that are longer than one.
    #[inline(always)]
    pub fn add_up<S: Simd>(&mut self, simd: S, cells: &[u8], stride: usize) {
        self.stride = stride;
        self.table.resize(self.table.len().max(stride + 1 + cells.len()), C::default());
        self.table[..=stride].fill(C::default());
        let (table, mut before) = (&mut self.table[1..], C::default());
        for (index, run) in cells.as_chunks::<RUN>().0.iter().enumerate() {
            let is_alive = u8x32::from_slice(simd, run).simd_eq(1);
            let in_run = *running_count(simd, is_alive);
            let place = index * RUN;
            let mut sums: [C; RUN] = *table[place..].first_chunk().expect("the row above has room");
            for (sum, in_run) in sums.iter_mut().zip(in_run) {
                *sum = sum.wrapping_add(&before).wrapping_add(&in_run.into());
            }
            table[place + stride..][..RUN].copy_from_slice(&sums);
            before = before.wrapping_add(&(is_alive.to_bitmask().count_ones() as u8).into());
        }
    }

    /// The live cells in the neighbourhoods of a tile. That of its first cell is in a square whose top-left corner is
    /// at `first`.
    #[inline(always)]
    pub fn in_range(&mut self, first: usize) -> &[C] {
        for (index, slab) in self.slabs.iter().enumerate() {
            let corner = |x: usize, y: usize| {
                &self.table[first + slab.rows[y] * self.stride + slab.columns[x]..]
                    [..(SIDE - 1) * self.stride + SIDE]
            };
            let corners = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];
            for (y, counts) in self.counts.iter_mut().enumerate() {
                let row_of = |corner: usize| &corners[corner][y * self.stride..][..SIDE];
                let [a, b, c, d] = [row_of(0), row_of(1), row_of(2), row_of(3)];
                let mut row = if index == 0 { [C::default(); SIDE] } else { *counts };
                for x in 0..SIDE {
                    let inside = d[x].wrapping_sub(&c[x]).wrapping_sub(&b[x].wrapping_sub(&a[x]));
                    row[x] = row[x].wrapping_add(&inside);
                }
                *counts = row;
            }
        }
        self.counts.as_flattened()
    }
}

/// For each cell, the live ones up to and with it.
#[inline(always)]
fn running_count<S: Simd>(simd: S, is_alive: mask8x32<S>) -> u8x32<S> {
    let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
    let mut counts = is_alive.select(one, zero);
    counts += zero.slide_within_blocks::<15>(counts);
    counts += zero.slide_within_blocks::<14>(counts);
    counts += zero.slide_within_blocks::<12>(counts);
    counts += zero.slide_within_blocks::<8>(counts);
    counts + zero.slide::<16>(counts.swizzle_dyn_within_blocks(u8x32::splat(simd, 15)))
}
