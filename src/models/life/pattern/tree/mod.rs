//! Cells held as a quadtree whose equal parts are shared.
//!
//! A node of level `n` is a square `2^n` cells a side. As in macrocell files, the root's south-east quarter
//! starts at [`Tree::CENTRE`]. Only live cells are held.

mod builder;
mod convert;
mod measure;
mod reshape;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

pub use builder::Builder;
pub use measure::{Quadtree, bounds_of};

use crate::grid::{Point, Rect};

/// A node's number, counted from 1. Number 0 is an empty square of any level.
pub type NodeId = u32;

/// A square that holds at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
}

/// A pattern that may be far too large to list.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tree {
    /// Parts come before wholes. The last is the root, which reaches all others.
    nodes: Vec<Node>,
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

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn population(&self) -> BigUint {
        measure::population(self)
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`], if that leaves anything.
    pub fn bounds(&self) -> Option<Rect> {
        bounds_of(self)
    }

    fn node(&self, id: NodeId) -> Option<Node> {
        id.checked_sub(1).map(|index| self.nodes[index as usize])
    }

    fn leaf(&self, id: NodeId) -> u64 {
        if let Some(Node::Leaf(bits)) = self.node(id) { bits } else { 0 }
    }
}

impl Quadtree for Tree {
    const LEAF_LEVEL: u32 = Node::LEAF_LEVEL;

    fn root(&self) -> (NodeId, u32) {
        (self.nodes.len() as NodeId, self.nodes.last().map_or(Self::BLOCK_LEVEL + 1, |root| root.level()))
    }

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        if let Some(Node::Branch { quarters, .. }) = self.node(id) { quarters } else { [0; 4] }
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        self.leaf(leaf).to_le_bytes().into_iter().map(u64::from)
    }
}

/// A tree as a file claims it to be.
#[derive(Deserialize)]
struct Unchecked {
    nodes: Vec<Node>,
}

impl TryFrom<Unchecked> for Tree {
    type Error = String;

    fn try_from(Unchecked { nodes }: Unchecked) -> Result<Self, String> {
        let mut builder = Builder::default();
        let mut ids = vec![0];
        for node in nodes {
            ids.push(builder.add_checked(node, &ids)?);
        }
        Ok(builder.finish(ids[ids.len() - 1]))
    }
}
