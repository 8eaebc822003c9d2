//! A world of linked tiles, in which only those near a change are visited.
//!
//! Every tile holds an even and an odd generation, and a visit overwrites the older. If a tile and the ring
//! of cells around it are as they were two generations ago, that visit would change nothing, so the tile may
//! *sleep*: still lifes and oscillators of period 2 cost nothing.
//!
//! A tile wakes as soon as a change reaches its ring, but falls asleep only at a roll call every few
//! generations. Most visits therefore do no bookkeeping, and take no branch that is hard to predict.
//!
//! On the plane, [`escape`] takes gliders that have outrun everything else out of the tiles altogether.

mod escape;
mod gliders;
mod kernel;
mod pass;
mod stir;
mod store;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use self::{
    gliders::{Fleet, Heading},
    pass::{Pass, Share},
    stir::Stir,
    store::{Store, TileId, VOID},
};
use super::{
    fingerprint,
    lattice::{Lattice, Place},
    law::Law,
    patch::{self, Patch},
};
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    models::life::fast::EngineError,
    models::life::pattern::Rule,
};

/// The generations between roll calls. An edited tile needs two visits before it can be trusted to sleep.
const ROLL_CALL: u64 = gliders::WARNING;

/// The fewest awake tiles that are worth sharing between threads.
const CROWD: usize = 8192;

/// The slots in each thread's share of a crowd.
const SHARE: usize = 1024;

pub struct Sparse {
    level: Level,
    states: u16,
    store: Store,
    odd: bool,
    awake: Vec<TileId>,
    /// Tiles whose changes a sleeping neighbour can see.
    alarms: Vec<TileId>,
    /// Of the sleeping tiles, in even and odd generations.
    sleeping_population: [u64; 2],
    /// The same for the fingerprint, kept only once it has been asked for.
    sleeping_fingerprint: Option<[u64; 2]>,
    /// Whether gliders fly under the rule, and have the whole plane to do it in.
    has_gliders: bool,
    /// The gliders that are in no tile, in the order of [`Heading::ALL`].
    fleets: [Fleet; 4],
    visits_since_search: usize,
    /// The generations computed.
    time: u64,
}

