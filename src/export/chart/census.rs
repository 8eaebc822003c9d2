//! The chart of one run: counts through time, and one species against the other.

use plotters::prelude::*;

use super::{Area, Drawn, Heading, Ink, MUTED, Scale, model_of, page, panel};
use crate::{
    lab::{Error, Run},
    sim::{Habit, Record, Species, approximate, grouped},
};

const PLOT: (u32, u32) = (1800, 800);
const GROUND_HEIGHT: u32 = 400;
const PORTRAIT_WIDTH: u32 = 860;
/// Each keeps its least and its greatest count.
const BUCKETS: usize = 1200;
/// The portrait follows the last so many rows, since a path can't be thinned without bending it.
const PORTRAIT_ROWS: usize = 3000;

/// A species and its place in the census.
type Series = (usize, &'static Species);

/// The run up to its present tick.
pub fn of_run(run: &Run) -> Result<String, Error> {
    let about = run.simulation().about();
    let record = run.record().through(run.tick());
    let edits: Vec<f64> = run.edit_ticks().filter(|&tick| tick <= run.tick()).map(approximate).collect();
    let (ground, living): (Vec<Series>, Vec<Series>) =
        about.species.iter().enumerate().partition(|(_, species)| species.habit == Habit::Ground);

    let mut legend: Vec<_> = about.species.iter().map(|species| (species.name, Ink::of(species))).collect();
    legend.extend(edits.first().map(|_| ("Edit", Ink::NEUTRAL)));
    let forsaken = run.forsaken().map(|old| old.through(run.tick())).filter(|_| !edits.is_empty());
    legend.extend(forsaken.as_ref().map(|_| ("Faint: the earlier future", Ink::NEUTRAL.faint())));
    let records = (&record, forsaken.as_ref());
    let mut subtitle = format!("{}{}", model_of(run.scenario()), run.simulation().settings().get("size"));
    if run.scenario().is_random() {
        subtitle += &format!(", seed {}", run.seed());
    }
    subtitle += &format!(", ticks {} to {}", grouped(record.tick(0)), grouped(run.tick()));

    let (mut width, mut height) = PLOT;
    width += if about.has_phase_portrait { PORTRAIT_WIDTH - 400 } else { 0 };
    height += if ground.is_empty() { 0 } else { GROUND_HEIGHT };
    page(
        &Heading { title: &run.scenario().title, subtitle: &subtitle, legend: &legend },
        (width, height),
        |area| {
            let (times, beside) =
                area.split_horizontally(width - if about.has_phase_portrait { PORTRAIT_WIDTH } else { 0 });
            let (upper, lower) = times.split_vertically(PLOT.1);
            through_time(&upper, "Population", records, &living, &edits)?;
            if let Some((_, first)) = ground.first() {
                through_time(&lower, first.name, records, &ground, &edits)?;
            }
            if about.has_phase_portrait { portrait(&beside, &record, about.species) } else { Ok(()) }
        },
    )
}

fn through_time(
    area: &Area,
    quantity: &str,
    (record, forsaken): (&Record, Option<&Record>),
    series: &[Series],
    edits: &[f64],
) -> Drawn {
    let rows = 0..record.len();
    let peaks = forsaken.into_iter().chain([record]).flat_map(|record| {
        series.iter().map(|&(index, _)| record.value(record.extremes(index, 0..record.len())[1], index))
    });
    let counts = Scale::counting(peaks.fold(0.0, f64::max));
    let ticks = Scale::whole(record.time(0), record.time(rows.end - 1));
    let (top, least_gap) = (counts.range().end, (ticks.range().end - ticks.range().start) / BUCKETS as f64);
    let mut panel = panel(area, ("Tick", ticks), (quantity, counts))?;

    let mut edits = edits.to_vec();
    edits.dedup_by(|tick, marked| *tick - *marked < least_gap);
    panel.draw_series(
        edits.iter().map(|&tick| PathElement::new([(tick, 0.0), (tick, top)], MUTED.stroke_width(2))),
    )?;
    let curve = |record: &Record, index: usize| -> Vec<(f64, f64)> {
        record.curve(index, 0..record.len(), BUCKETS).into_iter().map(Into::into).collect()
    };
    if let Some(old) = forsaken {
        series.iter().try_for_each(|&(index, species)| {
            Ink::of(species).faint().line(&mut panel, &curve(old, index))
        })?;
    }
    for &(index, species) in series {
        let curve = curve(record, index);
        match curve[..] {
            [only] => Ink::of(species).dot(&mut panel, only)?,
            _ => Ink::of(species).line(&mut panel, &curve)?,
        }
    }
    Ok(())
}

fn portrait(area: &Area, record: &Record, species: &[Species]) -> Drawn {
    let rows = record.len().saturating_sub(PORTRAIT_ROWS)..record.len();
    let scale = |index: usize| {
        let peak = record.value(record.extremes(index, rows.clone())[1], index);
        (species[index].name, Scale::counting(peak))
    };
    let mut panel = panel(area, scale(0), scale(1))?;
    let path: Vec<_> = rows.map(|row| (record.value(row, 0), record.value(row, 1))).collect();
    let ink = Ink::of(&species[1]);
    // Drawn piece by piece, the faint line darkens where the sea keeps returning.
    let pieces = (0..path.len()).step_by(8).map(|start| &path[start..path.len().min(start + 9)]);
    panel.draw_series(pieces.map(|piece| PathElement::new(piece, ink.solid().mix(0.45).stroke_width(2))))?;
    Ink::of(&species[0]).dot(&mut panel, path[path.len() - 1])
}
