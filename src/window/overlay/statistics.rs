//! The right panel's upper half: what this world is, and its counts, which are also the legend.

use bevy_egui::egui::{FontId, Label, RichText, TextStyle, Ui};

use super::{
    Dialog, GameView, plots,
    widgets::{self, fact, minor, section},
};
use crate::{
    sim::{Habit, approximate},
    text::{self, number, tr},
};

/// The height that the panel keeps for the inspector, in points.
const INSPECTOR_HEIGHT: f32 = 165.0;

/// `height` is the whole panel's.
pub fn show(ui: &mut Ui, view: &mut GameView, height: f32) {
    let top = ui.cursor().top();
    if view.snapshot.lesson.is_none() {
        introduction(ui, view);
    }
    section(ui, tr!("statistics"), |ui| {
        view.button(ui, minor(tr!("statistics-report")), tr!("statistics-report.tip"), Dialog::Report);
        if view.snapshot.is_life() {
            let tip = tr!("statistics-identify.tip");
            view.button(ui, minor(tr!("statistics-identify")), tip, Dialog::Identify);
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
    if view.snapshot.is_cleared
        && (view.snapshot.has_lost_credits || scenario.origin.is_some() || !view.snapshot.is_life())
    {
        ui.heading(view.snapshot.model().title.to_string());
        return;
    }
    ui.add(Label::new(RichText::new(text::preset_title(&scenario.title)).heading()).truncate());
    let lines = scenario.pattern.author.iter().chain(&scenario.pattern.comments);
    let text = if scenario.about.is_empty() {
        let author = scenario.pattern.author.iter().map(|author| format!("{author}\n"));
        author
            .chain(scenario.pattern.comments.iter().take(20).map(|line| format!("{} ", line.trim())))
            .collect()
    } else {
        text::preset_about(&scenario.about)
    };
    if text.trim().is_empty() {
        return;
    }
    let rows = if scenario.about.is_empty() { 5 } else { 10 };
    let is_cut = widgets::excerpt(ui, text, 12.5, ui.visuals().weak_text_color(), rows);
    let has_more = scenario.about.is_empty() && (is_cut || lines.count() > 3);
    if has_more {
        view.button(ui, minor(tr!("statistics-comments")), tr!("statistics-comments.tip"), Dialog::Comments);
    }
}

fn counts(ui: &mut Ui, view: &GameView) {
    let (snapshot, all) = (view.snapshot, view.snapshot.settings.species());
    let squares = snapshot.settings.size().map(|size| size.area() as f64);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, (species, count)) in all.iter().zip(&snapshot.census).enumerate() {
            let height = if all.len() > 2 { 17.0 } else { 22.0 };
            widgets::row(ui, ui.available_width(), height, |ui| {
                ui.add(view.art.icon(index, height - 2.0));
                let ink = view.art.plot_colour(index).lerp_to_gamma(ui.visuals().text_color(), 0.25);
                ui.colored_label(ink, species.name.to_string());
                widgets::at_right(ui, |ui| {
                    ui.label(RichText::new(number(count)).size(height - 3.0))
                        .on_hover_text(count.to_string());
                    if let Some(squares) = squares.filter(|_| species.habit == Habit::Swimmer) {
                        let percent = text::decimal(100.0 * approximate(count) / squares, 1);
                        ui.add_space(10.0);
                        ui.weak(tr!("statistics-share", percent = percent));
                    }
                });
            });
        }
        if view.snapshot.is_life() {
            let fraction =
                squares.map(|squares| text::decimal(approximate(&snapshot.census[0]) / squares, 4));
            fraction.inspect(|fraction| fact(ui, tr!("statistics-live-fraction"), fraction));
            let status = snapshot.settled.as_ref().map(|settled| {
                settled.as_ref().map_or_else(|| tr!("status-changing"), |settled| settled.to_string())
            });
            fact(ui, tr!("statistics-status"), status.unwrap_or_else(|| tr!("status-unknown")));
        } else if let Some(Some(settled)) = &snapshot.settled {
            fact(ui, tr!("statistics-status"), settled.to_string());
        }
    });
}

/// How the world is being computed and drawn, for the advanced settings.
pub fn workings(ui: &mut Ui, view: &GameView) {
    view.snapshot.accelerator.inspect(|name| fact(ui, tr!("statistics-engine"), text::choice(name)));
    view.snapshot.entities.inspect(|count| fact(ui, tr!("statistics-entities"), number(count)));
    let scale = match view.tab.camera.pixels() {
        pixels @ 1.0.. => tr!("scale-near", pixels = pixels.round()),
        pixels @ 1e-6.. => tr!("scale-far", cells = number((1.0 / pixels).round())),
        pixels => tr!("scale-far", cells = format!("{:.1e}", 1.0 / pixels)),
    };
    fact(ui, tr!("statistics-scale"), scale);
}
