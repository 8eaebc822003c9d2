//! The chart of a sweep's outcomes: means in their confidence bands, along one setting or through time, or
//! heat maps over two settings.

use image::Rgba;
use serde::Serialize;

use super::labels::{ChartLabel, subtitle};
use crate::{
    export::error::ExportError,
    lab::{Error, Estimate, Measure, Outcome, Row, Summary, Sweep, VariedSetting},
    limits::COURSE_COMBINATIONS,
    render::{Axis, Figure, Heat, Look, Marks, Palette, Plot, heat_colour, translucent},
    sim::{Habit, Message, Species, approximate},
    text::{preset_title, say},
};

/// About how many characters of names fit along an axis.
const AXIS_ROOM: usize = 44;
/// With more values than this, dots would only thicken the line.
const MOST_DOTS: usize = 40;
/// With more runs than this, only the means are drawn.
const MOST_RUN_DOTS: usize = 3000;
/// Squares show their numbers if the map has no more columns and rows than this.
const MOST_NUMBERED: (usize, usize) = (9, 16);
const BAND_OPACITY: f64 = 0.22;

#[derive(Serialize)]
#[serde(tag = "MeasureLabel")]
enum MeasureLabel<'a> {
    MeanOf { species: &'a Message },
    FinalOf { species: &'a Message },
    MeanOfGene { gene: &'a Message },
    FinalOfGene { gene: &'a Message },
    ExtinctionOf { species: &'a Message },
    ExtinctionTimeOf { species: &'a Message },
    MeanCount,
    FinalCount,
    Extinction,
    ExtinctionTime,
    Period,
    TickOfThoseSettled,
}

/// Refuses a sweep that no chart of this outcome can show.
pub fn check_sweep_chart(sweep: &Sweep, outcome: Outcome) -> Result<(), Error> {
    let (varied, combinations) = (sweep.varied().len(), sweep.combinations());
    match outcome {
        Outcome::Course if combinations > COURSE_COMBINATIONS => {
            Err(ExportError::TooManyCourses { combinations, most: COURSE_COMBINATIONS }.into())
        }
        Outcome::Course => Ok(()),
        _ if varied > 2 => Err(ExportError::TooManyVaried { varied }.into()),
        _ => Ok(()),
    }
}

pub struct SweepChart<'a> {
    pub sweep: &'a Sweep,
    pub summary: &'a Summary,
    /// At least one, and all of one outcome.
    pub measures: Vec<Measure>,
    /// The last rows of the runs that get a dot of their own, in order.
    pub rows: &'a [Row],
    pub look: Look,
}

/// Where the values of the one varied setting, if any, lie along the bottom of a plot.
struct Places {
    axis: (String, Axis),
    /// Of each combination.
    places: Vec<f64>,
    /// Whether the values are numbers, between which a line means something.
    is_continuous: bool,
}

impl SweepChart<'_> {
    pub fn figure(&self) -> Figure {
        let (sweep, scenario) = (self.sweep, self.sweep.scenario());
        let (runs, tick) = (sweep.runs(), sweep.tick_after(sweep.ticks()).to_string());
        let species = self.measures.iter().filter_map(|&measure| self.species(measure));
        let mut legend: Vec<_> =
            species.map(|species| (say(&species.name), self.look.series_colour(species))).collect();
        let (label, plots) = match sweep.varied() {
            [] if self.is_course() => (
                ChartLabel::RunsForEachLine { runs, tick },
                self.groups().map(|group| self.courses(group)).collect(),
            ),
            _ if self.is_course() => {
                legend = (0..sweep.combinations()).map(|index| self.combination_key(index)).collect();
                let plots = self.measures.iter().map(|&measure| self.courses(&[measure]));
                (ChartLabel::RunsForEachLine { runs, tick }, plots.collect())
            }
            [across, up] => {
                legend.clear();
                let plots = self.measures.iter().map(|&measure| self.heat_map(across, up, measure));
                (ChartLabel::RunsForEachSquare { runs, tick }, plots.collect())
            }
            _ => (
                ChartLabel::RunsForEachPoint { runs, tick },
                self.groups().map(|group| self.curves(group)).collect(),
            ),
        };
        let legend = legend.iter().enumerate().filter(|&(index, key)| !legend[..index].contains(key));
        let ending = if self.is_course() { ChartLabel::OfRunsStillGoing } else { ChartLabel::UntilSettled };
        let details = [label].into_iter().chain(sweep.until_settled.then_some(ending)).map(say);
        Figure {
            title: preset_title(&scenario.title),
            subtitle: subtitle(scenario, details),
            legend: legend.map(|(_, key)| key.clone()).collect(),
            plots,
        }
    }

    /// Each run's dot in one of the figure's plots. Heat maps and courses have none.
    pub fn run_dots(&self, plot: usize) -> Vec<(usize, [f64; 2])> {
        let group = self.groups().nth(plot).filter(|_| !self.is_course() && self.sweep.varied().len() < 2);
        group.map_or_else(Vec::new, |group| {
            let places = self.places();
            (0..group.len()).flat_map(|rank| self.dots(&places, group, rank)).collect()
        })
    }

    /// Whether any run has yielded any of the measures.
    pub fn has_values(&self) -> bool {
        let has_some = |&measure: &Measure| {
            (0..self.sweep.combinations()).any(|index| self.summary.estimate(index, measure).is_some())
        };
        self.is_course() || self.measures.iter().any(has_some)
    }

    pub fn is_course(&self) -> bool {
        self.measures[0].outcome == Outcome::Course
    }

    fn species(&self, measure: Measure) -> Option<&Species> {
        Some(&self.sweep.species()[self.sweep.columns()[measure.column?].species])
    }

    fn colour(&self, measure: Measure) -> Rgba<u8> {
        let of_the_world = Palette::converted(self.look.light, |colour| colour).accent;
        self.species(measure).map_or(of_the_world, |species| self.look.series_colour(species))
    }

    /// The name and the colour of a combination's course.
    fn combination_key(&self, combination: usize) -> (String, Rgba<u8>) {
        let share = combination as f64 / (self.sweep.combinations() - 1).max(1) as f64;
        // The end of the scale that is like the background is left out.
        let colour = heat_colour(if self.look.light { 0.8 * share } else { 0.3 + 0.7 * share });
        (self.sweep.describe(combination), colour)
    }

    fn name(&self, measure: Measure) -> String {
        let Some(column) = measure.column.map(|column| &self.sweep.columns()[column]) else {
            return self.quantity(measure);
        };
        say(match (measure.outcome, column.is_mean, &column.name) {
            (Outcome::Mean, true, gene) => MeasureLabel::MeanOfGene { gene },
            (Outcome::Mean, false, species) => MeasureLabel::MeanOf { species },
            (Outcome::Final, true, gene) => MeasureLabel::FinalOfGene { gene },
            (Outcome::Final, false, species) => MeasureLabel::FinalOf { species },
            (Outcome::Extinction, _, species) => MeasureLabel::ExtinctionOf { species },
            (Outcome::ExtinctionTime, _, species) => MeasureLabel::ExtinctionTimeOf { species },
            (_, _, name) => return say(name),
        })
    }

    /// The title of a measure's axis. The counts of living species share one.
    fn quantity(&self, measure: Measure) -> String {
        let is_gene = measure.column.is_some_and(|column| self.sweep.columns()[column].is_mean);
        match measure.outcome {
            _ if is_gene || self.species(measure).is_some_and(|one| one.habit == Habit::Ground) => {
                self.name(measure)
            }
            Outcome::Mean => say(MeasureLabel::MeanCount),
            Outcome::Final => say(MeasureLabel::FinalCount),
            Outcome::Course => say(ChartLabel::Population),
            Outcome::Extinction => say(MeasureLabel::Extinction),
            Outcome::ExtinctionTime => say(MeasureLabel::ExtinctionTime),
            Outcome::Period => say(MeasureLabel::Period),
            Outcome::Settled => say(MeasureLabel::TickOfThoseSettled),
        }
    }

    /// The measures of each plot.
    fn groups(&self) -> impl Iterator<Item = &[Measure]> {
        self.measures.chunk_by(|&a, &b| self.quantity(a) == self.quantity(b))
    }

    fn places(&self) -> Places {
        let varied = self.sweep.varied().first();
        let values = varied.map_or(vec![say(ChartLabel::AllRuns)], |varied| varied.values.clone());
        let suffix = if values[0].ends_with('%') { "%" } else { "" };
        let numbers: Option<Vec<f64>> =
            values.iter().map(|value| value.strip_suffix(suffix)?.parse().ok()).collect();
        let numbers = numbers.filter(|numbers| numbers.len() > 1);
        let is_continuous = numbers.is_some();
        let places = numbers.unwrap_or_else(|| (0..values.len()).map(|index| index as f64).collect());
        let mut names: Vec<_> = places.iter().copied().zip(values).collect();
        names.sort_by(|a, b| a.0.total_cmp(&b.0));
        let margin = if is_continuous { (names[names.len() - 1].0 - names[0].0) / 40.0 } else { 0.5 };
        let axis = (varied.map(axis_title).unwrap_or_default(), Axis::named(names, margin, AXIS_ROOM));
        Places { axis, places, is_continuous }
    }

    fn dots(&self, places: &Places, group: &[Measure], rank: usize) -> Vec<(usize, [f64; 2])> {
        let dot = |row: &Row| {
            let x = places.of(self.sweep.combination_of(row.run), rank, group.len());
            Some((row.run, [x, group[rank].value(self.sweep, row)?]))
        };
        self.rows.iter().filter_map(dot).collect()
    }

    fn curves(&self, group: &[Measure]) -> Plot {
        let places = self.places();
        let (mut plot, mut top) = (Plot::new(places.axis.clone(), places.axis.clone()), 0.0f64);
        for (rank, &measure) in group.iter().enumerate() {
            let estimate =
                |index| Some((places.of(index, rank, group.len()), self.summary.estimate(index, measure)?));
            let mut estimates: Vec<_> = (0..self.sweep.combinations()).filter_map(estimate).collect();
            estimates.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (name, colour) = (self.name(measure), self.colour(measure));
            if places.is_continuous {
                add_band(&mut plot, &name, colour, &estimates);
            }
            // A band needs two points, and a whisker only one.
            for &(x, Estimate { low, high, .. }) in
                estimates.iter().filter(|_| !places.is_continuous || estimates.len() == 1)
            {
                plot.add("", colour, Marks::Line(vec![[x, low], [x, high]]));
            }
            if (1..=MOST_RUN_DOTS).contains(&self.rows.len()) {
                let dots: Vec<_> = self.dots(&places, group, rank).into_iter().map(|(_, dot)| dot).collect();
                top = dots.iter().map(|&[_, y]| y).fold(top, f64::max);
                plot.add(&name, translucent(colour, 0.6), Marks::SmallDots(dots));
            }
            if !places.is_continuous || estimates.len() <= MOST_DOTS {
                plot.add(&name, colour, Marks::Dots(means(&estimates)));
            }
            top = highest(top, &estimates);
        }
        let top = if group[0].outcome == Outcome::Extinction { 100.0 } else { top };
        Plot { y: (self.quantity(group[0]), Axis::from_zero(top, Axis::STEPS)), ..plot }
    }

    fn courses(&self, group: &[Measure]) -> Plot {
        let tick = |elapsed| approximate(&self.sweep.tick_after(elapsed));
        let ticks = (say(ChartLabel::Tick), Axis::between(tick(0), tick(self.sweep.ticks()), Axis::STEPS));
        let (mut plot, mut top, is_varied) =
            (Plot::new(ticks.clone(), ticks), 0.0, !self.sweep.varied().is_empty());
        for &measure in group {
            for combination in 0..self.sweep.combinations() {
                let course = self.summary.course(combination, measure);
                let estimates: Vec<_> = course.map(|(elapsed, estimate)| (tick(elapsed), estimate)).collect();
                let (name, colour) = if is_varied {
                    self.combination_key(combination)
                } else {
                    (self.name(measure), self.colour(measure))
                };
                add_band(&mut plot, &name, colour, &estimates);
                if estimates.len() == 1 {
                    plot.add(&name, colour, Marks::Dots(means(&estimates)));
                }
                top = highest(top, &estimates);
            }
        }
        let quantity = if is_varied { self.name(group[0]) } else { self.quantity(group[0]) };
        Plot { y: (quantity, Axis::from_zero(top, Axis::STEPS)), ..plot }
    }

    /// The square of a combination lies at the places of its two values in their lists.
    fn heat_map(&self, across: &VariedSetting, up: &VariedSetting, measure: Measure) -> Plot {
        let axis =
            |setting: &VariedSetting| (axis_title(setting), Axis::evenly_named(&setting.values, AXIS_ROOM));
        let (columns, rows) = (across.values.len(), up.values.len());
        let square = |index: usize| {
            Some((
                [index / rows, index % rows].map(|place| place as f64),
                self.summary.estimate(index, measure)?.mean,
            ))
        };
        let heat = Heat {
            size: [1.0; 2],
            squares: (0..columns * rows).filter_map(square).collect(),
            is_numbered: columns <= MOST_NUMBERED.0 && rows <= MOST_NUMBERED.1,
        };
        Plot { caption: self.name(measure), heat: Some(heat), ..Plot::new(axis(across), axis(up)) }
    }
}

impl Places {
    /// Side by side, the whiskers of several measures don't hide each other.
    fn of(&self, combination: usize, rank: usize, measures: usize) -> f64 {
        let spacing = if self.is_continuous { 0.0 } else { (0.8 / measures as f64).min(0.06) };
        self.places[combination] + (rank as f64 - (measures - 1) as f64 / 2.0) * spacing
    }
}

fn add_band(plot: &mut Plot, name: &str, colour: Rgba<u8>, estimates: &[(f64, Estimate)]) {
    let band = estimates.iter().map(|&(x, Estimate { low, high, .. })| [x, low.max(0.0), high]);
    plot.add("", translucent(colour, BAND_OPACITY), Marks::Band(band.collect()));
    plot.add(name, colour, Marks::Line(means(estimates)));
}

fn means(estimates: &[(f64, Estimate)]) -> Vec<[f64; 2]> {
    estimates.iter().map(|&(x, estimate)| [x, estimate.mean]).collect()
}

fn highest(least: f64, estimates: &[(f64, Estimate)]) -> f64 {
    estimates.iter().map(|(_, estimate)| estimate.high).fold(least, f64::max).min(1e300)
}

/// A setting's label, and its key if that is another word.
fn axis_title(VariedSetting { key, label, .. }: &VariedSetting) -> String {
    let label = say(label);
    if label.eq_ignore_ascii_case(key) { label } else { format!("{label} ({key})") }
}
