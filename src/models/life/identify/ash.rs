//! Ash, which is what a world settles into: the proof that it has settled, and the search for when it did.

use super::{
    clusters::{Nearness, clusters, locate},
    groups::{self, PeriodicGroup},
    sandbox::{Abandoned, Sandbox, Shift},
};
use crate::{
    grid::{Edges, Surface},
    models::life::pattern::{Blocks, Rule},
};

/// A settled world: all its future can be predicted.
pub struct Ash {
    board: Surface,
    /// When the cells below were seen.
    generation: u64,
    forecast: Forecast,
}

enum Forecast {
    /// The world is these groups, which don't come near each other after generation `clear`.
    Apart { groups: Vec<PeriodicGroup>, clear: u64 },
    /// The whole board repeats, though its groups may circle it, or it may have none that live without its edges.
    WholeBoard { cells: Blocks, period: u64, groups: Option<Vec<PeriodicGroup>> },
}

impl Forecast {
    fn as_a_whole(
        sandbox: &Sandbox,
        cells: Blocks,
        board: Surface,
        longest: u64,
    ) -> Result<Option<Self>, Abandoned> {
        Ok(if cells.is_empty() && !sandbox.rule.fills_empty_space() {
            Some(Self::Apart { groups: Vec::new(), clear: 0 })
        } else if board.is_plane() {
            PeriodicGroup::of(sandbox, cells, longest)?
                .map(|whole| Self::Apart { groups: vec![whole], clear: 0 })
        } else {
            sandbox.period(&cells, board, longest)?.map(|period| Self::WholeBoard {
                cells,
                period,
                groups: None,
            })
        })
    }
}

impl Ash {
    /// The ash that `cells` are at `generation`, if that can be shown with periods up to `longest`.
    pub fn prove(
        sandbox: &Sandbox,
        cells: Blocks,
        board: Surface,
        generation: u64,
        longest: u64,
    ) -> Result<Option<Self>, Abandoned> {
        // Groups are told apart by their nearest neighbours, on a surface that can be laid flat.
        let has_groups = !matches!(sandbox.rule, Rule::Larger(_)) && board.edges.is_plain();
        let forecast = if !has_groups {
            Forecast::as_a_whole(sandbox, cells, board, longest.max(generation))?
        } else if board.is_plane() {
            let Some(groups) = groups::split(sandbox, &cells, longest)? else { return Ok(None) };
            let last = groups::last_encounter(sandbox, &groups)?.unwrap_or(i128::MIN);
            (last < 0)
                .then(|| Forecast::Apart { groups, clear: (last + 1 + i128::from(generation)).max(0) as u64 })
        } else {
            match on_plane(sandbox, &cells, board, longest)? {
                Some(groups)
                    if groups.len() <= 1 && groups.iter().all(|group| stays_on(board, group.shift)) =>
                {
                    Some(Forecast::Apart { groups, clear: 0 })
                }
                // Ships take long to circle a torus, so the search may take as long as the run so far.
                groups => sandbox
                    .period(&cells, board, longest.max(generation))?
                    .map(|period| Forecast::WholeBoard { cells, period, groups }),
            }
        };
        Ok(forecast.map(|forecast| Self { board, generation, forecast }))
    }

    /// The groups of the plane's cells, if those are ash.
    pub fn groups(
        sandbox: &Sandbox,
        cells: &Blocks,
        longest: u64,
    ) -> Result<Option<Vec<PeriodicGroup>>, Abandoned> {
        let Some(groups) = groups::split(sandbox, cells, longest)? else { return Ok(None) };
        Ok(groups::last_encounter(sandbox, &groups)?.is_none_or(|last| last < 0).then_some(groups))
    }

    /// The period and shift with which the world repeats as a whole, if it does.
    pub fn cycle(&self) -> Option<(u64, Shift)> {
        match &self.forecast {
            Forecast::Apart { groups, .. } if let [whole] = groups.as_slice() => {
                Some((whole.period, whole.shift))
            }
            Forecast::Apart { .. } => None,
            Forecast::WholeBoard { period, .. } => Some((*period, (0, 0))),
        }
    }

