//! What can be asked of Life's selection and of the cells in hand.

use std::sync::Arc;

use crate::{
    grid::{Point, Rect},
    models::life::pattern::{Blocks, PasteMode, Turn},
    sim::Count,
};

/// Cells that are laid over a rectangle of the world, and are measured from its corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub cells: Arc<Blocks>,
    pub rect: Rect,
    pub mode: PasteMode,
}

/// What can be done to a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    Move(Point),
    Turn(Turn),
    /// Takes it a tick on by itself.
    Advance,
    /// Takes all else a tick on without it.
    AdvanceOutside,
    /// Makes it the bounds of its cells.
    Shrink,
}

impl Reshape {
    /// Where a selection lies afterwards, if that doesn't depend on its cells. It stays on the board if it can.
    pub fn rect(self, rect: Rect, board: Rect) -> Rect {
        let rect = match self {
            Self::Move(by) => rect.moved(by),
            Self::Turn(turn) => turn.rect(rect),
            _ => rect,
        };
        let left = rect.left.min(board.right - rect.width()).max(board.left);
        let top = rect.top.min(board.bottom - rect.height()).max(board.top);
        Rect::new(Point::new(left, top), rect.width(), rect.height())
    }
}

/// A selection that has just been reshaped, so that it can go on over other cells and leave them whole.
pub struct Lifted {
    /// The revision and the tick of the world that it lies in.
    pub when: (u64, Count),
    pub rect: Rect,
    /// Both are measured from the rectangle's corner.
    pub cells: Blocks,
    pub under: Blocks,
}
