//! The two ways of holding cells, with one interface for reading and painting tiles.

use super::{dense::Dense, lattice::TilePlace, patch::Patch, sparse::Sparse};
use crate::{grid::Rect, models::life::fast::EngineError};

#[allow(clippy::large_enum_variant, reason = "there is only one, and it is boxed with its engine")]
pub enum Storage {
    Sparse(Sparse),
    Dense(Dense),
}

impl Storage {
    pub fn population(&self) -> u64 {
        match self {
            Self::Sparse(sparse) => sparse.population(),
            Self::Dense(dense) => dense.population(),
        }
    }

    /// Shows the layers of every tile that meets `rect` and isn't empty, in no particular order.
    pub fn read(&self, rect: Rect, show: impl FnMut(TilePlace, &[Patch])) {
        match self {
            Self::Sparse(sparse) => sparse.read(rect, show),
            Self::Dense(dense) => dense.read(rect, show),
        }
    }

    /// Gives the `cells` of the tile at `place` a new state. Only the first of several paints on tiles that
    /// hold cells can fail.
    pub fn paint(&mut self, place: TilePlace, cells: &Patch, state: u8) -> Result<(), EngineError> {
        match self {
            Self::Sparse(sparse) => return sparse.paint(place, cells, state),
            Self::Dense(dense) => dense.paint(place, cells, state == 1),
        }
        Ok(())
    }
}
