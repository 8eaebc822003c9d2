//! The nodes of a tree, and what can be read from them without listing its cells.

use num_bigint::BigUint;

use super::{NodeId, Quadtree, Root, StateQuadtree, StateSquare};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::Blocks,
};

/// A square that holds at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// 8×8 cells: a byte a row from the lowest, with the leftmost cell in the lowest bit.
    Leaf(u64),
    /// A leaf with some higher state: a bit for each cell that isn't dead, and its place among the tree's squares.
    States { bits: u64, square: u32 },
    /// Four earlier nodes of the level below: north-west, north-east, south-west, south-east.
    Branch { level: u32, quarters: [NodeId; 4] },
}

impl Node {
    pub const LEAF_LEVEL: u32 = 3;

    pub const fn level(self) -> u32 {
        match self {
            Self::Leaf(_) | Self::States { .. } => Self::LEAF_LEVEL,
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
    pub(super) squares: Vec<StateSquare>,
}

impl Tree {
    /// The nodes in the order of their numbers, ending with the root.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The highest state that a cell has, and at least 1.
    pub fn last_state(&self) -> u8 {
        self.squares.as_flattened().as_flattened().iter().copied().fold(1, u8::max)
    }

    /// Counts a level at a time, so that only two levels' long numbers are held at once.
    pub fn population(&self) -> BigUint {
        const LAST_SHORT_LEVEL: u32 = 63;
        let mut short = vec![0_u128; self.nodes.len() + 1];
        let mut high = Vec::new();
        for (id, &node) in (1..).zip(&self.nodes) {
            match node {
                Node::Leaf(bits) | Node::States { bits, .. } => short[id] = bits.count_ones().into(),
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

    pub fn root(&self) -> Root {
        self.nodes
            .last()
            .map_or(Root::EMPTY, |root| Root { id: self.nodes.len() as NodeId, level: root.level() })
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`], if that leaves anything.
    pub fn bounds(&self) -> Option<Rect> {
        self.bounds_of(self.root())
    }

    /// The same cells, unless they are too many or too far away.
    pub fn to_blocks(&self) -> Option<Blocks> {
        let copy = if self.squares.is_empty() { Self::copy } else { Self::copy_states };
        copy(self, self.root(), Rect::EVERYWHERE, Point::ORIGIN)
    }

    pub(super) fn node(&self, id: NodeId) -> Option<Node> {
        id.checked_sub(1).map(|index| self.nodes[index as usize])
    }
}

impl Quadtree for Tree {
    fn leaf_level(&self) -> u32 {
        Node::LEAF_LEVEL
    }

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        self.node(id).map_or([0; 4], Node::quarters)
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        let bits =
            if let Some(Node::Leaf(bits) | Node::States { bits, .. }) = self.node(leaf) { bits } else { 0 };
        bits.to_le_bytes().into_iter().map(u64::from)
    }
}

impl StateQuadtree for Tree {
    fn states(&self, leaf: NodeId) -> StateSquare {
        match self.node(leaf) {
            Some(Node::States { square, .. }) => self.squares[square as usize],
            Some(Node::Leaf(bits)) => bits.to_le_bytes().map(|row| std::array::from_fn(|x| row >> x & 1)),
            _ => StateSquare::default(),
        }
    }
}
