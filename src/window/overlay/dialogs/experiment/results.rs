//! An experiment's chart, which fills in as its runs finish. A click on it picks a run to watch.

use std::{path::Path, sync::Arc};

use bevy_egui::egui::{self, ComboBox, RichText, Stroke, Ui};
use egui_plot::{FilledArea, Line, Plot, PlotPoint, PlotUi, Points, Polygon, Text};

use crate::{
    export::{self, ChartLabel, ExportFormat},
    lab::{Error, Row, Scenario, Summary, Sweep, VariedSetting},
    render::{Look, heat_colour, heat_text_colour, short_label},
    sim::Habit,
    text::{say, tr},
    window::overlay::{Palette, plots, theme::colour},
};

const HEIGHT: f32 = 380.0;
/// With more runs than this, only the means are drawn.
const MOST_DOTS: usize = 3000;

pub struct Results {
    sweep: Arc<Sweep>,
    /// The rows that are done, from the first.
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
        let species = sweep.scenario().settings.species();
        let living: Vec<_> =
            (0..species.len()).filter(|&series| species[series].habit != Habit::Ground).collect();
        let together =
            (sweep.varied().len() == 1 && living.len() > 1).then(|| (say(ChartLabel::AllMeans), living));
        let singly =
            summary.measures.iter().enumerate().map(|(index, measure)| (say(&measure.name), vec![index]));
        let charts = together.into_iter().chain(singly).collect();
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
        match ExportFormat::among(path, &["csv", "svg"])? {
            ExportFormat::Csv => export::sweep_csv(path, &self.sweep, &self.rows, decimal_comma),
            _ => export::sweep_svg(path, &self.sweep, &self.summary, &self.charts[self.chart].1),
        }
    }

    /// Returns the scenario and seed of a run that was clicked.
    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Option<(Scenario, u64)> {
        ui.horizontal(|ui| {
            let menu = ComboBox::from_id_salt("chart").width(190.0);
            menu.show_index(ui, &mut self.chart, self.charts.len(), |index| self.charts[index].0.clone())
                .on_hover_text(tr!("experiment-measure"));
            let hint = if self.sweep.varied().len() == 1 {
                tr!("experiment-curves")
            } else {
                tr!("experiment-squares")
            };
            ui.label(RichText::new(hint).size(12.5).weak());
        });
        let run = match self.sweep.varied() {
            [across] => self.curves(ui, across, look),
            [down, across] => self.heat_map(ui, down, across),
            _ => None,
        };
        self.next_replicate += usize::from(run.is_some());
        run.map(|run| self.sweep.scenario_and_seed(run))
    }

    fn curves(&self, ui: &mut Ui, setting: &VariedSetting, look: Look) -> Option<usize> {
        let (measures, palette) = (&self.charts[self.chart].1, Palette::of(ui));
        let dots = |measure: usize| {
            let dot = move |row: &Row| {
                Some((row.run, [self.sweep.combination_of(row.run) as f64, row.values().nth(measure)?]))
            };
            self.rows.iter().filter_map(dot)
        };
        let draw = |plot: &mut PlotUi| {
            for &index in measures {
                let species = self.summary.measures[index].species.as_ref();
                let colour = species.map_or(palette.accent, |species| colour(look.series_colour(species)));
                let estimates =
                    (0..setting.values.len()).filter_map(|x| Some((x, self.summary.estimate(x, index)?)));
                let (xs, estimates): (Vec<_>, Vec<_>) =
                    estimates.map(|(x, estimate)| (x as f64, estimate)).unzip();
                let [lows, means, highs] = [-1.0, 0.0, 1.0].map(|side| -> Vec<_> {
                    estimates.iter().map(|estimate| estimate.mean + side * estimate.margin()).collect()
                });
                let band = FilledArea::new("", &xs, &lows, &highs);
                plot.add(band.fill_color(palette.faded(colour, 0.22)).allow_hover(false));
                let line: Vec<_> = xs.into_iter().zip(means).map(|(x, mean)| [x, mean]).collect();
                plot.line(Line::new("", line).color(colour).width(2.0));
                if self.rows.len() <= MOST_DOTS {
                    let dots: Vec<_> = dots(index).map(|(_, dot)| dot).collect();
                    plot.points(Points::new("", dots).color(colour).radius(3.0));
                }
            }
        };
        let quantity = say(&self.summary.measures[measures[0]].quantity);
        let plot = across(plots::plot(ui, "curves", HEIGHT), setting).include_y(0.0).y_axis_label(quantity);
        let shown = plot.show_x(false).show_y(false).show(ui, draw);
        // Inside the plot, a legend would hide some of the dots.
        ui.horizontal(|ui| {
            for species in measures.iter().filter_map(|&index| self.summary.measures[index].species.as_ref())
            {
                ui.colored_label(colour(look.series_colour(species)), format!("⏺ {}  ", species.name));
            }
        });

        let click = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())?;
        let distance = |&(_, [x, y]): &(usize, [f64; 2])| {
            shown.transform.position_from_point(&PlotPoint::new(x, y)).distance(click)
        };
        let all_dots = measures.iter().flat_map(|&measure| dots(measure));
        let nearest = all_dots.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|dot| distance(dot) < 24.0).map(|(run, _)| run)
    }

    fn heat_map(&self, ui: &mut Ui, down: &VariedSetting, along: &VariedSetting) -> Option<usize> {
        let (measure, columns) = (self.charts[self.chart].1[0], along.values.len());
        let map = self.summary.heat_map(measure);
        let has_numbers = columns <= 12 && down.values.len() <= 20;
        let draw = |plot: &mut PlotUi| {
            for &(index, mean) in &map.means {
                let (x, y) = ((index % columns) as f64, (index / columns) as f64);
                let fill = colour(heat_colour(map.share(mean)));
                let corners =
                    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(dx, dy)| [x + dx, y + dy]);
                plot.polygon(
                    Polygon::new("", corners.to_vec())
                        .fill_color(fill)
                        .stroke(Stroke::new(1.0, fill))
                        .allow_hover(false),
                );
                if has_numbers {
                    let number = RichText::new(short_label(mean)).size(13.0);
                    let text_colour = colour(heat_text_colour(map.share(mean)));
                    plot.text(Text::new("", PlotPoint::new(x, y), number).color(text_colour));
                }
            }
        };
        let (marks, label) = plots::named_marks(down.values.clone());
        let plot = across(plots::plot(ui, "heat", HEIGHT), along)
            .y_grid_spacer(marks)
            .y_axis_formatter(label)
            .y_axis_label(down.label.to_string());
        let plot = plot
            .include_y(-0.5)
            .include_y(down.values.len() as f64 - 0.5)
            .set_margin_fraction(egui::Vec2::ZERO);
        let shown = plot.show_grid(false).show_x(false).show_y(false).show(ui, draw);
        if !map.means.is_empty() {
            let key =
                tr!("experiment-colours", least = short_label(map.least), most = short_label(map.greatest));
            ui.label(RichText::new(key).size(12.5).weak());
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

/// Lays a setting's values out evenly along the bottom of a plot.
fn across(plot: Plot<'static>, setting: &VariedSetting) -> Plot<'static> {
    let (marks, label) = plots::named_marks(setting.values.clone());
    plot.x_grid_spacer(marks)
        .x_axis_formatter(label)
        .x_axis_label(setting.label.to_string())
        .include_x(-0.5)
        .include_x(setting.values.len() as f64 - 0.5)
}
