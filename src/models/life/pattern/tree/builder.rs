//! Assembling a tree from its leaves up.

use rustc_hash::FxHashMap;

use super::{Node, NodeId, Quadtree, Tree};

/// Gives equal squares one number, and empty ones 0.
#[derive(Default)]
pub struct TreeBuilder {
    tree: Tree,
    ids: FxHashMap<Node, NodeId>,
}

impl TreeBuilder {
    /// A builder in which the nodes of `tree` keep their numbers.
    pub(super) fn extending(tree: &Tree) -> Self {
        Self { tree: tree.clone(), ids: tree.nodes.iter().copied().zip(1..).collect() }
    }

    /// The nodes so far, which have no root yet.
    pub(super) fn parts(&self) -> &Tree {
        &self.tree
    }

    pub fn leaf(&mut self, bits: u64) -> NodeId {
        if bits == 0 { 0 } else { self.add(Node::Leaf(bits)) }
    }

    pub fn branch(&mut self, level: u32, quarters: [NodeId; 4]) -> NodeId {
        if quarters == [0; 4] { 0 } else { self.add(Node::Branch { level, quarters }) }
    }

    /// The node for the square that starts at bit `left` of the first of `rows`.
    pub fn square(&mut self, rows: &[u64], left: usize, level: u32) -> NodeId {
        if level == Node::LEAF_LEVEL {
            return self.leaf(u64::from_le_bytes(std::array::from_fn(|y| (rows[y] >> left) as u8)));
        }
        let half = 1 << (level - 1);
        let quarters = std::array::from_fn(|corner| {
            self.square(&rows[corner / 2 * half..], left + corner % 2 * half, level - 1)
        });
        self.branch(level, quarters)
    }

    /// The square of twice the side that has `id` in its middle.
    pub(super) fn surround(&mut self, id: NodeId) -> NodeId {
        let Some(node) = self.tree.node(id) else { return 0 };
        let quarters = std::array::from_fn(|corner| match node {
            Node::Leaf(bits) => {
                let shift = |corner: usize| corner % 2 * 4 + corner / 2 * 32;
                self.leaf((bits >> shift(corner) & 0x0f0f_0f0f) << shift(3 - corner))
            }
            Node::Branch { level, quarters } => {
                let mut around = [0; 4];
                around[3 - corner] = quarters[corner];
                self.branch(level, around)
            }
        });
        self.branch(node.level() + 1, quarters)
    }

    /// The tree under `root`, without the nodes that it doesn't use.
    pub fn finish(mut self, mut root: NodeId) -> Tree {
        while self.tree.node(root).is_some_and(|node| node.level() <= Tree::BLOCK_LEVEL) {
            root = self.surround(root);
        }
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
