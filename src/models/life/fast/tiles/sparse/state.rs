//! Sparse tiles with the totals of those that sleep, and reading and painting them.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::{
    changes::Differences,
    gliders::{self, Diagonal, GliderGroup},
    kernel,
    store::{TileId, TileStore},
};
use crate::{
    grid::{Point, Rect},
    models::life::fast::EngineError,
    models::life::fast::tiles::bit_counter::BitCounter,
    models::life::fast::tiles::fingerprint,
    models::life::fast::tiles::lattice::{Lattice, TilePlace},
    models::life::fast::tiles::patch::{self, Patch},
    models::life::pattern::LifeLike,
};

pub struct Sparse {
    pub(super) level: Level,
    pub(super) states: u16,
    pub(super) store: TileStore,
    pub(super) odd: bool,
    pub(super) awake: Vec<TileId>,
    /// Tiles whose changes a sleeping neighbour can see.
    pub(super) wakers: Vec<TileId>,
    /// Of the sleeping tiles, in even and odd generations.
    sleeping_population: [u64; 2],
    /// The same for the fingerprint, kept only once it has been asked for.
    sleeping_fingerprint: Option<[u64; 2]>,
    /// Whether gliders fly under the rule, and have the whole plane to do it in.
    pub(super) has_gliders: bool,
    /// The gliders that are in no tile, in the order of [`Diagonal::ALL`].
    pub(super) groups: [GliderGroup; 4],
    pub(super) visits_since_search: usize,
    /// The generations computed.
    pub(super) time: u64,
}

