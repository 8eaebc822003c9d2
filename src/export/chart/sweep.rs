//! The chart of a sweep: means with their confidence bands along one setting, or heat maps over two.

use std::path::Path;

use plotters::prelude::*;

use super::{Area, Drawn, Heading, Ink, Scale, heat_map, model_of, page, panel, title_of};
use crate::{
    lab::{Axis, Error, Estimate, Summary, Sweep, write_atomically},
    sim::{Habit, grouped},
};

const WIDTH: u32 = 1600;
const PANEL_HEIGHT: u32 = 760;
/// With more values than this, dots would only thicken the line.
const MOST_DOTS: usize = 40;

/// Refuses a sweep that no chart can show.
pub fn check_sweep_svg(sweep: &Sweep) -> Result<(), Error> {
    match sweep.axes().len() {
        0..=2 => Ok(()),
        varied => Err(Error::refused(format!(
            "a chart shows one or two varied settings, not {varied}; write a .csv instead"
        ))),
    }
}

/// Charts some of a summary's measures, given by their places in [`Summary::measures`].
pub fn sweep_svg(path: &Path, sweep: &Sweep, summary: &Summary, measures: &[usize]) -> Result<(), Error> {
    write_atomically(path, |out| {
        check_sweep_svg(sweep)?;
        let (scenario, runs) = (sweep.scenario(), grouped(sweep.runs()));
        let plural = if sweep.runs() == 1 { "" } else { "s" };
        let subtitle = format!(
            "{}{runs} run{plural} to tick {} for each",
            model_of(scenario),
            grouped(sweep.last_tick())
        );
        let svg = if let [rows, columns] = sweep.axes() {
            let heading =
                Heading { title: &scenario.title, subtitle: &format!("{subtitle} square"), legend: &[] };
            heat_map::maps(&heading, rows, columns, summary, measures)
        } else {
            let intervals = if sweep.runs() == 1 { "" } else { ", with 95% confidence intervals" };
            curves(
                &scenario.title,
                &format!("{subtitle} point{intervals}"),
                sweep.axes().first(),
                summary,
                measures,
            )
        };
        Ok(out.write_all(svg?.as_bytes())?)
    })
}

fn curves(
    title: &str,
    subtitle: &str,
    axis: Option<&Axis>,
    summary: &Summary,
    measures: &[usize],
) -> Result<String, Error> {
    let all = summary.measures();
    let mut legend: Vec<_> = measures
        .iter()
        .filter_map(|&measure| all[measure].species)
        .map(|species| (species.name, Ink::of(species)))
        .collect();
    legend.dedup_by_key(|(name, _)| *name);
    let quantity = |measure: usize| match all[measure].species {
        Some(species) if species.habit == Habit::Ground => all[measure].name.as_str(),
        _ => all[measure].quantity,
    };
    let groups: Vec<_> = measures.chunk_by(|&a, &b| quantity(a) == quantity(b)).collect();
    let places = Places::along(axis);
    page(&Heading { title, subtitle, legend: &legend }, (WIDTH, PANEL_HEIGHT * groups.len() as u32), |area| {
        let areas = area.split_evenly((groups.len().max(1), 1));
        areas
            .iter()
            .zip(groups)
            .try_for_each(|(area, group)| plot(area, &places, quantity(group[0]), summary, group))
    })
}

/// Where each combination lies along the bottom of the chart.
struct Places {
    title: String,
    scale: Scale,
    /// From left to right.
    combinations: Vec<(f64, usize)>,
    /// Whether the values are quantities, between which a line means something.
    continuous: bool,
}

impl Places {
    fn along(axis: Option<&Axis>) -> Self {
        let values = axis.map_or(vec!["All runs".to_owned()], |axis| axis.values.clone());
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
        let scale =
            Scale::named(combinations.iter().map(|&(place, index)| (place, values[index].clone())), margin);
        Self { title: axis.map(title_of).unwrap_or_default(), scale, combinations, continuous }
    }
}

fn plot(area: &Area, places: &Places, quantity: &str, summary: &Summary, measures: &[usize]) -> Drawn {
    let estimates = |measure: usize| -> Vec<(f64, Estimate)> {
        let estimate =
            |&(place, combination): &(f64, usize)| Some((place, summary.cell(combination, measure)?));
        places.combinations.iter().filter_map(estimate).collect()
    };
    let tops =
        measures.iter().flat_map(|&measure| estimates(measure)).map(|(_, cell)| cell.mean + cell.margin);
    let counts = Scale::counting(tops.fold(0.0, f64::max).min(1e300));
    let mut panel = panel(area, (&places.title, places.scale.clone()), (quantity, counts))?;

    for (rank, &measure) in measures.iter().enumerate() {
        let ink = summary.measures()[measure].species.map_or(Ink::NEUTRAL, Ink::of);
        // Side by side, the whiskers of several species don't hide each other.
        let nudge =
            if places.continuous { 0.0 } else { (rank as f64 - (measures.len() - 1) as f64 / 2.0) * 0.06 };
        let edge = |side: f64| -> Vec<(f64, f64)> {
            estimates(measure)
                .iter()
                .map(|(place, cell)| (place + nudge, cell.mean + side * cell.margin))
                .collect()
        };
        let (lows, means, highs) = (edge(-1.0), edge(0.0), edge(1.0));
        if places.continuous {
            let outline: Vec<_> = highs.into_iter().chain(lows.into_iter().rev()).collect();
            panel.draw_series([Polygon::new(outline, ink.solid().mix(0.22))])?;
            ink.line(&mut panel, &means)?;
        } else {
            lows.into_iter().zip(highs).try_for_each(|(low, high)| ink.line(&mut panel, &[low, high]))?;
        }
        if !places.continuous || means.len() <= MOST_DOTS {
            means.into_iter().try_for_each(|mean| ink.dot(&mut panel, mean))?;
        }
    }
    Ok(())
}
