//! An experiment's chart, which fills in as its runs finish. A click on it picks a run to watch.

use std::{path::Path, sync::Arc};

use bevy_egui::egui::{self, Color32, ComboBox, RichText, Stroke, Ui};
use egui_plot::{FilledArea, Line, Plot, PlotPoint, PlotUi, Points, Polygon, Text};

use crate::{
    export::{self, paint::Look},
    lab::{Axis, Error, Row, Scenario, Summary, Sweep},
    sim::{Habit, approximate},
    window::overlay::{art, plots, theme::Palette},
};

const HEIGHT: f32 = 380.0;
/// With more runs than this, only the means are drawn.
const MOST_DOTS: usize = 3000;
/// From the least to the most: dark blue through teal to yellow, which all can tell apart.
const HEAT: [Color32; 3] =
    [Color32::from_rgb(38, 44, 110), Color32::from_rgb(32, 150, 140), Color32::from_rgb(250, 228, 90)];

pub struct Results {
    sweep: Arc<Sweep>,
    /// A beginning of the sweep's rows.
    rows: Vec<Row>,
    summary: Summary,
    /// What can be charted: a name, and the summary's measures that it shows.
    charts: Vec<(String, Vec<usize>)>,
    chart: usize,
    /// The run of a heat map's square that the next click on it picks.
    next_replicate: usize,
}

impl Results {
    pub fn new(sweep: Arc<Sweep>) -> Self {
        let summary = Summary::new(&sweep);
        let measures = summary.measures();
        let lives =
            |&index: &usize| measures[index].species.is_some_and(|species| species.habit != Habit::Ground);
        let all = summary.means().into_iter().filter(lives).collect::<Vec<_>>();
        let together =
            (sweep.axes().len() == 1 && all.len() > 1).then(|| ("All, mean count".to_owned(), all));
        let charts = together
            .into_iter()
            .chain(measures.iter().enumerate().map(|(index, measure)| (measure.name.clone(), vec![index])))
            .collect();
        Self { sweep, rows: Vec::new(), summary, charts, chart: 0, next_replicate: 0 }
    }

    pub fn add(&mut self, row: Row) {
        self.summary.add(&row);
        self.rows.push(row);
    }

