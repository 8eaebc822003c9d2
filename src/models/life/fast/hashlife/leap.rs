//! Cutting an advance into leaps, each of which is one future of the root.
//!
//! Leaps start short and double. They work out the same futures as a single leap would, but a
//! stop leaves real progress, and a world that repeats itself is noticed.
//!
//! On a bounded board, cells leap only as far as they can't reach an edge. At an edge they go a generation at a
//! time: a board first gets a rim of the cells that its edges are joined to, and afterwards all outside is killed.

use num_bigint::BigUint;
use num_traits::One;

use super::{
    HashLife,
    evolve::{Evolution, Unwound},
    store::Full,
};
use crate::{
    grid::{Edges, Point, Rect, Surface},
    limits,
    models::life::fast::EngineError,
    models::life::pattern::Blocks,
    models::life::pattern::tree::{Quadtree, Root, WritableQuadtree},
    sim::Stop,
};

/// An advance whose rest is more than 2 to this power leaps is far from its end.
const FAR_FROM_THE_END: u64 = 12;

/// A leap is thrashing once its collections have swept this many nodes, and are this many.
const THRASHING_NODES: usize = 1 << 26;
const THRASHING_COLLECTIONS: usize = 16;

/// How many times longer a leap may go on when the end is near.
const NEAR_END_FACTOR: usize = 16;

/// A batch's look-ups must fit in the cache, and what all levels' batches hold must fit in the store.
const MOST_IN_A_BATCH: usize = 384;
const NODES_A_BATCHED_NODE: usize = 4096;

/// The rough cost of a leap for each level of the root, and of a step at a board's edges, in nanoseconds.
const LEVEL_COST: u64 = 40;
const EDGE_COST: u64 = 5_000;

impl HashLife {
    /// The generations that the next leap will try for.
    pub fn next_span(&self, most: &BigUint) -> BigUint {
        if most.bits() <= self.stride.into() { most.clone() } else { BigUint::one() << self.stride }
    }

    /// Advances by one generation or more, and at most `most`, and says how many. After a stop, or more work than
    /// `budget`, it returns `None` and the world is as it was.
    pub fn leap(&mut self, most: &BigUint, budget: u64, stop: &Stop) -> Result<Option<BigUint>, EngineError> {
        let budget = self.work.saturating_add(budget);
        loop {
            let (span, at_edge) = self.within_edges(self.next_span(most));
            let is_far = most.bits() > span.bits() + FAR_FROM_THE_END;
            let root = match self.attempt(&span, at_edge, is_far, budget, stop)? {
                Ok(root) => root,
                Err(Unwound::Interrupted) => return Ok(None),
                Err(Unwound::Full) => {
                    // A shorter leap holds fewer nodes at once.
                    self.stride = (span.bits() as u32).saturating_sub(3);
                    if span.is_one() || is_far {
                        return Err(self.out_of_memory());
                    }
                    continue;
                }
            };
            // The first leap is made twice, so that each starts at a multiple of its span.
            if span.bits() > self.stride.into() && self.has_leapt {
                self.stride += 1;
            }
            self.has_leapt = true;
            self.set_root(root);
            return Ok(Some(match self.earlier.pass(root, &span) {
                Some(period) => most - (most - span) % period,
                None => span,
            }));
        }
    }

    /// Shortens a span to suit the board, and tells whether the cells are at its edges.
    fn within_edges(&mut self, span: BigUint) -> (BigUint, bool) {
        let Some(bounds) = (!self.board.is_plane()).then(|| self.store.bounds_of(self.root)).flatten() else {
            return (span, false);
        };
        self.work += EDGE_COST;
        match clearance(self.board, bounds) {
            0 => (BigUint::one(), true),
            clearance => (span.min(BigUint::one() << clearance.ilog2()), false),
        }
    }