impl Sparse {
    pub fn new(level: Level, lattice: Lattice, rule: &LifeLike, odd: bool, memory: usize) -> Self {
        let states = rule.states();
        Self {
            level,
            states,
            store: TileStore::new(lattice, patch::layer_count(states), memory),
            odd,
            awake: Vec::new(),
            wakers: Vec::new(),
            sleeping_population: [0; 2],
            sleeping_fingerprint: None,
            has_gliders: lattice.board.is_plane() && gliders::fly_under(rule),
            groups: Diagonal::ALL.map(GliderGroup::new),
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

    /// The number of tiles that are held, awake or not.
    pub fn tiles(&self) -> usize {
        self.store.len()
    }

    /// The smallest rectangle that holds the tiles that are awake.
    pub fn awake_bounds(&self) -> Option<Rect> {
        let squares =
            self.awake.iter().map(|&id| self.store.lattice.rect(self.store.tiles[id as usize].place));
        squares.reduce(Rect::union)
    }

    /// The number of gliders that are in no tile.
    pub(super) fn flying(&self) -> usize {
        self.groups.iter().map(GliderGroup::len).sum()
    }

    /// Whether every generation to come repeats this one or the next.
    pub fn is_settled(&self) -> bool {
        self.awake.is_empty() && self.flying() == 0
    }

    pub(super) fn wake(&mut self, id: TileId) {
        self.awake.push(id);
        self.set_awake(id, true, u64::wrapping_sub);
    }

    pub(super) fn sleep(&mut self, id: TileId) {
        let (even, odd) = (self.store.layers(id, false), self.store.layers(id, true));
        self.store.tiles[id as usize].populations = dispatch!(self.level, _ => {
            [Patch::occupied(even).population() as u16, Patch::occupied(odd).population() as u16]
        });
        self.set_awake(id, false, u64::wrapping_add);
    }

    /// Tells a tile's neighbours, and moves it into or out of the sleeping totals by `tally`.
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

    pub(super) fn population_of(&self, id: TileId) -> u32 {
        dispatch!(self.level, _ => Patch::occupied(self.store.layers(id, self.odd)).population())
    }

    pub fn population(&self) -> u64 {
        let awake = dispatch!(self.level, simd => self.awake_population(simd));
        awake + self.sleeping_population[usize::from(self.odd)] + 5 * self.flying() as u64
    }

    #[inline(always)]
    fn awake_population<S: Simd>(&self, simd: S) -> u64 {
        let (mut counter, (pairs, odd_one)) = (BitCounter::new(simd), self.awake.as_chunks());
        for &[first, second] in pairs {
            let ([a, b, c, d], [e, f, g, h]) = (self.occupied(simd, first), self.occupied(simd, second));
            counter.add_eight([a, b, c, d, e, f, g, h]);
        }
        for &id in odd_one {
            for quarter in self.occupied(simd, id) {
                counter.add(quarter);
            }
        }
        counter.total()
    }

    #[inline(always)]
    fn occupied<S: Simd>(&self, simd: S, id: TileId) -> [u64x4<S>; 4] {
        let [a, b, c, d] = kernel::load(simd, &Patch::occupied(self.store.layers(id, self.odd)));
        [a.bitcast(), b.bitcast(), c.bitcast(), d.bitcast()]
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
        let flying = self.groups.iter().flat_map(|group| group.tiles(self.time));
        awake
            .chain(flying.map(|(place, patch)| fingerprint::of_tile(place, &[patch])))
            .fold(sleeping[usize::from(self.odd)], u64::wrapping_add)
    }

    /// The smallest rectangle that holds every cell.
    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        self.read(Rect::EVERYWHERE, |place, layers| {
            let square = self.store.lattice.rect(place);
            if bounds.is_none_or(|bounds| !bounds.encloses(square)) {
                let cells = Patch::occupied(layers).bounds().map(|cells| cells.moved(square.corner()));
                bounds = bounds.into_iter().chain(cells).reduce(Rect::union);
            }
        });
        bounds
    }

    /// Shows every tile that meets `rect` and isn't empty.
    pub fn read(&self, rect: Rect, mut show: impl FnMut(TilePlace, &[Patch])) {
        let span = self.store.lattice.span(rect);
        let inside = |place: TilePlace| span.contains(Point::new(place.column.into(), place.row.into()));
        for (place, patch) in self.groups.iter().flat_map(|group| group.tiles(self.time)) {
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
    pub fn claim(&mut self, place: TilePlace) -> Result<TileId, EngineError> {
        if self.flying() > 0 {
            (0..self.groups.len()).try_for_each(|index| self.land(index))?;
        }
        self.awake_tile(place)
    }

    /// Puts a group back into tiles: all of it, or after an error none.
    pub(super) fn land(&mut self, index: usize) -> Result<(), EngineError> {
        let mut tiles: Vec<_> = self.groups[index].tiles(self.time).into_iter().collect();
        tiles.sort_unstable_by_key(|(place, _)| (place.row, place.column));
        let ids = tiles.iter().map(|&(place, _)| self.awake_tile(place)).collect::<Result<Vec<_>, _>>()?;
        for (id, (_, cells)) in ids.into_iter().zip(&tiles) {
            self.paint_tile(id, cells, 1);
        }
        self.groups[index] = GliderGroup::new(self.groups[index].heading);
        Ok(())
    }

    pub(super) fn awake_tile(&mut self, place: TilePlace) -> Result<TileId, EngineError> {
        let id = self.store.find(place).map_or_else(|| self.store.add(place), Ok)?;
        if !self.store.tiles[id as usize].awake {
            self.wake(id);
        }
        Ok(id)
    }

    /// Gives the `cells` of the tile at `place` a new state.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, state: u8) -> Result<(), EngineError> {
        self.claim(place).map(|id| self.paint_tile(id, cells, state))
    }

    /// The tile must be awake.
    pub(super) fn paint_tile(&mut self, id: TileId, cells: &Patch, state: u8) {
        let layers = self.store.layers_mut(id, self.odd);
        let old = layers[0];
        patch::paint(layers, cells, state);
        let (new, tile) = (layers[0], &mut self.store.tiles[id as usize]);
        let changes = dispatch!(self.level, simd => {
            let mut differences = Differences::between(simd, &kernel::load(simd, &old), &kernel::load(simd, &new));
            if tile.ragged {
                differences.spread();
            }
            differences.changes()
        });
        let before = tile.changes;
        tile.edited = true;
        tile.changes |= changes;
        if tile.changes != before {
            self.wakers.push(id);
        }
    }
}
