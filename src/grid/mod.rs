//! Geometry: squares, rectangles, boards and views of them.
//!
//! `x` grows to the east and `y` to the south.

mod rect;
mod surface;
mod view;

pub use rect::{Point, Rect, Size};
pub use surface::{Edges, Surface};
pub use view::View;

/// The neighbours as `(dx, dy)`, in the order of their bits from bit 0: NW, N, NE, W, E, SW, S, SE.
pub const NEIGHBOURS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
