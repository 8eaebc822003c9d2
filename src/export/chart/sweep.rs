//! The chart of a sweep: means with their confidence bands along one setting, or heat maps over two.

use std::path::Path;

use plotters::prelude::*;

use super::{
    heat_map::heat_maps,
    page::{ChartLabel, Drawn, Page, PageArea, axis_title, palette, series_colour, subtitle},
    panel::{AXIS_ROOM, AXIS_STEPS, dot, line, panel},
};
use crate::{
    export::error::ExportError,
    lab::{Error, Estimate, Summary, Sweep, VariedSetting, write_atomically},
    render::Axis,
    sim::Habit,
    text::say,
};

const WIDTH: u32 = 1600;
const PANEL_HEIGHT: u32 = 760;
/// With more values than this, dots would only thicken the line.
const MOST_DOTS: usize = 40;

/// Refuses a sweep that no chart can show.
pub fn check_sweep_svg(sweep: &Sweep) -> Result<(), Error> {
    match sweep.varied().len() {
        0..=2 => Ok(()),
        varied => Err(ExportError::TooManyVaried { varied }.into()),
    }
}

/// Charts some of a summary's measures, given by their places in [`Summary::measures`].
pub fn sweep_svg(path: &Path, sweep: &Sweep, summary: &Summary, measures: &[usize]) -> Result<(), Error> {
    write_atomically(path, |out| {
        check_sweep_svg(sweep)?;
        let (scenario, runs, tick) = (sweep.scenario(), sweep.runs(), sweep.last_tick().to_string());
        let page = |label| Page {
            title: &scenario.title,
            subtitle: subtitle(scenario, [say(label)]),
            legend: Vec::new(),
        };
        let svg = if let [across, up] = sweep.varied() {
            heat_maps(&page(ChartLabel::RunsForEachSquare { runs, tick }), [across, up], summary, measures)
        } else {
            let chart = SweepChart::new(sweep.varied().first(), summary);
            chart.svg(page(ChartLabel::RunsForEachPoint { runs, tick }), measures)
        };
        Ok(out.write_all(svg.as_bytes())?)
    })
}

/// The chart of a sweep that varies at most one setting.
struct SweepChart<'a> {
    summary: &'a Summary,
    x_title: String,
    x_axis: Axis,
    /// Each with its place on the x axis, from left to right.
    combinations: Vec<(f64, usize)>,
    /// Whether the values are numbers, between which a line means something.
    continuous: bool,
}

impl<'a> SweepChart<'a> {
    fn new(varied: Option<&VariedSetting>, summary: &'a Summary) -> Self {
        let values = varied.map_or(vec![say(ChartLabel::AllRuns)], |varied| varied.values.clone());
        let suffix = if values[0].ends_with('%') { "%" } else { "" };
        let numbers: Option<Vec<f64>> =
            values.iter().map(|value| value.strip_suffix(suffix)?.parse().ok()).collect();
        let numbers = numbers.filter(|numbers| numbers.len() > 1);
        let place = |index: usize| numbers.as_ref().map_or(index as f64, |numbers| numbers[index]);
        let mut combinations: Vec<_> = (0..values.len()).map(|index| (place(index), index)).collect();
        combinations.sort_by(|a, b| a.0.total_cmp(&b.0));
        let continuous = numbers.is_some();
        let margin =
            if continuous { (combinations[values.len() - 1].0 - combinations[0].0) / 40.0 } else { 0.5 };
        let names = combinations.iter().map(|&(place, index)| (place, values[index].clone()));
        let (x_title, x_axis) =
            (varied.map(axis_title).unwrap_or_default(), Axis::named(names, margin, AXIS_ROOM));
        Self { summary, x_title, x_axis, combinations, continuous }
    }

    /// Measures with the same title share a panel.
    fn y_title(&self, measure: usize) -> String {
        let measure = &self.summary.measures[measure];
        let is_ground = measure.species.as_ref().is_some_and(|species| species.habit == Habit::Ground);
        say(if is_ground { &measure.name } else { &measure.quantity })
    }

    fn svg(&self, mut page: Page, measures: &[usize]) -> String {
        let species = measures.iter().filter_map(|&measure| self.summary.measures[measure].species.as_ref());
        page.legend.extend(species.map(|species| (say(&species.name), series_colour(species))));
        let groups: Vec<_> = measures.chunk_by(|&a, &b| self.y_title(a) == self.y_title(b)).collect();
        page.svg((WIDTH, PANEL_HEIGHT * groups.len() as u32), |area| {
            let areas = area.split_evenly((groups.len().max(1), 1));
            areas.iter().zip(groups).try_for_each(|(area, group)| self.plot(area, group))
        })
    }

    fn estimates(&self, measure: usize) -> impl Iterator<Item = (f64, Estimate)> {
        let estimate =
            move |&(place, combination)| Some((place, self.summary.estimate(combination, measure)?));
        self.combinations.iter().filter_map(estimate)
    }

    fn plot(&self, area: &PageArea, measures: &[usize]) -> Drawn {
        let estimates = measures.iter().flat_map(|&measure| self.estimates(measure));
        let top = estimates.map(|(_, estimate)| estimate.mean + estimate.margin()).fold(0.0, f64::max);
        let counts = Axis::from_zero(top.min(1e300), AXIS_STEPS);
        let mut panel =
            panel(area, (&self.x_title, self.x_axis.clone()), (&self.y_title(measures[0]), counts))?;

        for (rank, &measure) in measures.iter().enumerate() {
            let colour =
                self.summary.measures[measure].species.as_ref().map_or(palette().muted, series_colour);
            // Side by side, the whiskers of several species don't hide each other.
            let spacing = if self.continuous { 0.0 } else { (0.8 / measures.len() as f64).min(0.06) };
            let shift = (rank as f64 - (measures.len() - 1) as f64 / 2.0) * spacing;
            let [lows, means, highs] = [-1.0, 0.0, 1.0].map(|side| -> Vec<_> {
                let point =
                    |(x, estimate): (f64, Estimate)| (x + shift, estimate.mean + side * estimate.margin());
                self.estimates(measure).map(point).collect()
            });
            if self.continuous {
                let outline: Vec<_> = highs.into_iter().chain(lows.into_iter().rev()).collect();
                panel.draw_series([Polygon::new(outline, colour.mix(0.22))])?;
                line(&mut panel, &means, colour)?;
            } else {
                lows.into_iter()
                    .zip(highs)
                    .try_for_each(|(low, high)| line(&mut panel, &[low, high], colour))?;
            }
            if !self.continuous || means.len() <= MOST_DOTS {
                means.into_iter().try_for_each(|mean| dot(&mut panel, mean, colour))?;
            }
        }
        Ok(())
    }
}