    /// The world after `span`, collecting as needed. It is `Full` if the nodes that the leap holds at once don't fit.
    fn attempt(
        &mut self,
        span: &BigUint,
        at_edge: bool,
        is_far: bool,
        budget: u64,
        stop: &Stop,
    ) -> Result<Result<Root, Unwound>, EngineError> {
        let most_collections = (THRASHING_NODES / self.store.capacity()).max(THRASHING_COLLECTIONS);
        for _ in 0..most_collections * if is_far { 1 } else { NEAR_END_FACTOR } {
            if stop.is_requested() {
                return Ok(Err(Unwound::Interrupted));
            }
            match self.evolve(span, at_edge, budget, stop)? {
                Err(Unwound::Full) => self.collect(),
                outcome => return Ok(outcome),
            }
            if self.store.len() > self.store.capacity() / 8 * 7 {
                self.collect_all();
                return Ok(Err(Unwound::Full));
            }
        }
        Err(self.out_of_memory())
    }

    fn evolve(
        &mut self,
        span: &BigUint,
        at_edge: bool,
        budget: u64,
        stop: &Stop,
    ) -> Result<Result<Root, Unwound>, EngineError> {
        let mut root = self.root;
        self.scratch.parts.truncate(0);
        if at_edge && self.board.edges != Edges::Walls {
            let rim = self.rim()?;
            let Ok(rimmed) = self.store.stamp(root, Point::ORIGIN, &rim) else {
                return Ok(Err(Unwound::Full));
            };
            root = rimmed;
        }
        // A future is the middle half of its node, and must hold all that the cells can reach.
        let level = (root.level + 2).max((span - 1_u8).bits() as u32 + 3);
        if level > limits::TREE_DEPTH + 1 {
            return Err(EngineError::TooDeep { levels: limits::TREE_DEPTH });
        }
        let Ok(root) = self.store.widen(root, level) else { return Ok(Err(Unwound::Full)) };
        let level_spans = self.spans.level_spans(span, level, &mut self.store);
        let mut evolution = Evolution {
            batch: (self.store.capacity() / NODES_A_BATCHED_NODE).clamp(1, MOST_IN_A_BATCH),
            store: &mut self.store,
            scratch: &mut self.scratch,
            kernel: &mut self.kernel,
            level_spans: &level_spans,
            stop,
            work: self.work + LEVEL_COST * u64::from(level),
            budget,
        };
        let future = evolution.near_future(root.id, level);
        self.work = evolution.work;
        Ok(future
            .and_then(|id| self.finish(Root { id, level: level - 1 }, at_edge).map_err(|Full| Unwound::Full)))
    }

    /// The cells that lie just outside the board, as its edges are joined.
    fn rim(&self) -> Result<Blocks, EngineError> {
        let (board, rect, mut rim) = (self.board, self.board.rect(), Blocks::default());
        let columns = board
            .width
            .map(|_| [rect.left, rect.right - 1].map(|left| Rect { left, right: left + 1, ..rect }));
        let rows = board
            .height
            .map(|_| [rect.top, rect.bottom - 1].map(|top| Rect { top, bottom: top + 1, ..rect }));
        for edge in columns.into_iter().chain(rows).flatten() {
            let cells =
                self.store.to_blocks(self.root, edge, Point::ORIGIN).ok_or(EngineError::TooLargeToCopy)?;
            for (x, y, state) in cells.iter() {
                board
                    .images(Point::new(x.into(), y.into()))
                    .for_each(|at| rim.set(at.x as i64, at.y as i64, state));
            }
        }
        Ok(rim)
    }

    fn finish(&mut self, root: Root, at_edge: bool) -> Result<Root, Full> {
        let root = if at_edge { self.store.erase(root, self.board.rect(), false)? } else { root };
        self.store.trim(root)
    }
}

/// How many generations pass before cells within `bounds` can meet the outside of the board.
pub fn clearance(board: Surface, bounds: Rect) -> u128 {
    let rect = board.rect();
    let across = board.width.map(|_| (bounds.left - rect.left).min(rect.right - bounds.right));
    let down = board.height.map(|_| (bounds.top - rect.top).min(rect.bottom - bounds.bottom));
    across.into_iter().chain(down).min().map_or(u128::MAX, |gap| gap.max(0) as u128)
}
