//! One generation of the tiles that are awake.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::{
    changes::Differences,
    kernel::{self, AdderKernel, PatchVectors, SquareKernel, TileKernel},
    store::{Tile, TileId},
};
use crate::{
    models::life::fast::logic::{Conway, Counting, Logic, Triple, with_square_circuit},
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
    /// Whether every tile's changes are recorded, as putting tiles to sleep needs. Otherwise only the wakers' are.
    pub records_all: bool,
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

/// What a loop of visits has to allow for. Given as a constant, it makes the loop shorter.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Tiling {
    layers: usize,
    has_ragged: bool,
}

impl Tiling {
    const PLAIN: Self = Self { layers: 1, has_ragged: false };
}

impl Pass<'_> {
    /// Visits the tiles of `output` that are in these `slots`, which are counted from its first.
    pub fn run(&self, slots: &[TileId], output: &mut PassOutput<'_>) {
        let any = Tiling { layers: self.layers, has_ragged: self.lattice.has_ragged() };
        match self.logic {
            Logic::Counting(Counting::Conway) if any == Tiling::PLAIN => dispatch!(self.level, simd => {
                self.visit(simd, AdderKernel(Conway), Tiling::PLAIN, slots, output);
            }),
            Logic::Nearly(Counting::Conway, exceptions) if any == Tiling::PLAIN => {
                dispatch!(self.level, simd => {
                    self.visit(simd, SquareKernel(exceptions.circuit(simd, Conway)), Tiling::PLAIN, slots, output);
                });
            }
            Logic::Counting(Counting::Conway) => dispatch!(self.level, simd => {
                self.visit(simd, AdderKernel(Conway), Tiling { layers: 1, ..any }, slots, output);
            }),
            Logic::Counting(Counting::Any(rule)) => dispatch!(self.level, simd => {
                self.visit(simd, AdderKernel(rule.spread(u32x8::splat(simd, 0))), any, slots, output);
            }),
            logic => with_square_circuit!(self.level, logic, simd, circuit => {
                self.visit(simd, SquareKernel(circuit), any, slots, output);
            }),
        }
    }

    #[inline(always)]
    fn visit<S: Simd>(
        &self,
        simd: S,
        mut kernel: impl TileKernel<S>,
        Tiling { layers, has_ragged }: Tiling,
        slots: &[TileId],
        output: &mut PassOutput<'_>,
    ) {
        let (first, tiles, wakers) = (output.first, &mut *output.tiles, &mut *output.wakers);
        let (Some(&start), Some(&last)) = (slots.first(), slots.last()) else { return };
        let (from, records_all) = (self.from, self.records_all);
        // With equal lengths, one check of a slot serves for all three.
        let own = &from[first as usize * layers..][..tiles.len() * layers];
        let to = &mut output.to[..tiles.len() * layers];
        // The halo is the start of the longest chain of instructions, so each is worked out one visit ahead.
        let mut next_halo = kernel.prepare(halo(simd, from, layers, &tiles[start as usize]));
        for (index, &slot) in slots.iter().enumerate() {
            let next = &tiles[*slots.get(index + 1).unwrap_or(&last) as usize];
            let halo = std::mem::replace(&mut next_halo, kernel.prepare(halo(simd, from, layers, next)));
            let (id, slot) = (first + slot, slot as usize);
            let tile = &mut tiles[slot];
            let is_ragged = has_ragged && tile.ragged;
            let squared;
            let (beside, halo) = if is_ragged {
                squared = self.square_up(tile, id);
                let [a, b, c, d, e, f, g, h, i] = &squared;
                ([d, e, f], kernel.prepare(kernel::halo(simd, [a, b, c], [g, h, i])))
            } else {
                let at = |id: TileId| &from[id as usize * layers];
                ([at(tile.neighbours[3]), &own[slot * layers], at(tile.neighbours[4])], halo)
            };
            let mut lives = kernel.lives(kernel::quarters(simd, beside), halo);
            if is_ragged {
                lives = kernel::load(simd, &self.cut_to_board(tile, kernel::store(lives)));
            }
            let mut differences = self.replace(simd, id, lives, &mut to[slot * layers..(slot + 1) * layers]);
            if is_ragged {
                differences.spread();
            }
            let wakes = differences.is_seen_from_any(tile.asleep_around);
            if wakes || records_all {
                tile.changes = differences.changes();
                if wakes {
                    wakers.push(id);
                }
            }
        }
    }

    /// Overwrites a tile's older generation, `to`, with its next, and says where they differ.
    #[inline(always)]
    fn replace<S: Simd>(
        &self,
        simd: S,
        id: TileId,
        mut lives: PatchVectors<S>,
        to: &mut [Patch],
    ) -> Differences<S> {
        let layers = to.len();
        let has_aged = layers > 1
            && kernel::age(simd, self.states, &self.from[id as usize * layers..][..layers], to, &mut lives);
        let mut differences = Differences::between(simd, &kernel::load(simd, &to[0]), &lives);
        if has_aged {
            differences.add_inside();
        }
        to[0] = kernel::store(lives);
        differences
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

#[inline(always)]
fn halo<S: Simd>(simd: S, cells: &[Patch], layers: usize, tile: &Tile) -> Triple<S> {
    let (at, [a, b, c, _, _, f, g, h]) = (|id: TileId| &cells[id as usize * layers], tile.neighbours);
    kernel::halo(simd, [at(a), at(b), at(c)], [at(f), at(g), at(h)])
}
