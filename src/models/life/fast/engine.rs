//! What every Life engine offers. All of them give the same cells.

use num_bigint::BigUint;
use serde::Serialize;

use crate::{
    grid::{Point, Rect, Surface, View},
    models::life::pattern::{Blocks, Cells, Rule},
    sim::Stop,
};

/// What an engine is built for. Its constructor is `new(&Setup, &Cells) -> Result<Self, EngineError>`.
#[derive(Clone, Debug)]
pub struct Setup {
    pub rule: Rule,
    pub board: Surface,
    /// Whether the first generation is an odd one, which matters to rules with B0.
    pub odd: bool,
    /// The most bytes that the engine may hold.
    pub memory: usize,
}

/// Why an engine can't do what it was asked. Its cells are left whole, at some generation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "EngineError")]
pub enum EngineError {
    OutOfMemory { mebibytes: usize },
    TooVastForTiles,
    TooFarForTiles,
    RuleNotForHashLife { rule: String },
    TooDeep { levels: u32 },
    TooLargeToCopy,
}

impl EngineError {
    pub(super) fn out_of_memory(bytes: usize) -> Self {
        Self::OutOfMemory { mebibytes: bytes >> 20 }
    }
}

/// How far an advance got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advanced {
    /// Fewer than were asked for only after a stop or an error.
    pub generations: BigUint,
    pub error: Option<EngineError>,
}

/// A world of cells that can be advanced, read and edited.
///
/// Callers keep cells and edits on the board, and states within the rule's.
pub trait LifeEngine: Send + Sync {
    /// The algorithm in use, as the `engine` setting names it.
    fn name(&self) -> &'static str;

    /// Advances, and returns within a fraction of a second of a stop.
    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced;

    /// The number of cells whose state [counts](Rule::counts).
    fn population(&self) -> BigUint;

    /// Whether at most so many cells are not in state 0.
    fn holds_at_most(&self, cells: u64) -> bool {
        self.population() <= cells.into()
    }

    /// The smallest rectangle that holds every cell, cut to [`Rect::EVERYWHERE`].
    fn bounds(&self) -> Option<Rect>;

    /// Every cell, in whichever form is cheaper.
    fn cells(&self) -> Cells;

    /// The cells of `rect`, with its top-left corner moved to the origin.
    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError>;

    /// Kills every cell of `rect`, which may be as large as [`Rect::EVERYWHERE`] and reach past the board.
    fn clear(&mut self, rect: Rect) -> Result<(), EngineError>;

    /// Writes the cells that are not dead, with their origin moved to `at`. After an error none is written.
    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError>;

    /// Fills a zeroed raster of `view.texels()` bytes, at a cost that follows the view and not the world.
    ///
    /// Unshrunk, a texel is its cell's state. Shrunk, it is the share of its cells that are not dead, in
    /// 255ths rounded up. Marks may be left out of it, and a cell may count towards the texel next to its own.
    fn draw(&self, view: View, raster: &mut [u8]);
}

/// An engine that computes every generation.
pub trait TickEngine: LifeEngine {
    /// A hash of the cells: equal cells give equal values, whatever the generation.
    fn fingerprint(&mut self) -> u64;

    /// The work done so far, in units of roughly a nanosecond. It is the same on every machine.
    fn work(&self) -> u64;
}
