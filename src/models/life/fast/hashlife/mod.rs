//! Gosper's HashLife: a quadtree whose equal squares are one node, each of which remembers its future.
//!
//! `store` holds the nodes, `index` finds them and `collect` frees them. `leap` cuts an advance into leaps, `evolve` works out
//! each by recursion, and `kernel` is the recursion's base case.

mod bits;
mod census;
mod collect;
mod draw;
mod edges;
mod edit;
mod evolve;
mod index;
mod kernel;
mod key;
mod leap;
mod node;
mod read;
mod root;
mod span;
mod square;
mod store;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use num_bigint::BigUint;

pub use edges::clearance;
pub use leap::Fell;

use self::{
    evolve::Scratch,
    kernel::Kernel,
    leap::Landmark,
    root::Root,
    span::Spans,
    store::{Full, Store},
};
use super::{Advanced, Engine, EngineError, Setup};
use crate::{
    grid::{Board, Point, Rect, View},
    models::life::pattern::{Blocks, Cells, NodeId, Quadtree, Rule, bounds_of},
    sim::Stop,
};

/// The rough cost of a collection for each node in the store, in nanoseconds.
const COLLECTION_COST: u64 = 10;

/// Shorter leaps than 2 to this power cost as much, since they too visit every node.
const FIRST_STRIDE: u32 = 5;

/// With more cells than this, a 64×64 square is smaller as a block than as a tree.
const CROWDED_BLOCK: u32 = 64;

/// The engine for worlds that repeat themselves in space or in time.
pub struct HashLife {
    store: Store,
    kernel: Kernel,
    spans: Spans,
    scratch: Scratch,
    board: Board,
    memory: usize,
    /// Trimmed, and counted.
    root: Root,
    landmark: Landmark,
    /// The next leap is at most 2 to this power generations.
    stride: u32,
    has_leapt: bool,
    work: u64,
}

impl HashLife {
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        Self::with_instructions(setup, cells, Level::new())
    }

    pub fn with_instructions(setup: &Setup, cells: &Cells, instructions: Level) -> Result<Self, EngineError> {
        Self::check(&setup.rule)?;
        let mut engine = Self {
            store: Store::new(setup.memory),
            kernel: Kernel::new(&setup.rule, instructions),
            spans: Spans::default(),
            scratch: Scratch::default(),
            board: setup.board,
            memory: setup.memory,
            root: Root::EMPTY,
            landmark: Landmark::new(Root::EMPTY),
            stride: FIRST_STRIDE,
            has_leapt: false,
            work: 0,
        };
        match cells {
            Cells::Blocks(blocks) => engine.stamp(Point::ORIGIN, blocks)?,
            Cells::Tree(tree) => engine.edit(|store, _| store.plant(tree))?,
        }
        Ok(engine)
    }

    pub fn runs(rule: &Rule) -> bool {
        rule.states() == 2 && !rule.has_b0()
    }

    /// Refuses a rule that it doesn't [run](Self::runs).
    pub fn check(rule: &Rule) -> Result<(), EngineError> {
        if !Self::runs(rule) {
            return Err(EngineError::Unsupported(format!(
                "HashLife runs two-state rules without B0, and {rule} is not one; set `engine` to `auto`"
            )));
        }
        Ok(())
    }

    /// All the work so far, in rough nanoseconds. It is the same on every machine.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The memory in use.
    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// How many 64×64 squares hold cells, saturating.
    pub fn block_count(&self) -> u64 {
        self.store.block_count(self.root).0
    }

    /// The cells laid flat, unless they are too many or too far away.
    pub fn to_blocks(&self) -> Result<Blocks, EngineError> {
        self.store.copy(self.root, Rect::EVERYWHERE, Point::ORIGIN)
    }

    /// Replaces the root, collecting and trying again if there is no room.
    fn edit(&mut self, change: impl Fn(&mut Store, Root) -> Result<Root, Full>) -> Result<(), EngineError> {
        let attempt = |engine: &mut Self| change(&mut engine.store, engine.root)?.trimmed(&mut engine.store);
        let root = attempt(self).or_else(|Full| {
            self.collect_all();
            attempt(self)
        });
        self.set_root(root.map_err(|Full| self.out_of_memory())?);
        self.landmark = Landmark::new(self.root);
        Ok(())
    }

    fn set_root(&mut self, root: Root) {
        self.store.take_census(root.id, root.level);
        self.root = root;
    }

    /// Frees nodes so that a halted leap can go on, and keeps the newest of what has been learnt.
    fn collect(&mut self) {
        self.work += COLLECTION_COST * self.store.len() as u64;
        let roots = &mut [&mut self.root.id, &mut self.landmark.root.id];
        self.store.collect(roots, &self.scratch.working, self.store.capacity() / 2);
    }

    /// Frees all but the cells themselves.
    fn collect_all(&mut self) {
        self.work += COLLECTION_COST * self.store.len() as u64;
        self.store.collect(&mut [&mut self.root.id], &[], 0);
        self.landmark = Landmark::new(self.root);
    }

    fn out_of_memory(&self) -> EngineError {
        EngineError::OutOfMemory(self.memory)
    }
}

impl Engine for HashLife {
    fn name(&self) -> &'static str {
        "hashlife"
    }

    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced {
        let (mut remaining, mut error) = (generations.clone(), None);
        while remaining != BigUint::ZERO && error.is_none() {
            match self.leap(&remaining, u64::MAX, stop) {
                Ok(span) => remaining -= span,
                Err(Fell::Failed(failure)) => error = Some(failure),
                Err(Fell::Stopped | Fell::OverBudget) => break,
            }
        }
        Advanced { generations: generations - remaining, error }
    }

    fn population(&self) -> BigUint {
        self.store.population(self.root.id, self.root.level)
    }

    fn bounds(&self) -> Option<Rect> {
        bounds_of(self)
    }

    fn cells(&self) -> Cells {
        let (blocks, different) = self.store.block_count(self.root);
        let is_chaotic = different > blocks / 2 && self.population() / CROWDED_BLOCK > blocks.into();
        let flat = is_chaotic.then(|| self.to_blocks().ok()).flatten();
        flat.map_or_else(|| Cells::Tree(self.store.to_tree(self.root)), Cells::Blocks)
    }

    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError> {
        self.store.copy(self.root, rect, rect.corner())
    }

    fn clear(&mut self, rect: Rect) -> Result<(), EngineError> {
        self.edit(|store, root| store.clear(root, rect))
    }

    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError> {
        self.edit(|store, root| store.stamp(root, at, cells))
    }

    fn draw(&self, view: View, raster: &mut [u8]) {
        self.store.draw(self.root, view, raster);
    }
}

impl Quadtree for HashLife {
    const LEAF_LEVEL: u32 = node::LEAF_LEVEL;

    fn root(&self) -> (NodeId, u32) {
        (self.root.id, self.root.level)
    }

    fn quarters(&self, id: NodeId) -> [NodeId; 4] {
        self.store[id].quarters
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        self.store[leaf].rows().into_iter().map(u64::from)
    }
}
