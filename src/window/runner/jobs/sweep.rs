//! Running a sweep on all cores, and reporting its rows in order.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use web_time::Instant;

use super::job::Job;
use crate::{
    lab::{Error, Row, Sweep, SweepRun},
    window::runner::{JobKind, Notification, Session},
};

pub struct SweepJob {
    sweep: Arc<Sweep>,
    runs: Mutex<Runs>,
    reported: usize,
}

/// By run number.
#[derive(Default)]
struct Runs {
    started: usize,
    paused: BTreeMap<usize, SweepRun>,
    finished: BTreeMap<usize, Result<Row, Error>>,
}

impl SweepJob {
    pub fn new(sweep: Arc<Sweep>) -> Self {
        Self { sweep, runs: Mutex::default(), reported: 0 }
    }

    /// Works on the earliest run that no other core has, until it or the time is over. Returns whether to go on.
    fn work_on_one(&self, deadline: Instant) -> bool {
        let lock = || self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        let mut runs = lock();
        let (number, paused) = match runs.paused.pop_first() {
            Some((number, run)) => (number, Some(run)),
            None if runs.started == self.sweep.len() => return false,
            None => (runs.started, None),
        };
        runs.started = runs.started.max(number + 1);
        drop(runs);
        let play = || -> Result<Option<Row>, Error> {
            let mut run = paused.map_or_else(|| self.sweep.start(number), Ok)?;
            let mut row = run.step()?;
            while row.is_none() && Instant::now() < deadline {
                row = run.step()?;
            }
            lock().paused.extend(row.is_none().then_some((number, run)));
            Ok(row)
        };
        if let Some(outcome) = play().transpose() {
            lock().finished.insert(number, outcome);
        }
        Instant::now() < deadline
    }
}

impl Job for SweepJob {
    fn kind(&self) -> JobKind {
        JobKind::Sweep
    }

    fn work(&mut self, session: &mut Session, deadline: Instant) -> Result<bool, Error> {
        session.platform.on_every_core(&|| while self.work_on_one(deadline) {});
        let runs = self.runs.get_mut().unwrap_or_else(PoisonError::into_inner);
        while let Some(row) = runs.finished.remove(&self.reported) {
            self.reported = if row.is_ok() { self.reported + 1 } else { self.sweep.len() };
            session.notify(Notification::SweepRow(row.map_err(|error| error.to_string())));
        }
        Ok(self.reported == self.sweep.len())
    }

    fn progress(&self) -> Option<f32> {
        Some(self.reported as f32 / self.sweep.len() as f32)
    }
}
