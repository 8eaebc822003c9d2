//! Advancing sparse tiles: waking, visiting and putting to sleep, and lifting escaped gliders out of them.
//!
//! Most of what stays awake after a soup or a methuselah on the plane is gliders flying away from it. They land
//! again if anything comes near.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{
    Sparse,
    changes::Changes,
    gliders::{self, Diagonal, Glider},
    pass::{Pass, PassOutput},
    store::{NO_TILE, Tile, TileId, TileStore},
};
use crate::{
    grid::{NEIGHBOURS, Point, Rect},
    models::life::fast::EngineError,
    models::life::fast::logic::Logic,
    models::life::fast::tiles::lattice::TilePlace,
    models::life::fast::tiles::patch::Patch,
};

/// The generations between checks for tiles that can sleep. An edited tile needs two visits before it may.
const SLEEP_INTERVAL: u64 = gliders::FENCE_GENERATIONS;

/// The generations between two sortings of the awake tiles. In the order of their slots, neighbours share the cache.
const SORT_INTERVAL: u64 = 4 * SLEEP_INTERVAL;

/// The fewest awake tiles that are worth sharing between threads.
const PARALLEL_FROM: usize = 8192;

/// The slots in each thread's share.
const SHARE: usize = 1024;

/// The empty ranks that gliders must have behind them. It is well past the fence, so that they stay lifted.
const LEAD: i64 = 6;

/// A tile with more cells than this isn't searched for gliders.
const MOST_CELLS: u32 = 15;

/// No glider is lifted past this column or row, so that none would leave the range in a thousand years of
/// steps.
const FURTHEST: i64 = 1 << 40;

/// The part of the memory allowance that lifted gliders may take.
const MEMORY_SHARE: usize = 64;

impl Sparse {
    /// Advances one generation. After an error the cells are as they were.
    pub fn step(&mut self, logic: &Logic) -> Result<(), EngineError> {
        let may_sleep = self.time.is_multiple_of(SLEEP_INTERVAL);
        if may_sleep && self.has_gliders {
            self.restore_threatened_gliders()?;
            self.look_for_gliders();
        }
        self.wake_neighbours()?;
        if may_sleep {
            self.put_to_sleep();
        }
        self.visit(logic);
        self.visits_since_search = self.visits_since_search.saturating_add(self.awake.len());
        self.time += 1;
        self.odd = !self.odd;
        Ok(())
    }

    fn visit(&mut self, logic: &Logic) {
        let TileStore { lattice, layers, tiles, cells: [even, odd], .. } = &mut self.store;
        let (from, to) = if self.odd { (odd, even) } else { (even, odd) };
        let records_all = (self.time + 1).is_multiple_of(SLEEP_INTERVAL);
        let pass = Pass {
            level: self.level,
            logic,
            states: self.states,
            layers: *layers,
            lattice,
            from,
            records_all,
        };
        if self.awake.len() < PARALLEL_FROM.max(tiles.len() / 16) {
            return pass.run(&self.awake, &mut PassOutput { first: 0, tiles, to, wakers: &mut self.wakers });
        }
        // One thread takes the same shares, so that wakers come in one order whatever the thread count.
        let run_share = |(index, (tiles, to)): (usize, (&mut [Tile], &mut [Patch]))| {
            let (first, mut wakers) = ((index * SHARE) as TileId, Vec::new());
            let slots: Vec<_> =
                (0..).zip(&*tiles).filter(|(_, tile)| tile.awake).map(|(slot, _)| slot).collect();
            pass.run(&slots, &mut PassOutput { first, tiles, to, wakers: &mut wakers });
            wakers
        };
        if rayon::current_num_threads() > 1 {
            let shares = tiles.par_chunks_mut(SHARE).zip(to.par_chunks_mut(SHARE * *layers));
            self.wakers.par_extend(shares.enumerate().flat_map_iter(run_share));
        } else {
            let shares = tiles.chunks_mut(SHARE).zip(to.chunks_mut(SHARE * *layers));
            self.wakers.extend(shares.enumerate().flat_map(run_share));
        }
    }

    /// Wakes the tiles that can see a change, making them if need be.
    fn wake_neighbours(&mut self) -> Result<(), EngineError> {
        while let Some(&id) = self.wakers.last() {
            loop {
                let tile = &self.store.tiles[id as usize];
                let wanted = tile.changes.seen_from() & tile.asleep_around;
                if wanted == 0 {
                    break;
                }
                let direction = wanted.trailing_zeros() as usize;
                let neighbour = match tile.neighbours[direction] {
                    NO_TILE => {
                        let place = self.store.lattice.neighbour(tile.place, NEIGHBOURS[direction]);
                        self.store.add(place.expect("nothing sleeps past a wall"))?
                    }
                    neighbour => neighbour,
                };
                self.wake(neighbour);
            }
            self.wakers.pop();
        }
        Ok(())
    }

