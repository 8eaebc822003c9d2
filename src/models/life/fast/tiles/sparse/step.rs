//! Advancing sparse tiles: waking, visiting and putting to sleep.

use rayon::prelude::*;

use super::{
    Sparse,
    changes::Changes,
    gliders,
    pass::{Pass, PassOutput},
    store::{NO_TILE, Tile, TileId, TileStore},
};
use crate::{
    grid::NEIGHBOURS,
    models::life::fast::{EngineError, logic::Logic, tiles::patch::Patch},
};

/// The generations between checks for tiles that can sleep. An edited tile needs two visits before it may.
const SLEEP_INTERVAL: u64 = gliders::FENCE_GENERATIONS;

/// The fewest awake tiles that are worth sharing between threads.
const PARALLEL_FROM: usize = 8192;

/// The slots in each thread's share.
const SHARE: usize = 1024;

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
        let pass = Pass { level: self.level, logic, states: self.states, layers: *layers, lattice, from };
        if self.awake.len() < PARALLEL_FROM.max(tiles.len() / 16) {
            return pass.run(&self.awake, PassOutput { first: 0, tiles, to, wakers: &mut self.wakers });
        }
        // One thread takes the same shares, so that wakers come in one order whatever the thread count.
        let run_share = |(index, (tiles, to)): (usize, (&mut [Tile], &mut [Patch]))| {
            let (first, mut wakers) = ((index * SHARE) as TileId, Vec::new());
            let ids: Vec<_> =
                (first..).zip(&*tiles).filter(|(_, tile)| tile.awake).map(|(id, _)| id).collect();
            pass.run(&ids, PassOutput { first, tiles, to, wakers: &mut wakers });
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
    }
}
