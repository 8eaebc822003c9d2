//! One generation of the tiles that are awake.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::{
    changes::Changes,
    kernel::{self, AdderKernel, PatchVectors, SquareKernel, TileAndEdges, TileKernel},
    store::{Tile, TileId},
};
use crate::{
    models::life::fast::logic::{Conway, Counting, Logic, with_square_circuit},
    models::life::fast::tiles::lattice::Lattice,
    models::life::fast::tiles::patch::{Patch, SIDE},
    sim::memory::prefetch,
};

/// What every thread of a pass reads.
pub struct Pass<'a> {
    pub level: Level,
    pub logic: &'a Logic,
    pub states: u16,
    pub layers: usize,
    pub lattice: &'a Lattice,
    /// The present generation of every tile.
    pub from: &'a [Patch],
}

/// What one thread of a pass writes: a run of neighbouring slots.
pub struct PassOutput<'a> {
    /// The id of the first of `tiles`.
    pub first: TileId,
    pub tiles: &'a mut [Tile],
    /// The generation before the present, which the next replaces.
    pub to: &'a mut [Patch],
    /// Gains the tiles whose changes a sleeping neighbour can see.
    pub wakers: &'a mut Vec<TileId>,
}

impl Pass<'_> {
    /// Visits the tiles `ids`, all of which are in `output`.
    pub fn run(&self, ids: &[TileId], output: PassOutput<'_>) {
        match self.logic {
            Logic::Counting(Counting::Conway) => {
                dispatch!(self.level, simd => self.visit(simd, AdderKernel(Conway), 1, ids, output));
            }
            Logic::Counting(Counting::Any(rule)) => dispatch!(self.level, simd => {
                self.visit(simd, AdderKernel(rule.spread(u32x8::splat(simd, 0))), self.layers, ids, output);
            }),
            logic => with_square_circuit!(self.level, logic, simd, circuit => {
                self.visit(simd, SquareKernel(circuit), self.layers, ids, output);
            }),
        }
    }

    /// `layers` is a parameter so that it can be a constant.
    #[inline(always)]
    fn visit<S: Simd>(
        &self,
        simd: S,
        mut kernel: impl TileKernel<S>,
        layers: usize,
        ids: &[TileId],
        output: PassOutput<'_>,
    ) {
        let PassOutput { first, tiles, to, wakers } = output;
        let from = self.from;
        for (index, &id) in ids.iter().enumerate() {
            if let Some(&later) = ids.get(index + 2) {
                let slot = (later - first) as usize;
                prefetch(tiles, slot);
                to[slot * layers].prefetch();
                from[later as usize * layers].prefetch();
            }
            let slot = (id - first) as usize;
            let (tile, to) = (&mut tiles[slot], &mut to[slot * layers..][..layers]);
            let squared;
            let around = if tile.ragged {
                squared = self.square_up(tile, id);
                squared.each_ref()
            } else {
                let at = |id: TileId| &from[id as usize * layers];
                let [a, b, c, d, e, f, g, h] = tile.neighbours;
                [at(a), at(b), at(c), at(d), at(id), at(e), at(f), at(g), at(h)]
            };
            let mut lives = kernel.lives(&TileAndEdges::new(simd, around));
            if tile.ragged {
                lives = kernel::load(simd, &self.cut_to_board(tile, kernel::store(lives)));
            }
            let changes = self.replace(simd, id, lives, to);
            tile.changes = if tile.ragged { changes.spread() } else { changes };
            if tile.changes.is_seen_from_any(tile.asleep_around) {
                wakers.push(id);
            }
        }
    }

    /// Overwrites a tile's older generation, `to`, with its next, and says where they differ.
    #[inline(always)]
    fn replace<S: Simd>(&self, simd: S, id: TileId, mut lives: PatchVectors<S>, to: &mut [Patch]) -> Changes {
        let (layers, mut changes) = (to.len(), Changes::NONE);
        if layers > 1
            && kernel::age(simd, self.states, &self.from[id as usize * layers..][..layers], to, &mut lives)
        {
            changes = Changes::INSIDE;
        }
        changes |= Changes::between(simd, &kernel::load(simd, &to[0]), &lives);
        to[0] = kernel::store(lives);
        changes
    }

    /// The patches around a ragged tile, moved so that cells which touch on the board touch in them too.
    #[inline(never)]
    fn square_up(&self, tile: &Tile, id: TileId) -> [Patch; 9] {
        let [a, b, c, d, e, f, g, h] = tile.neighbours;
        let mut around = [a, b, c, d, id, e, f, g, h].map(|id| self.from[id as usize * self.layers]);
        let (width, height) = self.lattice.extent(tile.place);
        let extent = |step| {
            self.lattice.neighbour(tile.place, step).map_or((SIDE, SIDE), |at| self.lattice.extent(at))
        };
        let (west_width, north_height) = (extent((-1, 0)).0, extent((0, -1)).1);
        for [west, centre, east] in around.as_chunks_mut().0 {
            if west_width < SIDE {
                *west = west.merge(west, |row, _| row << (SIDE - west_width));
            }
            if width < SIDE {
                *centre = centre.merge(east, |row, east| row | east << width);
            }
        }
        for x in 0..3 {
            *around[x].row_mut(SIDE - 1) = around[x].row(north_height - 1);
            if height < SIDE {
                *around[3 + x].row_mut(height) = around[6 + x].row(0);
            }
        }
        around
    }

    #[inline(never)]
    fn cut_to_board(&self, tile: &Tile, cells: Patch) -> Patch {
        let (width, height) = self.lattice.extent(tile.place);
        Patch::from_rows(|y| if y < height { cells.row(y) & !0 >> (SIDE - width) } else { 0 })
    }
}
