//! The closing report, live.

use bevy_egui::egui::{self, RichText, Ui};
use egui_plot::{Bar, BarChart};

use crate::{
    sim::{Histogram, Message, Table},
    text::{self, say, tr},
    window::overlay::{
        GameView, Request, plots,
        widgets::{self, at_right, fact, section},
    },
};

const COLUMN_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, view: &mut GameView) {
    let Some(report) = &view.snapshot.report else { return };
    ui.spacing_mut().item_spacing.y = 3.0;
    report.facts.iter().map(text::fact).for_each(|(label, value)| fact(ui, label, value));
    if !report.table.rows.is_empty() {
        ui.separator();
        table(ui, view, &report.table);
    }
    if let Some(ages) = &report.ages {
        section(ui, tr!("report-ages"), |_| {});
        histogram(ui, view, ages, &report.table.columns);
    }
    ui.add_space(4.0);
    if widgets::button(ui, tr!("report-copy"), tr!("report-copy.tip")) {
        ui.ctx().copy_text(report.to_string());
        view.requests.ask(Request::Tell(tr!("report-copy.done")));
    }
}

fn table(ui: &mut Ui, view: &GameView, table: &Table) {
    let row = |ui: &mut Ui, label: &str, cells: Vec<RichText>| {
        widgets::row(ui, ui.available_width(), 17.0, |ui| {
            ui.weak(label);
            at_right(ui, |ui| {
                for cell in cells.into_iter().rev() {
                    widgets::row(ui, COLUMN_WIDTH, 17.0, |ui| at_right(ui, |ui| ui.label(cell.size(13.0))));
                }
            });
        });
    };
    let heading = |(index, name)| RichText::new(say(name)).color(view.art.plot_colour(index));
    row(ui, "", table.columns.iter().enumerate().map(heading).collect());
    for (label, values) in &table.rows {
        row(ui, &say(label), values.iter().map(|value| text::figure(value).into()).collect());
    }
}

fn histogram(ui: &mut Ui, view: &GameView, ages: &Histogram, names: &[Message]) {
    let (marks, label) = plots::named_marks((0..ages.bins.len()).map(|bin| ages.label(bin)).collect());
    let plot = plots::plot(ui, "ages", 140.0).x_grid_spacer(marks).x_axis_formatter(label);
    plot.show_grid([false, true]).show(ui, |plot| {
        for (column, name) in names.iter().enumerate() {
            let bar = |(bin, counts): (usize, &Vec<u64>)| {
                let below: u64 = counts[..column].iter().sum();
                Bar::new(bin as f64, counts[column] as f64)
                    .base_offset(below as f64)
                    .width(0.8)
                    .fill(view.art.plot_colour(column))
                    .stroke(egui::Stroke::NONE)
            };
            plot.bar_chart(BarChart::new(say(name), ages.bins.iter().enumerate().map(bar).collect()));
        }
    });
}
