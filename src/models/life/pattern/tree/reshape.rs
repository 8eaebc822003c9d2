//! Moving and cropping a tree without expanding it.

use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

use super::{Node, NodeId, Quadtree, Tree, TreeBuilder};
use crate::grid::{Board, Point};

impl Tree {
    /// The same cells, so far east and south.
    pub fn moved(&self, east: &BigInt, south: &BigInt) -> Self {
        let mut builder = TreeBuilder::extending(self);
        let (mut root, mut level) = self.root();
        if root == 0 || east.bits().max(south.bits()) == 0 {
            return self.clone();
        }
        // The new root is a window on a square of twice its side, and holds the old one wherever that goes.
        let window = level.max(east.bits().max(south.bits()) as u32 + 1) + 1;
        while level <= window {
            root = builder.surround(root);
            level += 1;
        }
        let corner = |by: &BigInt| ((BigInt::from(1) << (window - 1)) - by).into_parts().1;
        let quarters = builder.parts().quarters(root);
        let mut mover =
            TreeMover { builder, left: corner(east), top: corner(south), done: FxHashMap::default() };
        let root = mover.window(quarters, window);
        mover.builder.finish(root)
    }

    /// The cells that lie on `board`.
    pub fn cropped(&self, board: Board) -> Self {
        let mut builder = TreeBuilder::extending(self);
        let (mut root, level) = self.root();
        let rect = board.rect().moved(Point::ORIGIN - Self::CENTRE);
        let sides =
            [(board.width, false, rect.left, rect.right), (board.height, true, rect.top, rect.bottom)];
        for (_, vertical, from, to) in sides.into_iter().filter(|side| side.0.is_some()) {
            for (line, keep_far) in [(from, true), (to, false)] {
                let line = (BigInt::from(1) << (level - 1)) + line;
                if let Some(line) = line.to_biguint().filter(|line| line.bits() <= level.into()) {
                    root = TreeCut { vertical, keep_far, line, done: FxHashMap::default() }
                        .apply(&mut builder, root);
                }
            }
        }
        builder.finish(root)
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
                self.builder.parts().quarters(squares[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2]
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
            self.builder.parts().paint(leaf, Node::LEAF_LEVEL, corner % 2 * 8, &mut rows[corner / 2 * 8..]);
        }
        self.builder.square(&rows[within_leaf(&self.top)..], within_leaf(&self.left), Node::LEAF_LEVEL)
    }
}

/// Drops the cells on one side of a row or column. The `line` itself belongs to the far side.
struct TreeCut {
    vertical: bool,
    keep_far: bool,
    line: BigUint,
    done: FxHashMap<NodeId, NodeId>,
}

impl TreeCut {
    fn apply(&mut self, builder: &mut TreeBuilder, id: NodeId) -> NodeId {
        if let Some(&done) = self.done.get(&id) {
            return done;
        }
        let cut = match builder.parts().node(id) {
            None => 0,
            Some(Node::Leaf(bits)) => {
                let line = within_leaf(&self.line);
                let near =
                    if self.vertical { (1 << (8 * line)) - 1 } else { ((1 << line) - 1) * (u64::MAX / 255) };
                builder.leaf(bits & if self.keep_far { !near } else { near })
            }
            Some(Node::Branch { level, mut quarters }) => {
                let crossed = self.line.bit((level - 1).into());
                for (corner, quarter) in quarters.iter_mut().enumerate() {
                    let far = if self.vertical { corner / 2 == 1 } else { corner % 2 == 1 };
                    if far == crossed {
                        *quarter = self.apply(builder, *quarter);
                    } else if far != self.keep_far {
                        *quarter = 0;
                    }
                }
                builder.branch(level, quarters)
            }
        };
        self.done.insert(id, cut);
        cut
    }
}

fn within_leaf(offset: &BigUint) -> usize {
    offset.iter_u32_digits().next().map_or(0, |digit| digit as usize % 8)
}
