//! Doing a sweep's runs: one a tick at a time, or many on all cores.

use std::{
    iter::repeat_n,
    sync::{Mutex, mpsc},
    thread,
};

use num_traits::One;

use super::plan::{Sweep, SweepPlace};
use crate::{
    lab::error::Error,
    sim::{Census, Count, Simulation, Stop, approximate},
};

/// How many runs each thread may get ahead. This bounds the rows that wait in memory for a slow run.
const RUNS_AHEAD: usize = 64;

/// The result of one run.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub run: usize,
    /// At the last tick.
    pub census: Census,
    /// Of each series, from the first tick to the last, as [`Row::rounded`].
    pub means: Vec<f64>,
    /// When the world first settled or lost a species, and how.
    pub settled: Option<(Count, String)>,
}

impl Row {
    pub const DECIMALS: usize = 4;

    /// A mean as a file holds it, so that a resumed sweep has the same summary as an unbroken one.
    pub fn rounded(mean: f64) -> f64 {
        let scale = 10f64.powi(Self::DECIMALS as i32);
        (mean * scale).round() / scale
    }

    pub fn settled_at(&self) -> Option<&Count> {
        self.settled.as_ref().map(|(tick, _)| tick)
    }

    /// Its value of each of a summary's measures. The last is missing if the world never settled.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.means.iter().copied().chain(self.census.iter().chain(self.settled_at()).map(approximate))
    }
}

/// A run in progress. It keeps sums, and no record of its ticks.
pub struct SweepRun {
    run: usize,
    simulation: Simulation,
    ticks: u64,
    elapsed: u64,
    sums: Vec<f64>,
    settled: Option<(Count, String)>,
}

impl Sweep {
    pub fn start(&self, run: usize) -> Result<SweepRun, Error> {
        let (scenario, seed) = self.scenario_and_seed(run);
        let simulation = scenario.start(seed).map_err(|error| in_run(run, error))?;
        let sums = vec![0.0; scenario.settings.species().len()];
        Ok(SweepRun { run, simulation, ticks: self.ticks, elapsed: 0, sums, settled: None })
    }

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
        let (queue, replies) = mpsc::sync_channel(threads * RUNS_AHEAD);
        // Not rayon's threads: one that waits within an engine would take up a second run, and delay its first.
        let work = move || -> Option<()> {
            loop {
                let ((sender, reply), mut runs) = (mpsc::sync_channel(1), runs.lock().ok()?);
                let run = runs.next()?;
                // The lock keeps the replies in the order of the runs.
                queue.send(reply).ok()?;
                drop(runs);
                sender.send(self.run_to_end(run, || stop.is_requested() || over.is_requested())).ok()?;
            }
        };
        thread::scope(|scope| {
            let spawn = |work| thread::Builder::new().spawn_scoped(scope, work).map(drop);
            let spawned = repeat_n(work, threads).try_for_each(spawn).map_err(Error::from);
            // No reply means a panic, which the scope passes on.
            let mut rows = replies.into_iter().map_while(|reply| reply.recv().ok()?.transpose());
            let outcome = spawned.and_then(|()| rows.try_for_each(|row| on_row(row?)));
            over.request();
            outcome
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

impl SweepRun {
    /// Counts the present tick and runs the next. At the last tick it gives the row, and the run is over.
    pub fn step(&mut self) -> Result<Option<Row>, Error> {
        let census = self.simulation.census();
        self.sums.iter_mut().zip(&census).for_each(|(sum, count)| *sum += approximate(count));
        if self.settled.is_none() {
            self.settled =
                self.simulation.settled().map(|how| (self.simulation.tick().clone(), how.to_string()));
        }
        if self.elapsed == self.ticks {
            let means = self.sums.iter().map(|sum| Row::rounded(sum / (self.ticks as f64 + 1.0))).collect();
            return Ok(Some(Row { run: self.run, census, means, settled: self.settled.take() }));
        }
        self.elapsed += 1;
        self.simulation.advance(&Count::one(), &Stop::default()).map_err(|error| in_run(self.run, error))?;
        Ok(None)
    }
}

fn in_run(run: usize, error: impl Into<Error>) -> Error {
    error.into().at(SweepPlace::Run { run })
}
