//! Lifting escaped gliders out of the tiles, and landing them again if anything comes near.
//!
//! Most of what stays awake after a soup or a methuselah on the plane is gliders flying away from it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    Sparse,
    gliders::{Fleet, Glider, Heading},
    store::TileId,
};
use crate::{
    grid::{Point, Rect},
    models::life::fast::{EngineError, tiles::lattice::Place},
};

/// The empty ranks that gliders must have behind them. It is well past the fence, so that they stay lifted.
const LEAD: i64 = 8;

/// A tile with more cells than this isn't searched for gliders.
const MOST_CELLS: u32 = 15;

/// No glider is lifted past this column or row, so that none would leave the range in a thousand years of
/// steps.
const FURTHEST: i64 = 1 << 40;

/// The part of the memory allowance that lifted gliders may take.
const MEMORY_SHARE: usize = 64;

impl Sparse {
    pub(super) fn flying(&self) -> usize {
        self.fleets.iter().map(Fleet::len).sum()
    }

    /// Lifts gliders now and then: seldom enough that the search costs a small part of the visits.
    pub(super) fn look_for_gliders(&mut self) {
        if self.visits_since_search < 8 * (self.store.tiles.len() + self.flying()) + 128 * self.awake.len() {
            return;
        }
        self.visits_since_search = 0;
        // Tiles that may hold only gliders, and the best rank of all others on each heading.
        let (mut light, mut ground) = (Vec::new(), [i64::MIN; 4]);
        for (id, tile) in (0..).zip(&self.store.tiles) {
            let population = if tile.awake {
                self.population_of(id)
            } else {
                tile.populations[usize::from(self.odd)].into()
            };
            if tile.awake && (1..=MOST_CELLS).contains(&population) {
                light.push((id, tile.place));
            } else if population > 0 {
                ground = std::array::from_fn(|index| ground[index].max(Heading::ALL[index].rank(tile.place)));
            }
        }
        for (index, ground) in ground.into_iter().enumerate() {
            self.lift(index, ground, &light);
        }
    }

    /// Lifts into one fleet the `light` tiles that lead everything else on its heading, if they hold only
    /// gliders.
    fn lift(&mut self, index: usize, ground: i64, light: &[(TileId, Place)]) {
        let heading = self.fleets[index].heading;
        let others = self.fleets.iter().filter(|fleet| fleet.heading != heading);
        let ground = others
            .flat_map(|fleet| fleet.places(self.time))
            .map(|at| heading.rank(at))
            .fold(ground, i64::max);
        let mut leaders: Vec<_> = light.iter().map(|&(id, at)| (heading.rank(at), id)).collect();
        leaders.retain(|&(rank, _)| rank > ground);
        leaders.sort_unstable_by_key(|&leader| Reverse(leader));
        for group in leaders.chunk_by(|ahead, behind| ahead.0 - behind.0 < LEAD) {
            let last = group[group.len() - 1].0;
            let room =
                self.flying() + 3 * group.len() < self.store.memory / MEMORY_SHARE / size_of::<Glider>();
            let far_out = |&(_, id): &(i64, TileId)| {
                let place = self.store.tiles[id as usize].place;
                place.column.abs().max(place.row.abs()) > FURTHEST
            };
            if !room || last < ground.saturating_add(LEAD) || group.iter().any(far_out) {
                return;
            }
            let cells = group.iter().flat_map(|&(_, id)| self.cells_of(id));
            let gliders = cells.map(|cell| Glider::at(cell, heading, self.time, |rect| self.cells_in(rect)));
            let Some(gliders) = gliders.collect::<Option<FxHashSet<_>>>() else { return };
            gliders.into_iter().for_each(|glider| self.fleets[index].add(glider));
            for &(_, id) in group {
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

    /// Lands the fleets that cells are about to catch up.
    pub(super) fn guard_fleets(&mut self) -> Result<(), EngineError> {
        for index in 0..self.fleets.len() {
            let fleet = &self.fleets[index];
            let Some(fence) = fleet.fence(self.time) else { continue };
            let trespasses = |&id: &TileId| {
                fleet.heading.rank(self.store.tiles[id as usize].place) >= fence && self.population_of(id) > 0
            };
            if self.awake.iter().any(trespasses) {
                self.land(index)?;
            }
        }
        Ok(())
    }

    /// Puts a fleet back into tiles: all of it, or after an error none.
    pub(super) fn land(&mut self, index: usize) -> Result<(), EngineError> {
        let mut tiles: Vec<_> = self.fleets[index].tiles(self.time).into_iter().collect();
        tiles.sort_unstable_by_key(|(place, _)| (place.row, place.column));
        let ids = tiles.iter().map(|&(place, _)| self.awake_tile(place)).collect::<Result<Vec<_>, _>>()?;
        for (id, (_, cells)) in ids.into_iter().zip(&tiles) {
            self.paint_tile(id, cells, 1);
        }
        self.fleets[index] = Fleet::new(self.fleets[index].heading);
        Ok(())
    }
}
