//! The `auto` engine, which holds a world in Tiles or HashLife and moves it as a run unfolds.

mod cycle;
mod ledger;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use self::{cycle::Cycle, ledger::Ledger};
use super::{
    Advanced, Engine, EngineError, HashLife, Setup, Tiles,
    hashlife::{Fell, clearance},
};
use crate::{
    grid::{Point, Rect, View},
    limits,
    models::life::pattern::{Blocks, Cells},
    sim::Stop,
};

/// The fewest generations that Tiles runs between two looks at the ledger.
const SHORTEST_SLICE: u64 = 32;

/// HashLife isn't tried on cells that are closer than this to an edge, where it can only crawl.
const LEAST_CLEARANCE: u128 = 256;

/// On a bounded board, Tiles simply runs unless this many generations are likely to come.
const LONG_HORIZON: f64 = 4096.0;

/// Later advances are expected to ask for this many times the generations that earlier ones did.
const LATER_ADVANCES: f64 = 1.5;

/// A tree that fills no more blocks than this starts in Tiles.
const SMALL_TREE: u64 = 256;

enum Held {
    Tiles(Box<Tiles>),
    HashLife(Box<HashLife>),
}

/// The default engine.
pub struct Auto {
    held: Held,
    setup: Setup,
    ledger: Ledger,
    cycle: Cycle,
    /// The generations so far, wrapping.
    age: u64,
    /// The age at which the ledger is next told the population.
    next_sample: f64,
    /// The generations of earlier advances.
    asked: f64,
    /// Whether the engine that is not in use has failed on this world.
    other_failed: bool,
}

impl Auto {
    pub fn new(setup: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        let blocks = block_count(cells);
        let tiles = || Tiles::new(setup, cells).map(|tiles| Held::Tiles(Box::new(tiles)));
        let hashlife = || HashLife::new(setup, cells).map(|hashlife| Held::HashLife(Box::new(hashlife)));
        let held = if !HashLife::runs(&setup.rule) {
            tiles()?
        } else if matches!(cells, Cells::Tree(_)) && blocks > SMALL_TREE && setup.board.is_plane() {
            hashlife().or_else(|error| tiles().or(Err(error)))?
        } else {
            tiles().or_else(|_| hashlife())?
        };
        let (setup, ledger) = (setup.clone(), Ledger::new(blocks));
        Ok(Self {
            held,
            setup,
            ledger,
            cycle: Cycle::Unwatched,
            age: 0,
            next_sample: 0.0,
            asked: 0.0,
            other_failed: false,
        })
    }

    fn engine(&self) -> &dyn Engine {
        match &self.held {
            Held::Tiles(tiles) => &**tiles,
            Held::HashLife(hashlife) => &**hashlife,
        }
    }

