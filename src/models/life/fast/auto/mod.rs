//! The `auto` engine, which holds a world in Tiles or HashLife and moves it to whichever is faster.

mod costs;
mod cycle;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use self::{costs::Costs, cycle::CycleSearch};
use super::{
    Advanced, EngineError, HashLife, LifeEngine, Setup, TickEngine, Tiles, hashlife::clearance, tiles,
};
use crate::{
    grid::{Point, Rect, View},
    limits,
    models::life::pattern::{Blocks, Cells},
    sim::Stop,
};

/// The fewest generations that Tiles runs between two comparisons of the costs.
const SHORTEST_SLICE: u64 = 32;

/// HashLife isn't tried on cells that are closer than this to an edge, where its leaps are short.
const LEAST_CLEARANCE: u128 = 256;

/// On a bounded board, Tiles simply runs unless this many generations are likely to come.
const LONG_HORIZON: f64 = 4096.0;

/// Later advances are expected to ask for this many times the generations that earlier ones did.
const LATER_ADVANCES: f64 = 1.5;

/// A tree, or a world of bytes, starts in Tiles if it fills no more blocks than this.
const SMALL_TREE: u64 = 256;

enum ActiveEngine {
    Tiles(Box<dyn TickEngine>),
    HashLife(Box<HashLife>),
}

/// The default engine.
pub struct Auto {
    active: ActiveEngine,
    setup: Setup,
    costs: Costs,
    cycle: CycleSearch,
    /// The generations so far, wrapping.
    age: u64,
    /// The age at which the population is next sampled.
    next_sample: f64,
    /// The generations of earlier advances.
    asked: f64,
    /// Whether the engine that is not in use has failed on this world.
    other_failed: bool,
}

