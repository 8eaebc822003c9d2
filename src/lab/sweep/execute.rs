//! Running a sweep on all cores, with its rows in order.

use std::{
    collections::VecDeque,
    sync::{Mutex, mpsc},
    thread,
};

use num_traits::One;

use super::{Row, Sweep};
use crate::{
    lab::Error,
    sim::{Count, ModelError, Stop, approximate},
};

/// How many runs each thread may get ahead of the slowest. This bounds the rows that wait in memory.
const LEAD: usize = 64;

/// A run's row, or `None` if it was stopped.
type Outcome = Result<Option<Row>, ModelError>;

impl Sweep {
    /// Does these runs, handing over each row as soon as it and those before it are done.
    ///
    /// After a stop or an error, the rows handed over are still a beginning of the whole.
    pub fn execute(
        &self,
        runs: impl IntoIterator<Item = usize>,
        stop: &Stop,
        mut on_row: impl FnMut(Row),
    ) -> Result<(), Error> {
        let threads = rayon::current_num_threads();
        let over = Stop::default();
        let (orders, queue) = mpsc::channel::<(usize, mpsc::SyncSender<Outcome>)>();
        let queue = Mutex::new(queue);
        let next_order = || queue.lock().ok()?.recv().ok();
        // Rayon's own threads would take up a second run while waiting within an engine, and hold up the first.
        let work = || {
            while let Some((run, reply)) = next_order() {
                reply.send(self.play(run, || stop.is_requested() || over.is_requested())).ok();
            }
        };

        thread::scope(|scope| {
            // This owns `orders`, so that the workers leave once it has returned.
            let collect = move || {
                let orders = orders;
                (0..threads).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))?;
                let mut ordered = runs.into_iter().map(|run| {
                    let (reply, outcome) = mpsc::sync_channel(1);
                    orders.send((run, reply)).ok();
                    (run, outcome)
                });
                let mut awaited: VecDeque<_> = ordered.by_ref().take(threads * LEAD).collect();
                while let Some((run, outcome)) = awaited.pop_front() {
                    // No reply means a panic, which the scope passes on.
                    let outcome = outcome.recv().unwrap_or(Ok(None));
                    let Some(row) = outcome.map_err(|error| Error::from(error).at(format!("run {run}")))?
                    else {
                        break;
                    };
                    on_row(row);
                    awaited.extend(ordered.next());
                }
                Ok(())
            };
            let collected = collect();
            over.request();
            collected
        })
    }

    /// One run, which keeps no record of its ticks.
    fn play(&self, run: usize, stopped: impl Fn() -> bool) -> Outcome {
        if stopped() {
            return Ok(None);
        }
        let (scenario, seed) = self.job(run);
        let mut simulation = scenario.found(seed)?;
        let (one, never) = (Count::one(), Stop::default());
        let mut sums = vec![0.0; scenario.model().species.len()];
        let mut settled = None;
        for elapsed in 0..=self.ticks {
            if stopped() {
                return Ok(None);
            } else if elapsed > 0 {
                simulation.advance(&one, &never)?;
            }
            sums.iter_mut().zip(simulation.census()).for_each(|(sum, count)| *sum += approximate(&count));
            settled = settled
                .or_else(|| simulation.settled().map(|how| (simulation.tick().clone(), how.to_string())));
        }
        let precision = 10f64.powi(Row::DECIMALS as i32);
        let means = sums
            .iter()
            .map(|sum| (sum / (self.ticks as f64 + 1.0) * precision).round() / precision)
            .collect();
        Ok(Some(Row { run, census: simulation.census(), means, settled }))
    }
}
