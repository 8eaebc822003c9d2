//! A HashLife world: its nodes, its root, and what is kept from one leap to the next.

use fearless_simd::Level;
use num_bigint::BigUint;

use super::{
    evolve::Scratch,
    kernel::LeafKernel,
    node::LeafKind,
    span::Spans,
    store::{Full, NodeStore},
};
use crate::{
    grid::{Point, Rect, Surface},
    models::life::fast::{EngineError, Setup},
    models::life::pattern::tree::{Quadtree, Root},
    models::life::pattern::{Cells, Rule},
};

/// The rough cost of a collection for each node in the store, in nanoseconds.
const COLLECTION_COST: u64 = 10;

/// Shorter leaps than 2 to this power cost as much, since they too visit every node.
const FIRST_STRIDE: u32 = 5;

/// The engine for worlds that repeat themselves in space or in time.
pub struct HashLife {
    pub(super) store: NodeStore,
    pub(super) kernel: LeafKernel,
    pub(super) spans: Spans,
    pub(super) scratch: Scratch,
    pub(super) board: Surface,
    pub(super) memory: usize,
    /// Trimmed, and counted.
    pub(super) root: Root,
    pub(super) earlier: EarlierRoot,
    /// The next leap is at most 2 to this power generations.
    pub(super) stride: u32,
    pub(super) has_leapt: bool,
    pub(super) work: u64,
}

impl HashLife {
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        Self::with_instructions(setup, cells, Level::new())
    }

    pub fn with_instructions(setup: &Setup, cells: &Cells, instructions: Level) -> Result<Self, EngineError> {
        Self::check(&setup.rule)?;
        let (kernel, leaves) = LeafKernel::new(&setup.rule, instructions);
        let mut engine = Self {
            store: NodeStore::new(leaves, setup.memory),
            kernel,
            spans: Spans::default(),
            scratch: Scratch::default(),
            board: setup.board,
            memory: setup.memory,
            root: Root::EMPTY,
            earlier: EarlierRoot::new(Root::EMPTY),
            stride: FIRST_STRIDE,
            has_leapt: false,
            work: 0,
        };
        match cells {
            Cells::Blocks(blocks) => engine.edit(|store, root| store.stamp(root, Point::ORIGIN, blocks))?,
            Cells::Tree(tree) => engine.edit(|store, _| store.import(tree))?,
        }
        Ok(engine)
    }

    pub fn runs(rule: &Rule) -> bool {
        !rule.alternates() && !matches!(rule, Rule::Larger(_))
    }

    /// Refuses a rule that it doesn't [run](Self::runs).
    pub fn check(rule: &Rule) -> Result<(), EngineError> {
        if !Self::runs(rule) {
            return Err(EngineError::RuleNotForHashLife { rule: rule.to_string() });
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
        self.store.count_blocks(self.root).0
    }

    /// The cells in the form that tiles read fastest, unless they are too many or too far away for that.
    pub fn cells_for_tiles(&self) -> Result<Cells, EngineError> {
        if self.store.kind != LeafKind::Bits {
            return Ok(Cells::Tree(self.store.to_tree(self.root)));
        }
        self.store
            .copy(self.root, Rect::EVERYWHERE, Point::ORIGIN)
            .map(Cells::Blocks)
            .ok_or(EngineError::TooLargeToCopy)
    }

    /// Replaces the root, collecting and trying again if there is no room.
    pub(super) fn edit(
        &mut self,
        change: impl Fn(&mut NodeStore, Root) -> Result<Root, Full>,
    ) -> Result<(), EngineError> {
        let attempt = |engine: &mut Self| {
            change(&mut engine.store, engine.root).and_then(|root| engine.store.trim(root))
        };
        let root = attempt(self).or_else(|Full| {
            self.collect_all();
            attempt(self)
        });
        self.set_root(root.map_err(|Full| self.out_of_memory())?);
        self.earlier = EarlierRoot::new(self.root);
        Ok(())
    }

    pub(super) fn set_root(&mut self, root: Root) {
        self.store.count_cells(root.id, root.level);
        self.root = root;
    }

    /// Frees nodes so that an unwound leap can go on, and keeps the newest futures.
    pub(super) fn collect(&mut self) {
        self.work += COLLECTION_COST * self.store.len() as u64;
        let roots = &mut [&mut self.root.id, &mut self.earlier.root.id];
        self.store.collect(roots, &self.scratch.parts.ids, self.store.capacity() / 2);
    }

    /// Frees all but the cells themselves.
    pub(super) fn collect_all(&mut self) {
        self.work += COLLECTION_COST * self.store.len() as u64;
        self.store.collect(&mut [&mut self.root.id], &[], 0);
        self.earlier = EarlierRoot::new(self.root);
    }

    pub(super) fn out_of_memory(&self) -> EngineError {
        EngineError::out_of_memory(self.memory)
    }
}

/// An earlier world to compare with, replaced at doubling intervals as in Brent's search for a cycle.
pub struct EarlierRoot {
    pub root: Root,
    generations_since: BigUint,
    leaps_since: u64,
    interval: u64,
}

impl EarlierRoot {
    pub fn new(root: Root) -> Self {
        Self { root, generations_since: BigUint::ZERO, leaps_since: 0, interval: 1 }
    }

    /// A multiple of the period, if a leap has come back to this root.
    pub fn pass(&mut self, root: Root, span: &BigUint) -> Option<BigUint> {
        self.generations_since += span;
        self.leaps_since += 1;
        let period = (root == self.root).then(|| std::mem::take(&mut self.generations_since));
        if self.leaps_since == self.interval {
            *self = Self { interval: self.interval * 2, ..Self::new(root) };
        }
        period
    }
}
