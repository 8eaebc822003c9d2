//! The recursion: a node's future, from the futures of nine overlapping parts and then of four.
//!
//! Nearly all its time would go in waiting for memory, one look-up after another. So it works on a batch of
//! nodes of one level at once, and each of its stages asks for all that it needs before it uses any.
//!
//! Nothing is collected while it runs. When memory or time runs out it unwinds, and leaves the nodes that it
//! was working on. Their futures are remembered, so starting again from the root soon gets back to them.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u32x4, u64x2};

use super::{
    index::Lookup,
    kernel::LeafKernel,
    node::{HashNode, PENDING, Quarters},
    parts::{LackingMark, Parts, Reach},
    span::LevelSpan,
    stack::Stack,
    store::{Full, NodeStore},
};
use crate::{
    models::life::pattern::{NodeId, set_bits},
    sim::Stop,
};

/// The rough cost of a future above the kernel's level, and of starting a batch, in nanoseconds.
const BRANCH_COST: u64 = 150;
const BATCH_COST: u64 = 60;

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

/// Buffers that outlive an attempt, so that a short one allocates nothing.
#[derive(Default)]
pub struct Scratch {
    /// After unwinding, these are the nodes whose futures were in use.
    pub parts: Parts,
    squares: Stack<Quarters>,
    leaves: Stack<HashNode>,
    lookups: Stack<Lookup>,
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
        let reach = Reach::Near(self.level_spans[level as usize].name);
        self.scratch.parts.truncate(0);
        self.scratch.parts.grow(1).set(0, id, reach, &mut self.store.nodes);
        let outcome = self.work_out_lacking(LackingMark::default(), level, reach);
        self.scratch.parts.lacking.abandon(&mut self.store.nodes);
        outcome.map(|()| self.scratch.parts.futures[0])
    }

    /// Works out, in batches, the futures that have been listed as lacking since `mark`.
    fn work_out_lacking(&mut self, mark: LackingMark, level: u32, reach: Reach) -> Result<(), Unwound> {
        let top = self.scratch.parts.len();
        let mut waiting = mark.pending..self.scratch.parts.lacking.pending.len();
        while !waiting.is_empty() {
            let batch = waiting.start..waiting.end.min(waiting.start + self.batch);
            waiting.start = batch.end;
            self.work_out(batch.clone(), level, reach)?;
            self.scratch.parts.remember(batch, reach, &mut self.store.nodes);
            self.scratch.parts.truncate(top);
        }
        self.scratch.parts.fill_in(mark, reach, &self.store.nodes);
        Ok(())
    }

    /// Leaves the futures of a batch on top of the stack.
    #[inline(always)]
    fn work_out(&mut self, batch: Range<usize>, level: u32, reach: Reach) -> Result<(), Unwound> {
        if self.stop.is_requested() || self.work >= self.budget {
            return Err(Unwound::Interrupted);
        }
        self.work += BATCH_COST;
        let Scratch { parts, squares, .. } = self.scratch;
        if level == self.store.kind.level() + 1 {
            for (square, &id) in squares.renew(batch.len()).iter_mut().zip(&parts.lacking.pending[batch]) {
                *square = self.store[id].quarters;
            }
            let generations =
                if let Reach::Near(name) = reach { name } else { self.store.kind.generations() };
            return Ok(self.run_kernel(generations)?);
        }
        let mark = parts.lacking.mark();
        let (count, nines, fours) = (batch.len(), parts.len(), parts.len() + 9 * batch.len());
        let (early, late) = self.halves(level, reach);
        self.work += BRANCH_COST * count as u64;

        if early == Reach::Still {
            self.list_nine(batch);
        } else {
            self.split_in_nine(batch);
        }
        self.work_out_squares(mark, level - 1, early)?;
        self.regroup_in_four(nines, count);
        self.work_out_squares(mark, level - 1, late)?;
        Ok(self.join_fours(fours, count)?)
    }

    /// How far the nine parts of a node of `level` go, and then the four.
    #[inline(always)]
    fn halves(&self, level: u32, reach: Reach) -> (Reach, Reach) {
        if reach == Reach::Far {
            return (Reach::Far, Reach::Far);
        }
        let (share, rest) = (self.level_spans[level as usize], self.level_spans[level as usize - 1].name);
        let early = if share.long { Reach::Far } else { Reach::Still };
        (early, if rest == 0 { Reach::Still } else { Reach::Near(rest) })
    }

    /// Stacks the listed squares, and works out the futures that have been listed as lacking since `mark`.
    #[inline(always)]
    fn work_out_squares(&mut self, mark: LackingMark, level: u32, reach: Reach) -> Result<(), Unwound> {
        if reach == Reach::Still {
            return Ok(self.take_middles(level)?);
        }
        let Scratch { parts, squares, lookups, .. } = self.scratch;
        self.store.find_all(squares, reach, lookups, parts)?;
        if parts.lacking.mark() == mark { Ok(()) } else { self.work_out_lacking(mark, level, reach) }
    }

    /// Lists the four corners of each node in the batch, and then the five squares between them.
    #[inline(never)]
    fn list_nine(&mut self, batch: Range<usize>) {
        let (Scratch { parts, squares, .. }, store) = (&mut *self.scratch, &*self.store);
        let (corners, between) = squares.renew(9 * batch.len()).split_at_mut(4 * batch.len());
        let nines = corners.as_chunks_mut().0.iter_mut().zip(between.as_chunks_mut().0);
        for (&id, (corners, between)) in parts.lacking.pending[batch].iter().zip(nines) {
            *corners = store[id].quarters.map(|corner| store[corner].quarters);
            *between = squares_between(*corners);
        }
    }

    /// The same, but the corners are nodes already and go straight on the stack.
    #[inline(never)]
    fn split_in_nine(&mut self, batch: Range<usize>) {
        let (Scratch { parts, squares, .. }, nodes) = (&mut *self.scratch, &mut self.store.nodes[..]);
        let (between, mut found) = (squares.renew(5 * batch.len()), parts.grow(4 * batch.len()));
        let corners = found.ids.as_chunks_mut().0.iter_mut().zip(found.futures.as_chunks_mut().0);
        let nines = corners.zip(between.as_chunks_mut().0);
        for (&id, ((ids, futures), between)) in found.lacking.pending[batch].iter().zip(nines) {
            let quarters = nodes[id as usize].quarters;
            let corners = quarters.map(|corner| &nodes[corner as usize]);
            (*ids, *futures) = (quarters, corners.map(|corner| corner.future));
            *between = squares_between(corners.map(|corner| corner.quarters));
        }
        for start in (0..found.ids.len()).step_by(64) {
            let fours = found.futures[start..].as_chunks().0.iter().take(16);
            let lacking = fours.rfold(0, |bits, &four| bits << 4 | lacking_among(four));
            for place in set_bits(lacking).map(|offset| start + offset) {
                found.set(place, found.ids[place], Reach::Far, nodes);
            }
        }
    }

    /// Lists the four overlapping squares that each node's nine futures make.
    #[inline(never)]
    fn regroup_in_four(&mut self, nines: usize, count: usize) {
        let Scratch { parts, squares, .. } = self.scratch;
        let (corners, between) = parts.futures[nines..].split_at(4 * count);
        let nines = corners.as_chunks().0.iter().zip(between.as_chunks().0);
        let fours = squares.renew(4 * count).as_chunks_mut().0;
        for ((&[a, c, g, i], &[b, d, e, f, h]), four) in nines.zip(fours) {
            *four = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        }
    }

    /// Stacks the node that each four futures make.
    #[inline(never)]
    fn join_fours(&mut self, fours: usize, count: usize) -> Result<(), Full> {
        let Scratch { parts, squares, lookups, .. } = self.scratch;
        squares.renew(count).copy_from_slice(parts.futures[fours..].as_chunks().0);
        self.store.find_all(squares, Reach::Still, lookups, parts)
    }

    /// Stacks the middles of the listed squares of `level`, as they are now.
    #[inline(never)]
    fn take_middles(&mut self, level: u32) -> Result<(), Full> {
        let (Scratch { parts, squares, lookups, .. }, store) = (&mut *self.scratch, &mut *self.store);
        squares.iter().flatten().for_each(|&quarter| store.prefetch(quarter));
        if level == store.kind.level() + 1 {
            return self.run_kernel(0);
        }
        for square in squares.iter_mut() {
            *square = std::array::from_fn(|corner| store[square[corner]].quarters[3 - corner]);
        }
        store.find_all(squares, Reach::Still, lookups, parts)
    }

    /// Stacks the middles of the listed squares of four leaves.
    #[inline(never)]
    fn run_kernel(&mut self, generations: u32) -> Result<(), Full> {
        let Scratch { parts, squares, leaves, lookups } = self.scratch;
        self.work += self.kernel.cost(generations) * squares.len() as u64;
        self.kernel.run(self.store, squares, generations, leaves.renew(squares.len()));
        self.store.find_all(leaves, Reach::Still, lookups, parts)
    }
}

/// A bit for each of four futures that has yet to be worked out.
#[inline(always)]
fn lacking_among(futures: [NodeId; 4]) -> u64 {
    dispatch!(Level::baseline(), simd => u32x4::simd_from(simd, futures).simd_ge(PENDING).to_bitmask())
}

/// The squares that straddle four corners: in the north, west, middle, east and south.
#[inline(always)]
fn squares_between(corners: [Quarters; 4]) -> [Quarters; 5] {
    dispatch!(Level::baseline(), simd => {
        let [a, b, c, d] = corners.map(|corner| u32x4::simd_from(simd, corner));
        // The east half of one and the west half of the other, a row to each 64 bits.
        let across = |west: u32x4<_>, east: u32x4<_>| {
            (west.bitcast::<u64x2<_>>() >> 32 | east.bitcast::<u64x2<_>>() << 32).bitcast::<u32x4<_>>()
        };
        let (north, south) = (across(a, b), across(c, d));
        [*north, *a.slide::<2>(c), *north.slide::<2>(south), *b.slide::<2>(d), *south]
    })
}
