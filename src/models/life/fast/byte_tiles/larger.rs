//! A generation of Larger than Life.
//!
//! A table of sums gives the live cells of any rectangle in four look-ups, and a neighbourhood is a stack of
//! rectangles: one, if it is square. Tiles that lie close together share a table. Only the tiles within range of a
//! change are worked out.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashSet;

use super::{
    changes::Changes,
    store::{ByteStore, CellChange, SIDE, TileKey, keys_in, part_of, rect_of},
};
use crate::{
    grid::Rect,
    models::life::pattern::{Block, LargerThanLife, set_bits},
    sim::Stop,
};

/// The rough cost of a tile for each rectangle of the neighbourhood, in nanoseconds. A square of a table costs one.
const RECTANGLE_COST: u64 = 1000;

/// A rectangle of the neighbourhood, measured from the top-left corner of its square.
struct Slab {
    columns: [usize; 2],
    rows: [usize; 2],
}

pub struct LargerStepper {
    rule: LargerThanLife,
    slabs: Vec<Slab>,
    awake: FxHashSet<TileKey>,
    /// The cells in and around the tiles in hand.
    cells: Vec<u8>,
    /// For each corner of a cell, the live cells above it and to its left, wrapping.
    sums: Vec<u32>,
}

impl LargerStepper {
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
        Self { rule: rule.clone(), slabs, awake: FxHashSet::default(), cells: Vec::new(), sums: Vec::new() }
    }

    pub fn is_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    pub fn fall_asleep(&mut self) {
        self.awake.clear();
    }

    pub fn wake(&mut self, rect: Rect) {
        self.awake.extend(keys_in(rect));
    }

    /// Wakes the tiles that can see these cells of one.
    pub fn wake_around(&mut self, store: &ByteStore, key: TileKey, changed: &Block) {
        let columns = changed.iter().fold(0, |all, row| all | row);
        let bounds = Rect {
            left: columns.trailing_zeros().into(),
            top: changed.iter().take_while(|&&row| row == 0).count() as i128,
            right: (u64::BITS - columns.leading_zeros()).into(),
            bottom: (SIDE - changed.iter().rev().take_while(|&&row| row == 0).count()) as i128,
        };
        let seen_from = bounds.moved(rect_of(key).corner()).grown(self.rule.range.into());
        store.board.pieces(seen_from).for_each(|(piece, _)| self.wake(piece));
    }

    /// Lists what changes in the next generation, and says how much work that was. A long range can make a
    /// generation long, so it gives up after a stop.
    pub fn find_changes(&mut self, store: &ByteStore, stop: &Stop, changes: &mut Changes) -> Option<u64> {
        let shift = (2 * self.rule.range).div_ceil(SIDE as u32).next_power_of_two().ilog2();
        let region = |&(column, row): &TileKey| (row >> shift, column >> shift);
        let (mut awake, mut work, level): (Vec<_>, _, _) =
            (self.awake.iter().copied().collect(), 0, Level::new());
        awake.sort_unstable_by_key(region);
        for keys in awake.chunk_by(|a, b| region(a) == region(b)) {
            let whole = keys.iter().map(|&key| rect_of(key)).reduce(Rect::union)?;
            let (range, stride) =
                (self.rule.range.into(), (whole.width() + 2 * i128::from(self.rule.range)) as usize);
            let around = whole.intersection(store.board.rect()).grown(range);
            let place = |rect: Rect, stride: usize| {
                let from = rect.corner() - whole.grown(range).corner();
                from.y as usize * stride + from.x as usize
            };
            self.cells.clear();
            self.cells.resize(whole.grown(range).area() as usize, 0);
            store.read_around(around, &mut self.cells[place(around, stride)..], stride);
            dispatch!(level, _ => self.add_up(stride));
            for &key in keys {
                if stop.is_requested() {
                    return None;
                }
                let first = (place(rect_of(key), stride), place(rect_of(key).grown(range), stride + 1));
                let part = part_of(key, store.board.rect());
                changes
                    .add_tile(key, |found| dispatch!(level, _ => self.step_tile(first, stride, part, found)));
            }
            work += self.cells.len() as u64 + RECTANGLE_COST * (keys.len() * self.slabs.len()) as u64;
        }
        Some(work)
    }

    #[inline(always)]
    fn add_up(&mut self, stride: usize) {
        self.sums.resize((stride + 1) * (self.cells.len() / stride + 1), 0);
        let (mut above, mut rest) = self.sums.split_at_mut(stride + 1);
        above.fill(0);
        for cells in self.cells.chunks_exact(stride) {
            let (sums, mut in_row);
            ((sums, rest), in_row) = (rest.split_at_mut(stride + 1), 0);
            sums[0] = 0;
            for ((sum, above), &state) in sums[1..].iter_mut().zip(&above[1..]).zip(cells) {
                in_row += u32::from(state == 1);
                *sum = above.wrapping_add(in_row);
            }
            above = sums;
        }
    }

    /// `first` is the place of the tile's first cell, and that of the first sum of its neighbourhood.
    #[inline(always)]
    fn step_tile(
        &self,
        (first_cell, first_sum): (usize, usize),
        stride: usize,
        [columns, lines]: [std::ops::Range<usize>; 2],
        found: &mut [CellChange; SIDE * SIDE],
    ) -> usize {
        let (on_board, mut count) = (((1_u128 << columns.end) - (1 << columns.start)) as u64, 0);
        for y in lines {
            let cells: &[u8; SIDE] =
                self.cells[first_cell + y * stride..].first_chunk().expect("the tile was read");
            let mut in_range = [0_u32; SIDE];
            for Slab { columns: [left, right], rows: [top, bottom] } in &self.slabs {
                let sums =
                    |x: &usize, row: &usize| &self.sums[first_sum + (y + row) * (stride + 1) + x..][..SIDE];
                let [a, b, c, d] =
                    [sums(left, top), sums(right, top), sums(left, bottom), sums(right, bottom)];
                for x in 0..SIDE {
                    in_range[x] += d[x].wrapping_sub(c[x]).wrapping_sub(b[x].wrapping_sub(a[x]));
                }
            }
            let born = is_listed(&in_range, &self.rule.birth, 0);
            let stays = is_listed(&in_range, &self.rule.survival, u32::from(!self.rule.counts_itself));
            let (mut next, mut changed) = ([0; SIDE], 0);
            for x in 0..SIDE {
                let older = if cells[x] == (self.rule.states - 1) as u8 { 0 } else { cells[x] + 1 };
                next[x] = if cells[x] == 0 {
                    born[x]
                } else if cells[x] == 1 && stays[x] == 1 {
                    1
                } else {
                    older
                };
            }
            if next == *cells {
                continue;
            }
            for x in 0..SIDE {
                changed |= u64::from(next[x] != cells[x]) << x;
            }
            for x in set_bits(changed & on_board) {
                found[count] = CellChange { x: x as u8, y: y as u8, state: next[x] };
                count += 1;
            }
        }
        count
    }
}

/// 1 for each count that is in the list once `less` is taken off it.
#[inline(always)]
fn is_listed(counts: &[u32; SIDE], list: &[RangeInclusive<u32>], less: u32) -> [u8; SIDE] {
    let mut listed = [0; SIDE];
    for range in list {
        let (least, span) = (range.start() + less, range.end() - range.start());
        for (listed, count) in listed.iter_mut().zip(counts) {
            *listed |= u8::from(count.wrapping_sub(least) <= span);
        }
    }
    listed
}