    /// Puts to sleep the tiles that see no change.
    fn put_to_sleep(&mut self) {
        // Sorting with no branches pays, since which tiles are calm can't be predicted.
        let (tiles, mut changed) = (&mut self.store.tiles, 0);
        for index in 0..self.awake.len() {
            let tile = &mut tiles[self.awake[index] as usize];
            self.awake.swap(index, changed);
            changed += usize::from((tile.changes != Changes::NONE) | std::mem::take(&mut tile.edited));
        }
        let mut kept = changed;
        for index in changed..self.awake.len() {
            let neighbours = tiles[self.awake[index] as usize].neighbours;
            let sees =
                |direction: usize| tiles[neighbours[direction] as usize].changes.is_seen_from(7 - direction);
            self.awake.swap(index, kept);
            kept += usize::from((0..8).fold(false, |any, direction| any | sees(direction)));
        }
        for index in kept..self.awake.len() {
            self.sleep(self.awake[index]);
        }
        self.awake.truncate(kept);
        if self.time.is_multiple_of(SORT_INTERVAL) {
            self.awake.sort_unstable();
        }
    }

    /// Lifts gliders now and then: seldom enough that the search costs a small part of the visits.
    fn look_for_gliders(&mut self) {
        if self.visits_since_search < 8 * (self.store.tiles.len() + self.flying()) + 128 * self.awake.len() {
            return;
        }
        self.visits_since_search = 0;
        // Tiles that may hold only gliders, and the best rank of all others on each heading.
        let (mut candidates, mut best_other) = (Vec::new(), [i64::MIN; 4]);
        for (id, tile) in (0..).zip(&self.store.tiles) {
            let population = if tile.awake {
                self.population_of(id)
            } else {
                tile.populations[usize::from(self.odd)].into()
            };
            if tile.awake && (1..=MOST_CELLS).contains(&population) {
                candidates.push((id, tile.place));
            } else if population > 0 {
                best_other =
                    std::array::from_fn(|index| best_other[index].max(Diagonal::ALL[index].rank(tile.place)));
            }
        }
        for (index, best_other) in best_other.into_iter().enumerate() {
            self.lift(index, best_other, &candidates);
        }
    }

    /// Lifts into one group the `candidates` that lead everything else on its heading, if they hold only
    /// gliders.
    fn lift(&mut self, index: usize, best_other: i64, candidates: &[(TileId, TilePlace)]) {
        let heading = self.groups[index].heading;
        let others = self.groups.iter().filter(|group| group.heading != heading);
        let best_other = others
            .flat_map(|group| group.places(self.time))
            .map(|at| heading.rank(at))
            .fold(best_other, i64::max);
        let mut leaders: Vec<_> = candidates.iter().map(|&(id, at)| (heading.rank(at), id)).collect();
        leaders.retain(|&(rank, _)| rank > best_other);
        leaders.sort_unstable_by_key(|&leader| Reverse(leader));
        for cluster in leaders.chunk_by(|ahead, behind| ahead.0 - behind.0 < LEAD) {
            let last = cluster[cluster.len() - 1].0;
            let room =
                self.flying() + 3 * cluster.len() < self.store.memory / MEMORY_SHARE / size_of::<Glider>();
            let far_out = |&(_, id): &(i64, TileId)| {
                let place = self.store.tiles[id as usize].place;
                place.column.abs().max(place.row.abs()) > FURTHEST
            };
            if !room || last < best_other.saturating_add(LEAD) || cluster.iter().any(far_out) {
                return;
            }
            let cells = cluster.iter().flat_map(|&(_, id)| self.cells_of(id));
            let gliders = cells.map(|cell| Glider::at(cell, heading, self.time, |rect| self.cells_in(rect)));
            let Some(gliders) = gliders.collect::<Option<FxHashSet<_>>>() else { return };
            gliders.into_iter().for_each(|glider| self.groups[index].add(glider));
            for &(_, id) in cluster {
                let cells = self.store.layers(id, self.odd)[0];
                self.paint_tile(id, &cells, 0);
            }
        }
    }

    fn cells_of(&self, id: TileId) -> impl Iterator<Item = Point> {
        let corner = self.store.lattice.rect(self.store.tiles[id as usize].place).corner();
        self.store.layers(id, self.odd)[0]
            .cells()
            .map(move |(x, y)| corner + Point::new(x as i128, y as i128))
    }

    fn cells_in(&self, rect: Rect) -> Vec<Point> {
        let tiles = self.store.lattice.places(rect).filter_map(|place| self.store.find(place));
        tiles.flat_map(|id| self.cells_of(id)).filter(|&cell| rect.contains(cell)).collect()
    }

    /// Lands the groups that cells are about to catch up.
    fn restore_threatened_gliders(&mut self) -> Result<(), EngineError> {
        for index in 0..self.groups.len() {
            let group = &self.groups[index];
            let Some(fence) = group.fence(self.time) else { continue };
            let crosses_fence = |&id: &TileId| {
                group.heading.rank(self.store.tiles[id as usize].place) >= fence && self.population_of(id) > 0
            };
            if self.awake.iter().any(crosses_fence) {
                self.land(index)?;
            }
        }
        Ok(())
    }
}
