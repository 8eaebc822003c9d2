//! Identifying the cells of the world in view.

use std::sync::Arc;

use web_time::Instant;

use super::job::Job;
use crate::{
    grid::{Point, Rect, Surface},
    lab::Error,
    models::life::identify::Identification,
    sim::Count,
    window::runner::{Identified, JobKind, Notification, RunnerMessage, Session},
};

pub struct IdentifyJob {
    identification: Identification,
    /// The revision and the tick of the world that the cells came from.
    taken_at: (u64, Count),
    origin: Point,
    /// Whether only its motion is wanted, for the view to follow. The world may then run on meanwhile.
    pub tracks: bool,
}

impl IdentifyJob {
    pub fn new(session: &mut Session, within: Option<Rect>, limit: u64) -> Result<Self, Error> {
        (session.identified, session.redraw) = (None, Some(0.0));
        session.run.finish_tick()?;
        let (simulation, patterns) = (session.run.simulation(), session.patterns()?);
        let board = if within.is_some() { Surface::PLANE } else { patterns.board() };
        let (cells, stop) = (session.cells(within)?, session.interrupts.cancel.clone());
        Ok(Self {
            identification: Identification::new(&cells, &patterns.rule(), board, limit, stop)
                .map_err(Error::refused)?,
            taken_at: (session.revision, simulation.tick().clone()),
            origin: within.map_or(Point::ORIGIN, Rect::corner),
            tracks: false,
        })
    }
}

impl Job for IdentifyJob {
    fn kind(&self) -> JobKind {
        JobKind::Identify
    }

    fn work(&mut self, session: &mut Session, _: Instant) -> Result<bool, Error> {
        let tick = session.run.tick().clone();
        if !self.tracks && self.taken_at != (session.revision, tick.clone()) {
            return Ok(true);
        }
        let Some(identity) = self.identification.step().map_err(Error::refused)? else { return Ok(false) };
        if self.tracks {
            let motion = identity.motion.ok_or(RunnerMessage::NothingToTrack)?;
            session.notify(Notification::Tracked(motion));
            return Ok(true);
        }
        session.identified = Some(Arc::new(Identified { identity, tick, origin: self.origin }));
        Ok(true)
    }

    fn progress(&self) -> Option<f32> {
        Some(self.identification.progress())
    }
}
