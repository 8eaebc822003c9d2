//! Random fills.

use super::{
    error::LifeError,
    pattern::{Blocks, Cells},
};
use crate::{
    grid::{Point, Rect},
    limits::SOUP_AREA,
    sim::{Chance, Dice},
};

/// A soup takes whole blocks, so a thin one counts for more than its area.
pub fn check(rect: Rect) -> Result<(), LifeError> {
    if rect.grown(31).area() > SOUP_AREA.into() {
        let [width, height] = [rect.width(), rect.height()].map(|side| side.to_string());
        return Err(LifeError::SoupTooLarge { width, height, most: SOUP_AREA });
    }
    Ok(())
}

/// Rule 4: cells that are each alive by chance. Dice are thrown in reading order, within each block in turn.
pub fn fill(rect: Rect, density: Chance, dice: &mut Dice) -> Result<Blocks, LifeError> {
    let mut soup = Blocks::default();
    if rect.is_empty() {
        return Ok(soup);
    }
    check(rect)?;
    let blocks = Rect {
        left: rect.left >> 6,
        top: rect.top >> 6,
        right: (rect.right + 63) >> 6,
        bottom: (rect.bottom + 63) >> 6,
    };
    for Point { x: column, y: row } in blocks.points() {
        let part = Rect::new(Point::new(column << 6, row << 6), 64, 64).intersection(rect);
        let columns = (part.left & 63) as u32..(part.left & 63) as u32 + part.width() as u32;
        let mut block = [0; 64];
        for word in &mut block[(part.top & 63) as usize..][..part.height() as usize] {
            *word = columns.clone().fold(0, |word, x| word | u64::from(dice.happens(density)) << x);
        }
        soup.add_block(column as i64, row as i64, &block);
    }
    Ok(soup)
}

/// A pattern laid over a soup.
pub fn overlay(mut soup: Blocks, pattern: &Cells) -> Result<Cells, LifeError> {
    let cells = pattern.to_blocks().ok_or(LifeError::PatternTooLargeForSoup)?;
    cells.iter().for_each(|(x, y, state)| soup.set(x, y, state));
    Ok(Cells::Blocks(soup))
}
