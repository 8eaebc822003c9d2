//! The charts of one run: counts through time, and one species against the other.

use std::ops::Range;

use super::{
    labels::{ChartLabel, edit_labels, subtitle},
    page::page_svg,
    panel::draw_plot,
};
use crate::{
    lab::{Run, Scenario},
    render::{Axis, Figure, Look, Marks, Palette, Plot, translucent},
    sim::{Count, Habit, Message, Record, Settings},
    text::{preset_title, say},
};

const PLOT: (u32, u32) = (1800, 800);
const GROUND_HEIGHT: u32 = 400;
/// The widths of the plot and of a phase portrait beside it.
const WITH_PORTRAIT: (u32, u32) = (1400, 860);
/// A curve is cut into so many stretches, each of which keeps its least and its greatest count.
const BUCKETS: usize = 1200;
/// The portrait follows the last so many rows, since a path can't be thinned without changing its shape.
const PORTRAIT_ROWS: usize = 3000;
/// The opacity of the curves of a future that an edit replaced.
const FAINT: f64 = 0.33;

/// A run up to its present tick.
pub struct CensusChart<'a> {
    pub scenario: &'a Scenario,
    pub settings: &'a Settings,
    pub seed: u64,
    pub record: Record,
    /// Earlier ticks are left out.
    pub first_tick: Count,
    /// The future that an edit replaced, up to the same tick.
    pub what_if: Option<Record>,
    pub edits: &'a [(f64, Message)],
    pub look: Look,
}

/// All the charts of a run on one page.
pub fn run_svg(run: &Run) -> String {
    let chart = CensusChart {
        scenario: run.scenario(),
        settings: run.simulation().settings(),
        seed: run.seed(),
        record: run.record().through(run.tick()),
        first_tick: run.record().tick(0),
        what_if: run.what_if().map(|old| old.through(run.tick())),
        edits: &edit_labels(run),
        look: Look::print(),
    };
    let [living, ground] = series_by_habit(&chart.record);
    let (mut figure, has_portrait) =
        (chart.through_time(&[&living[..], &ground].concat()), run.scenario().model().has_phase_portrait);
    figure.plots = [&living, &ground]
        .into_iter()
        .filter(|series| !series.is_empty())
        .map(|series| chart.time_plot(series))
        .collect();
    let (plot_width, portrait_width) = if has_portrait { WITH_PORTRAIT } else { (PLOT.0, 0) };
    let height = PLOT.1 + if figure.plots.len() > 1 { GROUND_HEIGHT } else { 0 };
    page_svg(&figure, (plot_width + portrait_width, height), |area| {
        let (plots, beside) = area.split_horizontally(plot_width);
        let (upper, lower) = plots.split_vertically(PLOT.1);
        [upper, lower].iter().zip(&figure.plots).try_for_each(|(area, plot)| draw_plot(area, plot))?;
        if has_portrait { draw_plot(&beside, &chart.phase_plot()) } else { Ok(()) }
    })
}

/// A record's living species, and those that lie on the ground and need an axis of their own.
pub fn series_by_habit(record: &Record) -> [Vec<usize>; 2] {
    let species = record.species();
    <(Vec<_>, Vec<_>)>::into((0..species.len()).partition(|&series| species[series].habit != Habit::Ground))
}

