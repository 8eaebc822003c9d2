//! The recursion: a node's future, from the futures of nine overlapping parts and then of four.
//!
//! Nearly all its time would go in waiting for memory, one look-up after another. So it works on a batch of
//! nodes of one level at once, and each of its stages asks for all that it needs before it uses any.
//!
//! Nothing is collected while it runs. When memory or time runs out it unwinds, and leaves the nodes that it
//! was working on. Their futures are remembered, so starting again from the root soon gets back to them.

use std::ops::Range;

use super::{
    index::Lookup,
    kernel::LeafKernel,
    node::{EMPTY, HashNode, Quarters, UNKNOWN},
    span::LevelSpan,
    store::{Full, NodeStore},
};
use crate::{
    models::life::pattern::{NodeId, set_bits},
    sim::{Stop, memory::prefetch},
};

/// The rough cost of a future above the kernel's level, and of starting a batch, in nanoseconds.
const BRANCH_COST: u64 = 150;
const BATCH_COST: u64 = 60;

/// Stands for the future, or the near span, of a node that is in a batch.
const PENDING: u32 = UNKNOWN - 1;

/// Why the recursion unwound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwound {
    Full,
    /// By a stop, or at the end of the budget.
    Interrupted,
}

impl From<Full> for Unwound {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

/// How far a square's middle is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// As far as the square decides.
    Far,
    /// By its level's share of the span.
    Near,
    Still,
}

/// Buffers that outlive an attempt, so that a short one allocates nothing.
#[derive(Default)]
pub struct Scratch {
    /// A stack of batches and their parts. After unwinding, these are the nodes whose futures were in use.
    pub working: Vec<NodeId>,
    squares: Vec<Quarters>,
    leaves: Vec<HashNode>,
    queries: Vec<Lookup>,
}

/// One attempt at the root's future.
pub struct Evolution<'a> {
    pub store: &'a mut NodeStore,
    pub scratch: &'a mut Scratch,
    pub kernel: &'a mut LeafKernel,
    /// By level, up to the root's.
    pub level_spans: &'a [LevelSpan],
    pub stop: &'a Stop,
    /// The most nodes in a batch.
    pub batch: usize,
    /// In rough nanoseconds.
    pub work: u64,
    /// The work at which to give up.
    pub budget: u64,
}

