//! Geometry: squares, rectangles, boards and views of them.
//!
//! `x` grows to the east and `y` to the south.

mod board;
mod rect;
mod view;

pub use board::{Board, Edges};
pub use rect::{Point, Rect, Size};
pub use view::View;
