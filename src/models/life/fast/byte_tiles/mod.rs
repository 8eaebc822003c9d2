//! The `tiles` engine for what bits can't hold: rule files, History and Super, Larger than Life, and twisted boards.
//!
//! A generation first finds the cells that change, by `near` or by `larger`, and then writes them to the `store`.

mod changes;
mod larger;
mod near;
mod store;
mod sums;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use self::{
    changes::squares_of,
    larger::LargerStepper,
    near::NearStepper,
    store::{ByteStore, CellChange, SIDE, TileKey, key_of},
};
use super::{Advanced, EngineError, LifeEngine, Setup, TickEngine};
use crate::{
    grid::{Point, Rect, View},
    limits,
    models::life::pattern::{Blocks, Cells, Rule, tree::StateQuadtree},
    sim::Stop,
};

/// What a tile may take, with the list of its changes and the bits of its waking cells.
const BYTES_A_TILE: usize = 5 * SIDE * SIDE;
/// More cells than this are handed over as a tree, since blocks list their higher states one by one.
const MOST_LISTED: u64 = 1 << 16;
/// The rough cost of a generation, in nanoseconds.
const STEP_COST: u64 = 50;

enum Stepper {
    Near(Box<NearStepper>),
    Larger(Box<LargerStepper>),
}

pub struct ByteTiles {
    store: ByteStore,
    stepper: Stepper,
    odd: bool,
    memory: usize,
    work: u64,
}

impl ByteTiles {
    pub fn new(&Setup { ref rule, board, odd, memory }: &Setup, cells: &Cells) -> Result<Self, EngineError> {
        let stepper = match rule {
            Rule::Larger(rule) => Stepper::Larger(Box::new(LargerStepper::new(rule))),
            _ => Stepper::Near(Box::new(NearStepper::new(rule))),
        };
        let store = ByteStore::new(board, rule.counted_bits());
        let mut tiles = Self { store, stepper, odd, memory, work: 0 };
        if rule.fills_empty_space() {
            tiles.check_room(board.rect().grown(SIDE as i128).area() / (SIDE * SIDE) as u128)?;
            if let Stepper::Larger(stepper) = &mut tiles.stepper {
                stepper.wake(board.rect());
            }
        }
        match cells {
            Cells::Blocks(blocks) => tiles.stamp(Point::ORIGIN, blocks)?,
            Cells::Tree(tree) => {
                tiles.check_room(cells.block_count().into()).or(Err(EngineError::TooVastForTiles))?;
                tiles.write(tree.cells(tree.root(), Rect::EVERYWHERE))?;
            }
        }
        Ok(tiles)
    }

    fn check_room(&self, more_tiles: u128) -> Result<(), EngineError> {
        let fits = self.store.tiles.len() as u128 + more_tiles <= (self.memory / BYTES_A_TILE) as u128;
        if fits { Ok(()) } else { Err(EngineError::out_of_memory(self.memory)) }
    }

    /// Gives cells new states. After an error none has changed.
    fn write(&mut self, mut cells: impl Iterator<Item = (Point, u8)>) -> Result<(), EngineError> {
        let mut changes = FxHashMap::<TileKey, Vec<CellChange>>::default();
        // Cells mostly come a tile at a time, so a run of them shares one look-up.
        let (mut key, mut run) = ((0, 0), Vec::new());
        cells.try_for_each(|(at, state)| {
            if !Blocks::RANGE.grown(-(1 << 60)).contains(at) {
                return Err(EngineError::TooFarForTiles);
            } else if key_of(at) != key {
                changes.entry(std::mem::replace(&mut key, key_of(at))).or_default().append(&mut run);
            }
            run.push(CellChange { x: (at.x & 63) as u8, y: (at.y & 63) as u8, state });
            Ok(())
        })?;
        changes.entry(key).or_default().append(&mut run);
        changes.retain(|_, cells| !cells.is_empty());
        self.check_room_for(changes.keys().copied())?;
        for (&key, cells) in &changes {
            self.store.write(key, cells);
            match &mut self.stepper {
                Stepper::Near(stepper) => stepper.wake_around(&self.store, key, &squares_of(cells)),
                Stepper::Larger(stepper) => stepper.wake_around(&self.store, store::rect_of(key)),
            }
        }
        Ok(())
    }

