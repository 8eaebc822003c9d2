//! Counting cells. Each node keeps its count, so a new world costs only its new nodes.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{
    node::{EMPTY, LeafKind},
    store::NodeStore,
};
use crate::models::life::pattern::NodeId;

/// What a node knows of its cells, in 32 bits.
#[derive(Clone, Copy)]
pub enum NodeCount {
    /// Below `2^31`.
    Exact(u32),
    /// The share of its cells that are alive, which is enough for drawing.
    Share(f32),
}

impl NodeCount {
    /// A share is never negative, which frees its sign bit.
    const SHARE_FLAG: u32 = 1 << 31;

    fn pack(self) -> u32 {
        match self {
            Self::Exact(count) => count,
            Self::Share(share) => share.to_bits() | Self::SHARE_FLAG,
        }
    }

    fn unpack(bits: u32) -> Self {
        if bits < Self::SHARE_FLAG { Self::Exact(bits) } else { Self::Share(-f32::from_bits(bits)) }
    }

    /// The share of a square of `level` that is alive.
    pub fn share(self, level: u32) -> f64 {
        match self {
            Self::Exact(count) => f64::from(count) * 0.25_f64.powi(level as i32),
            Self::Share(share) => share.into(),
        }
    }
}

impl NodeStore {
    /// Counts every node under `id` that has not been counted.
    pub fn count_cells(&mut self, id: NodeId, level: u32) {
        if id == EMPTY || level == self.kind.level() || self[id].count != 0 {
            return;
        }
        let (quarters, mut total) = (self[id].quarters, 0);
        for quarter in quarters {
            self.count_cells(quarter, level - 1);
            total += u64::from(self.count(quarter, level - 1).pack());
        }
        let count = if total < NodeCount::SHARE_FLAG.into() {
            NodeCount::Exact(total as u32)
        } else {
            let shares = quarters.map(|quarter| self.count(quarter, level - 1).share(level - 1));
            NodeCount::Share((shares.iter().sum::<f64>() / 4.0) as f32)
        };
        self[id].count = count.pack() + 1;
    }

    /// The count of a leaf, or of a branch that has been counted.
    pub fn count(&self, id: NodeId, level: u32) -> NodeCount {
        match self.kind {
            kind if level > kind.level() => NodeCount::unpack(self[id].count.saturating_sub(1)),
            LeafKind::Bits => NodeCount::Exact(self[id].words().iter().map(|word| word.count_ones()).sum()),
            LeafKind::States { counted } => NodeCount::Exact(
                self[id].states().as_flattened().iter().map(|state| u32::from(state & counted != 0)).sum(),
            ),
        }
    }

    /// The exact number of cells in a node that has been counted.
    pub fn population(&self, id: NodeId, level: u32) -> BigUint {
        // A level at a time, with how often each node appears in the whole.
        let (mut total, mut layer) = (BigUint::ZERO, FxHashMap::from_iter([(id, BigUint::from(1_u8))]));
        for level in (self.kind.level()..=level).rev() {
            for (id, times) in std::mem::take(&mut layer) {
                match self.count(id, level) {
                    NodeCount::Exact(count) => total += times * count,
                    NodeCount::Share(_) => {
                        self[id]
                            .quarters
                            .into_iter()
                            .for_each(|part| *layer.entry(part).or_default() += &times);
                    }
                }
            }
        }
        total
    }
}
