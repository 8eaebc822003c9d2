//! Making trees: from their leaves up, from blocks, and by moving or cropping others without expanding them.

use std::{collections::BTreeMap, convert::Infallible};

use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::{BLOCK_LEVEL, Node, NodeId, Quadtree, Root, Tree, WritableQuadtree};
use crate::{grid::Rect, models::life::pattern::Blocks};

/// Gives equal squares one number, and empty ones 0.
#[derive(Default)]
pub struct TreeBuilder {
    tree: Tree,
    ids: FxHashMap<Node, NodeId>,
}

impl TreeBuilder {
    /// A builder in which the nodes of `tree` keep their numbers.
    fn extending(tree: &Tree) -> Self {
        Self { tree: tree.clone(), ids: tree.nodes.iter().copied().zip(1..).collect() }
    }

    pub fn leaf(&mut self, bits: u64) -> NodeId {
        if bits == 0 { 0 } else { self.add(Node::Leaf(bits)) }
    }

    pub fn branch(&mut self, level: u32, quarters: [NodeId; 4]) -> NodeId {
        if quarters == [0; 4] { 0 } else { self.add(Node::Branch { level, quarters }) }
    }

    /// The node for the square that starts at bit `left` of the first of `rows`.
    pub fn square(&mut self, rows: &[u64], left: usize, level: u32) -> NodeId {
        let Ok(id) = self.add_rows(rows, left, level);
        id
    }

    /// The tree under `root`, without the nodes that it doesn't use.
    pub fn finish(mut self, id: NodeId) -> Tree {
        let mut root = Root { id, level: self.tree.node(id).map_or(Root::EMPTY.level, Node::level) };
        if root.level == Node::LEAF_LEVEL {
            let mut rows = [0; 16];
            self.paint(id, root.level, 4, &mut rows[4..]);
            root = Root { id: self.square(&rows, 0, root.level + 1), level: root.level + 1 };
        }
        let Ok(Root { id: root, .. }) = self.widen(root, Root::EMPTY.level);
        let Self { mut tree, ids } = self;
        drop(ids);
        tree.nodes.truncate(root as usize);
        let mut used = vec![false; root as usize + 1];
        used[root as usize] = true;
        for id in (1..=root).rev() {
            if used[id as usize] {
                tree.quarters(id).into_iter().for_each(|quarter| used[quarter as usize] = true);
            }
        }
        let (mut renumbered, mut kept) = (vec![0], 0);
        tree.nodes.retain_mut(|node| {
            let keep = used[renumbered.len()];
            if let Node::Branch { quarters, .. } = node {
                *quarters = quarters.map(|quarter| renumbered[quarter as usize]);
            }
            kept += NodeId::from(keep);
            renumbered.push(kept);
            keep
        });
        tree
    }

    fn add(&mut self, node: Node) -> NodeId {
        *self.ids.entry(node).or_insert_with(|| {
            self.tree.nodes.push(node);
            self.tree.nodes.len() as NodeId
        })
    }
}

impl Quadtree for TreeBuilder {
    const LEAF_LEVEL: u32 = Node::LEAF_LEVEL;

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        self.tree.quarters(id)
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        self.tree.rows(leaf)
    }
}

impl WritableQuadtree for TreeBuilder {
    type Error = Infallible;

    fn add_leaf(&mut self, rows: &[u64], left: usize) -> Result<NodeId, Infallible> {
        Ok(self.leaf(u64::from_le_bytes(std::array::from_fn(|y| (rows[y] >> left) as u8))))
    }

    fn add_branch(&mut self, level: u32, quarters: [NodeId; 4]) -> Result<NodeId, Infallible> {
        Ok(self.branch(level, quarters))
    }
}