    /// Changes engine, if the ledger says so.
    fn choose(&mut self, remaining: &BigUint, stop: &Stop) {
        let horizon = self.horizon(remaining);
        if !self.may_use_hashlife() || !self.setup.board.is_plane() && horizon < LONG_HORIZON {
            return;
        }
        let age = self.age as f64;
        // A bounded world may soon reach the edges or repeat itself, so a vast horizon says little about it.
        self.ledger.expect(if self.setup.board.is_plane() {
            horizon
        } else {
            horizon.min(LONG_HORIZON + 4.0 * age)
        });
        if age >= self.next_sample {
            self.next_sample = (2.0 * age).max(SHORTEST_SLICE as f64);
            self.ledger.sample(rough(&self.population()));
        }
        match &self.held {
            Held::Tiles(_) if self.ledger.is_trial_due() => self.try_hashlife(),
            Held::Tiles(_) => {}
            Held::HashLife(_) => self.review(remaining, stop),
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
        match &mut self.held {
            Held::Tiles(tiles) => {
                let slice = if awaits_trial {
                    1 << (self.ledger.slice() as u64).min(self.age).max(SHORTEST_SLICE).ilog2()
                } else {
                    cycle::INTERVAL
                };
                // Ending on round generations lets a cycle be sampled evenly.
                let (to_round, before) = (BigUint::from(slice - self.age % slice), tiles.work());
                let advanced = tiles.advance(remaining.min(&to_round), stop);
                self.ledger.tiles_ran(rough(&advanced.generations), tiles.work() - before);
                if !seeks_cycle {
                    self.cycle.look_away();
                } else if advanced.generations == to_round {
                    self.cycle.look(tiles);
                }
                advanced
            }
            Held::HashLife(hashlife) => {
                let (span, before) = (rough(&hashlife.next_span(remaining)), hashlife.work());
                let budget = if self.other_failed { u64::MAX } else { self.ledger.budget(span) };
                let leap = hashlife.leap(remaining, budget, stop);
                self.ledger.hashlife_ran(
                    leap.as_ref().map_or(span, rough),
                    hashlife.work() - before,
                    leap.is_ok(),
                );
                let (generations, error) = match leap {
                    Ok(generations) => (generations, None),
                    Err(Fell::Failed(error)) => (BigUint::ZERO, Some(error)),
                    Err(Fell::Stopped | Fell::OverBudget) => (BigUint::ZERO, None),
                };
                Advanced { generations, error }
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
            self.ledger.waive_trial();
        }
    }

    /// When that is due, measures Tiles on a copy of HashLife's cells, and lets it take over if it does better.
    fn review(&mut self, remaining: &BigUint, stop: &Stop) {
        let Held::HashLife(hashlife) = &self.held else { return };
        let span = rough(&hashlife.next_span(remaining));
        if !self.ledger.is_review_due(span) {
            return;
        }
        // The world may have grown too large for a copy to be worth its cost.
        let blocks = hashlife.block_count();
        self.ledger.recount(blocks);
        if !self.ledger.is_review_due(span) {
            return;
        }
        let cells = (blocks <= limits::FLATTENED_BLOCKS).then(|| hashlife.to_blocks().ok()).flatten();
        let cells = cells.map(Cells::Blocks);
        // HashLife's tables make way if Tiles takes over, so a full store is no reason to stay.
        let memory = self.setup.memory.saturating_sub(hashlife.bytes()).max(self.setup.memory / 4);
        let setup = Setup { memory, ..self.setup.clone() };
        let rate = cells.as_ref().and_then(|cells| tiles_rate(&setup, cells, stop));
        if self.ledger.review(rate)
            && let Some(Ok(tiles)) = cells.map(|cells| Tiles::new(&self.setup, &cells))
        {
            self.ledger.moved(blocks);
            self.held = Held::Tiles(Box::new(tiles));
        }
    }

    fn change_engine(&mut self) -> Result<(), EngineError> {
        let cells = match &self.held {
            Held::Tiles(tiles) => tiles.cells(),
            Held::HashLife(hashlife) => hashlife.to_blocks()?.into(),
        };
        self.held = match self.held {
            Held::Tiles(_) => Held::HashLife(Box::new(HashLife::new(&self.setup, &cells)?)),
            Held::HashLife(_) => Held::Tiles(Box::new(Tiles::new(&self.setup, &cells)?)),
        };
        self.ledger.moved(block_count(&cells));
        self.cycle = Cycle::Unwatched;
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
        change: impl Fn(&mut dyn Engine) -> Result<(), EngineError>,
    ) -> Result<(), EngineError> {
        let attempt = |held: &mut Held| match held {
            Held::Tiles(tiles) => change(&mut **tiles),
            Held::HashLife(hashlife) => change(&mut **hashlife),
        };
        (self.cycle, self.other_failed) = (Cycle::Unwatched, false);
        attempt(&mut self.held)
            .or_else(|error| if self.fall_back() { attempt(&mut self.held) } else { Err(error) })
    }
}

impl Engine for Auto {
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
            // On the plane nothing can shorten a hopeless run in Tiles, so an error serves better.
            let hopeless = matches!(self.held, Held::HashLife(_))
                && self.setup.board.is_plane()
                && self.ledger.is_beyond_tiles(rough(&remaining));
            error = advanced.error.filter(|_| hopeless || !self.fall_back());
        }
        let generations = generations - remaining;
        self.asked += rough(&generations);
        Advanced { generations, error }
    }

    fn population(&self) -> BigUint {
        self.engine().population()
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
    const GENERATIONS: u8 = 4;
    let mut tiles = Tiles::new(setup, cells).ok()?;
    let mut work_after = || tiles.advance(&GENERATIONS.into(), stop).error.is_none().then(|| tiles.work());
    let (before, after) = (work_after()?, work_after()?);
    (!stop.is_requested()).then(|| (after - before) as f64 / f64::from(GENERATIONS))
}

fn block_count(cells: &Cells) -> u64 {
    match cells {
        Cells::Blocks(blocks) => blocks.blocks().len() as u64,
        Cells::Tree(tree) => tree.block_count(),
    }
}

/// A number of generations, held where products of it stay finite.
fn rough(generations: &BigUint) -> f64 {
    generations.to_f64().unwrap_or(f64::INFINITY).min(1e60)
}
