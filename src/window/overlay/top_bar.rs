//! The top bar: the models' tabs, presets and menus.

use bevy_egui::egui::{
    Align, Button, Color32, Layout, RichText, ScrollArea, Ui, scroll_area::ScrollBarVisibility,
};

use super::{
    View,
    theme::Palette,
    widgets::{button, button_if, enabled_if, item},
};
use crate::{
    lab::{self, MODELS},
    window::{
        controls::{Command, Dialog},
        preferences::Preferences,
        worker::{Order, Source},
    },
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

pub fn show(ui: &mut Ui, view: &mut View) {
    let width = ui.available_width().max(FULL_WIDTH);
    ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
        ui.set_width(width);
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
            if button(ui, "Experiment", "Vary one or two settings over many runs, and chart what comes of it")
            {
                view.requests.ask(Command::Show(Dialog::Experiment));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| right_end(ui, view));
        });
    });
}

fn tabs(ui: &mut Ui, view: &mut View) {
    for (tab, model) in MODELS.iter().enumerate() {
        let title = model.about().title;
        let button = Button::new(RichText::new(title).size(16.0)).selected(tab == view.bulletin.tab);
        if ui
            .add_sized([74.0, 27.0], button)
            .on_hover_text(format!("Show {title}; each tab keeps its world"))
            .clicked()
        {
            view.requests.ask(Order::Tab(tab));
        }
    }
}

fn right_end(ui: &mut Ui, view: &mut View) {
    if button(ui, "Help", "The keys, and the rules of this world (F1)") {
        view.requests.ask(Command::Show(Dialog::Help));
    }
    if button(ui, "Fit", "Bring the whole world into view (F)") {
        view.requests.ask(Command::Fit);
    }
    ui.separator();
    if button_if(ui, view.bulletin.can_redo, "Redo", "Redo what was undone (Ctrl+Shift+Z)") {
        view.requests.ask(Order::Redo);
    }
    if button_if(ui, view.bulletin.can_undo, "Undo", "Go back to just before the last edit (Ctrl+Z)") {
        view.requests.ask(Order::Undo);
    }
}

fn presets(ui: &mut Ui, view: &mut View) {
    for model in MODELS {
        ui.label(RichText::new(model.about().title).small().weak());
        for preset in lab::presets().iter().filter(|preset| preset.model == model.about().name) {
            if item(ui, &preset.title, preset.name, &preset.about) {
                view.requests.ask(Order::Open(Source::Name(preset.name)));
            }
        }
    }
}

fn file(ui: &mut Ui, view: &mut View) {
    let has_patterns = view.bulletin.about().has_patterns;
    if item(ui, "Open…", "Ctrl+O", "A pattern, a scenario or a save; or drop the file on the window") {
        view.requests.ask(Command::Show(Dialog::Open));
    }
    enabled_if(ui, !view.preferences.recent.is_empty(), |ui| {
        let menu = ui.menu_button("Open recent", |ui| {
            for path in &view.preferences.recent {
                if item(
                    ui,
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                    "",
                    &path.to_string_lossy(),
                ) {
                    view.requests.ask(Order::Open(Source::Typed(path.to_string_lossy().into_owned())));
                }
            }
        });
        menu.response.on_disabled_hover_text("Files that you open or save are listed here");
    });
    if view.bulletin.can_resume && item(ui, "Resume from last time", "", "Take up the autosaved worlds") {
        view.requests.ask(Order::Resume);
    }
    if item(ui, "Paste a pattern", "Ctrl+V", "RLE or other pattern text from the clipboard") {
        view.requests.ask(Command::Paste);
    }
    if item(ui, "Save…", "Ctrl+S", "The whole run, to go on with later") {
        view.requests.ask(Command::Show(Dialog::Write("biotope")));
    }
    ui.separator();
    ui.label(RichText::new("Export").small().weak());
    for (label, extension, _) in EXPORTS.into_iter().filter(|&(_, _, is_pattern)| has_patterns || !is_pattern)
    {
        if item(ui, &format!("{label}…"), extension, &format!("Write a .{extension} file")) {
            view.requests.ask(Command::Show(Dialog::Write(extension)));
        }
    }
    if item(ui, "Copy as command", "", "The command line that repeats this run") {
        view.requests.ask(Order::CopyCommand);
    }
    ui.separator();
    if item(ui, "Quit", "Q", "The worlds are autosaved") {
        view.requests.ask(Command::Quit);
    }
}

fn appearance(ui: &mut Ui, view: &mut View) {
    for (label, key, command) in [
        ("Zoom in", "]", Command::Zoom(2.0)),
        ("Zoom out", "[", Command::Zoom(0.5)),
        ("Fit the world", "F", Command::Fit),
    ] {
        if item(ui, label, key, "The wheel zooms about the pointer") {
            view.requests.ask(command);
        }
    }
    ui.separator();
    ui.checkbox(&mut view.viewing.staging.grid_lines, "Grid lines")
        .on_hover_text("They show once the squares are large enough");
    if view.bulletin.about().has_patterns {
        ui.checkbox(&mut view.preferences.colour_by_age, "Colour cells by age")
            .on_hover_text("Yellow when born, then green, then blue");
        ui.checkbox(&mut view.viewing.staging.plain, "Black on white")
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
