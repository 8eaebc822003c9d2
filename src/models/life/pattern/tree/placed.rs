//! Where a node lies. The tree's coordinates count from [`CENTRE`].

use crate::grid::{Point, Rect};

/// A node's number, counted from 1. Number 0 is an empty square of any level.
pub type NodeId = u32;

/// The top-left cell of the root's south-east quarter.
pub const CENTRE: Point = Point::new(0, 1);

/// The level of a 64×64 block. A root is above it, so that its blocks line up with the centre.
pub const BLOCK_LEVEL: u32 = 6;

/// Larger squares are cut to this level's side, which is far past all that can be viewed.
const REACH_LEVEL: u32 = 123;

/// A square past the reach is taken to start here, and to be as wide as any other of its level.
const BEYOND: i128 = 1 << (REACH_LEVEL + 1);

/// The node that holds a whole world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub id: NodeId,
    pub level: u32,
}

impl Root {
    pub const EMPTY: Self = Self { id: 0, level: BLOCK_LEVEL + 1 };

    pub fn square(self) -> PlacedNode {
        let half = 1 << (self.level - 1).min(REACH_LEVEL);
        PlacedNode {
            id: self.id,
            level: self.level,
            rect: Rect { left: -half, top: -half, right: half, bottom: half },
        }
    }
}

/// A node in its place.
#[derive(Clone, Copy)]
pub struct PlacedNode {
    pub id: NodeId,
    pub level: u32,
    pub rect: Rect,
}

impl PlacedNode {
    /// The node `id` as this one's quarter: north-west, north-east, south-west or south-east.
    pub fn quarter(&self, corner: usize, id: NodeId) -> Self {
        let half = |from: i128, to: i128, far: bool| match (from, to, far) {
            // A square that was cut keeps its side in the near half, and its far half is past the reach.
            (0, _, true) if self.level > REACH_LEVEL => (BEYOND, BEYOND + to),
            (_, 0, false) if self.level > REACH_LEVEL => (from - BEYOND, -BEYOND),
            _ if self.level > REACH_LEVEL && from != -to => (from, to),
            (.., true) => (from.midpoint(to), to),
            (.., false) => (from, from.midpoint(to)),
        };
        let (left, right) = half(self.rect.left, self.rect.right, corner % 2 == 1);
        let (top, bottom) = half(self.rect.top, self.rect.bottom, corner / 2 == 1);
        Self { id, level: self.level - 1, rect: Rect { left, top, right, bottom } }
    }

    /// Kills the cells of this square's `rows` that are inside `rect`, or those outside it. The two must meet.
    pub fn erase(&self, rows: &mut [u64], rect: Rect, inside: bool) {
        let cut = rect.intersection(self.rect).moved(Point::ORIGIN - self.rect.corner());
        let columns = ((1_u128 << cut.right) - (1 << cut.left)) as u64;
        for (y, row) in (0..).zip(rows) {
            let within = if (cut.top..cut.bottom).contains(&y) { columns } else { 0 };
            *row &= if inside { !within } else { within };
        }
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
    let Point { x, y } = CENTRE;
    Rect {
        left: place(rect.left, x),
        top: place(rect.top, y),
        right: place(rect.right, x),
        bottom: place(rect.bottom, y),
    }
}
