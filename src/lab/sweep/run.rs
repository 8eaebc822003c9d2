//! One run of a sweep, a tick at a time, and the rows that it gives.

use std::collections::VecDeque;

use num_traits::{One, Zero};

use super::plan::{Sweep, SweepPlace};
use crate::{
    lab::error::Error,
    sim::{Count, Cycle, Habit, Settled, Simulation, Stop, approximate, reading},
};

/// What a run has given by one of its ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub run: usize,
    /// The ticks since the run began.
    pub elapsed: u64,
    /// Whether the run ends here.
    pub is_last: bool,
    /// As [`Simulation::figures`].
    pub figures: Vec<Count>,
    /// Of each column, over the ticks so far at which it had a value, as [`Row::rounded`].
    pub means: Vec<Option<f64>>,
    /// When the world first settled or lost a species, and how.
    pub settled: Option<(Count, String)>,
    /// For each species, the tick since which it has had no members. Empty unless the sweep is detailed.
    pub extinct_at: Vec<Option<Count>>,
    /// The period of the world's cycle, in the last row of a detailed sweep's run.
    pub period: Option<f64>,
}

impl Row {
    pub const DECIMALS: usize = 4;

    /// A number as a file holds it, so that a resumed sweep has the same summary as an unbroken one.
    pub fn rounded(number: f64) -> f64 {
        let scale = 10f64.powi(Self::DECIMALS as i32);
        (number * scale).round() / scale
    }

    pub fn settled_at(&self) -> Option<&Count> {
        self.settled.as_ref().map(|(tick, _)| tick)
    }
}

/// A run in progress. Its memory doesn't grow with its length.
pub struct SweepRun {
    simulation: Simulation,
    /// The next row, but for its figures, means and period.
    row: Row,
    /// For each column, the sum of its values and how many there were.
    sums: Vec<(f64, u64)>,
    /// For each species of a detailed sweep, its latest counts since any species last died out.
    recent: Vec<VecDeque<f64>>,
}

impl Sweep {
    pub fn start(&self, run: usize) -> Result<SweepRun, Error> {
        let (scenario, seed) = self.scenario_and_seed(run);
        let simulation = scenario.start(seed).map_err(|error| in_run(run, error))?;
        let species = if self.is_detailed { scenario.settings.species().len() } else { 0 };
        Ok(SweepRun {
            simulation,
            row: Row { run, extinct_at: vec![None; species], ..Row::default() },
            sums: vec![(0.0, 0); self.columns().len()],
            recent: vec![VecDeque::new(); species],
        })
    }
}

impl SweepRun {
    /// Counts the present tick, and gives its row if it has one. Unless that is the last, it runs the next tick.
    pub fn step(&mut self, sweep: &Sweep) -> Result<Option<Row>, Error> {
        let figures = self.simulation.figures();
        self.count(&figures);
        let Row { run, elapsed, ref settled, .. } = self.row;
        let is_last = elapsed == sweep.ticks || sweep.until_settled && settled.is_some();
        let is_due = is_last || sweep.every.is_some_and(|every| elapsed % every == 0);
        let row = is_due.then(|| {
            let mean = |&(sum, ticks): &(f64, u64)| (ticks > 0).then(|| Row::rounded(sum / ticks as f64));
            let period = (is_last && sweep.is_detailed).then(|| self.period()).flatten().map(Row::rounded);
            Row { is_last, figures, means: self.sums.iter().map(mean).collect(), period, ..self.row.clone() }
        });
        if !is_last {
            self.row.elapsed += 1;
            self.simulation.advance(&Count::one(), &Stop::default()).map_err(|error| in_run(run, error))?;
        }
        Ok(row)
    }

    fn count(&mut self, figures: &[Count]) {
        let Self { simulation, row, sums, recent } = self;
        let species = simulation.settings().species();
        for (column, (sum, ticks)) in sums.iter_mut().enumerate() {
            if let Some(value) = reading(species, column, |at| approximate(&figures[at])) {
                (*sum, *ticks) = (*sum + value, *ticks + 1);
            }
        }
        for (place, extinct_at) in row.extinct_at.iter_mut().enumerate() {
            if !figures[place].is_zero() || species[place].habit == Habit::Ground {
                *extinct_at = None;
            } else if extinct_at.is_none() {
                *extinct_at = Some(simulation.tick().clone());
                recent.iter_mut().for_each(VecDeque::clear);
            }
        }
        for (counts, count) in recent.iter_mut().zip(figures) {
            if counts.len() == Cycle::WINDOW {
                counts.pop_front();
            }
            counts.push_back(approximate(count));
        }
        if row.settled.is_none() {
            row.settled = simulation.settled().map(|how| (simulation.tick().clone(), how.to_string()));
        }
    }

    /// Exact if the world repeats itself, and otherwise that of the first species whose count rises and falls.
    fn period(&mut self) -> Option<f64> {
        match self.simulation.settled() {
            Some(Settled::Oscillating { period }) => return Some(period.into()),
            Some(Settled::Dead | Settled::Stable) => return None,
            Some(Settled::Gone { .. }) | None => {}
        }
        let window = Cycle::window(usize::try_from(self.row.elapsed).unwrap_or(usize::MAX).saturating_add(1));
        let series = self.recent.iter_mut().zip(self.simulation.settings().species().iter());
        series.filter(|(_, species)| species.habit != Habit::Ground).find_map(|(counts, _)| {
            let counts = counts.make_contiguous();
            Some(Cycle::of(&counts[counts.len().saturating_sub(window)..])?.period)
        })
    }
}

fn in_run(run: usize, error: impl Into<Error>) -> Error {
    error.into().at(SweepPlace::Run { run })
}
