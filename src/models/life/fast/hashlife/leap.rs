//! Cutting an advance into leaps, each of which is one future of the root.
//!
//! Leaps start short and double. They work out the same futures as a single leap would, but a
//! stop leaves real progress, and a world that repeats itself is noticed.

use num_bigint::BigUint;
use num_traits::One;

use super::{
    HashLife, edges,
    evolve::{Evolution, Halt},
    root::Root,
    store::Full,
};
use crate::{
    grid::Point,
    limits,
    models::life::fast::{Engine, EngineError},
    sim::Stop,
};

/// An advance whose rest is more than 2 to this power leaps is far from its end.
const FAR_FROM_THE_END: u64 = 12;

/// A leap is thrashing once its collections have swept this many nodes, and are this many.
const THRASHING_NODES: usize = 1 << 26;
const THRASHING_COLLECTIONS: usize = 16;

/// How many times longer a leap may go on when the end is near.
const LAST_EFFORT: usize = 16;

/// A batch's look-ups must fit in the cache, and what all levels' batches hold must fit in the store.
const MOST_IN_A_BATCH: usize = 192;
const NODES_A_BATCHED_NODE: usize = 4096;

/// The rough cost of a leap for each level of the root, and of mending a board's edges, in nanoseconds.
const LEVEL_COST: u64 = 40;
const MENDING_COST: u64 = 5_000;

/// Why a leap did not land. The world is as it was.
#[derive(Debug)]
pub enum Fell {
    Stopped,
    OverBudget,
    Failed(EngineError),
}

impl From<EngineError> for Fell {
    fn from(error: EngineError) -> Self {
        Self::Failed(error)
    }
}

/// An earlier world, which moves up at doubling intervals as in Brent's search for a cycle.
pub struct Landmark {
    pub root: Root,
    generations_since: BigUint,
    leaps_since: u64,
    interval: u64,
}

impl Landmark {
    pub fn new(root: Root) -> Self {
        Self { root, generations_since: BigUint::ZERO, leaps_since: 0, interval: 1 }
    }

    /// A multiple of the period, if a leap has come back to the landmark.
    fn pass(&mut self, root: Root, span: &BigUint) -> Option<BigUint> {
        self.generations_since += span;
        self.leaps_since += 1;
        let period = (root == self.root).then(|| std::mem::take(&mut self.generations_since));
        if self.leaps_since == self.interval {
            *self = Self { interval: self.interval * 2, ..Self::new(root) };
        }
        period
    }
}

impl HashLife {
    /// The generations that the next leap will try for.
    pub fn next_span(&self, most: &BigUint) -> BigUint {
        if most.bits() <= self.stride.into() { most.clone() } else { BigUint::one() << self.stride }
    }

    /// Advances by one generation or more, and at most `most`, unless that takes more work than `budget`.
    pub fn leap(&mut self, most: &BigUint, budget: u64, stop: &Stop) -> Result<BigUint, Fell> {
        let budget = self.work.saturating_add(budget);
        loop {
            let (span, mend) = self.within_edges(self.next_span(most));
            let is_far = most.bits() > span.bits() + FAR_FROM_THE_END;
            let Some(root) = self.attempt(&span, mend, is_far, budget, stop)? else {
                // A shorter leap holds fewer nodes at once.
                self.stride = (span.bits() as u32).saturating_sub(3);
                if span.is_one() || is_far {
                    return Err(self.out_of_memory().into());
                }
                continue;
            };
            // The first leap is made twice, so that each starts at a multiple of its span.
            if span.bits() > self.stride.into() && self.has_leapt {
                self.stride += 1;
            }
            self.has_leapt = true;
            self.set_root(root);
            return Ok(match self.landmark.pass(root, &span) {
                Some(period) => most - (most - span) % period,
                None => span,
            });
        }
    }

    /// Shortens a span to suit the board, and tells whether the edges then need mending.
    fn within_edges(&mut self, span: BigUint) -> (BigUint, bool) {
        let Some(bounds) = (!self.board.is_plane()).then(|| self.bounds()).flatten() else {
            return (span, false);
        };
        self.work += MENDING_COST;
        match edges::clearance(self.board, bounds) {
            0 => (BigUint::one(), true),
            clearance => (span.min(BigUint::one() << clearance.ilog2()), false),
        }
    }

    /// The world after `span`, or `None` if the nodes that the leap holds at once don't fit.
    fn attempt(
        &mut self,
        span: &BigUint,
        mend: bool,
        is_far: bool,
        budget: u64,
        stop: &Stop,
    ) -> Result<Option<Root>, Fell> {
        let patience = (THRASHING_NODES / self.store.capacity()).max(THRASHING_COLLECTIONS);
        for _ in 0..patience * if is_far { 1 } else { LAST_EFFORT } {
            if stop.is_requested() {
                return Err(Fell::Stopped);
            }
            match self.evolve(span, mend, budget, stop)? {
                Ok(root) => return Ok(Some(root)),
                Err(Halt::Stopped) => return Err(Fell::Stopped),
                Err(Halt::OverBudget) => return Err(Fell::OverBudget),
                Err(Halt::Full) => self.collect(),
            }
            if self.store.len() > self.store.capacity() / 8 * 7 {
                self.collect_all();
                return Ok(None);
            }
        }
        Err(self.out_of_memory().into())
    }

    fn evolve(
        &mut self,
        span: &BigUint,
        mend: bool,
        budget: u64,
        stop: &Stop,
    ) -> Result<Result<Root, Halt>, EngineError> {
        let mut root = self.root;
        self.scratch.working.clear();
        for (strip, by) in if mend { edges::rim(self.board) } else { Vec::new() } {
            let cells = self.store.copy(root, strip, Point::ORIGIN)?;
            let Ok(rimmed) = self.store.stamp(root, by, &cells) else { return Ok(Err(Halt::Full)) };
            root = rimmed;
        }
        // A future is the middle half of its node, and must hold all that the cells can reach.
        let level = (root.level + 2).max((span - 1_u8).bits() as u32 + 3);
        if level > limits::TREE_DEPTH + 1 {
            return Err(EngineError::Unsupported(format!(
                "the pattern would outgrow the limit of 2^{} cells a side; ask for fewer generations",
                limits::TREE_DEPTH
            )));
        }
        let Ok(root) = root.widened(level, &mut self.store) else { return Ok(Err(Halt::Full)) };
        let shares = self.spans.shares(span, level, &mut self.store);
        let mut evolution = Evolution {
            batch: (self.store.capacity() / NODES_A_BATCHED_NODE).clamp(1, MOST_IN_A_BATCH),
            store: &mut self.store,
            scratch: &mut self.scratch,
            kernel: &self.kernel,
            shares: &shares,
            stop,
            work: self.work + LEVEL_COST * u64::from(level),
            budget,
        };
        let future = evolution.near_future(root.id, level);
        self.work = evolution.work;
        Ok(future.and_then(|id| self.tidy(Root { id, level: level - 1 }, mend).map_err(|Full| Halt::Full)))
    }

    fn tidy(&mut self, root: Root, mend: bool) -> Result<Root, Full> {
        let root = if mend { self.store.crop(root, self.board.rect())? } else { root };
        root.trimmed(&mut self.store)
    }
}
