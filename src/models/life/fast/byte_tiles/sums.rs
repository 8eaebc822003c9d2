//! Counting the live cells within range, at a cost that doesn't grow with the neighbourhood's area.
//!
//! A table of running sums gives the live cells of any rectangle in four look-ups, and a neighbourhood is a stack
//! of rectangles: one, if it is square. The sums wrap, and run on from one row into the next. Neither changes the
//! differences that are taken.

use num_traits::{WrappingAdd, WrappingSub};

use super::store::SIDE;
use crate::models::life::pattern::LargerThanLife;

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
    /// For each cell, the live ones up to it in its run of [`SIDE`].
    in_run: Vec<[u8; SIDE]>,
    /// For the top-left corner of each cell, the live cells above it and to its left.
    table: Vec<C>,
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
        Self { slabs, stride: 0, in_run: Vec::new(), table: Vec::new() }
    }

    pub fn rectangles(&self) -> usize {
        self.slabs.len()
    }

    /// `cells` are whole runs of [`SIDE`], in rows that are longer than one.
    #[inline(always)]
    pub fn add_up(&mut self, cells: &[u8], stride: usize) {
        self.in_run.resize(cells.len() / SIDE, [0; SIDE]);
        for (alive, &state) in self.in_run.as_flattened_mut().iter_mut().zip(cells) {
            *alive = u8::from(state == 1);
        }
        for run in &mut self.in_run {
            let mut before = 0;
            for eight in run.as_chunks_mut().0 {
                // This adds each byte to all the later ones.
                let sums = (u64::from_le_bytes(*eight) + before).wrapping_mul(0x0101_0101_0101_0101);
                (*eight, before) = (sums.to_le_bytes(), sums >> 56);
            }
        }
        self.stride = stride;
        self.table.resize(stride + 1 + cells.len(), C::default());
        self.table[..=stride].fill(C::default());
        let mut before = C::default();
        for (index, run) in self.in_run.iter().enumerate() {
            let (above, sums) = self.table[index * SIDE + 1..].split_at_mut(stride);
            for ((sum, above), &in_run) in sums[..SIDE].iter_mut().zip(&above[..SIDE]).zip(run) {
                *sum = above.wrapping_add(&before).wrapping_add(&in_run.into());
            }
            before = before.wrapping_add(&run[SIDE - 1].into());
        }
    }

    /// The live cells in the neighbourhoods whose squares have their top-left corners at `first` and east of it.
    #[inline(always)]
    pub fn in_range(&self, first: usize) -> [C; SIDE] {
        let mut counts = [C::default(); SIDE];
        for Slab { columns: [left, right], rows: [top, bottom] } in &self.slabs {
            let sums = |x: &usize, row: &usize| &self.table[first + row * self.stride + x..][..SIDE];
            let [a, b, c, d] = [sums(left, top), sums(right, top), sums(left, bottom), sums(right, bottom)];
            for x in 0..SIDE {
                let inside = d[x].wrapping_sub(&c[x]).wrapping_sub(&b[x].wrapping_sub(&a[x]));
                counts[x] = counts[x].wrapping_add(&inside);
            }
        }
        counts
    }
}
