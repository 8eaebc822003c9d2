//! The surface that Life is played on.

use super::{Point, Rect, Size};

/// What lies past the end of a bounded side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edges {
    /// The opposite end.
    #[default]
    Torus,
    /// Squares that stay dead.
    Walls,
}

/// A torus, a walled board, the plane, or a band that is bounded one way only.
///
/// A side of `n` squares runs from `-(n / 2)`, so a board is centred on the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// `None` is unbounded. Never zero.
    pub width: Option<u32>,
    /// `None` is unbounded. Never zero.
    pub height: Option<u32>,
    pub edges: Edges,
}

impl Surface {
    pub const PLANE: Self = Self { width: None, height: None, edges: Edges::Torus };

    pub const fn bounded(size: Size, edges: Edges) -> Self {
        Self { width: Some(size.width), height: Some(size.height), edges }
    }

    pub const fn is_plane(self) -> bool {
        self.width.is_none() && self.height.is_none()
    }

    /// The size, if both sides are bounded.
    pub fn size(self) -> Option<Size> {
        Some(Size::new(self.width?, self.height?))
    }

    /// The squares of the board; an unbounded side spans [`Rect::EVERYWHERE`].
    pub fn rect(self) -> Rect {
        let span = |side: Option<u32>| match side.map(i128::from) {
            Some(side) => (-(side / 2), side - side / 2),
            None => (Rect::EVERYWHERE.left, Rect::EVERYWHERE.right),
        };
        let ((left, right), (top, bottom)) = (span(self.width), span(self.height));
        Rect { left, top, right, bottom }
    }

    /// The square that `point` stands for: itself, its image on a torus, or none past a wall.
    pub fn locate(self, point: Point) -> Option<Point> {
        let along = |value: i128, side: Option<u32>| {
            let Some(side) = side.map(i128::from) else { return Some(value) };
            let offset = value + side / 2;
            match self.edges {
                _ if (0..side).contains(&offset) => Some(value),
                Edges::Torus => Some(offset.rem_euclid(side) - side / 2),
                Edges::Walls => None,
            }
        };
        Some(Point::new(along(point.x, self.width)?, along(point.y, self.height)?))
    }
}
