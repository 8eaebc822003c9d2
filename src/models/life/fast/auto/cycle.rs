//! Noticing that a world held in tiles repeats itself, so that whole periods can be skipped.

use crate::{models::life::fast::TickEngine, models::life::pattern::Blocks};

/// The generations between two samples. It is even, so that rules with B0 are seen in one phase.
pub const INTERVAL: u64 = 256;

/// Brent's search on fingerprints, whose result is then checked cell for cell. Lengths are counted in samples.
#[derive(Default)]
pub enum CycleSearch {
    #[default]
    Unwatched,
    Sought {
        fingerprint: u64,
        since: u64,
        limit: u64,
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

impl CycleSearch {
    /// A multiple of the period, in generations.
    pub fn period(&self) -> Option<u64> {
        if let Self::Proved { length } = self { Some(length * INTERVAL) } else { None }
    }

    /// Gives up a search, whose samples would no longer be evenly spaced.
    pub fn abandon(&mut self) {
        if self.period().is_none() {
            *self = Self::Unwatched;
        }
    }

    /// Takes a sample, which must come [`INTERVAL`] generations after the last.
    pub fn sample(&mut self, tiles: &mut dyn TickEngine) {
        let seek = |fingerprint, limit| Self::Sought { fingerprint, since: 0, limit };
        match self {
            Self::Unwatched => *self = seek(tiles.fingerprint(), 1),
            Self::Sought { fingerprint, since, limit } => {
                *since += 1;
                let now = tiles.fingerprint();
                if now == *fingerprint
                    && let Some(cells) = tiles.cells().to_blocks()
                {
                    *self = Self::Suspected { cells: cells.into_owned(), since: 0, length: *since };
                } else if since == limit {
                    *self = seek(now, 2 * *limit);
                }
            }
            Self::Suspected { cells, since, length } => {
                *since += 1;
                if since == length {
                    let same = tiles.cells().to_blocks().is_some_and(|now| *now == *cells);
                    *self = if same { Self::Proved { length: *length } } else { Self::Unwatched };
                }
            }
            Self::Proved { .. } => {}
        }
    }
}
