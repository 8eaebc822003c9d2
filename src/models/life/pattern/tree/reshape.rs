//! Moving and cropping a tree without expanding it.

use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::{Node, NodeId, Quadtree, Tree, TreeBuilder, WritableQuadtree};
use crate::grid::Rect;

impl Tree {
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
