//! The live plots: counts through time, and one species against another.

use std::ops::{Range, RangeInclusive};

use bevy_egui::egui::{self, Align2, Color32, FontId, Response, Ui, Vec2};
use egui_plot::{GridInput, GridMark, HoverPosition, Line, LineStyle, Plot, PlotUi, Points, VLine};

use super::{
    kind::{PlotKind, RECENT_ROWS},
    large::enlarge_button,
};
use crate::{
    export::series_by_habit,
    models::reef::FoodWeb,
    render::{Axis, short_mark_label},
    sim::{Record, approximate},
    text::tr,
    window::overlay::{GameView, Palette, reef::genes, theme, widgets},
};

/// How many rows the phase portrait's trail has.
const TRAIL_ROWS: usize = 150;

/// Shows the plots, within `room` points if it can.
pub fn show(ui: &mut Ui, view: &mut GameView, room: f32) {
    let (model, species) = (view.snapshot.model(), view.snapshot.record.species());

    let reef = view.snapshot.reef();
    let vary = |(web, _): &(FoodWeb, _)| genes::vary(web) && view.snapshot.twin.is_none();
    let shows_genes = reef.as_ref().is_some_and(|reef| view.controls.shows_genes.unwrap_or(vary(reef)));
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        for (label, is_genes) in [(tr!("plots-population"), false), (tr!("genes"), true)] {
            if reef.is_none() {
                widgets::caption(ui, &label);
                break;
            } else if ui.selectable_label(shows_genes == is_genes, widgets::minor(label)).clicked() {
                view.controls.shows_genes = Some(is_genes);
            }
        }
        if !shows_genes {
            let whole_run = &mut view.controls.plots_whole_run;
            widgets::at_right(ui, |ui| ui.toggle_value(whole_run, widgets::minor(tr!("plots-whole-run"))))
                .on_hover_text(tr!("plots-whole-run.tip"));
        }
    });
    let room = room - 36.0;
    if let Some((web, survey)) = reef.filter(|_| shows_genes) {
        return genes::show(ui, view, &web, survey, room);
    }
    let [creatures, ground] = series_by_habit(&view.snapshot.record);
    let share = match (model.has_phase_portrait, ground.is_empty()) {
        (true, _) => 0.48,
        (false, false) => 0.66,
        (false, true) => 1.0,
    };
    let plot = through_time(ui, view, &creatures, (room * share).clamp(100.0, 300.0), "");
    enlarge_button(ui, view, &plot, PlotKind::Population);
    let rest = (room * (1.0 - share) - 5.0).clamp(64.0, 300.0);
    for series in ground {
        let plot = through_time(ui, view, &[series], rest, &species[series].name.to_string());
        enlarge_button(ui, view, &plot, PlotKind::Ground(series));
    }
    if model.has_phase_portrait {
        let plot = phase_portrait(ui, view, rest.max(100.0));
        enlarge_button(ui, view, &plot, PlotKind::Phase);
    }
}

/// A plot in the overlay's style, which can't be dragged or zoomed.
pub fn plot(ui: &Ui, id: impl std::hash::Hash + std::fmt::Debug, height: f32) -> Plot<'static> {
    let tick_label = |mark: GridMark, shown: &RangeInclusive<f64>| {
        short_mark_label(mark.value, *shown.start(), *shown.end())
    };
    Plot::new(id)
        .height(height)
        .min_size(Vec2::splat(16.0))
        // Filling it would cost a software renderer a tenth of its frames.
        .show_background(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .grid_color(Palette::of(ui).line)
        .x_grid_spacer(round_marks(4))
        .y_grid_spacer(round_marks((height as u32 / 32).clamp(2, 8)))
        .y_axis_min_width(30.0)
        .x_axis_formatter(tick_label)
        .y_axis_formatter(tick_label)
        .set_margin_fraction(Vec2::new(0.03, 0.08))
}

/// Marks on round numbers, in at most so many steps across whatever the plot shows.
fn round_marks(steps: u32) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |GridInput { bounds: (low, high), .. }| {
        let mut marks = grid_marks(&Axis::between(low.max(0.0), high, steps));
        // An axis spans at least 1, and `egui_plot` would write a label past the plot's end.
        marks.retain(|mark| mark.value <= high);
        marks
    }
}

/// The marks and the labels of an axis that has a name at each of 0, 1, 2…
pub fn named_marks(
    names: Vec<String>,
) -> (impl Fn(GridInput) -> Vec<GridMark>, impl Fn(GridMark, &RangeInclusive<f64>) -> String) {
    const CHARACTERS: usize = 45;
    let axis = Axis::evenly_named(&names, CHARACTERS);
    let marks = grid_marks(&axis);
    (move |_| marks.clone(), move |mark: GridMark, _: &_| axis.label_at(mark.value))
}

fn grid_marks(axis: &Axis) -> Vec<GridMark> {
    // `egui_plot` fades marks by their step, so each claims the whole span.
    axis.marks.iter().map(|&(value, _)| GridMark { value, step_size: axis.high - axis.low }).collect()
}