impl Evolution<'_> {
    /// The middle of a branch, after its level's share of the span.
    pub fn near_future(&mut self, id: NodeId, level: u32) -> Result<NodeId, Unwound> {
        self.scratch.working.clear();
        self.scratch.working.push(id);
        self.work_out_unknown(0..1, level, Reach::Near)?;
        Ok(self.store[id].near_future)
    }

    /// Works out, in batches, the futures that these places of the stack lack.
    fn work_out_unknown(
        &mut self,
        mut places: Range<usize>,
        level: u32,
        reach: Reach,
    ) -> Result<(), Unwound> {
        let (first, name) = (self.scratch.working.len(), self.level_spans[level as usize].name);
        while !places.is_empty() {
            if reach == Reach::Far {
                self.claim(&mut places, |_, node| node.future == UNKNOWN, |node| node.future = PENDING);
            } else {
                let lacks = |id, node: &HashNode| {
                    (id != EMPTY) & (node.near_span != name) & (node.near_span != PENDING)
                };
                self.claim(&mut places, lacks, |node| node.near_span = PENDING);
            }
            let batch = first..self.scratch.working.len();
            if !batch.is_empty() {
                let outcome = self.work_out(batch.clone(), level, reach);
                self.remember(batch, outcome.is_ok(), name, reach);
                outcome?;
                self.scratch.working.truncate(first);
            }
        }
        Ok(())
    }

    /// Stacks the next batch of the nodes at `places` that lack their future, and marks them as pending. Which they are
    /// can't be predicted, so it is not a branch.
    #[inline(always)]
    fn claim(
        &mut self,
        places: &mut Range<usize>,
        lacks: impl Fn(NodeId, &HashNode) -> bool,
        mark: impl Fn(&mut HashNode),
    ) {
        let (working, nodes) = (&mut self.scratch.working, &mut self.store.nodes[..]);
        let end = working.len() + self.batch;
        while working.len() < end && places.start < places.end {
            let start = places.start;
            places.start = places.end.min(start + 64);
            let parts = working[start..places.start].iter();
            let lacking = parts.rfold(0, |bits, &id| bits << 1 | u64::from(lacks(id, &nodes[id as usize])));
            for place in set_bits(lacking).map(|offset| start + offset) {
                let id = working[place];
                if working.len() == end {
                    places.start = place;
                    break;
                } else if lacks(id, &nodes[id as usize]) {
                    // It is asked again since a node may be listed twice.
                    mark(&mut nodes[id as usize]);
                    working.push(id);
                    nodes[id as usize]
                        .quarters
                        .into_iter()
                        .for_each(|quarter| prefetch(nodes, quarter as usize));
                }
            }
        }
    }

    /// Gives a batch the futures on top of the stack, or marks them as unknown again.
    fn remember(&mut self, batch: Range<usize>, found: bool, name: u32, reach: Reach) {
        let working = &self.scratch.working;
        for (&id, &future) in working[batch.clone()].iter().zip(&working[working.len() - batch.len()..]) {
            let node = &mut self.store[id];
            match reach {
                Reach::Far => node.future = if found { future } else { UNKNOWN },
                _ => (node.near_future, node.near_span) = if found { (future, name) } else { (EMPTY, 0) },
            }
        }
    }

    /// Leaves the futures of a batch on top of the stack.
    #[inline(always)]
    fn work_out(&mut self, batch: Range<usize>, level: u32, reach: Reach) -> Result<(), Unwound> {
        if self.stop.is_requested() || self.work >= self.budget {
            return Err(Unwound::Interrupted);
        }
        self.work += BATCH_COST;
        let share = self.level_spans[level as usize];
        if level == self.store.kind.level() + 1 {
            let Scratch { working, squares, .. } = self.scratch;
            squares.clear();
            squares.extend(working[batch].iter().map(|&id| self.store[id].quarters));
            return Ok(self.run_kernel(if reach == Reach::Far {
                self.store.kind.generations()
            } else {
                share.name
            })?);
        }
        let early = if reach == Reach::Far || share.long { Reach::Far } else { Reach::Still };
        let late = if reach == Reach::Near && self.level_spans[level as usize - 1].name == 0 {
            Reach::Still
        } else {
            reach
        };
        let (count, nines, fours) = (batch.len(), batch.end, batch.end + 9 * batch.len());
        self.work += BRANCH_COST * count as u64;

        self.split_in_nine(batch, early);
        self.take_squares(level - 1, early)?;
        self.work_out_parts(nines..fours, level - 1, early)?;
        self.regroup_in_four(nines, count, early);
        self.take_squares(level - 1, late)?;
        self.work_out_parts(fours..fours + 4 * count, level - 1, late)?;
        Ok(self.join_fours(fours, late)?)
    }

    #[inline(always)]
    fn work_out_parts(&mut self, places: Range<usize>, level: u32, reach: Reach) -> Result<(), Unwound> {
        if reach == Reach::Still { Ok(()) } else { self.work_out_unknown(places, level, reach) }
    }

    /// Lists the four corners of each node in the batch, and then the five squares between them.
    /// Corners that are wanted as nodes go straight on the stack.
    #[inline(never)]
    fn split_in_nine(&mut self, batch: Range<usize>, reach: Reach) {
        let (Scratch { working, squares, .. }, store) = (&mut *self.scratch, &*self.store);
        squares.clear();
        for place in batch.clone() {
            let corners = store[working[place]].quarters;
            match reach {
                Reach::Still => squares.extend(corners.map(|corner| store[corner].quarters)),
                _ => working.extend_from_slice(&corners),
            }
        }
        for &id in &working[batch] {
            let [a, b, c, d] = store[id].quarters;
            let (a, b, c, d) = (store[a].quarters, store[b].quarters, store[c].quarters, store[d].quarters);
            let (north, south) = ([a[1], b[0], a[3], b[2]], [c[1], d[0], c[3], d[2]]);
            let (west, east) = ([a[2], a[3], c[0], c[1]], [b[2], b[3], d[0], d[1]]);
            squares.extend_from_slice(&[north, west, [a[3], b[2], c[1], d[0]], east, south]);
        }
    }

    /// Lists the four overlapping squares that each node's nine futures make.
    #[inline(never)]
    fn regroup_in_four(&mut self, nines: usize, count: usize, reach: Reach) {
        let (Scratch { working, squares, .. }, store) = (&mut *self.scratch, &*self.store);
        let (corners, between) = working[nines..].split_at(4 * count);
        squares.clear();
        for (&corners, &between) in corners.as_chunks().0.iter().zip(between.as_chunks().0) {
            let ([a, c, g, i], [b, d, e, f, h]) =
                (futures(store, corners, reach), futures(store, between, reach));
            squares.extend_from_slice(&[[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]);
        }
    }

    /// Stacks the node that each four futures make.
    #[inline(never)]
    fn join_fours(&mut self, fours: usize, reach: Reach) -> Result<(), Full> {
        let Scratch { working, squares, queries, .. } = self.scratch;
        squares.clear();
        squares.extend(working[fours..].as_chunks().0.iter().map(|&four| futures(self.store, four, reach)));
        self.store.find_all(squares, queries, working)
    }

    /// Stacks the listed squares of `level` as nodes or, if they are to stay still, their middles.
    #[inline(never)]
    fn take_squares(&mut self, level: u32, reach: Reach) -> Result<(), Full> {
        let (Scratch { working, squares, queries, .. }, store) = (&mut *self.scratch, &mut *self.store);
        if reach == Reach::Still {
            squares.iter().flatten().for_each(|&quarter| store.prefetch(quarter));
            if level == store.kind.level() + 1 {
                return self.run_kernel(0);
            }
            for square in squares.iter_mut() {
                *square = std::array::from_fn(|corner| store[square[corner]].quarters[3 - corner]);
            }
        }
        store.find_all(squares, queries, working)
    }

    /// Stacks the middles of the listed squares of four leaves.
    #[inline(never)]
    fn run_kernel(&mut self, generations: u32) -> Result<(), Full> {
        let Scratch { working, squares, leaves, queries } = self.scratch;
        self.work += self.kernel.cost(generations) * squares.len() as u64;
        leaves.resize(squares.len(), HashNode::default());
        self.kernel.run(self.store, squares, generations, leaves);
        self.store.find_all(leaves, queries, working)
    }
}

/// The futures of these parts. Those that stay still are their own futures.
#[inline(always)]
fn futures<const N: usize>(store: &NodeStore, mut parts: [NodeId; N], reach: Reach) -> [NodeId; N] {
    match reach {
        Reach::Far => parts.iter_mut().for_each(|part| *part = store[*part].future),
        Reach::Near => parts.iter_mut().for_each(|part| *part = store[*part].near_future),
        Reach::Still => {}
    }
    parts
}
