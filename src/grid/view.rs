//! The part of a world that is drawn.

use super::{Point, Rect};

/// A raster laid over the world, each texel of which covers `2^shrink` squares a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The top-left square. Both coordinates are multiples of `2^shrink`.
    pub corner: Point,
    /// In texels.
    pub width: u32,
    /// In texels.
    pub height: u32,
    pub shrink: u32,
}

impl View {
    /// The smallest view at `shrink` that covers `rect`.
    pub fn covering(rect: Rect, shrink: u32) -> Self {
        if rect.is_empty() {
            return Self::default();
        }
        let texels = |from: i128, to: i128| (((to - 1) >> shrink) - (from >> shrink) + 1) as u32;
        Self {
            corner: Point::new(rect.left >> shrink << shrink, rect.top >> shrink << shrink),
            width: texels(rect.left, rect.right),
            height: texels(rect.top, rect.bottom),
            shrink,
        }
    }

    /// The squares covered.
    pub fn rect(self) -> Rect {
        Rect::new(self.corner, i128::from(self.width) << self.shrink, i128::from(self.height) << self.shrink)
    }

    pub fn texels(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The index, in reading order, of the texel that covers `point`.
    pub fn texel(self, point: Point) -> Option<usize> {
        let (x, y) = ((point.x - self.corner.x) >> self.shrink, (point.y - self.corner.y) >> self.shrink);
        let inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        inside.then(|| y as usize * self.width as usize + x as usize)
    }
}
