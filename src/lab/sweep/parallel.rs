//! Running a sweep on all cores, with its rows in order.

use std::{
    collections::VecDeque,
    sync::{Mutex, mpsc},
    thread,
};

use super::{plan::Sweep, run::Row};
use crate::{lab::error::Error, sim::Stop};

/// How many runs are queued for each thread. This bounds the rows that wait in memory for a slow run.
const QUEUED_RUNS: usize = 64;

impl Sweep {
    /// Does these runs, handing over each row as soon as it and those before it are done.
    ///
    /// After a stop or an error, the rows that were handed over are the first ones, with no gap.
    pub fn execute(
        &self,
        runs: impl IntoIterator<Item = usize>,
        stop: &Stop,
        mut on_row: impl FnMut(Row),
    ) -> Result<(), Error> {
        let threads = rayon::current_num_threads();
        let over = Stop::default();
        let (requests, queue) = mpsc::channel::<(usize, mpsc::SyncSender<_>)>();
        let queue = Mutex::new(queue);
        let next_request = || queue.lock().ok()?.recv().ok();
        // Not rayon's threads: one that waits within an engine would take up a second run, and delay its first.
        let work = || {
            while let Some((run, reply)) = next_request() {
                reply.send(self.run_to_end(run, || stop.is_requested() || over.is_requested())).ok();
            }
        };

        thread::scope(|scope| {
            // This owns `requests`, so that the threads end once it has returned.
            let collect = move || {
                let requests = requests;
                (0..threads).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))?;
                let mut replies = runs.into_iter().map(|run| {
                    let (sender, reply) = mpsc::sync_channel(1);
                    requests.send((run, sender)).ok();
                    reply
                });
                let mut awaited: VecDeque<_> = replies.by_ref().take(threads * QUEUED_RUNS).collect();
                while let Some(reply) = awaited.pop_front() {
                    // No reply means a panic, which the scope passes on.
                    let Some(row) = reply.recv().unwrap_or(Ok(None))? else { break };
                    on_row(row);
                    awaited.extend(replies.next());
                }
                Ok(())
            };
            let collected = collect();
            over.request();
            collected
        })
    }

    /// A run's row, or `None` if it was stopped.
    fn run_to_end(&self, run: usize, is_stopped: impl Fn() -> bool) -> Result<Option<Row>, Error> {
        if is_stopped() {
            return Ok(None);
        }
        let (mut run, mut row) = (self.start(run)?, None);
        while row.is_none() && !is_stopped() {
            row = run.step()?;
        }
        Ok(row)
    }
}
