//! The extent and population of a quadtree, at a cost that follows its nodes and not its cells.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::{Node, NodeId, Tree};
use crate::grid::Rect;

/// A shared quadtree centred on [`Tree::CENTRE`], however it is stored. Node 0 is the only empty one.
pub trait Quadtree {
    /// At most 6.
    const LEAF_LEVEL: u32;

    /// The root and its level.
    fn root(&self) -> (NodeId, u32);

    /// A branch's parts: north-west, north-east, south-west, south-east.
    fn quarters(&self, id: NodeId) -> [NodeId; 4];

    /// A leaf's rows from the top, with the leftmost cell in bit 0.
    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64>;
}

/// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`], if that leaves anything.
pub fn bounds_of(tree: &impl Quadtree) -> Option<Rect> {
    if tree.root().0 == 0 {
        return None;
    }
    let edge = |vertical: bool, far: bool| {
        let centre = if vertical { Tree::CENTRE.y } else { Tree::CENTRE.x };
        let edge = outermost(tree, vertical, far) + centre + u8::from(far);
        edge.clamp(Rect::EVERYWHERE.left.into(), Rect::EVERYWHERE.right.into()).to_i128()
    };
    let (left, right) = (edge(false, false)?, edge(false, true)?);
    let bounds = Rect { left, right, top: edge(true, false)?, bottom: edge(true, true)? };
    (!bounds.is_empty()).then_some(bounds)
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

/// Counts a level at a time, so that only two levels' long numbers are held at once.
pub(super) fn population(tree: &Tree) -> BigUint {
    const LAST_SHORT_LEVEL: u32 = 63;
    let mut short = vec![0_u128; tree.nodes.len() + 1];
    let mut high = Vec::new();
    for (id, &node) in (1..).zip(&tree.nodes) {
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
        below = level.iter().map(|&(_, id)| (id, tree.quarters(id).into_iter().map(count).sum())).collect();
    }
    below.pop().map_or_else(|| short[tree.nodes.len()].into(), |root| root.1)
}
