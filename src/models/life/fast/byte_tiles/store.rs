//! Cells as tiles of 64×64 bytes, and reading them. Only tiles that hold a cell are kept.

use std::hash::BuildHasher;

use fearless_simd::{prelude::*, u8x64};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::{
    grid::{Point, Rect, Surface, View},
    models::life::pattern::{
        Blocks, Tree,
        tree::{CENTRE, StateSquare},
    },
};

pub const SIDE: usize = 64;
/// A tile's column and row. Those of a cell are its coordinates divided by [`SIDE`].
pub type TileKey = (i64, i64);

/// The states of a tile's cells, row by row.
pub type TileCells = [[u8; SIDE]; SIDE];

#[repr(C, align(32))]
pub struct ByteTile {
    pub cells: TileCells,
    /// How many of them are not in state 0, and how many count as alive.
    occupied: u32,
    population: u32,
}

impl ByteTile {
    pub const EMPTY: Self = Self { cells: [[0; SIDE]; SIDE], occupied: 0, population: 0 };

    /// Takes the counts of cells that were written directly, under a rule in which every state but 0 is alive.
    #[inline(always)]
    pub fn count<S: Simd>(&mut self, simd: S) {
        let zero = u8x64::splat(simd, 0);
        let mut dead = zero;
        for row in &self.cells {
            dead += u8x64::from_slice(simd, row).simd_eq(zero).select(u8x64::splat(simd, 1), zero);
        }
        self.occupied = (SIDE * SIDE) as u32 - dead.iter().copied().map(u32::from).sum::<u32>();
        self.population = self.occupied;
    }
}

/// A new state for a cell of some tile.
#[derive(Clone, Copy, Default)]
pub struct CellChange {
    pub x: u8,
    pub y: u8,
    pub state: u8,
}

pub struct ByteStore {
    pub board: Surface,
    pub tiles: FxHashMap<TileKey, Box<ByteTile>>,
    /// See [`Rule::counted_bits`](crate::models::life::pattern::Rule::counted_bits).
    counted: u8,
    pub population: u64,
    pub occupied: u64,
}

pub fn key_of(at: Point) -> TileKey {
    ((at.x >> 6) as i64, (at.y >> 6) as i64)
}

pub fn rect_of((column, row): TileKey) -> Rect {
    Rect::new(Blocks::corner(column, row), SIDE as i128, SIDE as i128)
}

/// The tiles that a rectangle meets, whether or not they are kept.
pub fn keys_in(rect: Rect) -> impl Iterator<Item = TileKey> {
    let ((left, top), (right, bottom)) =
        (key_of(rect.corner()), key_of(Point::new(rect.right - 1, rect.bottom - 1)));
    (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)))
}

/// The part of a tile that is inside `rect`, as ranges of its own columns and rows.
pub fn part_of(key: TileKey, rect: Rect) -> [std::ops::Range<usize>; 2] {
    let inside = rect.moved(Point::ORIGIN - rect_of(key).corner());
    let span =
        |from: i128, to: i128| from.clamp(0, SIDE as i128) as usize..to.clamp(0, SIDE as i128) as usize;
    [span(inside.left, inside.right), span(inside.top, inside.bottom)]
}

/// A bit for each of these columns of a tile.
pub fn column_bits(columns: &std::ops::Range<usize>) -> u64 {
    (1_u128 << columns.end).saturating_sub(1 << columns.start) as u64
}

impl ByteStore {
    pub fn new(board: Surface, counted: u8) -> Self {
        Self { board, tiles: FxHashMap::default(), counted, population: 0, occupied: 0 }
    }

    pub fn write(&mut self, key: TileKey, changes: &[CellChange]) {
        let counted = self.counted;
        self.change(key, |tile| {
            let (mut occupied, mut population) = (tile.occupied, tile.population);
            for &CellChange { x, y, state } in changes {
                let old =
                    std::mem::replace(&mut tile.cells[usize::from(y) % SIDE][usize::from(x) % SIDE], state);
                occupied = occupied + u32::from(state != 0) - u32::from(old != 0);
                population = population + u32::from(state & counted != 0) - u32::from(old & counted != 0);
            }
            (tile.occupied, tile.population) = (occupied, population);
        });
    }

    /// Exchanges a tile for one whose counts are [taken](ByteTile::count).
    pub fn exchange(&mut self, key: TileKey, other: &mut Box<ByteTile>) {
        self.change(key, |tile| std::mem::swap(tile, other));
    }

    /// Keeps the totals in step with a tile, and drops it if it is left empty.
    #[inline(always)]
    fn change(&mut self, key: TileKey, change: impl FnOnce(&mut Box<ByteTile>)) {
        let tile = self.tiles.entry(key).or_insert_with(|| Box::new(ByteTile::EMPTY));
        self.occupied -= u64::from(tile.occupied);
        self.population -= u64::from(tile.population);
        change(tile);
        self.occupied += u64::from(tile.occupied);
        self.population += u64::from(tile.population);
        if tile.occupied == 0 {
            self.tiles.remove(&key);
        }
    }

    /// The tiles that are kept and meet `rect`.
    pub fn tiles_in(&self, rect: Rect) -> Vec<(TileKey, &ByteTile)> {
        let rect = rect.intersection(Blocks::RANGE);
        if rect.grown(SIDE as i128).area() / (SIDE * SIDE) as u128 > self.tiles.len() as u128 {
            let all = self.tiles.iter().map(|(&key, tile)| (key, &**tile));
            all.filter(|&(key, _)| !rect_of(key).intersection(rect).is_empty()).collect()
        } else if rect.is_empty() {
            Vec::new()
        } else {
            keys_in(rect).filter_map(|key| Some((key, &**self.tiles.get(&key)?))).collect()
        }
    }

