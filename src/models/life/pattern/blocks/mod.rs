//! Cells held as 64×64 blocks of bits, and moved, turned and cropped a word at a time.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, btree_map::Entry};

use crate::grid::{Point, Rect};

/// The live cells of a 64×64 square: a word a row from the top, with the leftmost cell in bit 0.
pub type Block = [u64; 64];

/// Cells of one state, side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRun {
    pub x: i64,
    pub y: i64,
    pub length: i64,
    pub state: u8,
}

/// A sparse set of cells: how files, edits and engines hand them to each other.
///
/// State 0 is dead and 1 alive. Some rules add higher states, from 2 up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocks {
    /// Keyed by `(y >> 6, x >> 6)`, so in reading order. No block is empty.
    live: BTreeMap<(i64, i64), Box<Block>>,
    /// Keyed by `(y, x)`. None of these is also live.
    higher: BTreeMap<(i64, i64), u8>,
}

impl Blocks {
    /// The squares that blocks can hold.
    pub const RANGE: Rect = Rect { left: -(1 << 62), top: -(1 << 62), right: 1 << 62, bottom: 1 << 62 };

    /// The top-left cell of a block.
    pub fn corner(column: i64, row: i64) -> Point {
        Point::new(i128::from(column) * 64, i128::from(row) * 64)
    }

    pub fn is_empty(&self) -> bool {
        self.live.is_empty() && self.higher.is_empty()
    }

    pub fn get(&self, x: i64, y: i64) -> u8 {
        match self.live.get(&(y >> 6, x >> 6)) {
            Some(block) if block[(y & 63) as usize] >> (x & 63) & 1 == 1 => 1,
            _ => self.higher.get(&(y, x)).copied().unwrap_or(0),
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
            self.higher.insert((y, x), state);
        } else {
            self.higher.remove(&(y, x));
        }
    }

    /// Adds live cells to the block whose top-left cell is `(64 * column, 64 * row)`.
    /// None of their squares may hold a higher state.
    pub fn add_block(&mut self, column: i64, row: i64, bits: &Block) {
        if *bits != [0; 64] {
            let block = self.live.entry((row, column)).or_insert_with(|| Box::new([0; 64]));
            block.iter_mut().zip(bits).for_each(|(word, more)| *word |= more);
        }
    }

    /// The same, without copying a block that is new.
    pub fn take_block(&mut self, column: i64, row: i64, bits: Box<Block>) {
        match self.live.entry((row, column)) {
            Entry::Vacant(place) if bits.iter().any(|&word| word != 0) => _ = place.insert(bits),
            _ => self.add_block(column, row, &bits),
        }
    }

    /// The live cells as `(column, row, block)`.
    pub fn into_blocks(self) -> impl Iterator<Item = (i64, i64, Box<Block>)> {
        self.live.into_iter().map(|((row, column), block)| (column, row, block))
    }

    /// Adds a block whose top-left cell is anywhere. Cells outside [`Self::RANGE`] are dropped.
    pub fn add_block_at(&mut self, Point { x: left, y: top }: Point, bits: &Block) {
        let mut quarters = [[0; 64]; 4];
        for (y, &word) in ((top & 63) as usize..).zip(bits) {
            let wide = u128::from(word) << (left & 63) as u32;
            quarters[y / 64 * 2][y % 64] = wide as u64;
            quarters[y / 64 * 2 + 1][y % 64] = (wide >> 64) as u64;
        }
        for (corner, quarter) in (0..).zip(&quarters) {
            let (column, row) = ((left >> 6) + corner % 2, (top >> 6) + corner / 2);
            if Self::RANGE.contains(Point::new(column * 64, row * 64)) {
                self.add_block(column as i64, row as i64, quarter);
            }
        }
    }

