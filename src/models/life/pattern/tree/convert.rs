//! Converting between trees and blocks.

use std::collections::BTreeMap;

use super::{Node, NodeId, Quadtree, Tree, TreeBuilder};
use crate::{limits, models::life::pattern::Blocks};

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
            .map(|(column, row, block)| ((column, row), builder.square(block, 0, Self::BLOCK_LEVEL)))
            .collect();
        let mut level = Self::BLOCK_LEVEL + 1;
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

    /// The same cells, unless they pass [`Blocks::RANGE`] or fill more than [`limits::FLATTENED_BLOCKS`].
    pub fn to_blocks(&self) -> Option<Blocks> {
        let mut blocks = Blocks::default();
        if self.nodes.is_empty() {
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

    /// Adds the node whose top-left block is `(column, row)`, counted from the centre.
    fn flatten(&self, id: NodeId, level: u32, column: i64, row: i64, blocks: &mut Blocks) {
        if id == 0 {
            return;
        }
        if level == Self::BLOCK_LEVEL {
            let mut block = [0; 64];
            self.paint(id, level, 0, &mut block);
            return blocks.add_block_at(Blocks::corner(column, row) + Self::CENTRE, &block);
        }
        let side = 1 << (level - 1 - Self::BLOCK_LEVEL);
        for (corner, quarter) in (0..).zip(self.quarters(id)) {
            self.flatten(quarter, level - 1, column + corner % 2 * side, row + corner / 2 * side, blocks);
        }
    }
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
