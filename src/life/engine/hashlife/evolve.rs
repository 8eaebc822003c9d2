//! The recursion: a node's future, from the futures of nine overlapping parts and then of four.
//!
//! Nothing is collected while it runs. When memory or time runs out it unwinds, noting the nodes that it was
//! working on. Their futures are remembered, so starting again from the root soon gets back to the same place.

use super::{
    kernel::{self, Kernel},
    node::{EMPTY, LEAF_LEVEL, Quarters, UNKNOWN},
    span::Share,
    store::Store,
};
use crate::{pattern::NodeId, sim::Stop};

/// The most nodes that working out one future adds, apart from its parts' futures.
const NODES_A_FUTURE: usize = 14;

/// How many futures are worked out between looks at the stop flag and the budget.
const BATCH: usize = 2048;

/// The rough cost of a future above the kernel's level, in nanoseconds.
const BRANCH_COST: u64 = 110;

/// Why the recursion unwound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Full,
    Stopped,
    OverBudget,
}

/// One attempt at the root's future.
pub struct Evolution<'a> {
    pub store: &'a mut Store,
    pub kernel: &'a Kernel,
    /// By level, up to the root's.
    pub shares: &'a [Share],
    pub stop: &'a Stop,
    /// In rough nanoseconds.
    pub work: u64,
    /// The work at which to give up.
    pub budget: u64,
    /// After a halt, the branches whose futures were in use.
    pub working: Vec<NodeId>,
    /// Futures that can be started before the next check.
    pub allowance: usize,
}

impl Evolution<'_> {
    /// The middle of a branch, after its level's share of the span.
    pub fn near_future(&mut self, id: NodeId, level: u32) -> Result<NodeId, Halt> {
        let (node, share) = (self.store[id], self.shares[level as usize]);
        if id == EMPTY || node.near_span == share.name {
            return Ok(node.near_future);
        }
        self.begin()?;
        let future = if level == LEAF_LEVEL + 1 {
            self.run_kernel(node.quarters, share.name)
        } else {
            let (mut parts, mut nine) = ([EMPTY; 9], [EMPTY; 9]);
            if share.long {
                parts = self.nine_parts(node.quarters);
                nine = self.futures(parts, level - 1)?;
            } else {
                for (middle, quarters) in nine.iter_mut().zip(self.ninths(node.quarters)) {
                    *middle = self.middle(quarters, level - 1);
                }
            }
            let four = self.near_futures(overlaps(nine), level - 1).inspect_err(|_| self.note(&parts))?;
            self.store.branch(four)
        };
        let node = &mut self.store[id];
        (node.near_future, node.near_span) = (future, share.name);
        Ok(future)
    }

    fn near_futures(&mut self, squares: [Quarters; 4], level: u32) -> Result<Quarters, Halt> {
        if self.shares[level as usize].name == 0 {
            return Ok(squares.map(|quarters| self.middle(quarters, level)));
        }
        let (parts, mut futures) = (self.store.branches(squares), [EMPTY; 4]);
        for (future, part) in futures.iter_mut().zip(parts) {
            *future = self.near_future(part, level).inspect_err(|_| self.note(&parts))?;
        }
        Ok(futures)
    }

    #[inline(always)]
    fn futures<const N: usize>(&mut self, parts: [NodeId; N], level: u32) -> Result<[NodeId; N], Halt> {
        let mut futures = [EMPTY; N];
        for (future, part) in futures.iter_mut().zip(parts) {
            *future = self.store[part].future;
            if *future == UNKNOWN {
                *future = if level == LEAF_LEVEL + 1 {
                    self.lowest_future(part)
                } else {
                    self.work_out_future(part, level).inspect_err(|_| self.note(&parts))?
                };
            }
        }
        Ok(futures)
    }

    fn work_out_future(&mut self, id: NodeId, level: u32) -> Result<NodeId, Halt> {
        self.begin()?;
        let parts = self.nine_parts(self.store[id].quarters);
        let nine = self.futures(parts, level - 1)?;
        let later_parts = self.store.branches(overlaps(nine));
        let four = self.futures(later_parts, level - 1).inspect_err(|_| self.note(&parts))?;
        let future = self.store.branch(four);
        self.store[id].future = future;
        Ok(future)
    }

    #[inline(never)]
    fn lowest_future(&mut self, id: NodeId) -> NodeId {
        let future = self.run_kernel(self.store[id].quarters, kernel::GENERATIONS);
        self.store[id].future = future;
        future
    }

    #[inline(always)]
    fn run_kernel(&mut self, [a, b, c, d]: Quarters, generations: u32) -> NodeId {
        self.work += self.kernel.cost(generations);
        let leaves = [&self.store[a], &self.store[b], &self.store[c], &self.store[d]];
        self.store.leaf(self.kernel.run(leaves, generations))
    }

    /// The middle, as it is now, of the square of `level` that has these quarters.
    fn middle(&mut self, quarters: Quarters, level: u32) -> NodeId {
        if quarters == [EMPTY; 4] {
            EMPTY
        } else if level == LEAF_LEVEL + 1 {
            self.run_kernel(quarters, 0)
        } else {
            self.store.branch(self.ninths(quarters)[4])
        }
    }

    /// The nine squares of half the side that overlap within a node, in reading order.
    #[inline(always)]
    fn nine_parts(&mut self, quarters: Quarters) -> [NodeId; 9] {
        let [_, north, _, west, middle, east, _, south, _] = self.ninths(quarters);
        let [north, west, middle, east, south] = self.store.branches([north, west, middle, east, south]);
        [quarters[0], north, quarters[1], west, middle, east, quarters[2], south, quarters[3]]
    }

    /// The quarters of each of [`Self::nine_parts`].
    #[inline(always)]
    fn ninths(&self, [a, b, c, d]: Quarters) -> [Quarters; 9] {
        let store = &*self.store;
        let (a, b, c, d) = (store[a].quarters, store[b].quarters, store[c].quarters, store[d].quarters);
        let (north, south) = ([a[1], b[0], a[3], b[2]], [c[1], d[0], c[3], d[2]]);
        let (west, east) = ([a[2], a[3], c[0], c[1]], [b[2], b[3], d[0], d[1]]);
        [a, north, b, west, [a[3], b[2], c[1], d[0]], east, c, south, d]
    }

    #[inline(always)]
    fn begin(&mut self) -> Result<(), Halt> {
        if self.allowance == 0 {
            self.check()?;
        }
        self.allowance -= 1;
        self.work += BRANCH_COST;
        Ok(())
    }

    /// Makes room for a batch of futures, and for finishing those under way, of which each level has one.
    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.stop.is_requested() {
            return Err(Halt::Stopped);
        } else if self.work >= self.budget {
            return Err(Halt::OverBudget);
        }
        // The kernel's level isn't counted by itself: each of its 13 futures may add a leaf to its parent's nodes.
        let (under_way, each) = (self.shares.len(), NODES_A_FUTURE + 13);
        self.store.make_room((under_way + 1) * each).map_err(|_| Halt::Full)?;
        self.allowance = (self.store.room() / each - under_way).min(BATCH);
        Ok(())
    }

    #[cold]
    fn note(&mut self, parts: &[NodeId]) {
        self.working.extend(parts);
    }
}

/// The four overlapping squares in three rows of three.
#[inline(always)]
fn overlaps([a, b, c, d, e, f, g, h, i]: [NodeId; 9]) -> [Quarters; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