/// Writes a caption in a corner of a plot.
fn caption(ui: &Ui, area: egui::Rect, corner: Align2, text: &str) {
    let position = corner.pos_in_rect(&area.shrink(5.0));
    ui.painter().text(position, corner, text, FontId::proportional(11.5), Palette::of(ui).muted);
}

fn through_time(ui: &mut Ui, view: &GameView, series: &[usize], height: f32, title: &str) -> Response {
    let (snapshot, palette) = (view.snapshot, Palette::of(ui));
    let (record, now) = (&snapshot.record, snapshot.record.rows_through(&snapshot.tick));
    let rows = if view.controls.plots_whole_run {
        0..record.len()
    } else {
        let end = record.len().min((now + RECENT_ROWS / 2).max(RECENT_ROWS));
        end.saturating_sub(RECENT_ROWS)..end
    };
    let (first, last) = (record.time(rows.start), record.time(rows.end - 1));
    let what_if = snapshot.what_if.as_ref().map(|old| {
        let start = old.row_at(&record.tick(rows.start));
        let end = if view.controls.plots_whole_run { old.len() } else { old.len().min(start + RECENT_ROWS) };
        (old, start..end)
    });

    let buckets = (ui.available_width() / 1.5) as usize + 1;
    let curve = |plot: &mut PlotUi, of: &Record, rows: Range<usize>, index: usize, colour: Color32| {
        let name = record.species()[index].name.to_string();
        plot.line(Line::new(name, of.curve(index, rows, buckets)).color(colour).width(1.6));
    };
    let readout = |hover: &HoverPosition| match hover {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            let [tick, count] = [position.x, position.y].map(|value| format!("{:.0}", value.max(0.0)));
            Some(tr!("plots-readout", species = plot_name, count = count, tick = tick))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    let plot = plot(ui, ("time", snapshot.tab, series[0]), height)
        .include_y(0.0)
        .include_y(4.0)
        .include_x(first + 20.0)
        .label_formatter(readout);
    let shown = plot.show(ui, |plot| {
        for &(tick, _) in snapshot.edits.iter().filter(|(tick, _)| (first..=last).contains(tick)) {
            plot.vline(
                VLine::new(tr!("plots-edit"), tick)
                    .color(palette.faded(palette.warning, 0.6))
                    .style(LineStyle::dashed_dense())
                    .width(1.0),
            );
        }
        for &index in series {
            let species = &record.species()[index];
            let colour = theme::colour(view.art.look.series_colour(species));
            if let Some((old, rows)) = &what_if {
                curve(plot, old, rows.clone(), index, palette.faded(colour, 0.3));
            }
            let future = now.saturating_sub(1).max(rows.start)..rows.end;
            curve(plot, record, future, index, palette.faded(colour, 0.5));
            curve(plot, record, rows.start..now.min(rows.end), index, colour);
            if let Some(other) = snapshot.twin.as_ref().map(|twin| &twin.record)
                && let Some(index) = other.series_of(species)
            {
                let rows = other.row_at(&record.tick(rows.start))..other.len();
                let line = Line::new(species.name.to_string(), other.curve(index, rows, buckets / 4 + 1));
                plot.line(line.color(colour).width(1.3).style(LineStyle::dashed_dense()));
            }
            let Some(place) = snapshot.settings.species().iter().position(|one| one.key == species.key)
            else {
                continue;
            };
            let present = [approximate(&snapshot.tick), approximate(&snapshot.census[place])];
            plot.points(Points::new(species.name.to_string(), vec![present]).color(colour).radius(2.5));
        }
    });
    caption(ui, shown.response.rect, Align2::LEFT_TOP, title);
    shown.response
}

fn phase_portrait(ui: &mut Ui, view: &GameView, height: f32) -> Response {
    const FADES: usize = 5;
    let (record, species) = (&view.snapshot.record, view.snapshot.record.species());
    let now = record.rows_through(&view.snapshot.tick);
    let trail: Vec<_> = (now.saturating_sub(TRAIL_ROWS)..now)
        .map(|row| [record.value(row, 0), record.value(row, 1)])
        .collect();
    let palette = Palette::of(ui);
    let shown = plot(ui, "phase", height)
        .set_margin_fraction(Vec2::splat(0.14))
        .show_x(false)
        .show_y(false)
        .show(ui, |plot| {
            let length = trail.len().div_ceil(FADES).max(1);
            for (part, start) in (0..trail.len()).step_by(length).enumerate() {
                let points = trail[start..trail.len().min(start + length + 1)].to_vec();
                let colour = palette.faded(palette.accent, (part + 1) as f32 / FADES as f32);
                plot.line(Line::new("", points).color(colour).width(1.4));
            }
            let present = Vec::from_iter(trail.last().copied());
            plot.points(Points::new("", present).color(palette.accent).radius(3.5));
        });
    caption(ui, shown.response.rect, Align2::LEFT_TOP, &format!("⬆ {}", species[1].name));
    caption(ui, shown.response.rect, Align2::RIGHT_BOTTOM, &format!("{} ➡", species[0].name));
    shown.response
}
