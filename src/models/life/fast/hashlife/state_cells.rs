//! Moving cells of any state into and out of a store whose leaves are [`LeafKind::States`](super::node::LeafKind).

use super::{
    node::{EMPTY, HashNode},
    store::{Full, NodeStore},
};
use crate::{
    grid::Point,
    models::life::pattern::{
        Blocks, Tree,
        tree::{NodeId, Quadtree, Root, StateSquare, WritableQuadtree},
    },
};

impl NodeStore {
    /// The leaf that has these states at each column and row.
    pub(super) fn add_state_leaf(&mut self, state: impl Fn(usize, usize) -> u8) -> Result<NodeId, Full> {
        self.find(&HashNode::from_states(std::array::from_fn(|y| std::array::from_fn(|x| state(x, y)))))
    }

    /// The branch of four leaves that holds a square.
    pub(super) fn add_square(&mut self, states: &StateSquare) -> Result<NodeId, Full> {
        let mut quarters = [EMPTY; 4];
        for (corner, id) in quarters.iter_mut().enumerate() {
            *id = self.add_state_leaf(|x, y| states[corner / 2 * 4 + y][corner % 2 * 4 + x])?;
        }
        self.find(&quarters)
    }

    /// The square that four leaves hold.
    #[inline]
    pub(super) fn square_of(&self, leaves: [NodeId; 4]) -> StateSquare {
        let rows = leaves.map(|leaf| self[leaf].quarters.map(u64::from));
        std::array::from_fn(|y| (rows[y / 4 * 2][y % 4] | rows[y / 4 * 2 + 1][y % 4] << 32).to_le_bytes())
    }

    pub(super) fn stamp_states(&mut self, root: Root, at: Point, cells: &Blocks) -> Result<Root, Full> {
        let stamped = self.import(&Tree::from_blocks(cells).moved(&at.x.into(), &at.y.into()))?;
        let (root, stamped) = (self.widen(root, stamped.level)?, self.widen(stamped, root.level)?);
        Ok(Root { id: self.overlay(root.id, stamped.id, root.level)?, ..root })
    }

    /// The cells of `under`, but for those that `over` has.
    fn overlay(&mut self, under: NodeId, over: NodeId, level: u32) -> Result<NodeId, Full> {
        if under == EMPTY || over == EMPTY {
            return Ok(under.max(over));
        } else if level == self.leaf_level() {
            let (under, over) = (self[under].states(), self[over].states());
            return self.add_state_leaf(|x, y| if over[y][x] == 0 { under[y][x] } else { over[y][x] });
        }
        let mut quarters = self[under].quarters;
        for (id, over) in quarters.iter_mut().zip(self[over].quarters) {
            *id = self.overlay(*id, over, level - 1)?;
        }
        self.find(&quarters)
    }
}
