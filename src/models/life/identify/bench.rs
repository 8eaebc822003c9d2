//! Running cells on their own, within an allowance of work.

use std::cell::Cell;

use crate::{
    grid::{Board, Rect},
    limits,
    models::life::fast::{Engine, Setup, Tiles},
    models::life::pattern::{Blocks, Cells, Rule},
    sim::Stop,
};

/// How far cells have moved: east, south.
pub type Shift = (i64, i64);

/// Why the search ends early.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Stopped,
    /// The allowance of work or of memory is spent.
    Exhausted,
}

/// What all the trials of one identification share.
pub struct Bench<'a> {
    rule: &'a Rule,
    stop: &'a Stop,
    /// In the units of [`Tiles::work`], so that the answer doesn't depend on the machine.
    allowance: Cell<u64>,
}

impl<'a> Bench<'a> {
    /// A bench for following `population` cells for `limit` generations, if they don't grow without end.
    pub fn new(rule: &'a Rule, stop: &'a Stop, limit: u64, population: u64) -> Self {
        let generations = limit.max(super::DEFAULT_LIMIT);
        let allowance = generations.saturating_mul(limits::IDENTIFY_WORK_PER_GENERATION + population / 4);
        Self { rule, stop, allowance: allowance.into() }
    }

    pub fn rule(&self) -> &Rule {
        self.rule
    }

    /// For when the answer is sure to come.
    pub fn lift_allowance(&self) {
        self.allowance.set(u64::MAX);
    }

    pub fn trial(&self, cells: &Blocks, board: Board) -> Result<Trial<'_>, Halt> {
        let setup = Setup { rule: self.rule.clone(), board, odd: false, memory: limits::IDENTIFY_MEMORY };
        let tiles = Tiles::new(&setup, &cells.clone().into()).map_err(|_| Halt::Exhausted)?;
        Ok(Trial { bench: self, tiles, owed: 0 })
    }

    pub fn after(&self, cells: &Blocks, board: Board, generations: u64) -> Result<Blocks, Halt> {
        let mut trial = self.trial(cells, board)?;
        trial.advance(generations)?;
        Ok(trial.cells())
    }

    /// The first generation, up to `longest`, at which the cells are back on the plane, and how far they moved.
    pub fn recurrence(&self, cells: &Blocks, longest: u64) -> Result<Option<(u64, Shift)>, Halt> {
        let (population, from) = (cells.population(), cells.bounds().unwrap_or_default());
        let mut trial = self.trial(cells, Board::PLANE)?;
        for period in 1..=longest {
            trial.advance(1)?;
            if trial.population() != population {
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
    pub fn period(&self, cells: &Blocks, board: Board, longest: u64) -> Result<Option<u64>, Halt> {
        let mut trial = self.trial(cells, board)?;
        let fingerprint = trial.tiles.fingerprint();
        for period in 1..=longest {
            trial.advance(1)?;
            if trial.tiles.fingerprint() == fingerprint && trial.cells() == *cells {
                return Ok(Some(period));
            }
        }
        Ok(None)
    }
}

/// Cells that are being run.
pub struct Trial<'a> {
    bench: &'a Bench<'a>,
    tiles: Tiles,
    /// The work of counting cells, which the engine leaves out of its own.
    owed: u64,
}

impl Trial<'_> {
    pub fn advance(&mut self, generations: u64) -> Result<(), Halt> {
        let Bench { stop, allowance, .. } = self.bench;
        let before = self.tiles.work();
        let advanced = self.tiles.advance(&generations.into(), stop);
        if advanced.error.is_some() {
            return Err(Halt::Exhausted);
        } else if advanced.generations != generations.into() {
            return Err(Halt::Stopped);
        }
        let spent = self.tiles.work() - before + std::mem::take(&mut self.owed);
        allowance.set(allowance.get().checked_sub(spent).ok_or(Halt::Exhausted)?);
        Ok(())
    }

    pub fn population(&mut self) -> u64 {
        let population = u64::try_from(self.tiles.population()).unwrap_or(u64::MAX);
        self.owed += population;
        population
    }

    pub fn cells(&self) -> Blocks {
        match self.tiles.cells() {
            Cells::Blocks(blocks) => blocks,
            Cells::Tree(_) => unreachable!("tiles hold their cells flat"),
        }
    }
}
