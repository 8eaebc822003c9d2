//! Making trees: from their leaves up, from blocks, and by moving or cropping others without expanding them.

use std::{collections::BTreeMap, convert::Infallible};

use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::{
    BLOCK_LEVEL, CENTRE, Node, NodeId, Quadtree, Root, StateQuadtree, StateSquare, Tree, WritableQuadtree,
};
use crate::{grid::Rect, models::life::pattern::Blocks};

/// Gives equal squares one number, and empty ones 0.
#[derive(Default)]
pub struct TreeBuilder {
    tree: Tree,
    ids: FxHashMap<Node, NodeId>,
    square_ids: FxHashMap<StateSquare, NodeId>,
}

impl TreeBuilder {
    /// A builder in which the nodes of `tree` keep their numbers.
    fn extending(tree: &Tree) -> Self {
        let numbered = || tree.nodes.iter().copied().zip(1..);
        let squares = numbered().filter(|(node, _)| matches!(node, Node::States { .. }));
        let square_ids = squares.map(|(_, id)| (tree.states(id), id)).collect();
        Self { tree: tree.clone(), ids: numbered().collect(), square_ids }
    }

    pub fn leaf(&mut self, bits: u64) -> NodeId {
        if bits == 0 { 0 } else { self.add(Node::Leaf(bits)) }
    }

    pub fn state_leaf(&mut self, states: &StateSquare) -> NodeId {
        let bits = || states.as_flattened().iter().rfold(0, |bits, &state| bits << 1 | u64::from(state != 0));
        if states.as_flattened().iter().fold(0, |all, state| all | state) <= 1 {
            return self.leaf(bits());
        }
        *self.square_ids.entry(*states).or_insert_with(|| {
            self.tree.nodes.push(Node::States { bits: bits(), square: self.tree.squares.len() as u32 });
            self.tree.squares.push(*states);
            self.tree.nodes.len() as NodeId
        })
    }

    /// The leaf that lies across four others, so far from the top-left corner of the first.
    fn leaf_across(&mut self, leaves: [NodeId; 4], left: usize, top: usize) -> NodeId {
        let squares = leaves.map(|leaf| self.tree.states(leaf));
        let state = |x: usize, y: usize| squares[y / 8 * 2 + x / 8][y % 8][x % 8];
        self.state_leaf(&std::array::from_fn(|y| std::array::from_fn(|x| state(left + x, top + y))))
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
            let quarters = [[0, 0, 0, id], [0, 0, id, 0], [0, id, 0, 0], [id, 0, 0, 0]];
            let quarters = quarters.map(|leaves| self.leaf_across(leaves, 4, 4));
            root = Root { id: self.branch(root.level + 1, quarters), level: root.level + 1 };
        }
        let Ok(Root { id: root, .. }) = self.widen(root, Root::EMPTY.level);
        let Self { mut tree, ids, square_ids } = self;
        drop((ids, square_ids));
        tree.nodes.truncate(root as usize);
        let mut used = vec![false; root as usize + 1];
        used[root as usize] = true;
        for id in (1..=root).rev() {
            if used[id as usize] {
                tree.quarters(id).into_iter().for_each(|quarter| used[quarter as usize] = true);
            }
        }
        let (mut renumbered, mut kept) = (vec![0], 0);
        let squares = std::mem::take(&mut tree.squares);
        tree.nodes.retain_mut(|node| {
            let keep = used[renumbered.len()];
            match node {
                Node::Branch { quarters, .. } => {
                    *quarters = quarters.map(|quarter| renumbered[quarter as usize]);
                }
                Node::States { square, .. } if keep => {
                    tree.squares.push(squares[*square as usize]);
                    *square = tree.squares.len() as u32 - 1;
                }
                _ => {}
            }
            kept += NodeId::from(keep);
            renumbered.push(kept);
            keep
        });
        tree
    }

    /// The tree of some squares of one level, each placed by its column and row from the centre.
    fn finish_layer(mut self, mut layer: BTreeMap<(i64, i64), NodeId>, mut level: u32) -> Tree {
        level += 1;
        while layer.keys().any(|place| !matches!(place, (-1..=0, -1..=0))) {
            layer = group_in_fours(layer)
                .into_iter()
                .map(|(place, parts)| (place, self.branch(level, parts)))
                .collect();
            level += 1;
        }
        let quarters =
            [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|place| layer.get(&place).copied().unwrap_or(0));
        let root = self.branch(level, quarters);
        self.finish(root)
    }

    fn add(&mut self, node: Node) -> NodeId {
        *self.ids.entry(node).or_insert_with(|| {
            self.tree.nodes.push(node);
            self.tree.nodes.len() as NodeId
        })
    }
}

