//! Freeing the nodes that are no longer needed. The rest slide down, and keep their order.

use super::{
    bits::Bits,
    node::{EMPTY, Node, UNKNOWN},
    store::Store,
};
use crate::pattern::NodeId;

impl Store {
    /// Keeps `roots`, which are renumbered, and `working` with their futures.
    ///
    /// The futures of all that is kept stay too, if that leaves half of the store free.
    pub fn collect(&mut self, roots: &mut [&mut NodeId], working: &[NodeId]) {
        let futures =
            working.iter().filter(|&&id| !self.leaves.get(id as usize)).flat_map(|&id| self.futures(id));
        let seeds: Vec<_> =
            roots.iter().map(|root| **root).chain(working.iter().copied()).chain(futures).collect();
        let kept = self.reach(&seeds, Some(self.capacity() / 2)).or_else(|| self.reach(&seeds, None));
        let kept = kept.unwrap_or_default();
        let renumber = kept.ranks();
        let survivor = |id: NodeId| (id != UNKNOWN && kept.get(id as usize)).then(|| renumber(id));
        let (mut leaves, mut length) = (Bits::default(), 0);
        leaves.resize(self.len());
        for id in kept.ones() {
            let mut node = self.nodes[id];
            if self.leaves.get(id) {
                leaves.set(length);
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
        roots.iter_mut().for_each(|root| **root = renumber(**root));
    }

    /// Lets the next collection free all but the cells themselves.
    pub fn forget_futures(&mut self) {
        self.all_branches()
            .for_each(|node| *node = Node { count: node.count, ..Node::branch(node.quarters) });
    }

    /// Lets the names of spans be given out again.
    pub fn forget_near_futures(&mut self) {
        self.all_branches().for_each(|node| (node.near_future, node.near_span) = (EMPTY, 0));
    }

    fn all_branches(&mut self) -> impl Iterator<Item = &mut Node> {
        let nodes = self.nodes.iter_mut().enumerate().skip(1);
        nodes.filter(|(id, _)| !self.leaves.get(*id)).map(|(_, node)| node)
    }

    /// The seeds and their parts. Given `most_with_futures`, their futures too, unless that is too many.
    fn reach(&self, seeds: &[NodeId], most_with_futures: Option<usize>) -> Option<Bits> {
        let (mut reached, mut count, mut pending) = (Bits::default(), 0, vec![EMPTY]);
        reached.resize(self.len());
        pending.extend(seeds);
        while let Some(id) = pending.pop() {
            if reached.get(id as usize) {
                continue;
            }
            reached.set(id as usize);
            count += 1;
            if most_with_futures.is_some_and(|most| count > most) {
                return None;
            }
            if !self.leaves.get(id as usize) {
                let futures = self.futures(id).filter(|_| most_with_futures.is_some());
                let unseen =
                    self[id].quarters.into_iter().chain(futures).filter(|&id| !reached.get(id as usize));
                pending.extend(unseen.inspect(|&id| self.prefetch(id)));
            }
        }
        Some(reached)
    }

    fn futures(&self, branch: NodeId) -> impl Iterator<Item = NodeId> {
        [self[branch].future, self[branch].near_future].into_iter().filter(|&id| id != UNKNOWN)
    }
}
