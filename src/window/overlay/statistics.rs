//! The right panel's upper half: what this world is, and its counts, which are also the legend.

use bevy_egui::egui::{FontId, Label, RichText, TextStyle, Ui};

use super::{
    Dialog, GameView, plots,
    widgets::{self, fact, minor, section},
};
use crate::sim::{Habit, approximate, grouped};

/// The height that the panel keeps for the inspector, in points.
const INSPECTOR_HEIGHT: f32 = 165.0;

/// `height` is the whole panel's.
pub fn show(ui: &mut Ui, view: &mut GameView, height: f32) {
    let top = ui.cursor().top();
    introduction(ui, view);
    section(ui, "Statistics", |ui| {
        view.button(ui, minor("Report"), "What the run has come to so far", Dialog::Report);
        if view.snapshot.patterns().is_some() {
            let tip = "Name the selection or the whole pattern, and what it leaves behind";
            view.button(ui, minor("Identify"), tip, Dialog::Identify);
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

fn introduction(ui: &mut Ui, view: &mut GameView) {
    let scenario = &view.snapshot.scenario;
    if view.snapshot.is_cleared {
        ui.heading(view.snapshot.model().title.to_string());
        return;
    }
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
    if has_more {
        view.button(ui, minor("All comments…"), "As the file has them", Dialog::Comments);
    }
}

fn counts(ui: &mut Ui, view: &GameView) {
    let (snapshot, model) = (view.snapshot, view.snapshot.model());
    let squares = snapshot.settings.size().map(|size| size.area() as f64);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, (species, count)) in model.species.iter().zip(&snapshot.census).enumerate() {
            let height = if model.species.len() > 2 { 17.0 } else { 22.0 };
            widgets::row(ui, ui.available_width(), height, |ui| {
                ui.add(view.art.icon(index, height - 2.0));
                let ink = view.art.plot_colour(index).lerp_to_gamma(ui.visuals().text_color(), 0.25);
                ui.colored_label(ink, species.name.to_string());
                widgets::at_right(ui, |ui| {
                    ui.label(RichText::new(grouped(count)).size(height - 3.0))
                        .on_hover_text(count.to_string());
                    if let Some(squares) = squares.filter(|_| species.habit == Habit::Swimmer) {
                        ui.weak(format!("{:.1}% of the sea   ", 100.0 * approximate(count) / squares));
                    }
                });
            });
        }
        if view.snapshot.patterns().is_some() {
            squares.inspect(|squares| {
                fact(ui, "Live fraction", format!("{:.4}", approximate(&snapshot.census[0]) / squares));
            });
            let status = snapshot.settled.as_ref().map(|settled| {
                settled.as_ref().map_or_else(|| "changing".to_owned(), |settled| settled.to_string())
            });
            fact(ui, "Status", status.as_deref().unwrap_or("too large to tell"));
            let scale = match view.tab.camera.pixels() {
                pixels @ 1.0.. => format!("{pixels:.0} px a cell"),
                pixels @ 1e-6.. => format!("{} cells a px", grouped((1.0 / pixels).round())),
                pixels => format!("{:.1e} cells a px", 1.0 / pixels),
            };
            fact(ui, "Scale", scale);
        } else if let Some(Some(settled)) = &snapshot.settled {
            fact(ui, "Status", settled.to_string());
        }
        snapshot.accelerator.inspect(|&name| fact(ui, "Engine", name));
        snapshot.entities.inspect(|count| fact(ui, "Entities alive", grouped(count)));
    });
}