    /// The first generation from which the world that began as `start` is always this ash, and its groups then.
    pub fn trace(
        &self,
        sandbox: &Sandbox,
        start: &Blocks,
    ) -> Result<(u64, Option<Vec<PeriodicGroup>>), Abandoned> {
        let mut settles_at = self.bisect(sandbox, start)?;
        // While groups are near each other, one may yet disturb another and leave no trace.
        if let Forecast::Apart { clear, .. } = self.forecast
            && settles_at < clear
        {
            let mut trial = sandbox.trial(start, self.board)?;
            sandbox.advance(&mut trial, settles_at)?;
            let mut generation = settles_at;
            while generation < clear || generation < settles_at {
                sandbox.advance(&mut trial, 1)?;
                generation += 1;
                if trial.cells() != self.predicted(sandbox, generation)? {
                    settles_at = generation + 1;
                }
            }
        }
        let groups = match &self.forecast {
            Forecast::Apart { groups, .. } => Some(self.groups_at(sandbox, groups, settles_at)?),
            Forecast::WholeBoard { groups: None, .. } => None,
            Forecast::WholeBoard { groups: Some(groups), .. } => {
                let (groups, world) =
                    (self.groups_at(sandbox, groups, settles_at)?, self.predicted(sandbox, settles_at)?);
                (on_board(&groups, self.board) == world).then_some(groups)
            }
        };
        Ok((settles_at, groups))
    }

    /// A generation at which the world is as predicted, and before which it is not.
    fn bisect(&self, sandbox: &Sandbox, start: &Blocks) -> Result<u64, Abandoned> {
        if *start == self.predicted(sandbox, 0)? {
            return Ok(0);
        }
        let (mut unsettled, mut cells, mut settled) = (0, start.clone(), self.generation);
        while settled - unsettled > 1 {
            let middle = unsettled.midpoint(settled);
            let later = sandbox.after(&cells, self.board, middle - unsettled)?;
            if later == self.predicted(sandbox, middle)? {
                settled = middle;
            } else {
                (unsettled, cells) = (middle, later);
            }
        }
        Ok(settled)
    }

    /// The cells at a generation, if the world had always been this ash.
    fn predicted(&self, sandbox: &Sandbox, generation: u64) -> Result<Blocks, Abandoned> {
        match &self.forecast {
            Forecast::Apart { groups, .. } => {
                Ok(on_board(&self.groups_at(sandbox, groups, generation)?, self.board))
            }
            Forecast::WholeBoard { cells, period, .. } => {
                sandbox.after(cells, self.board, (generation + period - self.generation % period) % period)
            }
        }
    }

    fn groups_at(
        &self,
        sandbox: &Sandbox,
        groups: &[PeriodicGroup],
        generation: u64,
    ) -> Result<Vec<PeriodicGroup>, Abandoned> {
        groups.iter().map(|group| group.at(sandbox, generation as i64 - self.generation as i64)).collect()
    }
}

/// Whether moving by `shift` again and again never meets a wall.
fn stays_on(board: Surface, (east, south): Shift) -> bool {
    board.edges == Edges::Torus
        || ((east == 0 || board.width.is_none()) && (south == 0 || board.height.is_none()))
}

/// The cells of a bounded board as groups on the plane, if they behave the same there for a period.
fn on_plane(
    sandbox: &Sandbox,
    cells: &Blocks,
    board: Surface,
    longest: u64,
) -> Result<Option<Vec<PeriodicGroup>>, Abandoned> {
    // An object across an edge is laid out whole only if its parts are within reach of each other.
    for reach in [2, 4, 8, 16] {
        let laid_out = clusters(cells, Nearness { grain: 0, reach }, board).into_iter().flatten().collect();
        let agrees = |generations| {
            let (mut trial, mut alone) =
                (sandbox.trial(cells, board)?, sandbox.trial(&laid_out, Surface::PLANE)?);
            for _ in 0..generations {
                sandbox.advance(&mut trial, 1)?;
                sandbox.advance(&mut alone, 1)?;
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
            && let Some(groups) = groups::split(sandbox, &laid_out, longest)?
            && agrees(groups.iter().map(|group| group.period).max().unwrap_or(0))?
        {
            return Ok(Some(groups));
        }
    }
    Ok(None)
}

/// The groups together on the board.
fn on_board(groups: &[PeriodicGroup], board: Surface) -> Blocks {
    groups.iter().flat_map(|group| wrapped(&group.cells, board)).collect()
}

/// Cells past a wall are left where they are, so that no world on the board can equal them.
fn wrapped(cells: &Blocks, board: Surface) -> impl Iterator<Item = (i64, i64, u8)> {
    cells.iter().map(move |(x, y, state)| {
        let (x, y) = locate((x, y), board).unwrap_or((x, y));
        (x, y, state)
    })
}
