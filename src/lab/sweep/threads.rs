//! Doing many of a sweep's runs at once, on threads of their own.

use std::{
    iter::repeat_n,
    sync::{
        Mutex,
        mpsc::{self, SyncSender},
    },
    thread,
};

use super::{plan::Sweep, run::Row};
use crate::{lab::error::Error, sim::Stop};

/// How far each thread may get ahead. These bound the rows that wait in memory for a slow run.
const RUNS_AHEAD: u64 = 64;
const ROWS_AHEAD: u64 = 1 << 16;

impl Sweep {
    /// Does these runs on all cores, handing over each row as soon as it and those before it are done.
    ///
    /// After a stop or an error, the rows that were handed over are the first ones, with no gap.
    pub fn execute(
        &self,
        runs: impl Iterator<Item = usize> + Send,
        stop: &Stop,
        mut on_row: impl FnMut(Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (threads, runs, over) = (rayon::current_num_threads(), &Mutex::new(runs), &Stop::default());
        let rows_ahead = self.every.map_or(1, |every| (self.ticks / every).saturating_add(2)).min(ROWS_AHEAD);
        let (queue, replies) = mpsc::sync_channel(threads * RUNS_AHEAD.min(ROWS_AHEAD / rows_ahead) as usize);
        // Not rayon's threads: one that waits within an engine would take up a second run, and delay its first.
        let work = move || -> Option<()> {
            loop {
                let ((sender, reply), mut runs) =
                    (mpsc::sync_channel(rows_ahead as usize), runs.lock().ok()?);
                let run = runs.next()?;
                // The lock keeps the replies in the order of the runs.
                queue.send(reply).ok()?;
                drop(runs);
                if let Err(error) =
                    self.send_rows(run, &sender, || stop.is_requested() || over.is_requested())
                {
                    sender.send(Err(error)).ok()?;
                }
            }
        };
        thread::scope(|scope| {
            let spawn = |work| thread::Builder::new().spawn_scoped(scope, work).map(drop);
            let spawned = repeat_n(work, threads).try_for_each(spawn).map_err(Error::from);
            let outcome = spawned.and_then(|()| {
                for reply in replies {
                    let mut has_ended = false;
                    for row in reply {
                        let row = row?;
                        has_ended = row.is_last;
                        on_row(row)?;
                    }
                    // The run was stopped, or its thread panicked, which the scope passes on.
                    if !has_ended {
                        break;
                    }
                }
                Ok(())
            });
            over.request();
            outcome
        })
    }

    /// Sends a run's rows until its last, or until it is stopped or nobody listens.
    fn send_rows(
        &self,
        run: usize,
        rows: &SyncSender<Result<Row, Error>>,
        is_stopped: impl Fn() -> bool,
    ) -> Result<(), Error> {
        if is_stopped() {
            return Ok(());
        }
        let (mut run, mut is_over) = (self.start(run)?, false);
        while !is_over && !is_stopped() {
            if let Some(row) = run.step(self)? {
                is_over = row.is_last | rows.send(Ok(row)).is_err();
            }
        }
        Ok(())
    }
}