impl Auto {
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        let blocks = cells.block_count();
        let tiles = || tiles(setup, cells).map(ActiveEngine::Tiles);
        let hashlife =
            || HashLife::new(setup, cells).map(|hashlife| ActiveEngine::HashLife(Box::new(hashlife)));
        let active = if !HashLife::runs(&setup.rule) {
            tiles()?
        } else if (matches!(cells, Cells::Tree(_)) || !Tiles::runs(setup))
            && blocks > SMALL_TREE
            && setup.board.is_plane()
        {
            hashlife().or_else(|error| tiles().or(Err(error)))?
        } else {
            tiles().or_else(|_| hashlife())?
        };
        let (setup, costs) = (setup.clone(), Costs::new(blocks, Tiles::runs(setup)));
        Ok(Self {
            active,
            setup,
            costs,
            cycle: CycleSearch::Unwatched,
            age: 0,
            next_sample: 0.0,
            asked: 0.0,
            other_failed: false,
        })
    }

    fn engine(&self) -> &dyn LifeEngine {
        match &self.active {
            ActiveEngine::Tiles(tiles) => &**tiles,
            ActiveEngine::HashLife(hashlife) => &**hashlife,
        }
    }

    /// Changes engine, if the costs call for it.
    fn choose(&mut self, remaining: &BigUint, stop: &Stop) {
        let horizon = self.horizon(remaining);
        if !self.may_use_hashlife() || !self.setup.board.is_plane() && horizon < LONG_HORIZON {
            return;
        }
        let age = self.age as f64;
        // A bounded world may soon reach the edges or repeat itself, so a vast horizon says little about it.
        self.costs.expect(if self.setup.board.is_plane() {
            horizon
        } else {
            horizon.min(LONG_HORIZON + 4.0 * age)
        });
        if age >= self.next_sample {
            self.next_sample = (2.0 * age).max(SHORTEST_SLICE as f64);
            self.costs.sample(rough(&self.population()));
        }
        match &self.active {
            ActiveEngine::Tiles(_) if self.costs.is_trial_due() => self.try_hashlife(),
            ActiveEngine::Tiles(_) => {}
            ActiveEngine::HashLife(_) => self.review(remaining, stop),
        }
    }

    /// Goes some of the way, in whichever engine is in use.
    fn run(&mut self, remaining: &BigUint, stop: &Stop) -> Advanced {
        if let Some(period) = self.cycle.period().filter(|&period| *remaining >= period.into()) {
            return Advanced { generations: remaining - remaining % period, error: None };
        }
        // HashLife finds its own cycles, and is sure to get a trial on the plane.
        let awaits_trial = self.setup.board.is_plane() && self.may_use_hashlife();
        let seeks_cycle = !awaits_trial && self.horizon(remaining) >= LONG_HORIZON;
        match &mut self.active {
            ActiveEngine::Tiles(tiles) => {
                let slice = if awaits_trial {
                    1 << (self.costs.slice() as u64).min(self.age).max(SHORTEST_SLICE).ilog2()
                } else {
                    cycle::INTERVAL
                };
                // Ending on round generations lets a cycle be sampled evenly.
                let (to_round, before) = (BigUint::from(slice - self.age % slice), tiles.work());
                let advanced = tiles.advance(remaining.min(&to_round), stop);
                self.costs.tiles_ran(rough(&advanced.generations), tiles.work() - before);
                if !seeks_cycle {
                    self.cycle.abandon();
                } else if advanced.generations == to_round {
                    self.cycle.sample(&mut **tiles);
                }
                advanced
            }
            ActiveEngine::HashLife(hashlife) => {
                let (span, before) = (rough(&hashlife.next_span(remaining)), hashlife.work());
                let budget = if self.other_failed { u64::MAX } else { self.costs.budget(span) };
                let leap = hashlife.leap(remaining, budget, stop);
                let (generations, error) = leap.map_or_else(|error| (None, Some(error)), |span| (span, None));
                let work = hashlife.work() - before;
                self.costs.hashlife_ran(
                    generations.as_ref().map_or(span, rough),
                    work,
                    generations.is_some(),
                );
                Advanced { generations: generations.unwrap_or_default(), error }
            }
        }
    }

    /// The generations that are likely to come.
    fn horizon(&self, remaining: &BigUint) -> f64 {
        rough(remaining) + LATER_ADVANCES * self.asked
    }

    fn may_use_hashlife(&self) -> bool {
        HashLife::runs(&self.setup.rule) && !self.other_failed && self.cycle.period().is_none()
    }

    fn try_hashlife(&mut self) {
        let board = self.setup.board;
        let is_clear = |bounds| clearance(board, bounds) >= LEAST_CLEARANCE;
        if board.is_plane() || self.bounds().is_none_or(is_clear) {
            self.other_failed = self.change_engine().is_err();
        } else {
            self.costs.skip_trial();
        }
    }

    /// When that is due, measures Tiles on a copy of HashLife's cells, and lets it take over if it does better.
    fn review(&mut self, remaining: &BigUint, stop: &Stop) {
        let ActiveEngine::HashLife(hashlife) = &self.active else { return };
        let span = rough(&hashlife.next_span(remaining));
        if !self.costs.is_review_due(span) {
            return;
        }
        // The world may have grown too large for a copy to be worth its cost.
        let blocks = hashlife.block_count();
        self.costs.recount(blocks);
        if !self.costs.is_review_due(span) {
            return;
        }
        let cells = (blocks <= limits::FLATTENED_BLOCKS).then(|| hashlife.cells_for_tiles().ok()).flatten();
        // HashLife's tables are freed if Tiles takes over, so a full store is no reason to stay.
        let memory = self.setup.memory.saturating_sub(hashlife.bytes()).max(self.setup.memory / 4);
        let setup = Setup { memory, ..self.setup.clone() };
        let rate = cells.as_ref().and_then(|cells| tiles_rate(&setup, cells, stop));
        if self.costs.review(rate)
            && let Some(Ok(tiles)) = cells.map(|cells| tiles(&self.setup, &cells))
        {
            self.costs.moved(blocks);
            self.active = ActiveEngine::Tiles(tiles);
        }
    }

    fn change_engine(&mut self) -> Result<(), EngineError> {
        let cells = match &self.active {
            ActiveEngine::Tiles(tiles) => tiles.cells(),
            ActiveEngine::HashLife(hashlife) => hashlife.cells_for_tiles()?,
        };
        self.active = match self.active {
            ActiveEngine::Tiles(_) => ActiveEngine::HashLife(Box::new(HashLife::new(&self.setup, &cells)?)),
            ActiveEngine::HashLife(_) => ActiveEngine::Tiles(tiles(&self.setup, &cells)?),
        };
        self.costs.moved(cells.block_count());
        self.cycle = CycleSearch::Unwatched;
        Ok(())
    }

    /// Moves to the other engine after this one has failed, unless that has failed too.
    fn fall_back(&mut self) -> bool {
        let possible = HashLife::runs(&self.setup.rule) && !self.other_failed;
        self.other_failed = possible && self.change_engine().is_ok();
        self.other_failed
    }

    fn edit(
        &mut self,
        change: impl Fn(&mut dyn LifeEngine) -> Result<(), EngineError>,
    ) -> Result<(), EngineError> {
        let attempt = |active: &mut ActiveEngine| match active {
            ActiveEngine::Tiles(tiles) => change(&mut **tiles),
            ActiveEngine::HashLife(hashlife) => change(&mut **hashlife),
        };
        (self.cycle, self.other_failed) = (CycleSearch::Unwatched, false);
        attempt(&mut self.active)
            .or_else(|error| if self.fall_back() { attempt(&mut self.active) } else { Err(error) })
    }
}

