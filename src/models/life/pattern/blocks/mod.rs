//! Cells held flat, as 64×64 blocks of bits.

mod reshape;
mod runs;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::grid::{Point, Rect};

/// The live cells of a 64×64 square: a word a row from the top, with the leftmost cell in bit 0.
pub type Block = [u64; 64];

/// A sparse set of cells: how files, edits and engines hand them to each other.
///
/// State 0 is dead and 1 alive. Generations rules add dying states, from 2 up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocks {
    /// Keyed by `(y >> 6, x >> 6)`, so in reading order. No block is empty.
    live: BTreeMap<(i64, i64), Box<Block>>,
    /// Keyed by `(y, x)`. None of these is also live.
    dying: BTreeMap<(i64, i64), u8>,
}

impl Blocks {
    /// The squares that blocks can hold.
    pub const RANGE: Rect = Rect { left: -(1 << 62), top: -(1 << 62), right: 1 << 62, bottom: 1 << 62 };

    pub fn is_empty(&self) -> bool {
        self.live.is_empty() && self.dying.is_empty()
    }

    pub fn get(&self, x: i64, y: i64) -> u8 {
        match self.live.get(&(y >> 6, x >> 6)) {
            Some(block) if block[(y & 63) as usize] >> (x & 63) & 1 == 1 => 1,
            _ => self.dying.get(&(y, x)).copied().unwrap_or(0),
        }
    }

    pub fn set(&mut self, x: i64, y: i64, state: u8) {
        let (key, row, bit) = ((y >> 6, x >> 6), (y & 63) as usize, 1 << (x & 63));
        if state == 1 {
            self.live.entry(key).or_insert_with(|| Box::new([0; 64]))[row] |= bit;
        } else if let Some(block) = self.live.get_mut(&key) {
            block[row] &= !bit;
            if **block == [0; 64] {
                self.live.remove(&key);
            }
        }
        if state >= 2 {
            self.dying.insert((y, x), state);
        } else {
            self.dying.remove(&(y, x));
        }
    }

    /// Adds live cells to the block whose top-left cell is `(64 * column, 64 * row)`.
    /// None of them may be dying.
    pub fn add_block(&mut self, column: i64, row: i64, bits: &Block) {
        if *bits != [0; 64] {
            let block = self.live.entry((row, column)).or_insert_with(|| Box::new([0; 64]));
            block.iter_mut().zip(bits).for_each(|(word, more)| *word |= more);
        }
    }

    /// The live cells as `(column, row, block)`, in reading order.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (i64, i64, &Block)> {
        self.live.iter().map(|(&(row, column), block)| (column, row, &**block))
    }

    /// The dying cells as `(x, y, state)`, in reading order.
    pub fn dying(&self) -> impl ExactSizeIterator<Item = (i64, i64, u8)> {
        self.dying.iter().map(|(&(y, x), &state)| (x, y, state))
    }

    /// Every cell that is not dead, as `(x, y, state)`.
    pub fn iter(&self) -> impl Iterator<Item = (i64, i64, u8)> {
        let live = self.blocks().flat_map(|(column, row, block)| {
            (row * 64..)
                .zip(block)
                .flat_map(move |(y, &word)| ones(word).map(move |x| (column * 64 + x, y, 1)))
        });
        live.chain(self.dying())
    }

    /// The number of cells that are not dead.
    pub fn population(&self) -> u64 {
        let live: u64 =
            self.live.values().flat_map(|block| block.iter()).map(|word| u64::from(word.count_ones())).sum();
        live + self.dying.len() as u64
    }

    /// The smallest rectangle that holds every cell, if there is one.
    pub fn bounds(&self) -> Option<Rect> {
        let live = self.blocks().filter_map(|(column, row, block)| {
            let columns = block.iter().fold(0, |all, word| all | word);
            let inside = Rect {
                left: columns.trailing_zeros().into(),
                top: block.iter().position(|&word| word != 0)? as i128,
                right: (64 - columns.leading_zeros()).into(),
                bottom: block.iter().rposition(|&word| word != 0)? as i128 + 1,
            };
            Some(inside.moved(Point::new(i128::from(column) * 64, i128::from(row) * 64)))
        });
        live.chain(self.dying().map(|(x, y, _)| Rect::at(Point::new(x.into(), y.into())))).reduce(Rect::union)
    }
}

impl FromIterator<(i64, i64, u8)> for Blocks {
    fn from_iter<T: IntoIterator<Item = (i64, i64, u8)>>(cells: T) -> Self {
        let mut blocks = Self::default();
        cells.into_iter().for_each(|(x, y, state)| blocks.set(x, y, state));
        blocks
    }
}

/// The positions of a word's set bits, lowest first.
fn ones(mut word: u64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros().into());
        word &= word.wrapping_sub(1);
        bit
    })
}
