//! Whether a world repeats within a short period, asked tick after tick at about the cost of running it.
//!
//! A copy runs ahead, and only its populations are kept. Cells are compared only if the populations repeat, and
//! first where the copy has got to: a world that doesn't repeat then can't have repeated earlier.

use std::collections::VecDeque;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Choice, LifeEngine, Setup, accelerator, tiles};
use crate::{models::life::pattern::Cells, sim::Stop};

const LONGEST_PERIOD: usize = 64;

/// A quadtree of more blocks than this is too large to run tick by tick, and is never said to repeat.
const MOST_BLOCKS: u64 = 1 << 14;

/// A copy of a world that runs ahead of it.
pub struct Lookahead {
    engine: Box<dyn LifeEngine>,
    /// The tick of the first population. The engine is at that of the last.
    tick: BigUint,
    populations: VecDeque<Option<u64>>,
    /// The world doesn't repeat from any tick before this.
    earliest: BigUint,
}

impl Lookahead {
    pub fn new(tick: &BigUint, setup: &Setup, cells: &Cells) -> Option<Self> {
        // Only on the plane can a world grow without end, and need HashLife to keep its ticks cheap.
        let choice = if setup.board.is_plane() { Choice::Auto } else { Choice::Tiles };
        let engine = accelerator(choice, setup, small(cells)?).ok()?;
        Some(Self {
            populations: [engine.population().to_u64()].into(),
            engine,
            tick: tick.clone(),
            earliest: tick.clone(),
        })
    }

    /// Moves on to a later tick of the same world, unless that is past the copy.
    pub fn at(mut self, tick: &BigUint) -> Option<Self> {
        let passed = (tick - &self.tick).to_usize().filter(|&passed| passed < self.populations.len())?;
        self.populations.drain(..passed);
        self.tick.clone_from(tick);
        Some(self)
    }

    /// The period with which the world repeats from now on, if it does. `setup` and `cells` are those of now.
    pub fn period(&mut self, setup: &Setup, cells: impl Fn() -> Cells) -> Option<usize> {
        if self.tick < self.earliest {
            return None;
        }
        // The longer stretch rules out populations that are equal by chance.
        for lead in [LONGEST_PERIOD, 2 * LONGEST_PERIOD] {
            while self.populations.len() <= lead {
                step(&mut *self.engine)?;
                self.populations.push_back(self.engine.population().to_u64());
            }
            let all = &*self.populations.make_contiguous();
            periods(setup)
                .find(|&period| all.iter().zip(&all[period..]).all(|(then, later)| then == later))?;
        }
        // The lead is even, so `setup` serves for the copy too.
        if period_of(setup, &self.engine.cells()).is_none() {
            self.earliest = &self.tick + 2 * LONGEST_PERIOD;
            return None;
        }
        period_of(setup, &cells())
    }
}

/// Against a flashing background only an even period repeats.
fn periods(setup: &Setup) -> impl Iterator<Item = usize> {
    let stride = if setup.rule.flashes() { 2 } else { 1 };
    (stride..=LONGEST_PERIOD).step_by(stride)
}

/// The shortest period after which the cells are the same.
fn period_of(setup: &Setup, cells: &Cells) -> Option<usize> {
    let mut tiles = tiles(setup, small(cells)?).ok()?;
    let (fingerprint, mut generation) = (tiles.fingerprint(), 0);
    for period in periods(setup) {
        (generation..period).try_for_each(|_| step(&mut *tiles))?;
        generation = period;
        if tiles.fingerprint() == fingerprint && tiles.cells().to_blocks() == cells.to_blocks() {
            return Some(period);
        }
    }
    None
}

fn small(cells: &Cells) -> Option<&Cells> {
    Some(cells).filter(|cells| matches!(cells, Cells::Blocks(_)) || cells.block_count() <= MOST_BLOCKS)
}

fn step(engine: &mut dyn LifeEngine) -> Option<()> {
    engine.advance(&1_u8.into(), &Stop::default()).error.is_none().then_some(())
}
