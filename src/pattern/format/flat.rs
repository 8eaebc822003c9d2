//! A pattern laid out for the formats that list its cells.

use std::borrow::Cow;

use crate::{
    grid::{Board, Point, Rect},
    pattern::{Blocks, Cells, Pattern, PatternError},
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
        let (blocks, offset) = match (pattern.cells.to_blocks(), &pattern.cells) {
            (Some(blocks), _) => Some((blocks, Point::ORIGIN)),
            (None, Cells::Tree(tree)) => tree.bounds().and_then(|Rect { left, top, .. }| {
                let blocks = tree.moved(&(-left).into(), &(-top).into()).to_blocks()?;
                Some((Cow::Owned(blocks), Point::new(left, top)))
            }),
            (None, Cells::Blocks(_)) => None,
        }
        .ok_or_else(|| {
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
