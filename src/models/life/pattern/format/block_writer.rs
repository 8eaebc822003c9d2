//! Gathers the cells that a reader finds, row by row, within the limits on a pattern's size.

use rustc_hash::FxHashMap;

use crate::{
    grid::Point,
    limits,
    models::life::pattern::{Block, Blocks, PatternError},
};

const TOO_MANY_BLOCKS: PatternError = PatternError::TooManyBlocks { most: limits::PATTERN_BLOCKS };

/// The cells so far, and a cursor that moves east.
#[derive(Default)]
pub struct BlockWriter {
    done: Blocks,
    band: Band,
    /// Where a new row starts.
    left: i64,
    x: i64,
    y: i64,
    /// The cells of the word that the cursor is in, which `band` doesn't have yet.
    word: u64,
    /// The blocks that other writers of the same pattern may hold.
    reserved: usize,
}

impl BlockWriter {
    /// Puts the cursor at the start of a row.
    pub fn start_at(&mut self, corner: Point) -> Result<(), PatternError> {
        if !Blocks::RANGE.contains(corner) {
            return Err(PatternError::TooFar);
        }
        self.flush_word()?;
        if corner.y as i64 >> 6 != self.y >> 6 {
            self.flush_band();
        }
        (self.left, self.x, self.y) = (corner.x as i64, corner.x as i64, corner.y as i64);
        Ok(())
    }

    /// Makes one cell alive, wherever it is.
    pub fn cell(&mut self, at: Point) -> Result<(), PatternError> {
        self.start_at(at).and_then(|()| self.run(1, 1))
    }

    /// A count of 0 ends one row too, so that no square is drawn twice.
    pub fn end_rows(&mut self, count: u64) -> Result<(), PatternError> {
        self.start_at(Point::new(self.left.into(), i128::from(self.y) + i128::from(count.max(1))))
    }

    /// Draws up to 64 cells, the first in bit 0.
    #[inline]
    pub fn draw(&mut self, cells: u64, length: u32) -> Result<(), PatternError> {
        let offset = (self.x & 63) as u32;
        self.word |= cells << offset;
        if offset + length >= 64 {
            self.flush_word()?;
            self.word = cells.unbounded_shr(64 - offset);
        }
        self.x += i64::from(length);
        Ok(())
    }

    /// Draws `count` cells of one state.
    pub fn run(&mut self, state: u8, count: u64) -> Result<(), PatternError> {
        let end = i128::from(self.x) + i128::from(count);
        if end > Blocks::RANGE.right {
            return Err(PatternError::TooFar);
        }
        let end = end as i64;
        match state {
            0 => {}
            1 if count / 64 > limits::PATTERN_BLOCKS as u64 => return Err(TOO_MANY_BLOCKS),
            1 => {
                while self.x < end {
                    let length = (end - self.x).min(63) as u32;
                    self.draw((1 << length) - 1, length)?;
                }
            }
            _ if count > limits::PATTERN_HIGHER_CELLS - self.done.higher().len() as u64 => {
                return Err(PatternError::TooManyHigher { most: limits::PATTERN_HIGHER_CELLS });
            }
            _ => (self.x..end).for_each(|x| self.done.set(x, self.y, state)),
        }
        if end >> 6 != self.x >> 6 {
            self.flush_word()?;
        }
        self.x = end;
        Ok(())
    }

    /// Draws a row in which `.` and `0` are dead and all else alive, and moves to the next.
    pub fn picture_row(&mut self, row: &str) -> Result<(), PatternError> {
        for part in row.as_bytes().chunks(32) {
            let cells =
                part.iter().rfold(0, |cells, &symbol| cells << 1 | u64::from(!matches!(symbol, b'.' | b'0')));
            self.draw(cells, part.len() as u32)?;
        }
        self.end_rows(1)
    }

    /// The row that the cursor is in.
    pub fn y(&self) -> i64 {
        self.y
    }

    /// One of so many writers that share the room which this one has left. It starts a row so far below the cursor.
    pub fn branch(&self, rows: u64, writers: usize) -> Result<Self, PatternError> {
        let room = limits::PATTERN_BLOCKS.saturating_sub(self.blocks()) / writers;
        let mut branch = Self { reserved: limits::PATTERN_BLOCKS - room, ..Self::default() };
        branch.start_at(Point::new(self.left.into(), i128::from(self.y) + i128::from(rows))).map(|()| branch)
    }

    /// Takes the live cells of a branch.
    pub fn join(&mut self, cells: Blocks) {
        cells.into_blocks().for_each(|(column, row, block)| self.done.take_block(column, row, block));
    }

    fn blocks(&self) -> usize {
        self.band.blocks.len() + self.done.blocks().len()
    }

    pub fn finish(mut self) -> Result<Blocks, PatternError> {
        self.flush_word()?;
        self.flush_band();
        Ok(self.done)
    }

    /// Moves `word` into the band.
    #[inline]
    fn flush_word(&mut self) -> Result<(), PatternError> {
        if self.word == 0 {
            return Ok(());
        } else if i128::from(self.x) >= Blocks::RANGE.right {
            return Err(PatternError::TooFar);
        }
        self.band.block(self.x >> 6)[(self.y & 63) as usize] |= std::mem::take(&mut self.word);
        if self.blocks() + self.reserved > limits::PATTERN_BLOCKS {
            return Err(TOO_MANY_BLOCKS);
        }
        Ok(())
    }

    fn flush_band(&mut self) {
        // A fresh map, or one wide band would make every later one slow to empty.
        for (column, block) in std::mem::take(&mut self.band).blocks {
            self.done.take_block(column, self.y >> 6, block);
        }
    }
}

/// The blocks of the 64 rows that the cursor is in.
#[derive(Default)]
struct Band {
    /// Each with its column, in the order of their making.
    blocks: Vec<(i64, Box<Block>)>,
    places: FxHashMap<i64, usize>,
    /// The place after the one last used. In a crowded pattern that is nearly always the one wanted.
    next: usize,
}

impl Band {
    #[inline]
    fn block(&mut self, column: i64) -> &mut Block {
        let is_next = self.blocks.get(self.next).is_some_and(|&(next, _)| next == column);
        let place = if is_next { self.next } else { self.place_of(column) };
        self.next = place + 1;
        &mut self.blocks[place].1
    }

    #[inline(never)]
    fn place_of(&mut self, column: i64) -> usize {
        *self.places.entry(column).or_insert_with(|| {
            self.blocks.push((column, Box::new([0; 64])));
            self.blocks.len() - 1
        })
    }
}
