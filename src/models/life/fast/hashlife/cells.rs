//! Moving cells into and out of the store.

use rustc_hash::FxHashMap;

use super::{
    node::{EMPTY, LeafKind, Quarters},
    store::{Full, NodeStore},
};
use crate::{
    grid::{Point, Rect},
    models::life::pattern::tree::{
        BLOCK_LEVEL, CENTRE, NodeId, PlacedNode, Quadtree, Root, StateQuadtree, WritableQuadtree,
    },
    models::life::pattern::{Block, Blocks, Node, Tree, TreeBuilder},
};

/// A block, and its top-left cell in the tree's coordinates.
type PlacedBlock<'a> = (Point, &'a Block);

impl NodeStore {
    /// The world that `tree` holds.
    pub fn import(&mut self, tree: &Tree) -> Result<Root, Full> {
        let mut ids = vec![EMPTY];
        for (id, node) in (1..).zip(tree.nodes()) {
            ids.push(match node.level() {
                Node::LEAF_LEVEL if self.kind == LeafKind::Bits => EMPTY,
                Node::LEAF_LEVEL => self.add_square(&tree.states(id))?,
                level if level == self.leaf_level() => {
                    let mut rows = [0; 16];
                    tree.paint(id, level, 0, &mut rows);
                    self.add_leaf(&rows, 0)?
                }
                level => self.add_branch(level, tree.quarters(id).map(|quarter| ids[quarter as usize]))?,
            });
        }
        Ok(Root { id: ids[tree.root().id as usize], ..tree.root() })
    }

    /// The world with the cells of `blocks` added, their origin at `at`.
    pub fn stamp(&mut self, root: Root, at: Point, blocks: &Blocks) -> Result<Root, Full> {
        if self.kind != LeafKind::Bits {
            return self.stamp_states(root, at, blocks);
        }
        let pieces: Vec<PlacedBlock> = blocks
            .blocks()
            .map(|(column, row, block)| (Blocks::corner(column, row) + at - CENTRE, block))
            .collect();
        let reach = pieces.iter().map(|(corner, _)| corner.x.abs().max(corner.y.abs()) + 64).max();
        let root = self.widen(root, reach.map_or(0, |reach| reach.ilog2() + 2))?;
        Ok(Root { id: self.add_pieces(&root.square(), &pieces)?, ..root })
    }

    fn add_pieces(&mut self, square: &PlacedNode, pieces: &[PlacedBlock]) -> Result<NodeId, Full> {
        if pieces.is_empty() {
            return Ok(square.id);
        } else if square.level == BLOCK_LEVEL {
            return self.add_block(square, pieces);
        }
        let mut quarters = self[square.id].quarters;
        for (corner, id) in quarters.iter_mut().enumerate() {
            let quarter = square.quarter(corner, *id);
            let within: Vec<_> =
                pieces.iter().filter(|piece| quarter.meets(&Rect::new(piece.0, 64, 64))).copied().collect();
            *id = self.add_pieces(&quarter, &within)?;
        }
        self.add_branch(square.level, quarters)
    }

    /// Kept out of line, so that its rows aren't in every frame of the recursion.
    #[inline(never)]
    fn add_block(&mut self, square: &PlacedNode, pieces: &[PlacedBlock]) -> Result<NodeId, Full> {
        let mut rows = [0; 64];
        self.paint(square.id, square.level, 0, &mut rows);
        for &(corner, block) in pieces {
            let Point { x, y } = corner - square.rect.corner();
            for (row, &cells) in rows[y.max(0) as usize..].iter_mut().zip(&block[(-y).max(0) as usize..]) {
                *row |= if x >= 0 { cells << x } else { cells >> -x };
            }
        }
        self.add_rows(&rows, 0, square.level)
    }

    /// The same cells in the smallest square that holds them, so that equal worlds have equal roots.
    pub fn trim(&mut self, root: Root) -> Result<Root, Full> {
        let (mut quarters, mut level) = (self[root.id].quarters, root.level);
        while level > Root::EMPTY.level
            && let Some(inner) = only_middle(quarters, self)
        {
            (quarters, level) = (inner, level - 1);
        }
        Ok(Root { id: self.add_branch(level, quarters)?, level })
    }

    /// The cells of `rect` with `origin` moved to (0, 0), unless they are too many or too far away.
    pub fn to_blocks(&self, root: Root, rect: Rect, origin: Point) -> Option<Blocks> {
        match self.kind {
            LeafKind::Bits => self.copy(root, rect, origin),
            LeafKind::States { .. } => self.copy_states(root, rect, origin),
        }
    }

    pub fn to_tree(&self, root: Root) -> Tree {
        let mut builder = TreeBuilder::default();
        let root = self.export(root.id, root.level, &mut builder, &mut FxHashMap::default());
        builder.finish(root)
    }

    fn export(
        &self,
        id: NodeId,
        level: u32,
        tree: &mut TreeBuilder,
        done: &mut FxHashMap<NodeId, NodeId>,
    ) -> NodeId {
        if id == EMPTY {
            return 0;
        } else if let Some(&exported) = done.get(&id) {
            return exported;
        }
        let exported = if level == self.leaf_level().max(Node::LEAF_LEVEL) {
            self.export_leaf(id, tree)
        } else {
            let mut quarters = self[id].quarters;
            for quarter in &mut quarters {
                *quarter = self.export(*quarter, level - 1, tree, done);
            }
            tree.branch(level, quarters)
        };
        done.insert(id, exported);
        exported
    }

    #[inline(never)]
    fn export_leaf(&self, id: NodeId, tree: &mut TreeBuilder) -> NodeId {
        match self.kind {
            LeafKind::Bits => tree.square(&self[id].rows().map(u64::from), 0, self.leaf_level()),
            LeafKind::States { .. } => tree.state_leaf(&self.square_of(self[id].quarters)),
        }
    }
}

/// The quarters of a square's middle, if all around it is empty.
fn only_middle(quarters: Quarters, store: &NodeStore) -> Option<Quarters> {
    let mut middle = [EMPTY; 4];
    for (corner, quarter) in quarters.into_iter().enumerate() {
        let mut parts = store[quarter].quarters;
        middle[corner] = std::mem::take(&mut parts[3 - corner]);
        if parts != [EMPTY; 4] {
            return None;
        }
    }
    Some(middle)
}
