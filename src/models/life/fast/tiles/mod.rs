//! The `tiles` engine: every generation is computed, a vector of cells at a time.
//!
//! Cells are held in one of two ways. [`sparse`] suits any Life-like rule, and visits only the tiles near a
//! change. [`dense`] is over twice as fast for each cell, but steps a whole rectangle, and only under a
//! two-state B/S rule. The engine moves between them as activity rises and falls: see [`conversion`].

mod bit_counter;
mod conversion;
mod dense;
mod fingerprint;
mod lattice;
mod patch;
mod sparse;
mod storage;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use num_bigint::BigUint;

use self::{dense::BURST, lattice::Lattice, patch::Patch, sparse::Sparse, storage::TileStorage};
use super::{Advanced, EngineError, LifeEngine, Setup, TickEngine, logic::Logic};
use crate::{
    grid::{Point, Rect, View},
    models::life::pattern::{Blocks, Cells, LifeLike, Rule},
    sim::Stop,
};

/// The generations between two checks of whether the cells are held in the better way: some bursts and a sample.
const REVIEW: u64 = 8 * BURST as u64 + SAMPLE;

/// The generations over which a dense board is watched for change. Oscillators of this period would sleep.
const SAMPLE: u64 = 2;

/// Roughly the nanoseconds that sparse storage spends on a tile, besides the rule's logic.
const VISIT_COST: u64 = 13;

/// Roughly the nanoseconds that a generation costs, however little changes.
const STEP_COST: u64 = 20;

/// The bit-parallel engine, for Life-like rules on a torus or within walls.
pub struct Tiles {
    level: Level,
    lattice: Lattice,
    /// From even and from odd generations.
    logics: [Logic; 2],
    rule: LifeLike,
    memory: usize,
    storage: TileStorage,
    odd: bool,
    /// Counts generations towards the reviews.
    steps: u64,
    work: u64,
}

impl Tiles {
    pub fn runs(setup: &Setup) -> bool {
        matches!(setup.rule, Rule::LifeLike(_)) && setup.board.edges.is_plain()
    }

    /// For a setup that it [runs](Self::runs). It uses the best instructions that the processor has.
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        Self::with_level(Level::new(), setup, cells)
    }

    fn with_level(level: Level, setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        let cells = cells.to_blocks().ok_or(EngineError::TooVastForTiles)?;
        let Setup { rule: Rule::LifeLike(ref rule), board, odd, memory } = *setup else {
            panic!("`runs` was not asked")
        };
        let lattice = Lattice::new(board);
        let storage = TileStorage::Sparse(Sparse::new(level, lattice, rule, odd, memory));
        let logics = [false, true].map(|odd| Logic::new(rule, odd));
        let mut tiles =
            Self { level, lattice, logics, rule: rule.clone(), memory, storage, odd, steps: 0, work: 0 };
        // A block is four tiles.
        if let Some(dense) = tiles.dense_for(4 * cells.blocks().len(), || cells.bounds(), memory) {
            // The blocks may well be still, so the first review comes at once.
            (tiles.storage, tiles.steps) = (TileStorage::Dense(dense), REVIEW - SAMPLE);
        }
        tiles.stamp(Point::ORIGIN, &cells)?;
        Ok(tiles)
    }

    /// Whether every generation to come repeats this one or the next.
    fn is_settled(&self) -> bool {
        matches!(&self.storage, TileStorage::Sparse(sparse) if sparse.is_settled())
    }

    /// Advances one generation or a burst, but not past `remaining`, and says how many. It is none after a
    /// change of frame.
    fn step(&mut self, remaining: u64) -> Result<u64, EngineError> {
        let (logic, next_logic) = (&self.logics[usize::from(self.odd)], &self.logics[usize::from(!self.odd)]);
        let until_review = REVIEW - self.steps % REVIEW;
        let (generations, cost) = match (&mut self.storage, logic, next_logic) {
            (TileStorage::Sparse(sparse), ..) => {
                sparse.step(logic)?;
                (1, sparse.activity() as u64 * (logic.cost() + VISIT_COST))
            }
            (TileStorage::Dense(dense), Logic::Counting(first), Logic::Counting(second)) => {
                let longest = dense.longest_burst();
                if longest == 0 {
                    return self.reframe().map(|()| 0);
                } else if until_review == SAMPLE {
                    dense.sample(self.steps / REVIEW);
                }
                let until_pause = if until_review > SAMPLE { until_review - SAMPLE } else { until_review };
                let generations = remaining.min(until_pause).min(longest);
                dense.advance([first, second], generations, generations == remaining);
                (generations, dense.tiles() * logic.cost())
            }
            (TileStorage::Dense(_), ..) => {
                unreachable!("only rules that count are held dense")
            }
        };
        self.odd ^= generations % 2 == 1;
        self.steps += generations;
        self.work += generations * (STEP_COST + cost);
        if generations == until_review {
            self.review();
        }
        Ok(generations)
    }
}

