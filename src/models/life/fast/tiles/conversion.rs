//! Choosing between sparse and dense storage, and moving the cells from one to the other.

use super::{Tiles, dense::Dense, sparse::Sparse, storage::TileStorage};
use crate::{
    grid::Rect,
    models::life::fast::{EngineError, LifeEngine, logic::Logic},
    models::life::pattern::Blocks,
};

/// The share of tiles awake, in hundredths, above which they are held dense.
const BUSY: u128 = 60;

/// The share of tiles changing, in hundredths, below which they are held sparse. Their neighbours wake too.
const QUIET: u128 = 25;

/// A [ragged](super::lattice::Lattice::is_ragged) tile costs sparse storage about as much as so many more.
const RAGGED_EXTRA: u128 = 4;

/// The empty squares that a new frame has around the cells, at least.
const MARGIN: i128 = 40;

/// With fewer active tiles than this, watching a frame's walls would cost more than the frame gains.
const FEWEST_IN_A_FRAME: usize = 128;

/// The part of the memory allowance that a frame may take. The cells must be able to leave it for sparse tiles.
const FRAME_SHARE: usize = 16;

impl Tiles {
    /// Empty dense storage, if that is the better way to hold so many `active` tiles. On the plane it asks for the
    /// `bounds` of the cells.
    pub(super) fn dense_for(
        &self,
        active: usize,
        bounds: impl FnOnce() -> Option<Rect>,
        memory: usize,
    ) -> Option<Dense> {
        let counts = |logic: &Logic| matches!(logic, Logic::Counting(_));
        let rect = match self.lattice.board {
            _ if self.rule.states() != 2 || !self.logics.iter().all(counts) => return None,
            board if !board.is_plane() => board.rect(),
            _ if active < FEWEST_IN_A_FRAME => return None,
            _ => self.frame_around(bounds()?)?,
        };
        is_busy(self.weighed(active), self.lattice.span(rect).area())
            .then(|| self.empty_dense(rect, memory))?
    }

    /// A count or a share of tiles, raised for those of them that are likely to be ragged: up to two lines each way.
    fn weighed(&self, tiles: usize) -> u128 {
        let (tiles, board) = (tiles as u128, self.lattice.span(self.lattice.board.rect()));
        let ragged = if self.lattice.has_ragged() { 2 * (board.width() + board.height()) as u128 } else { 0 };
        tiles + tiles * RAGGED_EXTRA * ragged.min(board.area()) / board.area()
    }

    /// A frame for cells within `bounds`, unless it would pass the end of the range.
    pub(super) fn frame_around(&self, bounds: Rect) -> Option<Rect> {
        let room = Some(bounds.grown(MARGIN)).filter(|&room| Blocks::RANGE.encloses(room))?;
        Some(self.lattice.whole_tiles(room))
    }

    fn empty_dense(&self, rect: Rect, memory: usize) -> Option<Dense> {
        let most = if self.lattice.board.is_plane() { self.memory / FRAME_SHARE } else { self.memory };
        Dense::new(self.level, self.lattice, rect, memory.min(most))
    }

    /// Holds the cells in the other way, unless that would be no gain or both don't fit in memory.
    pub(super) fn review(&mut self) {
        match &self.storage {
            TileStorage::Sparse(sparse) => {
                let spare = self.memory.saturating_sub(sparse.bytes());
                if let Some(dense) =
                    self.dense_for(sparse.activity(), || self.bounds_if_crowded(sparse), spare)
                {
                    self.move_to_dense(dense);
                }
            }
            TileStorage::Dense(dense) => {
                if dense.activity().is_some_and(|share| self.weighed(share) < QUIET) {
                    _ = self.move_to_sparse(self.memory - dense.bytes());
                }
            }
        }
    }

    /// Finding the bounds reads every tile, so it is left undone if the tiles that are awake are few or far apart.
    fn bounds_if_crowded(&self, sparse: &Sparse) -> Option<Rect> {
        let active = sparse.activity() as u128;
        let is_crowded = is_busy(active, sparse.tiles() as u128)
            && is_busy(active, self.lattice.span(sparse.awake_bounds()?).area());
        is_crowded.then(|| sparse.bounds())?
    }

    /// Moves cells that have come near their frame's walls to a new frame, or else to sparse tiles.
    pub(super) fn reframe(&mut self) -> Result<(), EngineError> {
        let frame = self.bounds().and_then(|bounds| self.frame_around(bounds));
        match frame.and_then(|frame| self.empty_dense(frame, self.memory)) {
            Some(dense) => self.move_to_dense(dense),
            None => self.move_to_sparse(self.memory)?,
        }
        Ok(())
    }

    pub(super) fn move_to_dense(&mut self, mut dense: Dense) {
        self.storage.read(Rect::EVERYWHERE, |place, layers| dense.paint(place, &layers[0], true));
        self.storage = TileStorage::Dense(dense);
    }

    /// The tiles may take `memory` while the cells move. After an error the storage is as it was.
    pub(super) fn move_to_sparse(&mut self, memory: usize) -> Result<(), EngineError> {
        let (mut sparse, mut outcome) =
            (Sparse::new(self.level, self.lattice, &self.rule, self.odd, memory), Ok(()));
        self.storage.read(Rect::EVERYWHERE, |place, layers| {
            if outcome.is_ok() {
                outcome = sparse.paint(place, &layers[0], 1);
            }
        });
        sparse.allow(self.memory);
        outcome.map(|()| self.storage = TileStorage::Sparse(sparse))
    }
}

fn is_busy(active: u128, tiles: u128) -> bool {
    100 * active / BUSY >= tiles
}
