//! One generation of the tiles that are awake.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::{
    changes::Changes,
    kernel::{self, AdderKernel, DiagramKernel, PatchVectors, TileAndEdges, TileKernel},
    store::{Tile, TileId},
};
use crate::{
    models::life::fast::logic::{Conway, Counting, Logic},
    models::life::fast::tiles::lattice::Lattice,
    models::life::fast::tiles::patch::{Patch, SIDE},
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
            Logic::Diagram(diagram) => {
                dispatch!(self.level, simd => self.visit(simd, DiagramKernel::new(simd, diagram), self.layers, ids, output));
            }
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
        for &id in ids {
            let slot = (id - first) as usize;
            let tile = &mut tiles[slot];
            let to = &mut to[slot * layers..][..layers];
            let changes = if tile.ragged {
                let (squared, on_board) = self.square_up(tile, id);
                let [a, b, c, d] = kernel.lives(&TileAndEdges::new(simd, squared.each_ref()));
                let on_board = kernel::load(simd, &on_board);
                let lives = [a & on_board[0], b & on_board[1], c & on_board[2], d & on_board[3]];
                self.replace(simd, id, lives, to).spread()
            } else {
                let at = |id: TileId| &from[id as usize * layers];
                let [a, b, c, d, e, f, g, h] = tile.neighbours;
                let around = [at(a), at(b), at(c), at(d), at(id), at(e), at(f), at(g), at(h)];
                self.replace(simd, id, kernel.lives(&TileAndEdges::new(simd, around)), to)
            };
            tile.changes = changes;
            if changes.is_seen_from_any(tile.asleep_around) {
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

    /// The patches around a ragged tile, moved so that cells which touch on the board touch in them too, and
    /// the tile's cells that are on the board.
    #[inline(never)]
    fn square_up(&self, tile: &Tile, id: TileId) -> ([Patch; 9], Patch) {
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
        (around, Patch::from_rows(|y| if y < height { !0 >> (SIDE - width) } else { 0 }))
    }
}
