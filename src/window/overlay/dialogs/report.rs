//! The closing report, live.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, Vec2};
use egui_plot::{Bar, BarChart};

use crate::{
    sim::{Histogram, Table},
    window::overlay::{
        View, plots,
        widgets::{fact, section},
    },
};

const COLUMN_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, view: &View) {
    let Some(report) = &view.bulletin.report else { return };
    ui.spacing_mut().item_spacing.y = 3.0;
    report.facts.iter().for_each(|(label, value)| fact(ui, label, value));
    if !report.table.rows.is_empty() {
        ui.separator();
        table(ui, view, &report.table);
    }
    if let Some(ages) = &report.ages {
        section(ui, "Alive by age", |_| {});
        histogram(ui, view, ages, &report.table.columns);
    }
}

fn table(ui: &mut Ui, view: &View, table: &Table) {
    let row = |ui: &mut Ui, label: &str, cells: Vec<RichText>| {
        ui.allocate_ui_with_layout(
            Vec2::new(ui.available_width(), 17.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.weak(label);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for cell in cells.into_iter().rev() {
                        let size = Vec2::new(COLUMN_WIDTH, 17.0);
                        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                            ui.set_min_size(size);
                            ui.label(cell.size(13.0));
                        });
                    }
                });
            },
        );
    };
    row(
        ui,
        "",
        table
            .columns
            .iter()
            .enumerate()
            .map(|(index, &name)| RichText::new(name).color(view.art.ink(index)))
            .collect(),
    );
    for (label, values) in &table.rows {
        row(ui, label, values.iter().map(RichText::new).collect());
    }
}

fn histogram(ui: &mut Ui, view: &View, ages: &Histogram, names: &[&str]) {
    let (marks, label) = plots::named_marks((0..ages.bins.len()).map(|bin| ages.label(bin)).collect());
    let plot = plots::plot(ui, "ages", 140.0).x_grid_spacer(marks).x_axis_formatter(label);
    plot.show_grid([false, true]).show(ui, |plot| {
        for (column, &name) in names.iter().enumerate() {
            let bar = |(bin, counts): (usize, &Vec<u64>)| {
                let below: u64 = counts[..column].iter().sum();
                Bar::new(bin as f64, counts[column] as f64)
                    .base_offset(below as f64)
                    .width(0.8)
                    .fill(view.art.ink(column))
                    .stroke(egui::Stroke::NONE)
            };
            plot.bar_chart(BarChart::new(name, ages.bins.iter().enumerate().map(bar).collect()));
        }
    });
}
