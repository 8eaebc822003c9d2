//! Between trees and flat blocks.

use std::collections::BTreeMap;

use super::{Builder, Node, NodeId, Quadtree, Tree};
use crate::{
    limits,
    models::life::pattern::{Block, Blocks},
};

impl Tree {
    /// The live cells of `blocks`.
    pub fn from_blocks(blocks: &Blocks) -> Self {
        let mut builder = Builder::default();
        let mut layer: BTreeMap<(i64, i64), NodeId> = Self::aligned(blocks)
            .blocks()
            .map(|(column, row, block)| ((column, row), builder.square(block, 0, Self::BLOCK_LEVEL)))
            .collect();
        let mut level = Self::BLOCK_LEVEL + 1;
        while layer.keys().any(|place| !matches!(place, (-1..=0, -1..=0))) {
            let mut parents = BTreeMap::<_, [NodeId; 4]>::new();
            for ((column, row), id) in layer {
                parents.entry((column >> 1, row >> 1)).or_default()
                    [((row & 1) * 2 + (column & 1)) as usize] = id;
            }
            layer = parents.into_iter().map(|(place, parts)| (place, builder.branch(level, parts))).collect();
            level += 1;
        }
        let quarters =
            [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|place| layer.get(&place).copied().unwrap_or(0));
        let root = builder.branch(level, quarters);
        builder.finish(root)
    }

    /// The same cells, unless they pass [`Blocks::RANGE`] or fill more than [`limits::FLATTENED_BLOCKS`].
    pub fn to_blocks(&self) -> Option<Blocks> {
        let mut blocks = Blocks::default();
        if self.is_empty() {
            return Some(blocks);
        }
        let bounds = self.bounds()?;
        if bounds.intersection(Blocks::RANGE) != bounds || self.block_count() > limits::FLATTENED_BLOCKS {
            return None;
        }
        let (root, mut level) = self.root();
        let mut quarters = self.quarters(root);
        // The cells are in range, so all but the middle of a larger root is empty.
        while level > 64 {
            quarters = std::array::from_fn(|corner| self.quarters(quarters[corner])[3 - corner]);
            level -= 1;
        }
        let side = 1 << (level - 1 - Self::BLOCK_LEVEL);
        for (corner, id) in (0..).zip(quarters) {
            self.flatten(id, level - 1, (corner % 2 - 1) * side, (corner / 2 - 1) * side, &mut blocks);
        }
        Some(blocks)
    }

    /// How many 64×64 squares hold cells, saturating.
    pub fn block_count(&self) -> u64 {
        let mut counts = vec![0_u64];
        for &node in &self.nodes {
            counts.push(match node {
                Node::Branch { level, quarters } if level > Self::BLOCK_LEVEL => {
                    quarters.iter().fold(0_u64, |sum, &quarter| sum.saturating_add(counts[quarter as usize]))
                }
                _ => 1,
            });
        }
        counts[self.nodes.len()]
    }

    /// The live cells, measured from [`Self::CENTRE`].
    fn aligned(blocks: &Blocks) -> Blocks {
        let mut aligned = Blocks::default();
        for (column, row, block) in blocks.blocks() {
            let (mut above, mut here) = ([0; 64], [0; 64]);
            above[63] = block[0];
            here[..63].copy_from_slice(&block[1..]);
            aligned.add_block(column, row - 1, &above);
            aligned.add_block(column, row, &here);
        }
        aligned
    }

    /// Adds the node whose top-left block is `(column, row)`, counted from the centre.
    fn flatten(&self, id: NodeId, level: u32, column: i64, row: i64, blocks: &mut Blocks) {
        if id == 0 {
            return;
        }
        if level == Self::BLOCK_LEVEL {
            let (mut here, mut below): (Block, Block) = ([0; 64], [0; 64]);
            self.paint(id, level, 0, &mut here);
            below[0] = std::mem::take(&mut here[63]);
            here.rotate_right(1);
            blocks.add_block(column, row, &here);
            blocks.add_block(column, row + 1, &below);
            return;
        }
        let side = 1 << (level - 1 - Self::BLOCK_LEVEL);
        for (corner, quarter) in (0..).zip(self.quarters(id)) {
            self.flatten(quarter, level - 1, column + corner % 2 * side, row + corner / 2 * side, blocks);
        }
    }

    /// Sets a node's cells in the first of `rows`, from bit `left` on.
    pub fn paint(&self, id: NodeId, level: u32, left: usize, rows: &mut [u64]) {
        if level == Node::LEAF_LEVEL {
            rows.iter_mut().zip(self.rows(id)).for_each(|(row, cells)| *row |= cells << left);
        } else if id != 0 {
            let half = 1 << (level - 1);
            for (corner, quarter) in self.quarters(id).into_iter().enumerate() {
                self.paint(quarter, level - 1, left + corner % 2 * half, &mut rows[corner / 2 * half..]);
            }
        }
    }
}

impl Builder {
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
}
