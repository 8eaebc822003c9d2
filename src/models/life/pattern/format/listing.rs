//! What the writers share: cells laid out for listing, and the credits.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use super::builder::printable;
use crate::{
    grid::{Point, Rect},
    models::life::pattern::{Blocks, Pattern, PatternError},
};

/// Cells to be written, measured from their own corner if they are far away.
pub struct Listing<'a> {
    pub blocks: Cow<'a, Blocks>,
    /// Of `blocks`.
    pub bounds: Rect,
    /// Where the top-left corner really is, if the file needs to say.
    pub position: Option<Point>,
}

impl<'a> Listing<'a> {
    pub fn new(pattern: &'a Pattern) -> Result<Self, PatternError> {
        let (blocks, offset) = pattern.cells.brought_near().ok_or(PatternError::TooVastToList)?;
        let bounds = blocks.bounds().unwrap_or_default();
        let corner = bounds.corner() + offset;
        let matters = pattern.positioned
            || corner != Point::ORIGIN
            || pattern.board.is_some_and(|board| !board.is_plane());
        Ok(Self { blocks, bounds, position: matters.then_some(corner) })
    }
}

/// Writes the name, the author and the comments as `#` lines.
pub fn write_credits(pattern: &Pattern, out: &mut impl Write) -> io::Result<()> {
    let labels =
        pattern.name.iter().map(|name| ('N', name)).chain(pattern.author.iter().map(|author| ('O', author)));
    for (letter, text) in labels.chain(pattern.comments.iter().map(|comment| ('C', comment))) {
        writeln!(out, "{}", format!("#{letter} {}", printable(text)).trim_end())?;
    }
    Ok(())
}