    /// The live cells as `(column, row, block)`, in reading order.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (i64, i64, &Block)> {
        self.live.iter().map(|(&(row, column), block)| (column, row, &**block))
    }

    /// The cells of higher states as `(x, y, state)`, in reading order.
    pub fn higher(&self) -> impl ExactSizeIterator<Item = (i64, i64, u8)> {
        self.higher.iter().map(|(&(y, x), &state)| (x, y, state))
    }

    /// Every cell that is not dead, as `(x, y, state)`.
    pub fn iter(&self) -> impl Iterator<Item = (i64, i64, u8)> {
        let live = self.blocks().flat_map(|(column, row, block)| {
            (row * 64..)
                .zip(block)
                .flat_map(move |(y, &word)| set_bits(word).map(move |x| (column * 64 + x as i64, y, 1)))
        });
        live.chain(self.higher())
    }

    /// The number of cells that are not dead.
    pub fn population(&self) -> u64 {
        let live: u64 =
            self.live.values().flat_map(|block| block.iter()).map(|word| u64::from(word.count_ones())).sum();
        live + self.higher.len() as u64
    }

    /// The number of squares whose state is another in `other`.
    pub fn differences(&self, other: &Self) -> u64 {
        if !self.higher.is_empty() || !other.higher.is_empty() {
            let changed = self.iter().filter(|&(x, y, state)| other.get(x, y) != state);
            return changed.chain(other.iter().filter(|&(x, y, _)| self.get(x, y) == 0)).count() as u64;
        }
        let rows =
            self.live.iter().filter_map(|(key, block)| Some(block.iter().zip(&**other.live.get(key)?)));
        let shared: u64 = rows.flatten().map(|(own, others)| u64::from((own & others).count_ones())).sum();
        self.population() + other.population() - 2 * shared
    }

    /// Writes the other's cells over these.
    pub fn add(&mut self, other: &Self) {
        self.higher.retain(|&(y, x), _| other.get(x, y) == 0);
        other.blocks().for_each(|(column, row, block)| self.add_block(column, row, block));
        other.higher().for_each(|(x, y, state)| self.set(x, y, state));
    }

    /// The smallest rectangle that holds every cell, if there is one.
    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds =
            self.higher().map(|(x, y, _)| Rect::at(Point::new(x.into(), y.into()))).reduce(Rect::union);
        // The last block comes first, so that most of the others lie within what is known and aren't read.
        for (&(row, column), block) in self.live.last_key_value().into_iter().chain(&self.live) {
            let square = Rect::new(Self::corner(column, row), 64, 64);
            if bounds.is_none_or(|bounds| !bounds.encloses(square)) {
                let columns = block.iter().fold(0, |all, word| all | word);
                let inside = Rect {
                    left: columns.trailing_zeros().into(),
                    top: block.iter().position(|&word| word != 0)? as i128,
                    right: (64 - columns.leading_zeros()).into(),
                    bottom: block.iter().rposition(|&word| word != 0)? as i128 + 1,
                };
                bounds = bounds.into_iter().chain([inside.moved(square.corner())]).reduce(Rect::union);
            }
        }
        bounds
    }

    /// The same cells, so far east and south. Those that leave [`Self::RANGE`] are dropped.
    pub fn moved(&self, dx: i64, dy: i64) -> Self {
        let mut moved = Self::default();
        for (column, row, block) in self.blocks() {
            moved.add_block_at(Self::corner(column, row) + Point::new(dx.into(), dy.into()), block);
        }
        let arrival = |(x, y, state): (i64, i64, u8)| {
            let (x, y) = (x.checked_add(dx)?, y.checked_add(dy)?);
            Self::RANGE.contains(Point::new(x.into(), y.into())).then_some(((y, x), state))
        };
        moved.higher = self.higher().filter_map(arrival).collect();
        moved
    }

    /// The same cells, with the top-left corner of their bounds at the origin.
    pub fn normalised(&self) -> Self {
        self.with_corner(Point::ORIGIN)
    }

    /// Left and right exchanged, within the same bounds.
    pub fn flipped_x(&self) -> Self {
        self.mapped(|x, y| (!x, y), |block| block.map(u64::reverse_bits))
    }

    /// Top and bottom exchanged, within the same bounds.
    pub fn flipped_y(&self) -> Self {
        self.mapped(|x, y| (x, !y), upside_down)
    }

    /// A quarter turn clockwise. The top-left corner of the bounds stays where it is.
    pub fn turned(&self) -> Self {
        self.mapped(|x, y| (!y, x), |block| transposed(upside_down(block)))
    }

    /// The cells inside `rect`, where they are.
    pub fn cropped(&self, rect: Rect) -> Self {
        let mut cropped = Self::default();
        for (column, row, block) in self.blocks() {
            let corner = Self::corner(column, row);
            let kept = Rect::new(corner, 64, 64).intersection(rect);
            if !kept.is_empty() {
                let kept = kept.moved(Point::ORIGIN - corner);
                let columns = u64::MAX >> (64 - kept.width()) << kept.left;
                let rows = kept.top as usize..kept.bottom as usize;
                let bits = std::array::from_fn(|y| if rows.contains(&y) { block[y] & columns } else { 0 });
                cropped.add_block(column, row, &bits);
            }
        }
        let inside = self.higher().filter(|&(x, y, _)| rect.contains(Point::new(x.into(), y.into())));
        cropped.higher = inside.map(|(x, y, state)| ((y, x), state)).collect();
        cropped
    }

    fn with_corner(&self, corner: Point) -> Self {
        let by = corner - self.bounds().unwrap_or_default().corner();
        self.moved(by.x as i64, by.y as i64)
    }

    /// `place` is a symmetry of the grid of blocks as well as of cells, and `redraw` is its effect within a block.
    fn mapped(&self, place: fn(i64, i64) -> (i64, i64), redraw: fn(&Block) -> Block) -> Self {
        let key = |x, y| {
            let (x, y) = place(x, y);
            (y, x)
        };
        let live = self.blocks().map(|(column, row, block)| (key(column, row), Box::new(redraw(block))));
        let higher = self.higher().map(|(x, y, state)| (key(x, y), state));
        Self { live: live.collect(), higher: higher.collect() }
            .with_corner(self.bounds().unwrap_or_default().corner())
    }

    /// Visits the longest runs that are not dead, in reading order, until `visit` fails.
    pub fn try_for_each_run<E>(&self, mut visit: impl FnMut(CellRun) -> Result<(), E>) -> Result<(), E> {
        let mut open: Option<CellRun> = None;
        let mut join = |run: CellRun| match &mut open {
            Some(open) if (open.x + open.length, open.y, open.state) == (run.x, run.y, run.state) => {
                open.length += run.length;
                Ok(())
            }
            _ => open.replace(run).map_or(Ok(()), &mut visit),
        };
        let mut higher = self.higher().map(|(x, y, state)| CellRun { x, y, length: 1, state }).peekable();
        let blocks: Vec<_> = self.blocks().collect();
        for band in blocks.chunk_by(|a, b| a.1 == b.1) {
            for line in 0..64 {
                for &(column, row, block) in band {
                    for run in word_runs(block[line], column * 64, row * 64 + line as i64) {
                        while let Some(earlier) = higher.next_if(|cell| (cell.y, cell.x) < (run.y, run.x)) {
                            join(earlier)?;
                        }
                        join(run)?;
                    }
                }
            }
        }
        higher.try_for_each(join)?;
        open.map_or(Ok(()), visit)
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
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

fn upside_down(block: &Block) -> Block {
    std::array::from_fn(|y| block[63 - y])
}

/// Exchanges the north-east and south-west quarters of every square, from the whole block down to 2×2.
fn transposed(mut block: Block) -> Block {
    for half in [32, 16, 8, 4, 2, 1] {
        let west = u64::MAX / ((1 << half) + 1);
        for y in (0..64).filter(|y| y & half == 0) {
            let difference = (block[y] >> half ^ block[y + half]) & west;
            block[y] ^= difference << half;
            block[y + half] ^= difference;
        }
    }
    block
}

fn word_runs(mut word: u64, left: i64, y: i64) -> impl Iterator<Item = CellRun> {
    std::iter::from_fn(move || {
        let start = (word != 0).then(|| word.trailing_zeros())?;
        let carried = word.wrapping_add(1 << start);
        word &= carried;
        Some(CellRun {
            x: left + i64::from(start),
            y,
            length: (carried.trailing_zeros() - start).into(),
            state: 1,
        })
    })
}
