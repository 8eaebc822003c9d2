//! The right panel's upper half: what this world is, and its counts, which are also the legend.

use bevy_egui::egui::{Align, FontId, Label, Layout, RichText, TextStyle, Ui, Vec2};

use super::{
    View, plots,
    widgets::{self, fact, section},
};
use crate::{
    sim::{Habit, approximate, grouped},
    window::controls::{Command, Dialog},
};

/// The height that the panel keeps for the inspector, in points.
const INSPECTOR_HEIGHT: f32 = 165.0;

/// `height` is the whole panel's.
pub fn show(ui: &mut Ui, view: &mut View, height: f32) {
    let top = ui.cursor().top();
    introduction(ui, view);
    let about = view.bulletin.about();
    section(ui, "Statistics", |ui| {
        if widgets::button(ui, RichText::new("Report").size(12.5), "What the run has come to so far") {
            view.requests.ask(Command::Show(Dialog::Report));
        }
        if about.has_patterns
            && widgets::button(
                ui,
                RichText::new("Identify").size(12.5),
                "Name the selection or the whole pattern, and what it leaves behind",
            )
        {
            view.requests.ask(Command::Show(Dialog::Identify));
        }
    });
    counts(ui, view);
    let room = height - (ui.cursor().top() - top) - INSPECTOR_HEIGHT;
    ui.scope(|ui| {
        // Plots label their axes in the body's font and colour.
        ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(12.0));
        plots::show(ui, view, room);
    });
}

fn introduction(ui: &mut Ui, view: &mut View) {
    let scenario = &view.bulletin.scenario;
    ui.add(Label::new(RichText::new(&scenario.title).heading()).truncate());
    let lines = scenario.pattern.author.iter().chain(&scenario.pattern.comments);
    let text = if scenario.about.is_empty() {
        let author = scenario.pattern.author.iter().map(|author| format!("{author}\n"));
        author
            .chain(scenario.pattern.comments.iter().take(20).map(|line| format!("{} ", line.trim())))
            .collect()
    } else {
        scenario.about.clone()
    };
    if text.trim().is_empty() {
        return;
    }
    let is_cut = widgets::excerpt(ui, text, 12.5, ui.visuals().weak_text_color(), 5);
    let has_more = scenario.about.is_empty() && (is_cut || lines.count() > 3);
    if has_more && widgets::button(ui, RichText::new("All comments…").size(12.5), "As the file has them") {
        view.requests.ask(Command::Show(Dialog::Comments));
    }
}

fn counts(ui: &mut Ui, view: &View) {
    let (bulletin, about) = (view.bulletin, view.bulletin.about());
    let squares = bulletin.settings.size().map(|size| size.area() as f64);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, (species, count)) in about.species.iter().zip(&bulletin.census).enumerate() {
            let row = Vec2::new(ui.available_width(), if about.species.len() > 2 { 17.0 } else { 22.0 });
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                ui.add(view.art.icon(index, row.y - 2.0));
                ui.colored_label(
                    view.art.ink(index).lerp_to_gamma(ui.visuals().text_color(), 0.25),
                    species.name,
                );
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(RichText::new(grouped(count)).size(row.y - 3.0))
                        .on_hover_text(count.to_string());
                    if let Some(squares) = squares.filter(|_| species.habit == Habit::Swimmer) {
                        ui.weak(format!("{:.1}% of the sea   ", 100.0 * approximate(count) / squares));
                    }
                });
            });
        }
        if about.has_patterns {
            squares.inspect(|squares| {
                fact(ui, "Live fraction", format!("{:.4}", approximate(&bulletin.census[0]) / squares));
            });
            let status = bulletin
                .settled
                .map(|settled| settled.map_or_else(|| "changing".to_owned(), |settled| settled.to_string()));
            fact(ui, "Status", status.as_deref().unwrap_or("too large to tell"));
            bulletin.engine.inspect(|&engine| fact(ui, "Engine", engine));
            fact(
                ui,
                "Scale",
                match view.viewing.camera.pixels() {
                    pixels @ 1.0.. => format!("{pixels:.0} px a cell"),
                    pixels @ 1e-6.. => format!("{} cells a px", grouped((1.0 / pixels).round())),
                    pixels => format!("{:.1e} cells a px", 1.0 / pixels),
                },
            );
        } else if let Some(Some(settled)) = bulletin.settled {
            fact(ui, "Status", settled.to_string());
        }
    });
}
