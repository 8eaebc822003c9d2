//! Lifting escaped gliders out of the tiles, and landing them again if anything comes near.
//!
//! Most of what stays awake after a soup or a methuselah on the plane is gliders flying away from it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    Sparse,
    gliders::{Diagonal, Glider},
    store::TileId,
};
use crate::{
    grid::{Point, Rect},
    models::life::fast::{EngineError, tiles::lattice::TilePlace},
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
    /// Lifts gliders now and then: seldom enough that the search costs a small part of the visits.
    pub(super) fn look_for_gliders(&mut self) {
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
    pub(super) fn restore_threatened_gliders(&mut self) -> Result<(), EngineError> {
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
