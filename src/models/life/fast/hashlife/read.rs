//! Copying cells out, as blocks or as a tree.

use rustc_hash::FxHashMap;

use super::{
    node::{EMPTY, LEAF_LEVEL},
    root::Root,
    square::{PlacedNode, in_tree},
    store::NodeStore,
};
use crate::{
    grid::{Point, Rect},
    limits,
    models::life::fast::EngineError,
    models::life::pattern::{Block, Blocks, NodeId, Quadtree, Tree, TreeBuilder},
};

/// The nodes under a root, for the algorithms that all quadtrees share.
pub struct RootedTree<'a>(pub &'a NodeStore, pub Root);

impl Quadtree for RootedTree<'_> {
    const LEAF_LEVEL: u32 = LEAF_LEVEL;

    fn root(&self) -> (NodeId, u32) {
        (self.1.id, self.1.level)
    }

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        self.0[id].quarters
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        self.0[leaf].rows().into_iter().map(u64::from)
    }
}

impl NodeStore {
    /// The cells of a square of 64×64.
    pub fn block(&self, square: &PlacedNode) -> Block {
        let mut rows = [0; 64];
        RootedTree(self, Root { id: square.id, level: square.level }).paint(
            square.id,
            square.level,
            0,
            &mut rows,
        );
        rows
    }

    /// The squares of `level` that hold cells and meet `rect`, which is in the tree's coordinates.
    pub fn squares(&self, root: Root, rect: Rect, level: u32) -> impl Iterator<Item = PlacedNode> {
        let mut pending = vec![root.square()];
        std::iter::from_fn(move || {
            loop {
                let square = pending.pop()?;
                if square.id == EMPTY || !square.meets(&rect) {
                    continue;
                } else if square.level <= level && square.level < root.level {
                    return Some(square);
                }
                let quarters =
                    self[square.id].quarters.into_iter().enumerate().filter(|part| part.1 != EMPTY);
                pending.extend(quarters.map(|(corner, id)| square.quarter(corner, id)));
            }
        })
    }

    /// The cells of `rect`, with `origin` moved to (0, 0).
    pub fn copy(&self, root: Root, rect: Rect, origin: Point) -> Result<Blocks, EngineError> {
        let (rect, origin) = (in_tree(rect), origin - Tree::CENTRE);
        let squares = || self.squares(root, rect, Tree::BLOCK_LEVEL);
        if squares().nth(limits::FLATTENED_BLOCKS as usize).is_some() {
            return Err(EngineError::TooLargeToCopy);
        }
        let mut blocks = Blocks::default();
        for square in squares() {
            let place = square.rect.moved(Point::ORIGIN - origin);
            if place.intersection(Blocks::RANGE) != place {
                return Err(EngineError::TooLargeToCopy);
            }
            let cut = rect.intersection(square.rect).moved(Point::ORIGIN - square.rect.corner());
            let columns = ((1_u128 << cut.right) - (1 << cut.left)) as u64;
            let mut block = self.block(&square);
            for (y, row) in (0..).zip(&mut block) {
                *row &= if (cut.top..cut.bottom).contains(&y) { columns } else { 0 };
            }
            blocks.add_block_at(place.corner(), &block);
        }
        Ok(blocks)
    }

    pub fn to_tree(&self, root: Root) -> Tree {
        let mut builder = TreeBuilder::default();
        let root = self.export(root.id, root.level, &mut builder, &mut FxHashMap::default());
        builder.finish(root)
    }

    /// How many 64×64 squares hold cells, saturating, and how many of those are different.
    pub fn block_count(&self, root: Root) -> (u64, u64) {
        let mut layer = FxHashMap::from_iter([(root.id, 1_u64)]);
        for _ in Tree::BLOCK_LEVEL..root.level {
            for (id, times) in std::mem::take(&mut layer) {
                for quarter in self[id].quarters.into_iter().filter(|&quarter| quarter != EMPTY) {
                    let total = layer.entry(quarter).or_default();
                    *total = total.saturating_add(times);
                }
            }
        }
        (layer.values().copied().fold(0, u64::saturating_add), layer.len() as u64)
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
        let exported = if level == LEAF_LEVEL {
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
        tree.square(&self[id].rows().map(u64::from), 0, LEAF_LEVEL)
    }
}
