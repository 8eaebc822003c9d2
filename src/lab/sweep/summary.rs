//! The mean of each measure for each combination, with its confidence interval, updated row by row.

use super::{
    estimate::{Estimate, Sample},
    outcome::{Measure, Outcome},
    plan::Sweep,
    run::Row,
};
use crate::limits::COURSE_COMBINATIONS;

/// A course with more rows than this is followed at every second row, or third, and so on.
const MOST_COURSE_STEPS: u64 = 1000;

/// Statistics of a sweep's rows. Its memory follows the combinations, and not the runs.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Each with a sample for each combination, or in a course for each point of each combination.
    samples: Vec<(Measure, Vec<Sample>)>,
    /// For each point of a course, the ticks since the run began.
    points: Vec<u64>,
}

impl Summary {
    /// It keeps these outcomes, or those of them that the sweep has.
    pub fn new(sweep: &Sweep, outcomes: &[Outcome]) -> Self {
        let mut points = Vec::new();
        if let Some(every) = sweep.every.filter(|_| sweep.combinations() <= COURSE_COMBINATIONS) {
            let step = every.get() * (sweep.ticks / every).div_ceil(MOST_COURSE_STEPS).max(1);
            points.extend((0..sweep.ticks.div_ceil(step)).map(|index| index * step).chain([sweep.ticks]));
        }
        let samples = outcomes.iter().flat_map(|outcome| outcome.measures(sweep)).map(|measure| {
            let each = if measure.outcome == Outcome::Course { points.len() } else { 1 };
            (measure, vec![Sample::default(); sweep.combinations() * each])
        });
        Self { samples: samples.collect(), points }
    }

    pub fn has_courses(&self) -> bool {
        !self.points.is_empty()
    }

    pub fn add(&mut self, sweep: &Sweep, row: &Row) {
        let (combination, point) =
            (sweep.combination_of(row.run), self.points.binary_search(&row.elapsed).ok());
        for (measure, samples) in &mut self.samples {
            let index = match measure.outcome {
                Outcome::Course => point.map(|point| combination * self.points.len() + point),
                _ => row.is_last.then_some(combination),
            };
            if let Some((index, value)) = index.and_then(|index| Some((index, measure.value(sweep, row)?))) {
                samples[index].add(value);
            }
        }
    }

    /// `None` until a run of the combination has yielded the measure.
    pub fn estimate(&self, combination: usize, measure: Measure) -> Option<Estimate> {
        let sample = self.samples_of(measure).get(combination)?;
        if measure.outcome == Outcome::Extinction { sample.of_percentage() } else { sample.of_mean() }
    }

    /// The estimates of a [course](Outcome::Course), each with the ticks since the runs began.
    pub fn course(&self, combination: usize, measure: Measure) -> impl Iterator<Item = (u64, Estimate)> {
        let samples = self.samples_of(measure).iter().skip(combination * self.points.len());
        self.points.iter().zip(samples).filter_map(|(&elapsed, sample)| Some((elapsed, sample.of_mean()?)))
    }

    /// Whether a measure's mean differs between any two combinations or ticks.
    pub fn varies(&self, measure: Measure) -> bool {
        let mut means = self.samples_of(measure).iter().filter_map(|sample| Some(sample.of_mean()?.mean));
        means.next().is_some_and(|first| means.any(|mean| mean != first))
    }

    fn samples_of(&self, measure: Measure) -> &[Sample] {
        self.samples.iter().find(|(kept, _)| *kept == measure).map_or(&[], |(_, samples)| samples)
    }
}
