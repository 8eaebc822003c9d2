//! Where a node lies. The tree's coordinates count from [`Tree::CENTRE`].

use crate::{
    grid::{Point, Rect},
    models::life::pattern::{NodeId, Tree},
};

/// Larger squares are cut to this level's side, which is far past all that can be viewed.
const REACH_LEVEL: u32 = 123;

/// A square past the reach is taken to start here, and to be as wide as any other of its level.
const BEYOND: i128 = 1 << (REACH_LEVEL + 1);

/// A node in its place.
#[derive(Clone, Copy)]
pub struct PlacedNode {
    pub id: NodeId,
    pub level: u32,
    pub rect: Rect,
}

impl PlacedNode {
    pub fn root(id: NodeId, level: u32) -> Self {
        let half = 1 << (level - 1).min(REACH_LEVEL);
        Self { id, level, rect: Rect { left: -half, top: -half, right: half, bottom: half } }
    }

    /// The node `id` as this one's quarter: north-west, north-east, south-west or south-east.
    pub fn quarter(&self, corner: usize, id: NodeId) -> Self {
        let half = |from: i128, to: i128, far: bool| match (from, to) {
            _ if self.level <= REACH_LEVEL || from == -to => {
                if far {
                    (from.midpoint(to), to)
                } else {
                    (from, from.midpoint(to))
                }
            }
            (0, _) if far => (BEYOND, BEYOND + to),
            (_, 0) if !far => (from - BEYOND, -BEYOND),
            _ => (from, to),
        };
        let (left, right) = half(self.rect.left, self.rect.right, corner % 2 == 1);
        let (top, bottom) = half(self.rect.top, self.rect.bottom, corner / 2 == 1);
        Self { id, level: self.level - 1, rect: Rect { left, top, right, bottom } }
    }

    pub fn meets(&self, rect: &Rect) -> bool {
        !self.rect.intersection(*rect).is_empty()
    }
}

/// A rectangle of the world in the tree's coordinates. A side at the edge of the viewable goes on for ever.
pub fn in_tree(rect: Rect) -> Rect {
    let place = |edge: i128, centre: i128| {
        if edge.abs() >= Rect::EVERYWHERE.right { edge.signum() * 2 * BEYOND } else { edge - centre }
    };
    let Point { x, y } = Tree::CENTRE;
    Rect {
        left: place(rect.left, x),
        top: place(rect.top, y),
        right: place(rect.right, x),
        bottom: place(rect.bottom, y),
    }
}