impl LifeEngine for Auto {
    fn name(&self) -> &'static str {
        self.engine().name()
    }

    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced {
        let (mut remaining, mut error) = (generations.clone(), None);
        while remaining != BigUint::ZERO && error.is_none() && !stop.is_requested() {
            self.choose(&remaining, stop);
            let advanced = self.run(&remaining, stop);
            self.age = self.age.wrapping_add(advanced.generations.iter_u64_digits().next().unwrap_or(0));
            self.setup.odd ^= advanced.generations.bit(0);
            remaining -= advanced.generations;
            // On the plane nothing can shorten so long a run in Tiles, so an error is better.
            let too_long = matches!(self.active, ActiveEngine::HashLife(_))
                && self.setup.board.is_plane()
                && self.costs.is_beyond_tiles(rough(&remaining));
            error = advanced.error.filter(|_| too_long || !self.fall_back());
        }
        let generations = generations - remaining;
        self.asked += rough(&generations);
        Advanced { generations, error }
    }

    fn population(&self) -> BigUint {
        self.engine().population()
    }

    fn holds_at_most(&self, cells: u64) -> bool {
        self.engine().holds_at_most(cells)
    }

    fn bounds(&self) -> Option<Rect> {
        self.engine().bounds()
    }

    fn cells(&self) -> Cells {
        self.engine().cells()
    }

    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError> {
        self.engine().copy(rect)
    }

    fn clear(&mut self, rect: Rect) -> Result<(), EngineError> {
        self.edit(|engine| engine.clear(rect))
    }

    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError> {
        self.edit(|engine| engine.stamp(at, cells))
    }

    fn draw(&self, view: View, raster: &mut [u8]) {
        self.engine().draw(view, raster);
    }
}

/// The work that Tiles spends on a generation of `cells`, once it has found which of them are at rest.
fn tiles_rate(setup: &Setup, cells: &Cells, stop: &Stop) -> Option<f64> {
    /// Enough to leave dense storage, and then for sparse tiles to fall asleep.
    const SETTLING: u8 = 11;
    const MEASURED: u8 = 2;
    let mut tiles = tiles(setup, cells).ok()?;
    let mut work_after =
        |generations: u8| tiles.advance(&generations.into(), stop).error.is_none().then(|| tiles.work());
    let (before, after) = (work_after(SETTLING)?, work_after(MEASURED)?);
    (!stop.is_requested()).then(|| (after - before) as f64 / f64::from(MEASURED))
}

/// A number of generations, capped so that products of it stay finite.
fn rough(generations: &BigUint) -> f64 {
    generations.to_f64().unwrap_or(f64::INFINITY).min(1e60)
}
