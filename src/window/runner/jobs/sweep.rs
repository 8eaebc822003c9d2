//! Running a sweep on all cores, and reporting its rows in order.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use web_time::Instant;

use super::job::Job;
use crate::{
    lab::{Error, Row, Sweep, SweepRun},
    text::{Language, in_language},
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
    paused: BTreeMap<usize, (SweepRun, Vec<Row>)>,
    finished: BTreeMap<usize, Result<Vec<Row>, Error>>,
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
        let play = || -> Result<Option<Vec<Row>>, Error> {
            let (mut run, mut rows) = match paused {
                Some(paused) => paused,
                None => (self.sweep.start(number)?, Vec::new()),
            };
            loop {
                rows.extend(run.step(&self.sweep)?);
                if rows.last().is_some_and(|row| row.is_last) {
                    return Ok(Some(rows));
                } else if Instant::now() >= deadline {
                    lock().paused.insert(number, (run, rows));
                    return Ok(None);
                }
            }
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
        // A row's words are English in every language, on whichever thread it is made.
        session
            .platform
            .on_every_core(&|| in_language(Language::English, || while self.work_on_one(deadline) {}));
        let runs = self.runs.get_mut().unwrap_or_else(PoisonError::into_inner);
        while let Some(rows) = runs.finished.remove(&self.reported) {
            self.reported = if rows.is_ok() { self.reported + 1 } else { self.sweep.len() };
            session.notify(Notification::SweepRows(rows.map_err(|error| error.to_string())));
        }
        Ok(self.reported == self.sweep.len())
    }

    fn progress(&self) -> Option<f32> {
        Some(self.reported as f32 / self.sweep.len() as f32)
    }
}
