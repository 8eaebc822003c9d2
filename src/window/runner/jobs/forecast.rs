//! Working out what the world would become with the cells in hand put down.

use std::sync::Arc;

use web_time::Instant;

use super::job::Job;
use crate::{
    grid::{Point, Rect, Surface},
    lab::Error,
    models::life::{fast::TickEngine, pattern::Blocks},
    window::runner::{
        Forecast, JobKind, Placing, Session,
        building::{moved, without},
    },
};

/// A world of more cells than this is followed only as far around the view as can affect it.
const WHOLE_WORLD: u32 = 20_000;
/// With more cells than this there, or after more work, there is no forecast.
const MOST_CELLS: u64 = 200_000;
const MOST_WORK: u64 = 500_000_000;

pub struct ForecastJob {
    engine: Box<dyn TickEngine>,
    /// Where the engine's origin lies in the world.
    origin: Point,
    ticks_left: u32,
    placing: Placing,
}

impl ForecastJob {
    /// `None` if the world is too large, or its rule has no place for the cells.
    pub fn new(session: &Session, placing: Placing, ticks: u32) -> Option<Self> {
        let (life, simulation) = (session.patterns().ok()?, session.run.simulation());
        let (board, Placing { cells, rect, mode }) = (life.board(), &placing);
        let everything = life.bounds(simulation).unwrap_or(*rect).union(*rect).intersection(board.rect());
        let is_whole = !board.is_plane() || simulation.census()[0] <= WHOLE_WORLD.into();
        let reach = i128::from(ticks) * i128::from(life.rule().range());
        let region =
            if is_whole { everything } else { session.viewport.rect.grown(reach).intersection(everything) };
        let is_known = cells.higher().all(|(_, _, state)| u16::from(state) < life.rule().states());
        if !is_known || simulation.census()[0] > (16 * MOST_CELLS).into() || cells.population() > MOST_CELLS {
            return None;
        }
        let origin = if board.is_plane() { rect.corner() } else { Point::ORIGIN };
        let mut world = moved(&life.copy(simulation, region).ok()?, region.corner() - origin);
        let laid = mode.laid(cells, &life.copy(simulation, *rect).ok()?);
        for (piece, _) in board.pieces(*rect) {
            world = without(&world, piece.moved(-origin));
        }
        world.add(&on_board(&laid, *rect, board, origin));
        let engine =
            (world.population() <= MOST_CELLS).then(|| life.engine(world, board, simulation.tick()))?.ok()?;
        Some(Self { engine, origin, ticks_left: ticks, placing })
    }
}

/// The cells of a rectangle where they land, measured from `origin`.
fn on_board(cells: &Blocks, rect: Rect, board: Surface, origin: Point) -> Blocks {
    let landed = |(x, y, state): (i64, i64, u8)| {
        let at = board.locate(rect.corner() + Point::new(x.into(), y.into()))? - origin;
        Some((at.x as i64, at.y as i64, state))
    };
    cells.iter().filter_map(landed).collect()
}

impl Job for ForecastJob {
    fn kind(&self) -> JobKind {
        JobKind::Forecast
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let advanced = self.engine.advance(&1_u8.into(), &session.interrupts.cancel);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let has_failed = advanced.error.is_some()
            || self.engine.work() > MOST_WORK
            || session.interrupts.cancel.is_requested();
        if self.ticks_left == 0 && !has_failed {
            let view = session.viewport.rect;
            let cells = self.engine.copy(view.moved(-self.origin)).unwrap_or_default();
            session.forecast =
                Some(Arc::new(Forecast { of: self.placing.clone(), corner: view.corner(), cells }));
        }
        Ok(self.ticks_left == 0 || has_failed)
    }
}
