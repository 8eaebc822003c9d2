//! Turning cells within a rectangle, and laying some over others.

use serde::Serialize;

use super::Blocks;
use crate::grid::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipX,
    FlipY,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    /// Where a rectangle lies once it is turned about its middle. Turning back undoes it exactly.
    pub fn rect(self, rect: Rect) -> Rect {
        let half = (rect.width() - rect.height()) / 2;
        match self {
            Self::FlipX | Self::FlipY => rect,
            _ => Rect::new(rect.corner() + Point::new(half, -half), rect.height(), rect.width()),
        }
    }

    /// Turns the cells of a rectangle. They are measured from its corner, before and after.
    pub fn cells(self, cells: &Blocks, rect: Rect) -> Blocks {
        let Some(bounds) = cells.bounds() else { return Blocks::default() };
        let (from_right, from_bottom) = (rect.width() - bounds.right, rect.height() - bounds.bottom);
        let (turned, left, top) = match self {
            Self::FlipX => (cells.flipped_x(), from_right, bounds.top),
            Self::FlipY => (cells.flipped_y(), bounds.left, from_bottom),
            Self::Clockwise => (cells.turned(), from_bottom, bounds.left),
            Self::Anticlockwise => (cells.turned().flipped_x().flipped_y(), bounds.top, from_right),
        };
        turned.moved((left - bounds.left) as i64, (top - bounds.top) as i64)
    }
}

/// What a square becomes when a pasted rectangle is laid over it. These are Golly's modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "PasteMode")]
pub enum PasteMode {
    /// What is pasted, unless that is dead.
    #[default]
    Or,
    /// What is pasted.
    Copy,
    /// Dead where both are the same, and else whichever isn't dead.
    Xor,
    /// Dead unless both are the same.
    And,
}

impl PasteMode {
    pub const ALL: [Self; 4] = [Self::Or, Self::Copy, Self::Xor, Self::And];

    pub fn laid(self, pasted: &Blocks, under: &Blocks) -> Blocks {
        let same = || pasted.iter().filter(|&(x, y, state)| under.get(x, y) == state);
        match self {
            Self::Copy => pasted.clone(),
            Self::And => same().collect(),
            Self::Or | Self::Xor => {
                let mut both = under.clone();
                both.add(pasted);
                if self == Self::Xor {
                    same().for_each(|(x, y, _)| both.set(x, y, 0));
                }
                both
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::life::pattern::testing::cells;

    #[test]
    fn cells_turn_with_their_rectangle_and_back() {
        let (rect, cell) = (Rect::new(Point::new(-7, 3), 6, 3), |x, y| Blocks::from_iter([(x, y, 1)]));
        let turns = [Turn::FlipX, Turn::FlipY, Turn::Clockwise, Turn::Anticlockwise];
        assert_eq!(
            turns.map(|turn| turn.cells(&cell(1, 0), rect)),
            [cell(4, 0), cell(1, 2), cell(2, 1), cell(0, 4)]
        );
        let (turned, glider) = (Turn::Clockwise.rect(rect), cells("bo$2bo$3o!"));
        assert_eq!(Turn::Anticlockwise.rect(turned), rect);
        assert_eq!(Turn::Anticlockwise.cells(&Turn::Clockwise.cells(&glider, rect), turned), glider);
    }

    #[test]
    fn each_mode_has_its_truth_table() {
        let laid = PasteMode::ALL.map(|mode| mode.laid(&cells("2o!"), &cells("obo!")));
        assert_eq!(laid, ["3o!", "2o!", "b2o!", "o!"].map(cells));
    }
}