    fn check_room_for(&self, keys: impl Iterator<Item = TileKey>) -> Result<(), EngineError> {
        self.check_room(keys.filter(|key| !self.store.tiles.contains_key(key)).count() as u128)
    }

    /// Whether nothing will ever change.
    fn is_asleep(&self) -> bool {
        match &self.stepper {
            Stepper::Near(stepper) => stepper.is_asleep(),
            Stepper::Larger(stepper) => stepper.is_asleep(),
        }
    }

    /// Says whether it got to the end of the generation. If not, the cells are as they were.
    fn step(&mut self, stop: &Stop) -> Result<bool, EngineError> {
        let work = match &mut self.stepper {
            _ if stop.is_requested() => None,
            Stepper::Near(stepper) => Some(stepper.find_changes(&self.store, self.odd)),
            Stepper::Larger(stepper) => stepper.find_changes(&self.store, stop),
        };
        let Some(work) = work else { return Ok(false) };
        match &self.stepper {
            Stepper::Near(stepper) => self.check_room_for(stepper.changing()),
            Stepper::Larger(stepper) => self.check_room_for(stepper.changing()),
        }?;
        match &mut self.stepper {
            Stepper::Near(stepper) => stepper.make_changes(&mut self.store),
            Stepper::Larger(stepper) => stepper.make_changes(&mut self.store),
        }
        self.odd ^= true;
        self.work += STEP_COST + work;
        Ok(true)
    }

    fn gather(&self, rect: Rect, origin: Point) -> Option<Blocks> {
        let (mut blocks, mut fits) = (Blocks::default(), true);
        self.store.for_each_cell(rect, |at, state| {
            let at = at - origin;
            fits = fits
                && Blocks::RANGE.contains(at)
                && (blocks.higher().len() as u64) < limits::PATTERN_HIGHER_CELLS;
            if fits {
                blocks.set(at.x as i64, at.y as i64, state);
            }
        });
        fits.then_some(blocks)
    }
}

impl TickEngine for ByteTiles {
    fn fingerprint(&mut self) -> u64 {
        self.store.fingerprint()
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl LifeEngine for ByteTiles {
    fn name(&self) -> &'static str {
        "tiles"
    }

    fn advance(&mut self, generations: &BigUint, stop: &Stop) -> Advanced {
        for done in 0..u64::try_from(generations).unwrap_or(u64::MAX) {
            if self.is_asleep() {
                self.odd ^= generations.bit(0) != (done % 2 == 1);
                break;
            }
            match self.step(stop) {
                Ok(true) => {}
                outcome => return Advanced { generations: done.into(), error: outcome.err() },
            }
        }
        Advanced { generations: generations.clone(), error: None }
    }

    fn population(&self) -> BigUint {
        self.store.population.into()
    }

    fn holds_at_most(&self, cells: u64) -> bool {
        self.store.occupied <= cells
    }

    fn bounds(&self) -> Option<Rect> {
        self.store.bounds()
    }

    fn cells(&self) -> Cells {
        let listed =
            self.holds_at_most(MOST_LISTED).then(|| self.gather(Rect::EVERYWHERE, Point::ORIGIN)).flatten();
        listed.map_or_else(|| Cells::Tree(self.store.to_tree()), Cells::Blocks)
    }

    fn copy(&self, rect: Rect) -> Result<Blocks, EngineError> {
        self.gather(rect, rect.corner()).ok_or(EngineError::TooLargeToCopy)
    }

    fn clear(&mut self, rect: Rect) -> Result<(), EngineError> {
        let keys: Vec<_> = self.store.tiles_in(rect).into_iter().map(|(key, _)| key).collect();
        keys.into_iter().try_for_each(|key| {
            let mut cells = Vec::new();
            self.store.for_each_cell(store::rect_of(key).intersection(rect), |at, _| cells.push((at, 0)));
            self.write(cells.into_iter())
        })
    }

    fn stamp(&mut self, at: Point, cells: &Blocks) -> Result<(), EngineError> {
        self.write(cells.iter().map(|(x, y, state)| (at + Point::new(x.into(), y.into()), state)))
    }

    fn draw(&self, view: View, raster: &mut [u8]) {
        self.store.draw(view, raster);
    }
}
