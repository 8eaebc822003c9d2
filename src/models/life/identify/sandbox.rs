//! Running cells on their own, within an allowance of work.

use std::cell::Cell;

use crate::{
    grid::{Rect, Surface},
    limits,
    models::life::fast::{Setup, TickEngine, tiles},
    models::life::pattern::{Blocks, Cells, Rule},
    sim::Stop,
};

/// How far cells have moved: east, south.
pub type Shift = (i64, i64);

/// Why the search ends early.
#[derive(Clone, Copy, Debug)]
pub enum Abandoned {
    Stopped,
    /// The allowance of work or of memory is spent.
    Exhausted,
}

/// What all the trials of one identification share.
pub struct Sandbox {
    pub rule: Rule,
    stop: Stop,
    /// In the units of [`TickEngine::work`], so that the answer doesn't depend on the machine.
    allowance: Cell<u64>,
}

impl Sandbox {
    /// Allows for following `population` cells for so many generations, if they don't grow without end.
    pub fn new(rule: &Rule, stop: Stop, generations: u64, population: u64) -> Self {
        let allowance = generations.saturating_mul(limits::IDENTIFY_WORK_PER_GENERATION + population / 4);
        Self { rule: rule.clone(), stop, allowance: allowance.into() }
    }

    /// For when the answer is sure to come.
    pub fn remove_allowance(&self) {
        self.allowance.set(u64::MAX);
    }

    pub fn trial(&self, cells: &Blocks, board: Surface) -> Result<SandboxRun, Abandoned> {
        let setup = Setup { rule: self.rule.clone(), board, odd: false, memory: limits::IDENTIFY_MEMORY };
        let tiles = tiles(&setup, &cells.clone().into()).map_err(|_| Abandoned::Exhausted)?;
        Ok(SandboxRun { tiles, counting_work: 0 })
    }

    pub fn advance(&self, trial: &mut SandboxRun, generations: u64) -> Result<(), Abandoned> {
        let before = trial.tiles.work();
        let advanced = trial.tiles.advance(&generations.into(), &self.stop);
        if advanced.error.is_some() {
            return Err(Abandoned::Exhausted);
        } else if advanced.generations != generations.into() {
            return Err(Abandoned::Stopped);
        }
        if !trial.tiles.holds_at_most(limits::PATTERN_HIGHER_CELLS) && self.rule.states() > 2 {
            return Err(Abandoned::Exhausted);
        }
        self.spend(trial.tiles.work() - before + std::mem::take(&mut trial.counting_work))
    }

    pub fn spend(&self, work: u64) -> Result<(), Abandoned> {
        self.allowance.set(self.allowance.get().checked_sub(work).ok_or(Abandoned::Exhausted)?);
        Ok(())
    }

    /// Whether the background is the same after so many generations.
    fn keeps_background(&self, generations: u64) -> bool {
        generations.is_multiple_of(2) || !self.rule.flashes()
    }

    pub fn after(&self, cells: &Blocks, board: Surface, generations: u64) -> Result<Blocks, Abandoned> {
        let mut trial = self.trial(cells, board)?;
        self.advance(&mut trial, generations)?;
        Ok(trial.cells())
    }

    /// The first generation, up to `longest`, at which the cells are back on the plane, and how far they moved.
    pub fn recurrence(&self, cells: &Blocks, longest: u64) -> Result<Option<(u64, Shift)>, Abandoned> {
        let mut trial = self.trial(cells, Surface::PLANE)?;
        let (population, from) = (trial.tiles.population(), cells.bounds().unwrap_or_default());
        for period in 1..=longest {
            self.advance(&mut trial, 1)?;
            if population != trial.population().into() || !self.keeps_background(period) {
                continue;
            }
            let to = trial.tiles.bounds().unwrap_or_default();
            let shift = ((to.left - from.left) as i64, (to.top - from.top) as i64);
            if to == Rect::new(to.corner(), from.width(), from.height())
                && trial.cells() == cells.moved(shift.0, shift.1)
            {
                return Ok(Some((period, shift)));
            }
        }
        Ok(None)
    }

    /// The first generation, up to `longest`, at which the cells are back in the same squares of `board`.
    pub fn period(&self, cells: &Blocks, board: Surface, longest: u64) -> Result<Option<u64>, Abandoned> {
        let mut trial = self.trial(cells, board)?;
        let fingerprint = trial.tiles.fingerprint();
        for period in 1..=longest {
            self.advance(&mut trial, 1)?;
            if self.keeps_background(period)
                && trial.tiles.fingerprint() == fingerprint
                && trial.cells() == *cells
            {
                return Ok(Some(period));
            }
        }
        Ok(None)
    }
}

/// Cells that are being run.
pub struct SandboxRun {
    tiles: Box<dyn TickEngine>,
    /// The work of counting cells, which the engine leaves out of its own.
    counting_work: u64,
}

impl SandboxRun {
    /// See [`TickEngine::work`].
    pub fn work(&self) -> u64 {
        self.tiles.work()
    }

    pub fn population(&mut self) -> u64 {
        let population = u64::try_from(self.tiles.population()).unwrap_or(u64::MAX);
        self.counting_work += population;
        population
    }

    pub fn cells(&self) -> Blocks {
        match self.tiles.cells() {
            Cells::Blocks(blocks) => blocks,
            Cells::Tree(tree) => {
                tree.to_blocks().expect("a trial ends before its cells are too many to list")
            }
        }
    }
}