impl Sparse {
    pub fn new(level: Level, lattice: Lattice, rule: &Rule, odd: bool, memory: usize) -> Self {
        let states = rule.states();
        Self {
            level,
            states,
            store: Store::new(lattice, patch::layer_count(states), memory),
            odd,
            awake: Vec::new(),
            alarms: Vec::new(),
            sleeping_population: [0; 2],
            sleeping_fingerprint: None,
            has_gliders: lattice.board.is_plane() && gliders::fly_under(rule),
            fleets: Heading::ALL.map(Fleet::new),
            visits_since_search: 0,
            time: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    pub fn allow(&mut self, memory: usize) {
        self.store.memory = memory;
    }

    /// The number of tiles that are awake.
    pub fn activity(&self) -> usize {
        self.awake.len()
    }

    /// Whether every generation to come repeats this one or the next.
    pub fn is_settled(&self) -> bool {
        self.awake.is_empty() && self.flying() == 0
    }

    /// Advances one generation. After an error the cells are as they were.
    pub fn step(&mut self, law: &Law) -> Result<(), EngineError> {
        let roll_call = self.time.is_multiple_of(ROLL_CALL);
        if roll_call && self.has_gliders {
            self.guard_fleets()?;
            self.look_for_gliders();
        }
        self.answer_alarms()?;
        if roll_call {
            self.call_roll();
        }
        self.visit(law);
        self.visits_since_search = self.visits_since_search.saturating_add(self.awake.len());
        self.time += 1;
        self.odd = !self.odd;
        Ok(())
    }

    fn visit(&mut self, law: &Law) {
        let Store { lattice, layers, tiles, cells: [even, odd], .. } = &mut self.store;
        let (from, to) = if self.odd { (odd, even) } else { (even, odd) };
        let pass = Pass { level: self.level, law, states: self.states, layers: *layers, lattice, from };
        if self.awake.len() < CROWD.max(tiles.len() / 16) {
            return pass.run(&self.awake, Share { first: 0, tiles, to, alarms: &mut self.alarms });
        }
        // One thread takes the same shares, so that alarms come in one order whatever the thread count.
        let run_share = |(index, (tiles, to)): (usize, (&mut [store::Tile], &mut [Patch]))| {
            let (first, mut alarms) = ((index * SHARE) as TileId, Vec::new());
            let ids: Vec<_> =
                (first..).zip(&*tiles).filter(|(_, tile)| tile.awake).map(|(id, _)| id).collect();
            pass.run(&ids, Share { first, tiles, to, alarms: &mut alarms });
            alarms
        };
        if rayon::current_num_threads() > 1 {
            let shares = tiles.par_chunks_mut(SHARE).zip(to.par_chunks_mut(SHARE * *layers));
            self.alarms.par_extend(shares.enumerate().flat_map_iter(run_share));
        } else {
            let shares = tiles.chunks_mut(SHARE).zip(to.chunks_mut(SHARE * *layers));
            self.alarms.extend(shares.enumerate().flat_map(run_share));
        }
    }

    /// Wakes the tiles that can see a change, making them if need be.
    fn answer_alarms(&mut self) -> Result<(), EngineError> {
        while let Some(&id) = self.alarms.last() {
            loop {
                let tile = &self.store.tiles[id as usize];
                let wanted = tile.stir.seen_from() & tile.asleep_around;
                if wanted == 0 {
                    break;
                }
                let direction = wanted.trailing_zeros() as usize;
                let neighbour = match tile.neighbours[direction] {
                    VOID => {
                        let place = self.store.lattice.neighbour(tile.place, NEIGHBOURS[direction]);
                        self.store.add(place.expect("nothing sleeps past a wall"))?
                    }
                    neighbour => neighbour,
                };
                self.wake(neighbour);
            }
            self.alarms.pop();
        }
        Ok(())
    }

    /// Puts to sleep the tiles that see no change.
    fn call_roll(&mut self) {
        // Sorting with no branches pays, since which tiles are calm can't be predicted.
        let (tiles, mut stirred) = (&mut self.store.tiles, 0);
        for index in 0..self.awake.len() {
            let tile = &mut tiles[self.awake[index] as usize];
            self.awake.swap(index, stirred);
            stirred += usize::from((tile.stir != Stir::NONE) | std::mem::take(&mut tile.edited));
        }
        let mut kept = stirred;
        for index in stirred..self.awake.len() {
            let neighbours = tiles[self.awake[index] as usize].neighbours;
            let sees =
                |direction: usize| tiles[neighbours[direction] as usize].stir.is_seen_from(7 - direction);
            self.awake.swap(index, kept);
            kept += usize::from((0..8).fold(false, |any, direction| any | sees(direction)));
        }
        for index in kept..self.awake.len() {
            self.sleep(self.awake[index]);
        }
        self.awake.truncate(kept);
    }

    fn wake(&mut self, id: TileId) {
        self.awake.push(id);
        self.set_awake(id, true, u64::wrapping_sub);
    }

    fn sleep(&mut self, id: TileId) {
        let (even, odd) = (self.store.layers(id, false), self.store.layers(id, true));
        self.store.tiles[id as usize].populations = dispatch!(self.level, _ => {
            [Patch::occupied(even).population() as u16, Patch::occupied(odd).population() as u16]
        });
        self.set_awake(id, false, u64::wrapping_add);
    }

    /// Tells a tile's neighbours, and moves it into or out of the sleepers' totals by `tally`.
    #[inline(always)]
    fn set_awake(&mut self, id: TileId, awake: bool, tally: impl Fn(u64, u64) -> u64) {
        let tile = &mut self.store.tiles[id as usize];
        tile.awake = awake;
        let (place, neighbours, populations) = (tile.place, tile.neighbours, tile.populations);
        for (direction, neighbour) in neighbours.into_iter().enumerate() {
            let (around, bit) = (&mut self.store.tiles[neighbour as usize].asleep_around, 0x80 >> direction);
            *around = if awake { *around & !bit } else { *around | bit };
        }
        for (total, population) in self.sleeping_population.iter_mut().zip(populations) {
            *total = tally(*total, population.into());
        }
        for (total, odd) in self.sleeping_fingerprint.iter_mut().flatten().zip([false, true]) {
            *total = tally(*total, fingerprint::of_tile(place, self.store.layers(id, odd)));
        }
    }

    fn population_of(&self, id: TileId) -> u32 {
        dispatch!(self.level, _ => Patch::occupied(self.store.layers(id, self.odd)).population())
    }

    pub fn population(&self) -> u64 {
        let mut population = self.sleeping_population[usize::from(self.odd)] + 5 * self.flying() as u64;
        dispatch!(self.level, _ => for &id in &self.awake {
            population += u64::from(Patch::occupied(self.store.layers(id, self.odd)).population());
        });
        population
    }

    pub fn fingerprint(&mut self) -> u64 {
        let store = &self.store;
        let of_tile =
            |id: TileId, odd| fingerprint::of_tile(store.tiles[id as usize].place, store.layers(id, odd));
        let sleeping = self.sleeping_fingerprint.get_or_insert_with(|| {
            let sleepers = (0..).zip(&store.tiles).filter(|(_, tile)| !tile.awake);
            [false, true]
                .map(|odd| sleepers.clone().map(|(id, _)| of_tile(id, odd)).fold(0, u64::wrapping_add))
        });
        let awake = self.awake.iter().map(|&id| of_tile(id, self.odd));
        let flying = self.fleets.iter().flat_map(|fleet| fleet.tiles(self.time));
        awake
            .chain(flying.map(|(place, patch)| fingerprint::of_tile(place, &[patch])))
            .fold(sleeping[usize::from(self.odd)], u64::wrapping_add)
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(Place, &[Patch])) {
        let span = self.store.lattice.span(rect);
        let inside = |place: Place| span.contains(Point::new(place.column.into(), place.row.into()));
        for (place, patch) in self.fleets.iter().flat_map(|fleet| fleet.tiles(self.time)) {
            if inside(place) {
                show(place, &[patch]);
            }
        }
        let show = |id: TileId| {
            let layers = self.store.layers(id, self.odd);
            if !layers.iter().all(Patch::is_empty) {
                show(self.store.tiles[id as usize].place, layers);
            }
        };
        if span.area() < self.store.tiles.len() as u128 / 4 {
            self.store.lattice.places(rect).filter_map(|place| self.store.find(place)).for_each(show);
        } else {
            (0..)
                .zip(&self.store.tiles)
                .filter(|(_, tile)| inside(tile.place))
                .map(|(id, _)| id)
                .for_each(show);
        }
    }

    /// Makes sure that painting at `place` can't fail until the next step.
    pub fn claim(&mut self, place: Place) -> Result<TileId, EngineError> {
        if self.flying() > 0 {
            (0..self.fleets.len()).try_for_each(|index| self.land(index))?;
        }
        self.awake_tile(place)
    }

    fn awake_tile(&mut self, place: Place) -> Result<TileId, EngineError> {
        let id = self.store.find(place).map_or_else(|| self.store.add(place), Ok)?;
        if !self.store.tiles[id as usize].awake {
            self.wake(id);
        }
        Ok(id)
    }

    /// Gives the `cells` of the tile at `place` a new state.
    pub fn paint(&mut self, place: Place, cells: &Patch, state: u8) -> Result<(), EngineError> {
        self.claim(place).map(|id| self.paint_tile(id, cells, state))
    }

    /// The tile must be awake.
    fn paint_tile(&mut self, id: TileId, cells: &Patch, state: u8) {
        let layers = self.store.layers_mut(id, self.odd);
        let old = layers[0];
        patch::paint(layers, cells, state);
        let stir = dispatch!(self.level, simd => {
            Stir::between(simd, &kernel::load(simd, &old), &kernel::load(simd, &layers[0]))
        });
        let tile = &mut self.store.tiles[id as usize];
        let before = tile.stir;
        tile.edited = true;
        tile.stir |= if tile.ragged { stir.spread() } else { stir };
        if tile.stir != before {
            self.alarms.push(id);
        }
    }
}
