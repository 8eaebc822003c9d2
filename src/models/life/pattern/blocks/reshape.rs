//! Moving, flipping, turning and cropping blocks, a word at a time.

use super::{Block, Blocks};
use crate::grid::{Point, Rect};

impl Blocks {
    /// The same cells, so far east and south. Those that leave [`Self::RANGE`] are dropped.
    pub fn moved(&self, dx: i64, dy: i64) -> Self {
        let (shift, drop) = (dx & 63, (dy & 63) as usize);
        let mut moved = Self::default();
        for (column, row, block) in self.blocks() {
            let mut quarters = [[0; 64]; 4];
            for (y, &word) in (drop..).zip(block) {
                let wide = u128::from(word) << shift;
                quarters[y / 64 * 2][y % 64] = wide as u64;
                quarters[y / 64 * 2 + 1][y % 64] = (wide >> 64) as u64;
            }
            for (corner, quarter) in (0..).zip(&quarters) {
                let (column, row) = (column + (dx >> 6) + corner % 2, row + (dy >> 6) + corner / 2);
                if Self::RANGE.contains(block_corner(column, row)) {
                    moved.add_block(column, row, quarter);
                }
            }
        }
        let arrival = |(x, y, state): (i64, i64, u8)| {
            let (x, y) = (x.checked_add(dx)?, y.checked_add(dy)?);
            Self::RANGE.contains(Point::new(x.into(), y.into())).then_some(((y, x), state))
        };
        moved.dying = self.dying().filter_map(arrival).collect();
        moved
    }

    /// The same cells, with the top-left corner of their bounds at the origin.
    pub fn normalised(&self) -> Self {
        self.with_corner(Point::ORIGIN)
    }

    /// Left and right exchanged, within the same bounds.
    pub fn flipped_x(&self) -> Self {
        self.mapped(|x, y| (!x, y), |block| block.map(u64::reverse_bits))
    }

    /// Top and bottom exchanged, within the same bounds.
    pub fn flipped_y(&self) -> Self {
        self.mapped(|x, y| (x, !y), upside_down)
    }

    /// A quarter turn clockwise. The top-left corner of the bounds stays where it is.
    pub fn turned(&self) -> Self {
        self.mapped(|x, y| (!y, x), |block| transposed(upside_down(block)))
    }

    /// The cells inside `rect`, where they are.
    pub fn cropped(&self, rect: Rect) -> Self {
        let mut cropped = Self::default();
        for (column, row, block) in self.blocks() {
            let corner = block_corner(column, row);
            let kept = Rect::new(corner, 64, 64).intersection(rect);
            if !kept.is_empty() {
                let kept = kept.moved(Point::ORIGIN - corner);
                let columns = u64::MAX >> (64 - kept.width()) << kept.left;
                let rows = kept.top as usize..kept.bottom as usize;
                let bits = std::array::from_fn(|y| if rows.contains(&y) { block[y] & columns } else { 0 });
                cropped.add_block(column, row, &bits);
            }
        }
        let inside = self.dying().filter(|&(x, y, _)| rect.contains(Point::new(x.into(), y.into())));
        cropped.dying = inside.map(|(x, y, state)| ((y, x), state)).collect();
        cropped
    }

    fn with_corner(&self, corner: Point) -> Self {
        let by = corner - self.bounds().unwrap_or_default().corner();
        self.moved(by.x as i64, by.y as i64)
    }

    /// `place` is a symmetry of the grid of blocks as well as of cells, and `redraw` is its effect within a block.
    fn mapped(&self, place: fn(i64, i64) -> (i64, i64), redraw: fn(&Block) -> Block) -> Self {
        let key = |x, y| {
            let (x, y) = place(x, y);
            (y, x)
        };
        let live = self.blocks().map(|(column, row, block)| (key(column, row), Box::new(redraw(block))));
        let dying = self.dying().map(|(x, y, state)| (key(x, y), state));
        Self { live: live.collect(), dying: dying.collect() }
            .with_corner(self.bounds().unwrap_or_default().corner())
    }
}

fn block_corner(column: i64, row: i64) -> Point {
    Point::new(i128::from(column) * 64, i128::from(row) * 64)
}

fn upside_down(block: &Block) -> Block {
    std::array::from_fn(|y| block[63 - y])
}

/// Exchanges the north-east and south-west quarters of every square, from the whole block down to 2×2.
fn transposed(mut block: Block) -> Block {
    for half in [32, 16, 8, 4, 2, 1] {
        let west = u64::MAX / ((1 << half) + 1);
        for y in (0..64).filter(|y| y & half == 0) {
            let difference = (block[y] >> half ^ block[y + half]) & west;
            block[y] ^= difference << half;
            block[y + half] ^= difference;
        }
    }
    block
}