impl Quadtree for TreeBuilder {
    fn leaf_level(&self) -> u32 {
        Node::LEAF_LEVEL
    }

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

    fn mask_leaf(&mut self, leaf: NodeId, rows: &[u64]) -> Result<NodeId, Infallible> {
        let states = self.tree.states(leaf);
        Ok(self.state_leaf(&std::array::from_fn(|y| {
            std::array::from_fn(|x| states[y][x] * (rows[y] >> x & 1) as u8)
        })))
    }
}

impl Tree {
    /// The tree of these squares, each placed by its column and row from [`CENTRE`].
    pub fn from_squares(squares: impl IntoIterator<Item = ((i64, i64), StateSquare)>) -> Self {
        let mut builder = TreeBuilder::default();
        let leaves = squares.into_iter().map(|(place, states)| (place, builder.state_leaf(&states)));
        let layer = leaves.filter(|&(_, id)| id != 0).collect();
        builder.finish_layer(layer, Node::LEAF_LEVEL)
    }

    pub fn from_blocks(blocks: &Blocks) -> Self {
        if blocks.higher().len() > 0 {
            let mut squares = FxHashMap::<_, StateSquare>::default();
            for (x, y, state) in blocks.iter().map(|(x, y, state)| (x, y - CENTRE.y as i64, state)) {
                squares.entry((x >> 3, y >> 3)).or_default()[(y & 7) as usize][(x & 7) as usize] = state;
            }
            let mut squares: Vec<_> = squares.into_iter().collect();
            squares.sort_unstable_by_key(|&((x, y), _)| (y, x));
            return Self::from_squares(squares);
        }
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
        let layer = aligned
            .blocks()
            .map(|(column, row, block)| ((column, row), builder.square(block, 0, BLOCK_LEVEL)))
            .collect();
        builder.finish_layer(layer, BLOCK_LEVEL)
    }

    /// The same cells, each in another state. State 0 must stay.
    pub fn with_states(&self, change: impl Fn(u8) -> u8) -> Self {
        let (mut builder, mut ids) = (TreeBuilder::default(), vec![0]);
        for (id, node) in (1..).zip(&self.nodes) {
            ids.push(match *node {
                Node::Branch { level, quarters } => {
                    builder.branch(level, quarters.map(|part| ids[part as usize]))
                }
                _ => builder.state_leaf(&self.states(id).map(|row| row.map(&change))),
            });
        }
        builder.finish(ids[self.nodes.len()])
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
            return self.builder.leaf_across(squares, within_leaf(&self.left), within_leaf(&self.top));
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
}

fn within_leaf(offset: &BigUint) -> usize {
    offset.iter_u32_digits().next().map_or(0, |digit| digit as usize % 8)
}

/// Gathers squares, placed by `(column, row)`, into the quarters of squares of twice the side.
fn group_in_fours(
    squares: impl IntoIterator<Item = ((i64, i64), NodeId)>,
) -> BTreeMap<(i64, i64), [NodeId; 4]> {
    let mut groups = BTreeMap::<_, [NodeId; 4]>::new();
    for ((column, row), id) in squares {
        groups.entry((column >> 1, row >> 1)).or_default()[((row & 1) * 2 + (column & 1)) as usize] = id;
    }
    groups
}
