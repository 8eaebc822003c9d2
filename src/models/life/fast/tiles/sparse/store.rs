//! The tiles that exist: their cells, their links and the memory that they take.

use rustc_hash::FxHashMap;

use super::changes::Changes;
use crate::{
    grid::NEIGHBOURS,
    models::life::fast::EngineError,
    models::life::fast::tiles::lattice::{Lattice, TilePlace},
    models::life::fast::tiles::patch::Patch,
};

/// A slot of the store.
pub type TileId = u32;

/// The empty tile that stands for every neighbour which doesn't exist. It never wakes.
pub const NO_TILE: TileId = 0;

/// What is known of a tile, but for its cells.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub place: TilePlace,
    /// In the order of [`NEIGHBOURS`], in which `7 - direction` is the opposite direction.
    pub neighbours: [TileId; 8],
    /// What has changed in the last visit that was [recorded](super::pass::Pass::records_all), and in edits since.
    pub changes: Changes,
    /// The population in even and odd generations, while asleep.
    pub populations: [u16; 2],
    /// A bit for each neighbour that is asleep or doesn't exist yet.
    pub asleep_around: u8,
    pub awake: bool,
    /// Whether it was edited since tiles were last put to sleep. Its two generations may then not follow from each
    /// other.
    pub edited: bool,
    /// See [`Lattice::is_ragged`].
    pub ragged: bool,
    in_use: bool,
}

/// Tiles in slots, found by place. Empty ones stay until their slots are wanted.
pub struct TileStore {
    pub lattice: Lattice,
    pub layers: usize,
    pub tiles: Vec<Tile>,
    /// The layers of each slot, in even and in odd generations.
    pub cells: [Vec<Patch>; 2],
    /// The most bytes to hold.
    pub memory: usize,
    index: FxHashMap<TilePlace, TileId>,
    vacant: Vec<TileId>,
}

impl TileStore {
    const FEWEST_SLOTS: usize = 64;

    pub fn new(lattice: Lattice, layers: usize, memory: usize) -> Self {
        Self {
            lattice,
            layers,
            tiles: vec![Tile::default()],
            cells: [vec![Patch::EMPTY; layers], vec![Patch::EMPTY; layers]],
            memory,
            index: FxHashMap::default(),
            vacant: Vec::new(),
        }
    }

    /// What a slot costs: two generations, the old copy of one while it grows, and its entries in the index
    /// and the lists.
    fn slot_bytes(&self) -> usize {
        3 * self.layers * size_of::<Patch>() + size_of::<Tile>() + 72
    }

    pub fn bytes(&self) -> usize {
        self.tiles.capacity() * self.slot_bytes()
    }

    /// The number of tiles that exist.
    pub fn len(&self) -> usize {
        self.index.len()
    }

    #[inline]
    pub fn find(&self, place: TilePlace) -> Option<TileId> {
        self.index.get(&place).copied()
    }

    #[inline(always)]
    pub fn layers(&self, id: TileId, odd: bool) -> &[Patch] {
        &self.cells[usize::from(odd)][id as usize * self.layers..][..self.layers]
    }

    pub fn layers_mut(&mut self, id: TileId, odd: bool) -> &mut [Patch] {
        &mut self.cells[usize::from(odd)][id as usize * self.layers..][..self.layers]
    }

    /// Adds an empty, sleeping tile. It may remove other such tiles.
    pub fn add(&mut self, place: TilePlace) -> Result<TileId, EngineError> {
        if !Lattice::is_in_range(place) {
            return Err(EngineError::TooFarForTiles);
        }
        let id = self.vacant_slot().ok_or(EngineError::out_of_memory(self.memory))?;
        self.index.insert(place, id);
        let mut tile = Tile { place, ragged: self.lattice.is_ragged(place), in_use: true, ..Tile::default() };
        for (direction, &step) in NEIGHBOURS.iter().enumerate() {
            let Some(beside) = self.lattice.neighbour(place, step) else { continue };
            let neighbour = self.find(beside).unwrap_or(NO_TILE);
            tile.neighbours[direction] = neighbour;
            let neighbour = &mut self.tiles[neighbour as usize];
            neighbour.neighbours[7 - direction] = id;
            tile.asleep_around |= u8::from(!neighbour.awake) << direction;
        }
        self.tiles[id as usize] = tile;
        Ok(id)
    }

    fn vacant_slot(&mut self) -> Option<TileId> {
        let slots = self.tiles.len();
        if self.vacant.is_empty() && slots == self.tiles.capacity() {
            self.remove_empty_tiles();
            // With hardly a slot to spare, nearly every new tile would cost another search.
            if self.vacant.len() <= slots / 4 && self.grow().is_none() && self.vacant.len() <= slots / 64 {
                return None;
            }
        }
        self.vacant.pop().or_else(|| {
            self.tiles.push(Tile::default());
            self.cells.iter_mut().for_each(|cells| cells.resize((slots + 1) * self.layers, Patch::EMPTY));
            TileId::try_from(slots).ok()
        })
    }

    fn remove_empty_tiles(&mut self) {
        for id in (1..self.tiles.len()).rev() {
            let tile = &self.tiles[id];
            if tile.in_use && !tile.awake && tile.populations == [0, 0] {
                let tile = std::mem::take(&mut self.tiles[id]);
                for (direction, neighbour) in tile.neighbours.into_iter().enumerate() {
                    self.tiles[neighbour as usize].neighbours[7 - direction] = NO_TILE;
                }
                self.index.remove(&tile.place);
                self.vacant.push(id as TileId);
            }
        }
    }

    fn grow(&mut self) -> Option<()> {
        let most = (self.memory / self.slot_bytes()).min(TileId::MAX as usize);
        let slots = (2 * self.tiles.len()).max(Self::FEWEST_SLOTS).min(most);
        let more = slots.checked_sub(self.tiles.len()).filter(|&more| more > 0)?;
        self.index.try_reserve(slots - self.index.len()).ok()?;
        for cells in &mut self.cells {
            cells.try_reserve_exact(more * self.layers).ok()?;
        }
        self.tiles.try_reserve_exact(more).ok()
    }
}
