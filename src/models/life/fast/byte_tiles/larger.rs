//! A generation of Larger than Life.
//!
//! Only the tiles within range of a change are worked out, and those that lie side by side share a table of [`Sums`].
//! Each step is a plain pass over a whole tile, which the compiler turns into vectors.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use rustc_hash::FxHashSet;

use super::{
    store::{ByteStore, ByteTile, SIDE, TileCells, TileKey, keys_in, part_of, rect_of},
    sums::{Counter, Sums},
};
use crate::{grid::Rect, models::life::pattern::LargerThanLife, sim::Stop};

/// The rough cost of a tile for each rectangle of the neighbourhood, in nanoseconds.
const RECTANGLE_COST: u64 = 200;
/// So many squares of a table cost about a nanosecond.
const SQUARES_A_NANOSECOND: usize = 8;
/// The most tiles along a side of a table.
const LONGEST_SIDE: i64 = 32;

static EMPTY: ByteTile = ByteTile::EMPTY;

pub struct LargerStepper {
    rule: LargerThanLife,
    awake: FxHashSet<TileKey>,
    /// The cells in and around the tiles in hand.
    cells: Vec<u8>,
    sums: AnySums,
    changed: ChangedTiles,
}

/// The narrowest that can count the neighbourhood, since a vector then holds the most.
enum AnySums {
    Short(Box<Sums<u8>>),
    Middling(Box<Sums<u16>>),
    Long(Box<Sums<u32>>),
}

#[derive(Default)]
struct ChangedTiles {
    /// Each with the bounds of its changes.
    keys: Vec<(TileKey, Rect)>,
    /// Their next generation. Past the last of them, it is only room.
    #[allow(clippy::vec_box, reason = "the boxes are exchanged with those of the store")]
    tiles: Vec<Box<ByteTile>>,
}

impl LargerStepper {
    pub fn new(rule: &LargerThanLife) -> Self {
        let sums = match rule.squares() {
            ..0xff => AnySums::Short(Sums::new(rule).into()),
            0xff..0xffff => AnySums::Middling(Sums::new(rule).into()),
            _ => AnySums::Long(Sums::new(rule).into()),
        };
        let (awake, cells, changed) = Default::default();
        Self { rule: rule.clone(), awake, cells, sums, changed }
    }

    pub fn is_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    pub fn wake(&mut self, rect: Rect) {
        self.awake.extend(keys_in(rect));
    }

    /// Wakes the tiles that can see these cells.
    pub fn wake_around(&mut self, store: &ByteStore, changed: Rect) {
        let seen_from = changed.intersection(store.board.rect()).grown(self.rule.range.into());
        if store.board.rect().encloses(seen_from) {
            return self.wake(seen_from);
        }
        store.board.pieces(seen_from).for_each(|(piece, _)| self.wake(piece));
    }

    /// Finds what changes in the next generation, and says how much work that was. A long range can make a
    /// generation long, so it gives up after a stop.
    pub fn find_changes(&mut self, store: &ByteStore, stop: &Stop) -> Option<u64> {
        let (mut awake, range, mut work) = (Vec::from_iter(self.awake.iter().copied()), self.rule.range, 0);
        // A band is high enough that its margins add little, and otherwise low, to stay in the cache.
        let height = i64::from((8 * range).div_ceil(SIDE as u32)).min(LONGEST_SIDE);
        let band = |&(column, row): &TileKey| (row.div_euclid(height), column.div_euclid(LONGEST_SIDE));
        let widest_gap = i64::from(2 * range / SIDE as u32);
        awake.sort_by_cached_key(|key| (band(key), key.0));
        self.changed.keys.clear();
        for keys in awake.chunk_by(|a, b| band(a) == band(b) && b.0 - a.0 - 1 <= widest_gap) {
            let whole = keys.iter().map(|&key| rect_of(key)).reduce(Rect::union).unwrap_or_default();
            let rect = whole.grown(range.into());
            let around = whole.intersection(store.board.rect()).grown(range.into());
            self.cells.clear();
            self.cells.resize((rect.area() as usize).next_multiple_of(SIDE), 0);
            store.read_around(around, &mut self.cells[place(around, rect)..], rect.width() as usize);
            let region = Region { rule: &self.rule, store, keys, rect, cells: &self.cells };
            work += match &mut self.sums {
                AnySums::Short(sums) => region.find_changes(sums, stop, &mut self.changed),
                AnySums::Middling(sums) => region.find_changes(sums, stop, &mut self.changed),
                AnySums::Long(sums) => region.find_changes(sums, stop, &mut self.changed),
            }?;
        }
        Some(work)
    }

    /// The tiles in which changes were found.
    pub fn changing(&self) -> impl Iterator<Item = TileKey> {
        self.changed.keys.iter().map(|&(key, _)| key)
    }

    /// Makes the changes that were found, after which only the tiles within their range are awake.
    pub fn make_changes(&mut self, store: &mut ByteStore) {
        self.awake.clear();
        for index in 0..self.changed.keys.len() {
            let (key, bounds) = self.changed.keys[index];
            store.exchange(key, &mut self.changed.tiles[index]);
            self.wake_around(store, bounds);
        }
    }
}

