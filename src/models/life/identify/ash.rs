//! The proof that a world has settled, and the search for when it did.

use super::{
    bench::{Bench, Halt, Shift},
    clusters::{Nearness, clusters, locate},
    fleets::{self, Fleet},
};
use crate::{
    grid::{Board, Edges},
    models::life::pattern::Blocks,
};

/// A settled world: all its future can be foretold.
pub struct Ash {
    board: Board,
    /// When the cells below were seen.
    generation: u64,
    law: Law,
}

enum Law {
    /// The world is these fleets, which don't come near each other after generation `clear`.
    Apart { fleets: Vec<Fleet>, clear: u64 },
    /// The whole board repeats, though its fleets may circle it, or it may have none that live without its edges.
    Cycle { cells: Blocks, period: u64, fleets: Option<Vec<Fleet>> },
}

impl Ash {
    /// The ash that `cells` are at `generation`, if that can be shown with periods up to `longest`.
    pub fn prove(
        bench: &Bench,
        cells: Blocks,
        board: Board,
        generation: u64,
        longest: u64,
    ) -> Result<Option<Self>, Halt> {
        let law =
            if board.is_plane() {
                let Some(fleets) = fleets::split(bench, &cells, longest)? else { return Ok(None) };
                let last = fleets::last_encounter(bench, &fleets)?.unwrap_or(i128::MIN);
                (last < 0)
                    .then(|| Law::Apart { fleets, clear: (last + 1 + i128::from(generation)).max(0) as u64 })
            } else {
                match unrolled(bench, &cells, board, longest)? {
                    Some(fleets)
                        if fleets.len() <= 1 && fleets.iter().all(|fleet| stays_on(board, fleet.shift)) =>
                    {
                        Some(Law::Apart { fleets, clear: 0 })
                    }
                    // Ships take long to circle a torus, and the time spent so far is a fair price for finding out.
                    fleets => bench
                        .period(&cells, board, longest.max(generation))?
                        .map(|period| Law::Cycle { cells, period, fleets }),
                }
            };
        Ok(law.map(|law| Self { board, generation, law }))
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// The period and shift with which the world repeats as a whole, if it does.
    pub fn cycle(&self) -> Option<(u64, Shift)> {
        match &self.law {
            Law::Apart { fleets, .. } if let [whole] = fleets.as_slice() => Some((whole.period, whole.shift)),
            Law::Apart { .. } => None,
            Law::Cycle { period, .. } => Some((*period, (0, 0))),
        }
    }

    /// The first generation from which the world that began as `start` is always this ash, and its fleets then.
    pub fn trace(&self, bench: &Bench, start: &Blocks) -> Result<(u64, Option<Vec<Fleet>>), Halt> {
        let mut settles_at = self.bisect(bench, start)?;
        // While fleets are near each other, one may yet disturb another and leave no trace.
        if let Law::Apart { clear, .. } = self.law
            && settles_at < clear
        {
            let mut trial = bench.trial(start, self.board)?;
            trial.advance(settles_at)?;
            let mut generation = settles_at;
            while generation < clear || generation < settles_at {
                trial.advance(1)?;
                generation += 1;
                if trial.cells() != self.foretold(bench, generation)? {
                    settles_at = generation + 1;
                }
            }
        }
        let fleets = match &self.law {
            Law::Apart { fleets, .. } => Some(self.carried(bench, fleets, settles_at)?),
            Law::Cycle { fleets: None, .. } => None,
            Law::Cycle { fleets: Some(fleets), .. } => {
                let (fleets, world) =
                    (self.carried(bench, fleets, settles_at)?, self.foretold(bench, settles_at)?);
                (rolled(&fleets, self.board) == world).then_some(fleets)
            }
        };
        Ok((settles_at, fleets))
    }

    /// A generation at which the world is as foretold, and before which it is not.
    fn bisect(&self, bench: &Bench, start: &Blocks) -> Result<u64, Halt> {
        if *start == self.foretold(bench, 0)? {
            return Ok(0);
        }
        let (mut unsettled, mut cells, mut settled) = (0, start.clone(), self.generation);
        while settled - unsettled > 1 {
            let middle = unsettled.midpoint(settled);
            let later = bench.after(&cells, self.board, middle - unsettled)?;
            if later == self.foretold(bench, middle)? {
                settled = middle;
            } else {
                (unsettled, cells) = (middle, later);
            }
        }
        Ok(settled)
    }

    /// The cells at a generation, had the world always been this ash.
    fn foretold(&self, bench: &Bench, generation: u64) -> Result<Blocks, Halt> {
        match &self.law {
            Law::Apart { fleets, .. } => Ok(rolled(&self.carried(bench, fleets, generation)?, self.board)),
            Law::Cycle { cells, period, .. } => {
                bench.after(cells, self.board, (generation + period - self.generation % period) % period)
            }
        }
    }

    fn carried(&self, bench: &Bench, fleets: &[Fleet], generation: u64) -> Result<Vec<Fleet>, Halt> {
        fleets.iter().map(|fleet| fleet.at(bench, generation as i64 - self.generation as i64)).collect()
    }
}

/// Whether moving by `shift` again and again never meets a wall.
fn stays_on(board: Board, (east, south): Shift) -> bool {
    board.edges == Edges::Torus
        || ((east == 0 || board.width.is_none()) && (south == 0 || board.height.is_none()))
}

/// The cells of a bounded board as fleets on the plane, if they behave the same there for a period.
fn unrolled(bench: &Bench, cells: &Blocks, board: Board, longest: u64) -> Result<Option<Vec<Fleet>>, Halt> {
    // An object across an edge is laid out whole only if its parts are within reach of each other.
    for reach in [2, 4, 8, 16] {
        let laid_out = clusters(cells, Nearness { grain: 0, reach }, board).into_iter().flatten().collect();
        let agrees = |generations| {
            let (mut trial, mut alone) = (bench.trial(cells, board)?, bench.trial(&laid_out, Board::PLANE)?);
            for _ in 0..generations {
                trial.advance(1)?;
                alone.advance(1)?;
                if alone.population() != trial.population()
                    || wrapped(&alone.cells(), board).collect::<Blocks>() != trial.cells()
                {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        // An agar fails at once, which spares a long search.
        if agrees(4)?
            && let Some(fleets) = fleets::split(bench, &laid_out, longest)?
            && agrees(fleets.iter().map(|fleet| fleet.period).max().unwrap_or(0))?
        {
            return Ok(Some(fleets));
        }
    }
    Ok(None)
}

/// The fleets together on the board.
fn rolled(fleets: &[Fleet], board: Board) -> Blocks {
    fleets.iter().flat_map(|fleet| wrapped(&fleet.cells, board)).collect()
}

/// Cells past a wall are left where they are, so that no world on the board can equal them.
fn wrapped(cells: &Blocks, board: Board) -> impl Iterator<Item = (i64, i64, u8)> {
    cells.iter().map(move |(x, y, state)| {
        let (x, y) = locate((x, y), board).unwrap_or((x, y));
        (x, y, state)
    })
}
