//! Noticing that a world held in tiles repeats itself, so that whole periods can be skipped.

use crate::{
    models::life::fast::{Engine, Tiles},
    models::life::pattern::{Blocks, Cells},
};

/// The generations between two looks. It is even, so that rules with B0 are seen in one phase.
pub const INTERVAL: u64 = 256;

/// Brent's search on fingerprints, whose find is then checked cell for cell. Lengths are counted in looks.
#[derive(Default)]
pub enum Cycle {
    #[default]
    Unwatched,
    Sought {
        fingerprint: u64,
        since: u64,
        patience: u64,
    },
    Suspected {
        cells: Blocks,
        since: u64,
        length: u64,
    },
    Proved {
        length: u64,
    },
}

impl Cycle {
    /// A multiple of the period, in generations.
    pub fn period(&self) -> Option<u64> {
        if let Self::Proved { length } = self { Some(length * INTERVAL) } else { None }
    }

    /// Gives up a search, whose looks would no longer be evenly spaced.
    pub fn look_away(&mut self) {
        if self.period().is_none() {
            *self = Self::Unwatched;
        }
    }

    /// Takes a look, which must come [`INTERVAL`] generations after the last.
    pub fn look(&mut self, tiles: &mut Tiles) {
        let seek = |fingerprint, patience| Self::Sought { fingerprint, since: 0, patience };
        match self {
            Self::Unwatched => *self = seek(tiles.fingerprint(), 1),
            Self::Sought { fingerprint, since, patience } => {
                *since += 1;
                let now = tiles.fingerprint();
                if now == *fingerprint
                    && let Cells::Blocks(cells) = tiles.cells()
                {
                    *self = Self::Suspected { cells, since: 0, length: *since };
                } else if since == patience {
                    *self = seek(now, 2 * *patience);
                }
            }
            Self::Suspected { cells, since, length } => {
                *since += 1;
                if since == length {
                    let same = matches!(tiles.cells(), Cells::Blocks(now) if now == *cells);
                    *self = if same { Self::Proved { length: *length } } else { Self::Unwatched };
                }
            }
            Self::Proved { .. } => {}
        }
    }
}
