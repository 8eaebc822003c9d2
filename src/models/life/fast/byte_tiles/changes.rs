//! The cells that are about to change, tile by tile.

use super::store::{CellChange, SIDE, TileKey};
use crate::models::life::pattern::Block;

/// A bit for each of a tile's changes.
pub fn squares_of(changes: &[CellChange]) -> Block {
    let mut squares = [0; SIDE];
    changes.iter().for_each(|cell| squares[usize::from(cell.y) % SIDE] |= 1 << cell.x);
    squares
}

#[derive(Default)]
pub struct Changes {
    /// Each with where its changes end.
    tiles: Vec<(TileKey, usize)>,
    /// Past the last tile's end, it is only room.
    cells: Vec<CellChange>,
}

impl Changes {
    pub fn clear(&mut self) {
        self.tiles.clear();
    }

    /// How many cells change.
    pub fn len(&self) -> usize {
        self.tiles.last().map_or(0, |&(_, end)| end)
    }

    /// `find` writes a tile's changes, and says how many they are.
    #[inline(always)]
    pub fn add_tile(&mut self, key: TileKey, find: impl FnOnce(&mut [CellChange; SIDE * SIDE]) -> usize) {
        let start = self.len();
        self.cells.resize(self.cells.len().max(start + SIDE * SIDE), CellChange::default());
        let count = find(self.cells[start..].first_chunk_mut().expect("there is room for a tile"));
        self.tiles.extend((count > 0).then_some((key, start + count)));
    }

    pub fn iter(&self) -> impl Iterator<Item = (TileKey, &[CellChange])> {
        self.tiles
            .iter()
            .scan(0, |start, &(key, end)| Some((key, &self.cells[std::mem::replace(start, end)..end])))
    }
}
