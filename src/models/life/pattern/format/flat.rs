//! What the writers share: cells laid out for listing, the rule string and the credits.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use super::draft::printable;
use crate::{
    grid::{Board, Point, Rect},
    models::life::pattern::{Blocks, Pattern, PatternError},
};

/// Cells to be written, perhaps brought in from far away.
pub struct Flat<'a> {
    pub blocks: Cow<'a, Blocks>,
    /// Of `blocks`.
    pub bounds: Rect,
    /// Where the top-left corner really is, if the file needs to say.
    pub position: Option<Point>,
}

impl<'a> Flat<'a> {
    pub fn new(pattern: &'a Pattern) -> Result<Self, PatternError> {
        let (blocks, offset) = pattern.cells.brought_near().ok_or_else(|| {
            PatternError::whole(
                "the pattern is too large or too far away to list cell by cell; write it as macrocell (.mc)",
            )
        })?;
        let bounds = blocks.bounds().unwrap_or_default();
        let corner = bounds.corner() + offset;
        let matters = pattern.positioned || corner != Point::ORIGIN || !board(pattern).is_plane();
        Ok(Self { blocks, bounds, position: matters.then_some(corner) })
    }
}

fn board(pattern: &Pattern) -> Board {
    pattern.board.unwrap_or(Board::PLANE)
}

/// The rule string with its board. Conway's stands in for a missing rule.
pub fn rule_string(pattern: &Pattern) -> String {
    pattern.rule.clone().unwrap_or_default().to_string_with_board(board(pattern))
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
