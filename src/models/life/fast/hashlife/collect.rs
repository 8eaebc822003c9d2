//! Freeing the nodes that are no longer needed. The rest move down, and keep their order.

use fixedbitset::FixedBitSet;

use super::{
    node::{EMPTY, HashNode, UNKNOWN},
    store::NodeStore,
};
use crate::models::life::pattern::NodeId;

impl NodeStore {
    /// Keeps `roots`, which are renumbered, and `working` with their futures.
    ///
    /// Then, until `allowance` nodes are kept, the newest others stay with their futures.
    pub fn collect(&mut self, roots: &mut [&mut NodeId], working: &[NodeId], allowance: usize) {
        let mut marker = NodeMarker { store: self, kept: FixedBitSet::default(), count: 0, most: usize::MAX };
        marker.kept.grow(self.len());
        marker.kept.insert(EMPTY as usize);
        roots.iter().for_each(|root| marker.keep(**root));
        working.iter().for_each(|&id| marker.keep_with_futures(id));
        marker.most = allowance;
        for id in (1..self.len() as NodeId).rev() {
            if marker.count >= allowance {
                break;
            }
            marker.keep_with_futures(id);
        }
        let kept = marker.kept;
        let renumber = ranks(&kept);
        self.compact(&kept, &renumber);
        roots.iter_mut().for_each(|root| **root = renumber(**root));
    }

    /// Forgets every near future, so that the names of spans can be given out again.
    pub fn forget_near_futures(&mut self) {
        for (_, node) in self.nodes.iter_mut().enumerate().filter(|(id, _)| !self.leaves.contains(*id)) {
            (node.near_future, node.near_span) = (EMPTY, 0);
        }
    }

    fn compact(&mut self, kept: &FixedBitSet, renumber: impl Fn(NodeId) -> NodeId) {
        let survivor = |id: NodeId| (id != UNKNOWN && kept.contains(id as usize)).then(|| renumber(id));
        let (mut leaves, mut length) = (FixedBitSet::default(), 0);
        leaves.grow(self.len());
        for id in kept.ones() {
            let mut node = self.nodes[id];
            if self.leaves.contains(id) {
                leaves.insert(length);
            } else {
                node.quarters = node.quarters.map(&renumber);
                node.future = survivor(node.future).unwrap_or(UNKNOWN);
                (node.near_future, node.near_span) =
                    survivor(node.near_future).map_or((EMPTY, 0), |id| (id, node.near_span));
            }
            self.nodes[length] = node;
            length += 1;
        }
        self.nodes.truncate(length);
        self.leaves = leaves;
        self.reindex();
    }
}

/// A function that tells how many nodes are kept before a node.
fn ranks(kept: &FixedBitSet) -> impl Fn(NodeId) -> NodeId {
    let totals = |total: &mut u32, word: &usize| Some(std::mem::replace(total, *total + word.count_ones()));
    let before: Vec<u32> = kept.as_slice().iter().scan(0, totals).collect();
    move |id| {
        let (place, bit) = ((id / usize::BITS) as usize, id % usize::BITS);
        before[place] + (kept.as_slice()[place] & ((1 << bit) - 1)).count_ones()
    }
}

/// Marks parts before wholes, so that it can give up at any point.
struct NodeMarker<'a> {
    store: &'a NodeStore,
    kept: FixedBitSet,
    count: usize,
    most: usize,
}

impl NodeMarker<'_> {
    fn keep_with_futures(&mut self, id: NodeId) {
        self.keep(id);
        if !self.store.leaves.contains(id as usize) {
            let HashNode { future, near_future, .. } = self.store[id];
            [future, near_future].into_iter().filter(|&id| id != UNKNOWN).for_each(|id| self.keep(id));
        }
    }

    fn keep(&mut self, id: NodeId) {
        if self.kept.contains(id as usize) || self.count >= self.most {
            return;
        }
        if !self.store.leaves.contains(id as usize) {
            let quarters = self.store[id].quarters;
            quarters.into_iter().for_each(|quarter| self.store.prefetch(quarter));
            quarters.into_iter().for_each(|quarter| self.keep(quarter));
        }
        if self.count < self.most {
            self.kept.insert(id as usize);
            self.count += 1;
        }
    }
}
