//! The nodes of a tree, and its bounds and population at a cost that follows its nodes and not its cells.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use crate::grid::{Point, Rect};

/// A node's number, counted from 1. Number 0 is an empty square of any level.
pub type NodeId = u32;

/// A square that holds at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// 8×8 cells: a byte a row from the lowest, with the leftmost cell in the lowest bit.
    Leaf(u64),
    /// Four earlier nodes of the level below: north-west, north-east, south-west, south-east.
    Branch { level: u32, quarters: [NodeId; 4] },
}

impl Node {
    pub const LEAF_LEVEL: u32 = 3;

    pub const fn level(self) -> u32 {
        match self {
            Self::Leaf(_) => Self::LEAF_LEVEL,
            Self::Branch { level, .. } => level,
        }
    }

    /// All 0 for a leaf.
    pub const fn quarters(self) -> [NodeId; 4] {
        if let Self::Branch { quarters, .. } = self { quarters } else { [0; 4] }
    }
}

/// A pattern that may be far too large to list.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// Parts come before wholes. The last is the root, which reaches all others.
    pub(super) nodes: Vec<Node>,
}

impl Tree {
    /// The top-left cell of the root's south-east quarter.
    pub const CENTRE: Point = Point::new(0, 1);

    /// The level of a 64×64 block. A root is above it, so that its blocks line up with the centre.
    pub const BLOCK_LEVEL: u32 = 6;

    /// The nodes in the order of their numbers, ending with the root.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Counts a level at a time, so that only two levels' long numbers are held at once.
    pub fn population(&self) -> BigUint {
        const LAST_SHORT_LEVEL: u32 = 63;
        let mut short = vec![0_u128; self.nodes.len() + 1];
        let mut high = Vec::new();
        for (id, &node) in (1..).zip(&self.nodes) {
            match node {
                Node::Leaf(bits) => short[id] = bits.count_ones().into(),
                Node::Branch { level: ..=LAST_SHORT_LEVEL, quarters } => {
                    short[id] = quarters.iter().map(|&quarter| short[quarter as usize]).sum();
                }
                Node::Branch { level, .. } => high.push((level, id as NodeId)),
            }
        }
        high.sort_unstable();
        let mut below: Vec<(NodeId, BigUint)> = Vec::new();
        for level in high.chunk_by(|a, b| a.0 == b.0) {
            let count = |id: NodeId| match below.binary_search_by_key(&id, |entry| entry.0) {
                Ok(index) => below[index].1.clone(),
                Err(_) => short[id as usize].into(),
            };
            below =
                level.iter().map(|&(_, id)| (id, self.quarters(id).into_iter().map(count).sum())).collect();
        }
        below.pop().map_or_else(|| short[self.nodes.len()].into(), |root| root.1)
    }

    pub(super) fn node(&self, id: NodeId) -> Option<Node> {
        id.checked_sub(1).map(|index| self.nodes[index as usize])
    }
}

impl Quadtree for Tree {
    const LEAF_LEVEL: u32 = Node::LEAF_LEVEL;

    fn root(&self) -> (NodeId, u32) {
        (self.nodes.len() as NodeId, self.nodes.last().map_or(Self::BLOCK_LEVEL + 1, |root| root.level()))
    }

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        self.node(id).map_or([0; 4], Node::quarters)
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        let bits = if let Some(Node::Leaf(bits)) = self.node(leaf) { bits } else { 0 };
        bits.to_le_bytes().into_iter().map(u64::from)
    }
}

/// A shared quadtree centred on [`Tree::CENTRE`], however it is stored. Node 0 is the only empty one.
pub trait Quadtree: Sized {
    /// At most 6.
    const LEAF_LEVEL: u32;

    /// The root and its level.
    fn root(&self) -> (NodeId, u32);

    /// A branch's parts: north-west, north-east, south-west, south-east.
    fn quarters(&self, id: NodeId) -> [NodeId; 4];

    /// A leaf's rows from the top, with the leftmost cell in bit 0.
    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64>;

    /// Sets a node's cells in the first of `rows`, from bit `left` on.
    fn paint(&self, id: NodeId, level: u32, left: usize, rows: &mut [u64]) {
        if id != 0 && level == Self::LEAF_LEVEL {
            rows.iter_mut().zip(self.rows(id)).for_each(|(row, cells)| *row |= cells << left);
        } else if id != 0 {
            let half = 1 << (level - 1);
            for (corner, quarter) in self.quarters(id).into_iter().enumerate() {
                self.paint(quarter, level - 1, left + corner % 2 * half, &mut rows[corner / 2 * half..]);
            }
        }
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`], if that leaves anything.
    fn bounds(&self) -> Option<Rect> {
        if self.root().0 == 0 {
            return None;
        }
        let edge = |vertical: bool, far: bool| {
            let centre = if vertical { Tree::CENTRE.y } else { Tree::CENTRE.x };
            let edge = outermost(self, vertical, far) + centre + u8::from(far);
            edge.clamp(Rect::EVERYWHERE.left.into(), Rect::EVERYWHERE.right.into()).to_i128()
        };
        let (left, right) = (edge(false, false)?, edge(false, true)?);
        let bounds = Rect { left, right, top: edge(true, false)?, bottom: edge(true, true)? };
        (!bounds.is_empty()).then_some(bounds)
    }
}

/// The first (or, if `far`, the last) row or column that holds a cell, counted from the centre.
fn outermost<T: Quadtree>(tree: &T, vertical: bool, far: bool) -> BigInt {
    let (root, top) = tree.root();
    let halves = if vertical { [[0, 1], [2, 3]] } else { [[0, 2], [1, 3]] };
    let (mut front, mut line) = (vec![root], BigUint::ZERO);
    for level in (T::LEAF_LEVEL..top).rev() {
        for half in [far, !far] {
            let parts = |&id: &NodeId| halves[usize::from(half)].map(|corner| tree.quarters(id)[corner]);
            let mut next: Vec<_> = front.iter().flat_map(parts).filter(|&id| id != 0).collect();
            if !next.is_empty() {
                next.sort_unstable();
                next.dedup();
                front = next;
                line.set_bit(level.into(), half);
                break;
            }
        }
    }
    let rows = front.iter().flat_map(|&leaf| tree.rows(leaf).enumerate());
    let lines = rows.fold(0, |all, (y, row)| all | if vertical { u64::from(row != 0) << y } else { row });
    BigInt::from(line + if far { lines.ilog2() } else { lines.trailing_zeros() })
        - (BigInt::from(1) << (top - 1))
}
