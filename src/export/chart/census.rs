//! The chart of one run: counts through time, and one species against the other.

use plotters::prelude::*;

use super::{
    page::{ChartLabel, Drawn, LINE_WIDTH, Page, PageArea, palette, series_colour, subtitle},
    panel::{AXIS_STEPS, dot, line, panel},
};
use crate::{
    lab::Run,
    render::Axis,
    sim::{Habit, Record, Species, approximate},
    text::say,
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

struct CensusChart<'a> {
    species: &'a [Species],
    record: Record,
    what_if: Option<Record>,
    edits: Vec<f64>,
}

/// The run up to its present tick.
pub fn run_svg(run: &Run) -> String {
    let (model, scenario) = (run.simulation().model(), run.scenario());
    let edits: Vec<f64> = run.edit_ticks().filter(|&tick| tick <= run.tick()).map(approximate).collect();
    let what_if = run.what_if().map(|old| old.through(run.tick())).filter(|_| !edits.is_empty());
    let chart = CensusChart {
        species: run.record().species(),
        record: run.record().through(run.tick()),
        what_if,
        edits,
    };

    let mut legend: Vec<_> =
        chart.species.iter().map(|species| (say(&species.name), series_colour(species))).collect();
    legend.extend(chart.edits.first().map(|_| (say(ChartLabel::Edit), palette().muted)));
    legend.extend(chart.what_if.as_ref().map(|_| (say(ChartLabel::WhatIf), palette().line)));
    let size = run.simulation().settings().get("size").to_string();
    let seed = scenario.is_random().then(|| say(ChartLabel::Seed { seed: run.seed().to_string() }));
    let ticks =
        say(ChartLabel::Ticks { first: chart.record.tick(0).to_string(), last: run.tick().to_string() });
    let subtitle = subtitle(scenario, [Some(size), seed, Some(ticks)].into_iter().flatten());

    let (ground, living): (Vec<_>, Vec<_>) =
        (0..chart.species.len()).partition(|&series| chart.species[series].habit == Habit::Ground);
    let (plot_width, portrait_width) = if model.has_phase_portrait { WITH_PORTRAIT } else { (PLOT.0, 0) };
    let height = PLOT.1 + if ground.is_empty() { 0 } else { GROUND_HEIGHT };
    Page { title: &scenario.title, subtitle, legend }.svg((plot_width + portrait_width, height), |area| {
        let (plots, beside) = area.split_horizontally(plot_width);
        let (upper, lower) = plots.split_vertically(PLOT.1);
        chart.through_time(&upper, &say(ChartLabel::Population), &living)?;
        if let Some(&first) = ground.first() {
            chart.through_time(&lower, &say(&chart.species[first].name), &ground)?;
        }
        if model.has_phase_portrait { chart.portrait(&beside) } else { Ok(()) }
    })
}

impl CensusChart<'_> {
    fn through_time(&self, area: &PageArea, quantity: &str, series: &[usize]) -> Drawn {
        let record = &self.record;
        let peaks = self.what_if.iter().chain([record]).flat_map(|record| {
            series.iter().map(|&index| record.value(record.extremes(index, 0..record.len())[1], index))
        });
        let counts = Axis::from_zero(peaks.fold(0.0, f64::max), AXIS_STEPS);
        let ticks = Axis::between(record.time(0), record.time(record.len() - 1), AXIS_STEPS);
        let (top, least_gap) = (counts.high, (ticks.high - ticks.low) / BUCKETS as f64);
        let mut panel = panel(area, (&say(ChartLabel::Tick), ticks), (quantity, counts))?;

        let mut edits = self.edits.clone();
        edits.dedup_by(|tick, marked| *tick - *marked < least_gap);
        let style = palette().muted.stroke_width(2);
        panel.draw_series(edits.iter().map(|&tick| PathElement::new([(tick, 0.0), (tick, top)], style)))?;
        let curve = |record: &Record, index: usize| -> Vec<(f64, f64)> {
            record.curve(index, 0..record.len(), BUCKETS).into_iter().map(Into::into).collect()
        };
        if let Some(old) = &self.what_if {
            let faint =
                |index: usize| series_colour(&self.species[index]).mix(FAINT).stroke_width(LINE_WIDTH);
            panel
                .draw_series(series.iter().map(|&index| PathElement::new(curve(old, index), faint(index))))?;
        }
        for &index in series {
            let (curve, colour) = (curve(record, index), series_colour(&self.species[index]));
            match curve[..] {
                [only] => dot(&mut panel, only, colour)?,
                _ => line(&mut panel, &curve, colour)?,
            }
        }
        Ok(())
    }

    fn portrait(&self, area: &PageArea) -> Drawn {
        let (record, species) = (&self.record, self.species);
        let rows = record.len().saturating_sub(PORTRAIT_ROWS)..record.len();
        let axis =
            |index| Axis::from_zero(record.value(record.extremes(index, rows.clone())[1], index), AXIS_STEPS);
        let mut panel = panel(area, (&say(&species[0].name), axis(0)), (&say(&species[1].name), axis(1)))?;
        let path: Vec<_> = rows.map(|row| (record.value(row, 0), record.value(row, 1))).collect();
        // Drawn in translucent pieces, the line is darker where it passes often.
        let pieces = (0..path.len()).step_by(8).map(|start| &path[start..path.len().min(start + 9)]);
        let style = series_colour(&species[1]).mix(0.45).stroke_width(2);
        panel.draw_series(pieces.map(|piece| PathElement::new(piece, style)))?;
        dot(&mut panel, path[path.len() - 1], series_colour(&species[0]))
    }
}
