//! The squares that the recursion is using, each with its future.

use std::ops::Range;

use super::{
    node::{EMPTY, HashNode, PENDING, UNKNOWN},
    stack::Stack,
};
use crate::{models::life::pattern::NodeId, sim::memory::prefetch};

/// How far a square's middle is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// As far as the square decides.
    Far,
    /// By its level's share of the span, which has this [name](super::span::LevelSpan::name).
    Near(u32),
    /// No way at all. The node stands for a middle, and is its own future.
    Still,
}

impl Reach {
    /// The future that a node remembers, or else [`UNKNOWN`] or [`PENDING`].
    #[inline(always)]
    pub fn future(self, id: NodeId, node: &HashNode) -> NodeId {
        match self {
            Self::Far => node.future,
            Self::Near(name) if (node.near_span == name) | (id == EMPTY) => node.near_future,
            Self::Near(_) => UNKNOWN,
            Self::Still => id,
        }
    }

    /// Whether a [future](Self::future) has yet to be worked out.
    #[inline(always)]
    pub fn lacks(self, future: NodeId) -> bool {
        self != Self::Still && future >= PENDING
    }

    #[inline(always)]
    pub fn set_future(self, node: &mut HashNode, future: NodeId) {
        match self {
            Self::Far => node.future = future,
            Self::Near(name) => (node.near_future, node.near_span) = (future, name),
            Self::Still => {}
        }
    }
}

/// The parts of every batch that is being worked out, from the root down.
#[derive(Default)]
pub struct Parts {
    pub ids: Stack<NodeId>,
    /// The future of each. It is copied while the node is in the cache.
    pub futures: Stack<NodeId>,
    pub lacking: Lacking,
}

impl Parts {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        self.ids.truncate(length);
        self.futures.truncate(length);
    }

    /// Adds so many parts, which the caller must set. Old ones fill their last group.
    #[inline(always)]
    pub fn grow(&mut self, more: usize) -> NewParts<'_> {
        NewParts {
            first: self.len(),
            ids: self.ids.grow_by_groups(more).as_flattened_mut(),
            futures: self.futures.grow_by_groups(more).as_flattened_mut(),
            lacking: &mut self.lacking,
        }
    }

    /// Gives a batch of the pending nodes the futures that the topmost parts are.
    #[inline(always)]
    pub fn remember(&self, batch: Range<usize>, reach: Reach, nodes: &mut [HashNode]) {
        let futures = &self.ids[self.len() - batch.len()..];
        for (&id, &future) in self.lacking.pending[batch].iter().zip(futures) {
            reach.set_future(&mut nodes[id as usize], future);
        }
    }

    /// Gives the parts that were listed as lacking since `mark` the futures that their nodes now have.
    #[inline(always)]
    pub fn fill_in(&mut self, mark: LackingMark, reach: Reach, nodes: &[HashNode]) {
        let (ids, futures) = (&self.ids[..], &mut self.futures[..]);
        for &place in &self.lacking.places[mark.places..] {
            futures[place] = reach.future(ids[place], &nodes[ids[place] as usize]);
        }
        self.lacking.places.truncate(mark.places);
        self.lacking.pending.truncate(mark.pending);
    }
}

/// The parts that were last added.
pub struct NewParts<'a> {
    /// Where they start among all the parts.
    first: usize,
    pub ids: &'a mut [NodeId],
    pub futures: &'a mut [NodeId],
    pub lacking: &'a mut Lacking,
}

impl NewParts<'_> {
    /// Sets one of them, and lists it if it lacks its future.
    #[inline(always)]
    pub fn set(&mut self, place: usize, id: NodeId, reach: Reach, nodes: &mut [HashNode]) {
        let future = reach.future(id, &nodes[id as usize]);
        (self.ids[place], self.futures[place]) = (id, future);
        if reach.lacks(future) {
            self.lacking.places.push(self.first + place);
            if future == UNKNOWN {
                self.lacking.pending.push(id);
                reach.set_future(&mut nodes[id as usize], PENDING);
                nodes[id as usize].quarters.into_iter().for_each(|quarter| prefetch(nodes, quarter as usize));
            }
        }
    }
}

/// The parts that wait for their futures.
#[derive(Default)]
pub struct Lacking {
    /// Where they are among the [`Parts`].
    places: Vec<usize>,
    /// Their nodes, each once, whose futures are marked as [`PENDING`]. A batch is a run of them.
    pub pending: Vec<NodeId>,
}

/// The lengths that the lists of [`Lacking`] once had.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LackingMark {
    places: usize,
    pub pending: usize,
}

impl Lacking {
    #[inline(always)]
    pub fn mark(&self) -> LackingMark {
        LackingMark { places: self.places.len(), pending: self.pending.len() }
    }

    /// Empties the lists, and marks the futures that are still pending as unknown again.
    pub fn abandon(&mut self, nodes: &mut [HashNode]) {
        self.places.clear();
        for id in self.pending.drain(..) {
            let HashNode { future, near_future, .. } = &mut nodes[id as usize];
            for future in [future, near_future].into_iter().filter(|future| **future == PENDING) {
                *future = UNKNOWN;
            }
        }
    }
}
