//! Handing cells out, as blocks or as a tree.

use rustc_hash::FxHashMap;

use super::{
    node::{EMPTY, LEAF_LEVEL},
    root::Root,
    square::{Square, in_tree},
    store::Store,
};
use crate::{
    grid::{Point, Rect},
    limits,
    models::life::fast::EngineError,
    models::life::pattern::{Block, Blocks, NodeId, Tree, TreeBuilder},
};

impl Store {
    /// Sets a node's cells in the first of `rows`, from bit `left` on.
    pub fn paint(&self, id: NodeId, level: u32, left: usize, rows: &mut [u64]) {
        if id == EMPTY {
        } else if level == LEAF_LEVEL {
            rows.iter_mut().zip(self[id].rows()).for_each(|(row, cells)| *row |= u64::from(cells) << left);
        } else {
            let half = 1 << (level - 1);
            for (corner, quarter) in self[id].quarters.into_iter().enumerate() {
                self.paint(quarter, level - 1, left + corner % 2 * half, &mut rows[corner / 2 * half..]);
            }
        }
    }

    /// The squares of `level` that hold cells and meet `rect`, which is in the tree's coordinates.
    pub fn squares(&self, root: Root, rect: Rect, level: u32) -> impl Iterator<Item = Square> {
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
        let too_large =
            || EngineError::Unsupported("the area is too large to copy; choose a smaller one".into());
        let squares = || self.squares(root, rect, Tree::BLOCK_LEVEL);
        if squares().nth(limits::FLATTENED_BLOCKS as usize).is_some() {
            return Err(too_large());
        }
        let mut blocks = Blocks::default();
        for square in squares() {
            let place = square.rect.moved(Point::ORIGIN - origin);
            if place.intersection(Blocks::RANGE) != place {
                return Err(too_large());
            }
            let cut = rect.intersection(square.rect).moved(Point::ORIGIN - square.rect.corner());
            let columns = ((1_u128 << cut.right) - (1 << cut.left)) as u64;
            let (x, y) = (place.left as i64, place.top as i64);
            let (mut rows, mut parts): (Block, [Block; 4]) = ([0; 64], [[0; 64]; 4]);
            self.paint(square.id, square.level, 0, &mut rows);
            for (row, cells) in rows.into_iter().enumerate().take(cut.bottom as usize).skip(cut.top as usize)
            {
                let (cells, row) = (u128::from(cells & columns) << (x & 63), row + (y & 63) as usize);
                parts[row / 64 * 2][row % 64] = cells as u64;
                parts[row / 64 * 2 + 1][row % 64] = (cells >> 64) as u64;
            }
            for (corner, part) in (0..).zip(&parts) {
                blocks.add_block((x >> 6) + corner % 2, (y >> 6) + corner / 2, part);
            }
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
