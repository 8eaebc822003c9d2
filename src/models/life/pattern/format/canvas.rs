//! Gathers the cells that a reader finds, row by row, within the limits on a pattern's size.

use rustc_hash::FxHashMap;

use crate::{
    grid::Point,
    limits,
    models::life::pattern::{Block, Blocks},
};

/// A pattern that is too large to hold flat.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Overflow {
    #[error("the cells reach more than 2^62 squares away; only macrocell can hold that")]
    Far,
    #[error(
        "the cells fill more than the limit of {} blocks of 64x64; macrocell can hold more",
        limits::PATTERN_BLOCKS
    )]
    Blocks,
    #[error("there are more than the limit of {} dying cells", limits::PATTERN_DYING_CELLS)]
    Dying,
}

/// Cells so far, and a pen that moves east.
#[derive(Default)]
pub struct Canvas {
    done: Blocks,
    /// The blocks of the 64 rows that the pen is in, by column.
    band: FxHashMap<i64, Box<Block>>,
    /// Where a new row starts.
    left: i64,
    x: i64,
    y: i64,
    /// The cells of the word that the pen is in, which `band` doesn't have yet.
    word: u64,
}

impl Canvas {
    /// Puts the pen at the start of a row.
    pub fn start_at(&mut self, corner: Point) -> Result<(), Overflow> {
        if !Blocks::RANGE.contains(corner) {
            return Err(Overflow::Far);
        }
        self.lift()?;
        if corner.y as i64 >> 6 != self.y >> 6 {
            self.close_band();
        }
        (self.left, self.x, self.y) = (corner.x as i64, corner.x as i64, corner.y as i64);
        Ok(())
    }

    pub fn end_rows(&mut self, count: u64) -> Result<(), Overflow> {
        self.start_at(Point::new(self.left.into(), i128::from(self.y) + i128::from(count)))
    }

    /// Draws up to 63 cells, the first in bit 0.
    #[inline]
    pub fn draw(&mut self, cells: u64, length: u32) -> Result<(), Overflow> {
        let offset = (self.x & 63) as u32;
        self.word |= cells << offset;
        if offset + length >= 64 {
            self.lift()?;
            self.word = cells >> (64 - offset);
        }
        self.x += i64::from(length);
        Ok(())
    }

    /// Draws `count` cells of one state.
    pub fn run(&mut self, state: u8, count: u64) -> Result<(), Overflow> {
        let end = i128::from(self.x) + i128::from(count);
        if end > Blocks::RANGE.right {
            return Err(Overflow::Far);
        }
        let end = end as i64;
        match state {
            0 => {}
            1 if count / 64 > limits::PATTERN_BLOCKS as u64 => return Err(Overflow::Blocks),
            1 => {
                while self.x < end {
                    let length = (end - self.x).min(63) as u32;
                    self.draw((1 << length) - 1, length)?;
                }
            }
            _ if count > limits::PATTERN_DYING_CELLS - self.done.dying().len() as u64 => {
                return Err(Overflow::Dying);
            }
            _ => (self.x..end).for_each(|x| self.done.set(x, self.y, state)),
        }
        if end >> 6 != self.x >> 6 {
            self.lift()?;
        }
        self.x = end;
        Ok(())
    }

    /// Draws a row in which `.` is dead and all else alive, and moves to the next.
    pub fn picture_row(&mut self, row: &str) -> Result<(), Overflow> {
        for part in row.as_bytes().chunks(32) {
            let cells = part.iter().rfold(0, |cells, &symbol| cells << 1 | u64::from(symbol != b'.'));
            self.draw(cells, part.len() as u32)?;
        }
        self.end_rows(1)
    }

    /// The row that the pen is in.
    pub fn y(&self) -> i64 {
        self.y
    }

    pub fn finish(mut self) -> Result<Blocks, Overflow> {
        self.lift()?;
        self.close_band();
        Ok(self.done)
    }

    /// Hands `word` over to the band.
    fn lift(&mut self) -> Result<(), Overflow> {
        if self.word == 0 {
            return Ok(());
        } else if i128::from(self.x) >= Blocks::RANGE.right {
            return Err(Overflow::Far);
        }
        let block = self.band.entry(self.x >> 6).or_insert_with(|| Box::new([0; 64]));
        block[(self.y & 63) as usize] |= std::mem::take(&mut self.word);
        if self.band.len() + self.done.blocks().len() > limits::PATTERN_BLOCKS {
            return Err(Overflow::Blocks);
        }
        Ok(())
    }

    fn close_band(&mut self) {
        // A fresh map, or one wide band would make every later one slow to empty.
        for (column, block) in std::mem::take(&mut self.band) {
            self.done.add_block(column, self.y >> 6, &block);
        }
    }
}
