//! The top bar: the models' tabs, presets and menus.

use bevy_egui::egui::{Button, Color32, RichText, Ui};

use super::{
    Dialog, GameView, Palette, Request,
    widgets::{self, enabled_if},
};
use crate::{
    lab,
    window::runner::{Command, Preferences, Source},
};

/// What can be exported: the menu's line, the extension, and whether it is for Life alone.
const EXPORTS: [(&str, &str, bool); 8] = [
    ("World as a picture", "png", false),
    ("Run as an animation", "gif", false),
    ("Plots as a chart", "svg", false),
    ("Census as a table", "csv", false),
    ("Scenario of the start", "toml", false),
    ("Pattern as RLE", "rle", true),
    ("Pattern as plaintext", "cells", true),
    ("Pattern as macrocell", "mc", true),
];

/// The bar's width with everything on it, in points. A narrower one scrolls.
const FULL_WIDTH: f32 = 880.0;

pub fn show(ui: &mut Ui, view: &mut GameView) {
    widgets::bar(ui, FULL_WIDTH, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 27.0;
            ui.label(RichText::new("Biotope").size(20.0).color(Palette::of(ui).accent));
            ui.add_space(10.0);
            ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
            tabs(ui, view);
            ui.separator();
            ui.menu_button("Presets ⏷", |ui| presets(ui, view)).response.on_hover_text("Ready-made worlds");
            ui.menu_button("File ⏷", |ui| file(ui, view)).response.on_hover_text("Open, save and export");
            ui.menu_button("View ⏷", |ui| appearance(ui, view))
                .response
                .on_hover_text("Zoom, grid lines, colours and the overlay's size");
            let tip = "Vary one or two settings over many runs, and chart what comes of it";
            view.button(ui, "Experiment", tip, Dialog::Experiment);
            widgets::at_right(ui, |ui| right_end(ui, view));
        });
    });
}

fn tabs(ui: &mut Ui, view: &mut GameView) {
    for (tab, model) in lab::models().iter().enumerate() {
        let title = &model.title.to_string();
        let button = Button::new(RichText::new(title).size(16.0)).selected(tab == view.snapshot.tab);
        let tip = format!("Show {title}; each tab keeps its world");
        view.requests
            .ask_if(ui.add_sized([74.0, 27.0], button).on_hover_text(tip).clicked(), Command::Tab(tab));
    }
}

fn right_end(ui: &mut Ui, view: &mut GameView) {
    view.button(ui, "Help", "The keys, and the rules of this world (F1)", Dialog::Help);
    view.button(ui, "Fit", "Bring the whole world into view (F)", Request::Fit);
    ui.separator();
    for (is_enabled, label, tip, command) in [
        (view.snapshot.can_redo, "Redo", "Redo what was undone (Ctrl+Shift+Z)", Command::Redo),
        (view.snapshot.can_undo, "Undo", "Go back to just before the last edit (Ctrl+Z)", Command::Undo),
    ] {
        enabled_if(ui, is_enabled, |ui| view.button(ui, label, tip, command));
    }
}

fn presets(ui: &mut Ui, view: &mut GameView) {
    for model in lab::models() {
        ui.label(RichText::new(model.title.to_string()).small().weak());
        for preset in lab::presets().iter().filter(|preset| preset.model == model.name) {
            view.item(
                ui,
                &preset.title,
                preset.name,
                &preset.about,
                Command::Open(Source::Name(preset.name)),
            );
        }
    }
}

fn file(ui: &mut Ui, view: &mut GameView) {
    let is_life = view.snapshot.patterns().is_some();
    view.item(ui, "Open…", "Ctrl+O", "A pattern, a scenario or a save; or drop one here", Dialog::Open);
    enabled_if(ui, !view.preferences.recent.is_empty(), |ui| {
        let menu = ui.menu_button("Open recent", |ui| {
            for path in view.preferences.recent.clone() {
                let (name, path) =
                    (path.file_name().unwrap_or_default().to_string_lossy(), path.to_string_lossy());
                view.item(ui, &name, "", &path, Command::Open(Source::Typed(path.to_string())));
            }
        });
        menu.response.on_disabled_hover_text("Files that you open or save are listed here");
    });
    view.item(ui, "Recent worlds…", "", "The autosaves of what you played or edited", Dialog::Recent);
    view.item(ui, "Paste a pattern", "Ctrl+V", "RLE or other text from the clipboard", Command::Paste);
    view.item(ui, "Save…", "Ctrl+S", "The whole run, to go on with later", Dialog::Write("biotope"));
    ui.separator();
    ui.label(RichText::new("Export").small().weak());
    for (label, extension, _) in EXPORTS.into_iter().filter(|&(_, _, is_pattern)| is_life || !is_pattern) {
        let tip = format!("Write a .{extension} file");
        view.item(ui, &format!("{label}…"), extension, &tip, Dialog::Write(extension));
    }
    view.item(ui, "Copy as command", "", "The command line that repeats this run", Command::CopyCommandLine);
    ui.separator();
    view.item(ui, "Quit", "Q", "The worlds are autosaved", Request::Quit);
}

fn appearance(ui: &mut Ui, view: &mut GameView) {
    view.item(ui, "Zoom in", "]", "The wheel zooms about the pointer", Request::Zoom(2.0));
    view.item(ui, "Zoom out", "[", "The wheel zooms about the pointer", Request::Zoom(0.5));
    view.item(ui, "Fit the world", "F", "Bring the whole world into view", Request::Fit);
    ui.separator();
    ui.checkbox(&mut view.tab.appearance.grid_lines, "Grid lines")
        .on_hover_text("They show once the squares are large enough");
    if view.snapshot.patterns().is_some() {
        ui.checkbox(&mut view.preferences.colour_by_age, "Colour cells by age")
            .on_hover_text("Yellow when born, then green, then blue");
        ui.checkbox(&mut view.tab.appearance.plain, "Black on white")
            .on_hover_text("Plain cells, as in print");
    }
    ui.checkbox(&mut view.preferences.light_theme, "Light theme")
        .on_hover_text("Reads better on a projector");
    ui.separator();
    ui.label(RichText::new("Size of the overlay").small().weak());
    for scale in Preferences::SCALES {
        ui.radio_value(&mut view.preferences.scale, scale, format!("{:.0}%", scale * 100.0)).on_hover_text(
            "Larger text and buttons suit a projector. They grow as far as the window has room.",
        );
    }
}
