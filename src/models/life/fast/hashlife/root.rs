//! The node that holds a whole world, centred on [`Tree::CENTRE`].

use num_bigint::BigUint;

use super::{
    node::{EMPTY, Quarters},
    square::PlacedNode,
    store::{Full, NodeStore},
};
use crate::models::life::pattern::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub id: NodeId,
    pub level: u32,
}

impl Root {
    pub const EMPTY: Self = Self { id: EMPTY, level: Tree::BLOCK_LEVEL + 1 };

    pub fn square(self) -> PlacedNode {
        PlacedNode::root(self.id, self.level)
    }

    /// The same cells in a square of at least `level`.
    pub fn widened(mut self, level: u32, store: &mut NodeStore) -> Result<Self, Full> {
        while self.level < level {
            let mut quarters = store[self.id].quarters;
            for (corner, quarter) in quarters.iter_mut().enumerate() {
                let mut around = [EMPTY; 4];
                around[3 - corner] = *quarter;
                *quarter = store.branch(around)?;
            }
            self = Self { id: store.branch(quarters)?, level: self.level + 1 };
        }
        Ok(self)
    }

    /// The same cells in the smallest square that holds them, so that equal worlds have equal roots.
    pub fn trimmed(self, store: &mut NodeStore) -> Result<Self, Full> {
        let (mut quarters, mut level) = (store[self.id].quarters, self.level);
        while level > Self::EMPTY.level
            && let Some(inner) = only_middle(quarters, store)
        {
            (quarters, level) = (inner, level - 1);
        }
        Ok(Self { id: store.branch(quarters)?, level })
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

/// An earlier world to compare with, replaced at doubling intervals as in Brent's search for a cycle.
pub struct EarlierRoot {
    pub root: Root,
    generations_since: BigUint,
    leaps_since: u64,
    interval: u64,
}

impl EarlierRoot {
    pub fn new(root: Root) -> Self {
        Self { root, generations_since: BigUint::ZERO, leaps_since: 0, interval: 1 }
    }

    /// A multiple of the period, if a leap has come back to this root.
    pub fn pass(&mut self, root: Root, span: &BigUint) -> Option<BigUint> {
        self.generations_since += span;
        self.leaps_since += 1;
        let period = (root == self.root).then(|| std::mem::take(&mut self.generations_since));
        if self.leaps_since == self.interval {
            *self = Self { interval: self.interval * 2, ..Self::new(root) };
        }
        period
    }
}