    /// Copies the cells of `rect` into zeroed rows that are `stride` bytes apart. It reads across the board's joins.
    pub fn read_around(&self, rect: Rect, rows: &mut [u8], stride: usize) {
        let whole = self.board.rect();
        if whole.encloses(rect) {
            return self.read(rect, rows, stride);
        }
        let place = |at: Point| (at.y - rect.top) as usize * stride + (at.x - rect.left) as usize;
        for (piece, shift) in self.board.pieces(rect) {
            self.read(piece, &mut rows[place(piece.corner() + shift)..], stride);
        }
        if self.board.edges.is_plain() {
            return;
        }
        for at in rect.around(whole).into_iter().filter(|part| !part.is_empty()).flat_map(Rect::points) {
            rows[place(at)] = self.board.locate(at).map_or(0, |at| self.state(at));
        }
    }

    fn state(&self, at: Point) -> u8 {
        self.tiles.get(&key_of(at)).map_or(0, |tile| tile.cells[(at.y & 63) as usize][(at.x & 63) as usize])
    }

    fn read(&self, rect: Rect, rows: &mut [u8], stride: usize) {
        for (key, tile) in keys_in(rect).filter_map(|key| Some((key, self.tiles.get(&key)?))) {
            let ([columns, lines], from) =
                (part_of(key, rect), rect_of(key).intersection(rect).corner() - rect.corner());
            let rows =
                rows[from.y as usize * stride + from.x as usize..].chunks_mut(stride).zip(&tile.cells[lines]);
            // The two usual widths are copied with no call.
            match columns.len() {
                1 => rows.for_each(|(row, cells)| row[0] = cells[columns.start]),
                SIDE => rows.for_each(|(row, cells)| row[..SIDE].copy_from_slice(cells)),
                width => rows.for_each(|(row, cells)| row[..width].copy_from_slice(&cells[columns.clone()])),
            }
        }
    }

    /// Visits each cell of `rect` that is not in state 0.
    pub fn for_each_cell(&self, rect: Rect, mut visit: impl FnMut(Point, u8)) {
        for (key, tile) in self.tiles_in(rect) {
            let ([columns, lines], corner) = (part_of(key, rect), rect_of(key).corner());
            for y in lines.filter(|&y| tile.cells[y] != [0; SIDE]) {
                for x in columns.clone().filter(|&x| tile.cells[y][x] != 0) {
                    visit(corner + Point::new(x as i128, y as i128), tile.cells[y][x]);
                }
            }
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for square in self.tiles.keys().map(|&key| rect_of(key)) {
            if bounds.is_none_or(|bounds| bounds.union(square) != bounds) {
                self.for_each_cell(square, |at, _| {
                    bounds = Some(bounds.map_or(Rect::at(at), |all| all.union(Rect::at(at))));
                });
            }
        }
        bounds
    }

    pub fn to_tree(&self) -> Tree {
        // A tree's squares are measured from its centre, which is one row below the origin.
        let keys: FxHashSet<_> =
            self.tiles.keys().flat_map(|&(column, row)| [(row - 1, column), (row, column)]).collect();
        let mut keys: Vec<_> = keys.into_iter().collect();
        keys.sort_unstable();
        Tree::from_squares(keys.into_iter().flat_map(|(row, column)| {
            let mut cells = [[0; SIDE]; SIDE];
            self.read(rect_of((column, row)).moved(CENTRE), cells.as_flattened_mut(), SIDE);
            (0..64).map(move |index| {
                let square: StateSquare =
                    std::array::from_fn(|y| cells[index / 8 * 8 + y].as_chunks().0[index % 8]);
                ((column * 8 + index as i64 % 8, row * 8 + index as i64 / 8), square)
            })
        }))
    }

    /// Equal cells give equal values.
    pub fn fingerprint(&self) -> u64 {
        let hashes =
            self.tiles.iter().map(|(key, tile)| FxBuildHasher.hash_one((key, tile.cells.as_flattened())));
        hashes.fold(0, u64::wrapping_add)
    }

    /// See [`LifeEngine::draw`](crate::models::life::fast::LifeEngine::draw).
    pub fn draw(&self, view: View, raster: &mut [u8]) {
        let rect = view.rect().intersection(Blocks::RANGE);
        if rect.is_empty() {
            return;
        } else if view.shrink == 0 {
            let first = view.texel(rect.corner()).unwrap_or(0);
            return self.read(rect, &mut raster[first..], view.width as usize);
        }
        let mut counts = vec![0_u64; raster.len()];
        for (key, tile) in self.tiles_in(rect) {
            let ([columns, lines], corner) = (part_of(key, rect), rect_of(key).intersection(rect).corner());
            let Some(first) = view.texel(corner) else { continue };
            if view.shrink >= SIDE.ilog2() {
                counts[first] += u64::from(tile.occupied);
                continue;
            }
            for (y, cells) in tile.cells[lines].iter().enumerate().filter(|(_, cells)| **cells != [0; SIDE]) {
                let counts = &mut counts[first + (y >> view.shrink) * view.width as usize..];
                for (count, cells) in counts.iter_mut().zip(cells[columns.clone()].chunks(1 << view.shrink)) {
                    *count += cells.iter().filter(|&&state| state != 0).count() as u64;
                }
            }
        }
        let area = 1_u64.checked_shl(2 * view.shrink).unwrap_or(u64::MAX);
        raster.iter_mut().zip(counts).for_each(|(texel, count)| *texel = (255 * count).div_ceil(area) as u8);
    }
}