impl Tree {
    /// The live cells of `blocks`.
    pub fn from_blocks(blocks: &Blocks) -> Self {
        let mut builder = TreeBuilder::default();
        // The tree's squares are measured from its centre, which is one row below the origin.
        let mut aligned = Blocks::default();
        for (column, row, block) in blocks.blocks() {
            let (mut above, mut here) = ([0; 64], [0; 64]);
            above[63] = block[0];
            here[..63].copy_from_slice(&block[1..]);
            aligned.add_block(column, row - 1, &above);
            aligned.add_block(column, row, &here);
        }
        let mut layer: BTreeMap<(i64, i64), NodeId> = aligned
            .blocks()
            .map(|(column, row, block)| ((column, row), builder.square(block, 0, BLOCK_LEVEL)))
            .collect();
        let mut level = BLOCK_LEVEL + 1;
        while layer.keys().any(|place| !matches!(place, (-1..=0, -1..=0))) {
            layer = group_in_fours(layer)
                .into_iter()
                .map(|(place, parts)| (place, builder.branch(level, parts)))
                .collect();
            level += 1;
        }
        let quarters =
            [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|place| layer.get(&place).copied().unwrap_or(0));
        let root = builder.branch(level, quarters);
        builder.finish(root)
    }

    /// The same cells, so far east and south.
    pub fn moved(&self, east: &BigInt, south: &BigInt) -> Self {
        let mut builder = TreeBuilder::extending(self);
        if self.nodes.is_empty() || east.bits().max(south.bits()) == 0 {
            return self.clone();
        }
        // The new root is a window on a square of twice its side, and holds the old one wherever that goes.
        let window = self.root().level.max(east.bits().max(south.bits()) as u32 + 1) + 1;
        let Ok(root) = builder.widen(self.root(), window + 1);
        let corner = |by: &BigInt| ((BigInt::from(1) << (window - 1)) - by).into_parts().1;
        let quarters = builder.quarters(root.id);
        let mut mover =
            TreeMover { builder, left: corner(east), top: corner(south), done: FxHashMap::default() };
        let root = mover.window(quarters, window);
        mover.builder.finish(root)
    }

    /// The cells inside `rect`. A side at the edge of [`Rect::EVERYWHERE`] goes on for ever.
    pub fn cropped(&self, rect: Rect) -> Self {
        let mut builder = TreeBuilder::extending(self);
        let Ok(root) = builder.erase(self.root(), rect, false);
        builder.finish(root.id)
    }
}

/// At each level, every window has the same offset in its four squares: the low bits of `left` and `top`.
struct TreeMover {
    builder: TreeBuilder,
    left: BigUint,
    top: BigUint,
    done: FxHashMap<[NodeId; 4], NodeId>,
}

impl TreeMover {
    /// The square of `level` that lies across four of that level.
    fn window(&mut self, squares: [NodeId; 4], level: u32) -> NodeId {
        if squares == [0; 4] {
            return 0;
        } else if level == Node::LEAF_LEVEL {
            return self.leaf(squares);
        } else if let Some(&id) = self.done.get(&squares) {
            return id;
        }
        let [left, top] = [&self.left, &self.top].map(|offset| usize::from(offset.bit((level - 1).into())));
        let mut quarters = [0; 4];
        for (corner, quarter) in quarters.iter_mut().enumerate() {
            let parts = std::array::from_fn(|part| {
                let (x, y) = (left + corner % 2 + part % 2, top + corner / 2 + part / 2);
                self.builder.quarters(squares[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2]
            });
            *quarter = self.window(parts, level - 1);
        }
        let id = self.builder.branch(level, quarters);
        self.done.insert(squares, id);
        id
    }

    fn leaf(&mut self, leaves: [NodeId; 4]) -> NodeId {
        let mut rows = [0; 16];
        for (corner, leaf) in leaves.into_iter().enumerate() {
            self.builder.paint(leaf, Node::LEAF_LEVEL, corner % 2 * 8, &mut rows[corner / 2 * 8..]);
        }
        self.builder.square(&rows[within_leaf(&self.top)..], within_leaf(&self.left), Node::LEAF_LEVEL)
    }
}

fn within_leaf(offset: &BigUint) -> usize {
    offset.iter_u32_digits().next().map_or(0, |digit| digit as usize % 8)
}

/// Gathers squares, placed by `(column, row)`, into the quarters of squares of twice the side.
pub fn group_in_fours(
    squares: impl IntoIterator<Item = ((i64, i64), NodeId)>,
) -> BTreeMap<(i64, i64), [NodeId; 4]> {
    let mut groups = BTreeMap::<_, [NodeId; 4]>::new();
    for ((column, row), id) in squares {
        groups.entry((column >> 1, row >> 1)).or_default()[((row & 1) * 2 + (column & 1)) as usize] = id;
    }
    groups
}
