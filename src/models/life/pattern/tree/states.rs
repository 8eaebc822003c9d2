//! Reading a quadtree whose cells may be in any state.

use super::{CENTRE, NodeId, Quadtree, Root, quadtree::in_tree};
use crate::{
    grid::{Point, Rect},
    limits,
    models::life::pattern::{Blocks, set_bits},
};

/// The states of 8×8 cells, by row. A smaller leaf fills its top-left corner.
pub type StateSquare = [[u8; 8]; 8];

/// A quadtree whose [`rows`](Quadtree::rows) have a bit for each cell that is not in state 0.
pub trait StateQuadtree: Quadtree {
    fn states(&self, leaf: NodeId) -> StateSquare;

    /// Every cell of `rect` that is not in state 0, at its place in the world.
    fn cells(&self, root: Root, rect: Rect) -> impl Iterator<Item = (Point, u8)> {
        let cells = self.squares(root, in_tree(rect), self.leaf_level()).flat_map(|leaf| {
            let (corner, states) = (leaf.rect.corner() + CENTRE, self.states(leaf.id));
            let places =
                self.rows(leaf.id).enumerate().flat_map(|(y, row)| set_bits(row).map(move |x| (x, y)));
            places.map(move |(x, y)| (corner + Point::new(x as i128, y as i128), states[y][x]))
        });
        cells.filter(move |&(at, _)| rect == Rect::EVERYWHERE || rect.contains(at))
    }

    /// Whether at most so many cells of `rect` are not in state 0.
    fn holds_at_most(&self, root: Root, rect: Rect, cells: u64) -> bool {
        let mut rows =
            self.squares(root, in_tree(rect), self.leaf_level()).flat_map(|leaf| self.rows(leaf.id));
        rows.try_fold(cells, |room, row| room.checked_sub(row.count_ones().into())).is_some()
    }

    /// The cells of `rect` with `origin` moved to (0, 0), unless they are too many or pass [`Blocks::RANGE`].
    fn copy_states(&self, root: Root, rect: Rect, origin: Point) -> Option<Blocks> {
        if !self.holds_at_most(root, rect, limits::PATTERN_HIGHER_CELLS) {
            return None;
        }
        let placed = |(at, state): (Point, u8)| {
            let at = at - origin;
            Blocks::RANGE.contains(at).then_some((at.x as i64, at.y as i64, state))
        };
        self.cells(root, rect).map(placed).collect()
    }
}