impl CensusChart<'_> {
    /// The run's title and subtitle, over no plots yet.
    pub fn heading(&self) -> Figure {
        let size = self.settings.get("size").to_string();
        let seed = self.scenario.is_random().then(|| say(ChartLabel::Seed { seed: self.seed.to_string() }));
        let [first, last] = [self.rows(&self.record).start, self.record.len() - 1]
            .map(|row| self.record.tick(row).to_string());
        let details = [Some(size), seed, Some(say(ChartLabel::Ticks { first, last }))].into_iter().flatten();
        let (title, subtitle) = (preset_title(&self.scenario.title), subtitle(self.scenario, details));
        Figure { title, subtitle, ..Figure::default() }
    }

    /// Some series in one plot.
    pub fn through_time(&self, series: &[usize]) -> Figure {
        let (plot, palette) = (self.time_plot(series), Palette::converted(self.look.light, |colour| colour));
        let species = series.iter().map(|&index| &self.record.species()[index]);
        let mut legend: Vec<_> =
            species.map(|species| (say(&species.name), self.look.series_colour(species))).collect();
        legend.extend(plot.edits.first().map(|_| (say(ChartLabel::Edit), palette.muted)));
        legend.extend(self.replaced_future().map(|_| (say(ChartLabel::WhatIf), palette.line)));
        Figure { legend, plots: vec![plot], ..self.heading() }
    }

    /// The same, with the series of another run as dashed lines.
    pub fn against(&self, other: &Record, series: &[usize]) -> Figure {
        let mut figure = self.through_time(series);
        let plot = &mut figure.plots[0];
        let mut top = series
            .iter()
            .map(|&index| peak(&self.record, index, self.rows(&self.record)))
            .fold(0.0, f64::max);
        for species in series.iter().map(|&index| &self.record.species()[index]) {
            if let Some(index) = other.series_of(species) {
                top = top.max(peak(other, index, self.rows(other)));
                let curve = other.curve(index, self.rows(other), BUCKETS / 4);
                plot.add(&say(&species.name), self.look.series_colour(species), Marks::DashedLine(curve));
            }
        }
        plot.y.1 = Axis::from_zero(top, Axis::STEPS);
        figure
    }

    /// The second species against the first.
    pub fn phase_portrait(&self) -> Figure {
        Figure { plots: vec![self.phase_plot()], ..self.heading() }
    }

    fn rows(&self, record: &Record) -> Range<usize> {
        record.row_at(&self.first_tick)..record.len()
    }

    /// Only once the run has come to an edit do the two futures differ.
    fn replaced_future(&self) -> Option<&Record> {
        let now = self.record.time(self.record.len() - 1);
        self.what_if.as_ref().filter(|_| self.edits.first().is_some_and(|(tick, _)| *tick <= now))
    }

    fn time_plot(&self, series: &[usize]) -> Plot {
        let (record, species) = (&self.record, self.record.species());
        let records = self.replaced_future().into_iter().chain([record]);
        let peaks =
            records.flat_map(|record| series.iter().map(|&index| peak(record, index, self.rows(record))));
        let quantity = match series {
            &[only] if species[only].habit == Habit::Ground => say(&species[only].name),
            _ => say(ChartLabel::Population),
        };
        let (first, now) = (record.time(self.rows(record).start), record.time(record.len() - 1));
        let mut plot = Plot::new(
            (say(ChartLabel::Tick), Axis::between(first, now, Axis::STEPS)),
            (quantity, Axis::from_zero(peaks.fold(0.0, f64::max), Axis::STEPS)),
        );
        plot.mark_edits(self.edits);
        plot.edits.retain(|(tick, _)| *tick <= now);
        for (record, opacity) in
            self.replaced_future().map(|old| (old, FAINT)).into_iter().chain([(record, 1.0)])
        {
            for &index in series {
                let curve = record.curve(index, self.rows(record), BUCKETS);
                let colour = translucent(self.look.series_colour(&species[index]), opacity);
                let marks = if curve.len() == 1 { Marks::Dots(curve) } else { Marks::Line(curve) };
                plot.add(&say(&species[index].name), colour, marks);
            }
        }
        plot
    }

    fn phase_plot(&self) -> Plot {
        let (record, species) = (&self.record, self.record.species());
        let rows = record.len().saturating_sub(PORTRAIT_ROWS).max(self.rows(record).start)..record.len();
        let axis = |index: usize| {
            (say(&species[index].name), Axis::from_zero(peak(record, index, rows.clone()), Axis::STEPS))
        };
        let mut plot = Plot::new(axis(0), axis(1));
        let path: Vec<_> = rows.map(|row| [record.value(row, 0), record.value(row, 1)]).collect();
        // Drawn in translucent pieces, the line is stronger where it passes often.
        let ink = translucent(self.look.series_colour(&species[1]), 0.45);
        for start in (0..path.len()).step_by(8) {
            plot.add("", ink, Marks::Line(path[start..path.len().min(start + 9)].to_vec()));
        }
        plot.add("", self.look.series_colour(&species[0]), Marks::Dots(path[path.len() - 1..].to_vec()));
        plot
    }
}

fn peak(record: &Record, series: usize, rows: Range<usize>) -> f64 {
    record.value(record.extremes(series, rows)[1], series)
}