/// The index of a part's first square among those of the whole.
fn place(part: Rect, whole: Rect) -> usize {
    ((part.top - whole.top) * whole.width() + part.left - whole.left) as usize
}

/// Tiles that share a table of sums, and the `cells` of the `rect` around them.
struct Region<'a> {
    rule: &'a LargerThanLife,
    store: &'a ByteStore,
    keys: &'a [TileKey],
    rect: Rect,
    cells: &'a [u8],
}

impl Region<'_> {
    fn find_changes<C: Counter>(
        &self,
        sums: &mut Sums<C>,
        stop: &Stop,
        changed: &mut ChangedTiles,
    ) -> Option<u64> {
        let level = Level::new();
        dispatch!(level, simd => sums.add_up(simd, self.cells, self.rect.width() as usize));
        for &key in self.keys {
            if stop.is_requested() {
                return None;
            } else if changed.tiles.len() == changed.keys.len() {
                changed.tiles.push(Box::new(ByteTile::EMPTY));
            }
            let next = &mut changed.tiles[changed.keys.len()];
            let bounds = dispatch!(level, simd => self.step_tile(simd, sums, key, next));
            changed.keys.extend(bounds.map(|bounds| (key, bounds.moved(rect_of(key).corner()))));
        }
        let rectangles = self.keys.len() * sums.rectangles();
        Some((self.cells.len() / SQUARES_A_NANOSECOND) as u64 + RECTANGLE_COST * rectangles as u64)
    }

    /// Writes a tile's next generation, and gives the bounds of its changes.
    #[inline(always)]
    fn step_tile<S: Simd, C: Counter>(
        &self,
        simd: S,
        sums: &mut Sums<C>,
        key: TileKey,
        next: &mut ByteTile,
    ) -> Option<Rect> {
        let now = &self.store.tiles.get(&key).map_or(&EMPTY, |tile| tile).cells;
        let counts = sums.in_range(place(rect_of(key).grown(self.rule.range.into()), self.rect));
        follow_rule(self.rule, now.as_flattened(), counts, next.cells.as_flattened_mut());

        let [columns, lines] = part_of(key, self.store.board.rect());
        if columns.len() < SIDE || lines.len() < SIDE {
            for (y, row) in next.cells.iter_mut().enumerate() {
                let kept = if lines.contains(&y) { columns.clone() } else { 0..0 };
                row[..kept.start].fill(0);
                row[kept.end..].fill(0);
            }
        }
        let bounds = bounds_of_changes(simd, now, &next.cells)?;
        next.count(simd);
        Some(bounds)
    }
}

/// Writes the next state of each cell, from its state and its count. It takes one range of each list at a time.
#[inline(always)]
fn follow_rule<C: Counter>(rule: &LargerThanLife, states: &[u8], counts: &[C], next: &mut [u8]) {
    for index in 0..rule.birth.len().max(rule.survival.len()).max(1) {
        let [least_born, most_born] = ends::<C>(rule.birth.get(index), 0);
        let [least_kept, most_kept] = ends::<C>(rule.survival.get(index), u32::from(!rule.counts_itself));
        let earlier = u8::from(index > 0);
        for ((next, &state), &count) in next.iter_mut().zip(states).zip(counts) {
            let is_born = (state == 0) & (least_born <= count) & (count <= most_born);
            let is_kept = (state == 1) & (least_kept <= count) & (count <= most_kept);
            *next = *next & earlier | u8::from(is_born | is_kept);
        }
    }
    let last_state = (rule.states - 1) as u8;
    if last_state > 1 {
        for (next, &state) in next.iter_mut().zip(states) {
            let ages = (*next == 0) & (state != 0) & (state != last_state);
            *next = if ages { state.wrapping_add(1) } else { *next };
        }
    }
}

/// The least and the greatest count of a range, with `more` added. No count lies between those of none.
#[inline(always)]
fn ends<C: Counter>(range: Option<&RangeInclusive<u32>>, more: u32) -> [C; 2] {
    range.map_or([1, 0], |range| [range.start() + more, range.end() + more]).map(C::of)
}

#[inline(always)]
fn bounds_of_changes<S: Simd>(simd: S, old: &TileCells, new: &TileCells) -> Option<Rect> {
    let mut changes = u8x64::splat(simd, 0);
    for (old, new) in old.iter().zip(new) {
        changes |= u8x64::from_slice(simd, old) ^ u8x64::from_slice(simd, new);
    }
    let columns = Some(!changes.simd_eq(0).to_bitmask()).filter(|&columns| columns != 0)?;
    let differs = |(old, new)| old != new;
    Some(Rect {
        left: columns.trailing_zeros().into(),
        top: old.iter().zip(new).position(differs)? as i128,
        right: (u64::BITS - columns.leading_zeros()).into(),
        bottom: old.iter().zip(new).rposition(differs)? as i128 + 1,
    })
}
