//! A generation of Larger than Life.
//!
//! Tiles that lie close together share a table of [`Sums`]. Only the tiles within range of a change are worked out.

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashSet;

use super::{
    changes::Changes,
    store::{ByteStore, CellChange, SIDE, TileKey, keys_in, part_of, rect_of},
    sums::{Counter, Sums},
};
use crate::{
    grid::Rect,
    models::life::pattern::{Block, LargerThanLife, set_bits},
    sim::Stop,
};

/// The rough cost of a tile for each rectangle of the neighbourhood, in nanoseconds. A square of a table costs one.
const RECTANGLE_COST: u64 = 1000;
/// The most squares of a table that all the tiles share.
const LARGEST_TABLE: u128 = 1 << 24;

pub struct LargerStepper {
    rule: LargerThanLife,
    awake: FxHashSet<TileKey>,
    /// The cells in and around the tiles in hand.
    cells: Vec<u8>,
    sums: AnySums,
}

/// The narrowest that can count the neighbourhood, since a vector then holds the most.
enum AnySums {
    Short(Sums<u8>),
    Middling(Sums<u16>),
    Long(Sums<u32>),
}

impl LargerStepper {
    pub fn new(rule: &LargerThanLife) -> Self {
        let sums = match rule.squares() {
            ..0xff => AnySums::Short(Sums::new(rule)),
            0xff..0xffff => AnySums::Middling(Sums::new(rule)),
            _ => AnySums::Long(Sums::new(rule)),
        };
        Self { rule: rule.clone(), awake: FxHashSet::default(), cells: Vec::new(), sums }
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
        let (mut awake, range, mut work) =
            (Vec::from_iter(self.awake.iter().copied()), self.rule.range.into(), 0);
        let shift = (2 * self.rule.range).div_ceil(SIDE as u32).next_power_of_two().ilog2();
        let region = |&(column, row): &TileKey| (row >> shift, column >> shift);
        awake.sort_unstable_by_key(region);
        let bounds =
            |keys: &[TileKey]| keys.iter().map(|&key| rect_of(key)).reduce(Rect::union).unwrap_or_default();
        let squares = |keys: &[TileKey]| bounds(keys).grown(range).area();
        let apart: u128 = awake.chunk_by(|a, b| region(a) == region(b)).map(squares).sum();
        let is_one_region = squares(&awake) <= apart.min(LARGEST_TABLE);
        for keys in awake.chunk_by(|a, b| is_one_region || region(a) == region(b)) {
            let whole = bounds(keys);
            let (rect, board) = (whole.grown(range), store.board.rect());
            let around = whole.intersection(board).grown(range);
            self.cells.clear();
            self.cells.resize((rect.area() as usize).next_multiple_of(SIDE), 0);
            store.read_around(around, &mut self.cells[place(around, rect)..], rect.width() as usize);
            let region = Region { rule: &self.rule, keys, board, rect, cells: &self.cells };
            work += match &mut self.sums {
                AnySums::Short(sums) => region.find_changes(sums, stop, changes),
                AnySums::Middling(sums) => region.find_changes(sums, stop, changes),
                AnySums::Long(sums) => region.find_changes(sums, stop, changes),
            }?;
        }
        Some(work)
    }
}

/// The index of a part's first square among those of the whole.
fn place(part: Rect, whole: Rect) -> usize {
    ((part.top - whole.top) * whole.width() + part.left - whole.left) as usize
}

/// Tiles that share a table of sums, and the `cells` of the `rect` around them.
struct Region<'a> {
    rule: &'a LargerThanLife,
    keys: &'a [TileKey],
    board: Rect,
    rect: Rect,
    cells: &'a [u8],
}

impl Region<'_> {
    fn find_changes<C: Counter>(
        &self,
        sums: &mut Sums<C>,
        stop: &Stop,
        changes: &mut Changes,
    ) -> Option<u64> {
        let level = Level::new();
        dispatch!(level, _ => sums.add_up(self.cells, self.rect.width() as usize));
        for &key in self.keys {
            if stop.is_requested() {
                return None;
            }
            changes.add_tile(key, |found| dispatch!(level, _ => self.step_tile(sums, key, found)));
        }
        Some(self.cells.len() as u64 + RECTANGLE_COST * (self.keys.len() * sums.rectangles()) as u64)
    }

    #[inline(always)]
    fn step_tile<C: Counter>(
        &self,
        sums: &Sums<C>,
        key: TileKey,
        found: &mut [CellChange; SIDE * SIDE],
    ) -> usize {
        let ([columns, lines], stride) = (part_of(key, self.board), self.rect.width() as usize);
        let (on_board, mut count) = (((1_u128 << columns.end) - (1 << columns.start)) as u64, 0);
        let first_cell = place(rect_of(key), self.rect);
        let first_corner = place(rect_of(key).grown(self.rule.range.into()), self.rect);
        let last_state = (self.rule.states - 1) as u8;
        for y in lines {
            let cells: &[u8; SIDE] =
                self.cells[first_cell + y * stride..].first_chunk().expect("the tile was read");
            let in_range = sums.in_range(first_corner + y * stride);
            let born = is_listed(&in_range, &self.rule.birth, 0);
            let stays = is_listed(&in_range, &self.rule.survival, u32::from(!self.rule.counts_itself));
            let (mut next, mut differs, mut any) = ([0; SIDE], [0; SIDE], 0);
            for x in 0..SIDE {
                let lives = born[x] & u8::from(cells[x] == 0) | stays[x] & u8::from(cells[x] == 1);
                let ages = (lives == 0) & (cells[x] != 0) & (cells[x] != last_state);
                next[x] = if ages { cells[x].wrapping_add(1) } else { lives };
                differs[x] = u8::from(next[x] != cells[x]);
                any |= differs[x];
            }
            if any == 0 {
                continue;
            }
            for x in set_bits(bits_of(&differs) & on_board) {
                found[count % found.len()] = CellChange { x: x as u8, y: y as u8, state: next[x % SIDE] };
                count += 1;
            }
        }
        count
    }
}

/// A bit for each byte, which is 0 or 1.
#[inline(always)]
fn bits_of(bytes: &[u8; SIDE]) -> u64 {
    let eight = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rfold(0, |bits, bytes| bits << 8 | eight(bytes))
}

/// 1 for each count that is in the list once `less` is taken off it.
#[inline(always)]
fn is_listed<C: Counter>(
    counts: &[C; SIDE],
    list: &[std::ops::RangeInclusive<u32>],
    less: u32,
) -> [u8; SIDE] {
    let mut listed = [0; SIDE];
    for range in list {
        let (least, span) = (C::of(range.start() + less), C::of(range.end() - range.start()));
        for (listed, count) in listed.iter_mut().zip(counts) {
            *listed |= u8::from(count.wrapping_sub(&least) <= span);
        }
    }
    listed
}
