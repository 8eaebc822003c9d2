//! Bounded boards, on an algorithm that knows only the plane.
//!
//! Cells that are clear of the edges leap as far as they can't reach one. Otherwise they go a generation at a
//! time: a torus first gets a rim copied from its opposite sides, and afterwards all outside is killed.

use crate::grid::{Board, Edges, Point, Rect};

/// How many generations pass before cells within `bounds` can meet the outside of the board.
pub fn clearance(board: Board, bounds: Rect) -> u128 {
    let rect = board.rect();
    let across = board.width.map(|_| (bounds.left - rect.left).min(rect.right - bounds.right));
    let down = board.height.map(|_| (bounds.top - rect.top).min(rect.bottom - bounds.bottom));
    across.into_iter().chain(down).min().map_or(u128::MAX, |gap| gap.max(0) as u128)
}

/// The strips that make a torus's rim, each with how far it moves. Later ones take in the corners.
pub fn rim(board: Board) -> Vec<(Rect, Point)> {
    let (mut rect, mut strips) = (board.rect(), Vec::new());
    if board.edges == Edges::Walls {
        return strips;
    }
    if let Some(width) = board.width.map(i128::from) {
        strips.push((Rect { right: rect.left + 1, ..rect }, Point::new(width, 0)));
        strips.push((Rect { left: rect.right - 1, ..rect }, Point::new(-width, 0)));
        rect = Rect { left: rect.left - 1, right: rect.right + 1, ..rect };
    }
    if let Some(height) = board.height.map(i128::from) {
        strips.push((Rect { bottom: rect.top + 1, ..rect }, Point::new(0, height)));
        strips.push((Rect { top: rect.bottom - 1, ..rect }, Point::new(0, -height)));
    }
    strips
}