impl TickEngine for Tiles {
    fn fingerprint(&mut self) -> u64 {
        match &mut self.storage {
            TileStorage::Sparse(sparse) => sparse.fingerprint(),
            TileStorage::Dense(dense) => {
                let mut sum = 0_u64;
                dense.read(Rect::EVERYWHERE, |place, layers| {
                    sum = sum.wrapping_add(fingerprint::of_tile(place, layers));
                });
                sum
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl LifeEngine for Tiles {
    fn name(&self) -> &'static str {
        "tiles"
    }

    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced {
        // Only a settled world can be taken further than this.
        let wanted = u64::try_from(generations).unwrap_or(u64::MAX);
        let mut done = 0;
        while done < wanted {
            if stop.is_requested() {
                return Advanced { generations: done.into(), error: None };
            }
            if self.is_settled() && generations.bit(0) == (done % 2 == 1) {
                break;
            }
            match self.step(wanted - done) {
                Ok(generations) => done += generations,
                Err(error) => return Advanced { generations: done.into(), error: Some(error) },
            }
        }
        Advanced { generations: generations.clone(), error: None }
    }

    fn population(&self) -> BigUint {
        self.storage.population().into()
    }

    fn bounds(&self) -> Option<Rect> {
        match &self.storage {
            TileStorage::Sparse(sparse) => sparse.bounds(),
            TileStorage::Dense(dense) => dense.bounds(),
        }
    }

    fn cells(&self) -> Cells {
        let cells = storage::gather(&self.storage, &self.lattice, Rect::EVERYWHERE, Point::ORIGIN);
        Cells::Blocks(cells.expect("every tile is in the range of blocks"))
    }

    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError> {
        storage::gather(&self.storage, &self.lattice, rect, rect.corner())
    }

    fn clear(&mut self, rect: Rect) -> Result<(), EngineError> {
        let mut places = Vec::new();
        self.storage.read(rect, |place, _| places.push(place));
        places.into_iter().try_for_each(|place| {
            let inside = rect.moved(Point::ORIGIN - self.lattice.rect(place).corner());
            self.storage.clear(place, &Patch::covering(inside))
        })
    }

    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError> {
        let fits = |rect: Rect| cells.bounds().is_none_or(|bounds| rect.encloses(bounds.moved(at)));
        match &mut self.storage {
            TileStorage::Dense(dense) if fits(dense.rect) => {
                dense.stamp(at, cells);
                Ok(())
            }
            TileStorage::Dense(_) => self.move_to_sparse(self.memory).and_then(|()| self.stamp(at, cells)),
            TileStorage::Sparse(sparse) => {
                storage::cut(&self.lattice, at, cells, |place, _, _| sparse.claim(place).map(drop))?;
                storage::cut(&self.lattice, at, cells, |place, piece, state| {
                    sparse.paint(place, piece, state)
                })
            }
        }
    }

    fn draw(&self, view: View, raster: &mut [u8]) {
        storage::draw(self.level, &self.storage, &self.lattice, view, raster);
    }
}
