//! Cutting an advance into leaps, each of which is one future of the root.
//!
//! Leaps start at one generation and double. They work out the same futures as a single leap would, but a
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
    life::engine::{Engine, EngineError},
    limits,
    sim::Stop,
};

/// A leap that needs more collections than this is given up for shorter ones.
const MOST_COLLECTIONS: u32 = 48;

/// When memory cuts the rest of an advance into more than 2 to this power leaps, it is taken not to fit.
const MOST_CRAMPED_LEAPS: u64 = 12;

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
            let Some((root, collections)) = self.attempt(&span, mend, budget, stop)? else {
                self.stride = (span.bits() as u32).saturating_sub(3);
                if span.is_one() || most.bits() > u64::from(self.stride) + MOST_CRAMPED_LEAPS {
                    return Err(self.out_of_memory().into());
                }
                continue;
            };
            // The first leap is made twice, so that each starts at a multiple of its span.
            if span.bits() > self.stride.into() && collections < MOST_COLLECTIONS / 8 && self.has_leapt {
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

    /// The world after `span` and how many collections that took, or `None` if memory is too tight for it.
    fn attempt(
        &mut self,
        span: &BigUint,
        mend: bool,
        budget: u64,
        stop: &Stop,
    ) -> Result<Option<(Root, u32)>, Fell> {
        for collections in 0..MOST_COLLECTIONS {
            if stop.is_requested() {
                return Err(Fell::Stopped);
            }
            match self.evolve(span, mend, budget, stop)? {
                Ok(root) => return Ok(Some((root, collections))),
                Err(Halt::Stopped) => return Err(Fell::Stopped),
                Err(Halt::OverBudget) => return Err(Fell::OverBudget),
                Err(Halt::Full) => self.collect(true),
            }
            if self.store.len() > self.store.capacity() / 8 * 7 {
                self.landmark = Landmark::new(self.root);
                self.collect(false);
                break;
            }
        }
        Ok(None)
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