    /// The runs done, and the runs in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.rows.len(), self.sweep.len())
    }

    pub fn export(&self, path: &Path, decimal_comma: bool) -> Result<(), Error> {
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("csv") => export::sweep_csv(path, &self.sweep, &self.rows, decimal_comma),
            Some("svg") => export::sweep_svg(path, &self.sweep, &self.summary, &self.charts[self.chart].1),
            _ => Err(Error::refused("results are written as .csv or .svg; end the name in one of those")),
        }
    }

    /// Returns the scenario and seed of a run that was clicked.
    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Option<(Scenario, u64)> {
        ui.horizontal(|ui| {
            let menu = ComboBox::from_id_salt("chart").width(190.0);
            menu.show_index(ui, &mut self.chart, self.charts.len(), |index| self.charts[index].0.clone())
                .on_hover_text("What to chart");
            let hint = if self.sweep.axes().len() == 1 {
                "Band: 95% confidence. Click a dot to watch that run."
            } else {
                "Click a square to watch one of its runs."
            };
            ui.label(RichText::new(hint).size(12.5).weak());
        });
        let run = match self.sweep.axes() {
            [across] => self.curves(ui, across, look),
            [down, across] => self.heat_map(ui, down, across),
            _ => None,
        };
        self.next_replicate += usize::from(run.is_some());
        run.map(|run| self.sweep.job(run))
    }

    /// A run's value of a measure, in the order of [`Summary::measures`].
    fn value(row: &Row, measure: usize) -> Option<f64> {
        let counts = row.census.iter().chain(row.settled.as_ref().map(|(tick, _)| tick));
        row.means.iter().copied().chain(counts.map(approximate)).nth(measure)
    }

    fn curves(&self, ui: &mut Ui, axis: &Axis, look: Look) -> Option<usize> {
        let (measures, palette) = (&self.charts[self.chart].1, Palette::of(ui));
        let dots = |measure: usize| {
            let dot = move |row: &Row| {
                Some((row.run, [(row.run / self.sweep.runs()) as f64, Self::value(row, measure)?]))
            };
            self.rows.iter().filter_map(dot)
        };
        let draw = |plot: &mut PlotUi| {
            for &index in measures {
                let measure = &self.summary.measures()[index];
                let (name, ink) =
                    measure.species.map_or((measure.name.as_str(), palette.accent), |species| {
                        (species.name, art::ink(species, look))
                    });
                let estimates: Vec<_> = (0..axis.values.len())
                    .filter_map(|x| Some((x as f64, self.summary.cell(x, index)?)))
                    .collect();
                let xs: Vec<_> = estimates.iter().map(|&(x, _)| x).collect();
                let [low, high] = [-1.0, 1.0].map(|side| {
                    estimates.iter().map(|(_, cell)| cell.mean + side * cell.margin).collect::<Vec<_>>()
                });
                let band = FilledArea::new("", &xs, &low, &high);
                plot.add(band.fill_color(palette.faded(ink, 0.22)).allow_hover(false));
                plot.line(
                    Line::new(
                        name,
                        estimates.iter().map(|(x, estimate)| [*x, estimate.mean]).collect::<Vec<_>>(),
                    )
                    .color(ink)
                    .width(2.0),
                );
                if self.rows.len() <= MOST_DOTS {
                    plot.points(
                        Points::new("", dots(index).map(|(_, dot)| dot).collect::<Vec<_>>())
                            .color(ink)
                            .radius(3.0),
                    );
                }
            }
        };
        let quantity = self.summary.measures()[measures[0]].quantity;
        let plot = across(plots::plot(ui, "curves", HEIGHT), axis).include_y(0.0).y_axis_label(quantity);
        let shown = plot.show_x(false).show_y(false).show(ui, draw);
        // Inside the plot, a legend would hide some of the dots.
        ui.horizontal(|ui| {
            for species in measures.iter().filter_map(|&index| self.summary.measures()[index].species) {
                ui.colored_label(art::ink(species, look), format!("⏺ {}  ", species.name));
            }
        });

        let click = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())?;
        let distance = |&(_, [x, y]): &(usize, [f64; 2])| {
            shown.transform.position_from_point(&PlotPoint::new(x, y)).distance(click)
        };
        let nearest = measures
            .iter()
            .flat_map(|&measure| dots(measure))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|dot| distance(dot) < 24.0).map(|(run, _)| run)
    }

    fn heat_map(&self, ui: &mut Ui, down: &Axis, along: &Axis) -> Option<usize> {
        let (measure, columns) = (self.charts[self.chart].1[0], along.values.len());
        let cells: Vec<_> = (0..self.sweep.combinations())
            .filter_map(|index| Some((index, self.summary.cell(index, measure)?.mean)))
            .collect();
        let (least, most) = cells
            .iter()
            .fold((f64::MAX, f64::MIN), |(least, most), &(_, mean)| (least.min(mean), most.max(mean)));
        let has_numbers = columns <= 12 && down.values.len() <= 20;
        let draw = |plot: &mut PlotUi| {
            for &(index, mean) in &cells {
                let (x, y) = ((index % columns) as f64, (index / columns) as f64);
                let heat = 2.0 * ((mean - least) / (most - least).max(f64::MIN_POSITIVE)) as f32;
                let fill = if heat < 1.0 {
                    HEAT[0].lerp_to_gamma(HEAT[1], heat)
                } else {
                    HEAT[1].lerp_to_gamma(HEAT[2], heat - 1.0)
                };
                let corners =
                    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(dx, dy)| [x + dx, y + dy]);
                plot.polygon(
                    Polygon::new("", corners.to_vec())
                        .fill_color(fill)
                        .stroke(Stroke::new(1.0, fill))
                        .allow_hover(false),
                );
                if has_numbers {
                    let number = RichText::new(rounded(mean)).size(13.0);
                    plot.text(Text::new("", PlotPoint::new(x, y), number).color(if heat > 1.2 {
                        Color32::BLACK
                    } else {
                        Color32::WHITE
                    }));
                }
            }
        };
        let (marks, label) = plots::named_marks(down.values.clone());
        let plot = across(plots::plot(ui, "heat", HEIGHT), along)
            .y_grid_spacer(marks)
            .y_axis_formatter(label)
            .y_axis_label(down.label);
        let plot = plot
            .include_y(-0.5)
            .include_y(down.values.len() as f64 - 0.5)
            .set_margin_fraction(egui::Vec2::ZERO);
        let shown = plot.show_grid(false).show_x(false).show_y(false).show(ui, draw);
        if !cells.is_empty() {
            ui.label(
                RichText::new(format!("Dark blue is {}, and yellow {}.", rounded(least), rounded(most)))
                    .size(12.5)
                    .weak(),
            );
        }

        let click = shown
            .transform
            .value_from_position(shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())?);
        let first = (click.y.round() as usize * columns + (click.x.round() as usize).min(columns - 1))
            * self.sweep.runs();
        let done = self.rows.len().saturating_sub(first).min(self.sweep.runs());
        Some(first + self.next_replicate.checked_rem(done)?)
    }
}

/// A mean, to about three digits.
fn rounded(mean: f64) -> String {
    let steps = if mean < 10.0 {
        100.0
    } else if mean < 100.0 {
        10.0
    } else {
        1.0
    };
    plots::short((mean * steps).round() / steps)
}

/// Lays an axis' values out evenly along the bottom of a plot.
fn across(plot: Plot<'static>, axis: &Axis) -> Plot<'static> {
    let (marks, label) = plots::named_marks(axis.values.clone());
    plot.x_grid_spacer(marks)
        .x_axis_formatter(label)
        .x_axis_label(axis.label)
        .include_x(-0.5)
        .include_x(axis.values.len() as f64 - 0.5)
}
