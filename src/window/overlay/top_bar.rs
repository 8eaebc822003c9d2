//! The top bar: the models' tabs, presets and menus.

use bevy_egui::egui::{Button, Color32, CursorIcon, RichText, Ui};

use super::{
    Dialog, GameView, Palette, Request, languages, lessons,
    widgets::{self, enabled_if},
};
use crate::{
    lab,
    text::{self, tr},
    window::runner::{Command, Preferences, Source},
};

/// The bar's width with everything on it, in points. A narrower one scrolls.
const FULL_WIDTH: f32 = 880.0;

pub fn show(ui: &mut Ui, view: &mut GameView) {
    widgets::bar(ui, FULL_WIDTH, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 27.0;
            let logo = Button::new(RichText::new("Biotope").size(20.0).color(Palette::of(ui).accent));
            let logo = ui.add(logo.frame(false)).on_hover_cursor(CursorIcon::PointingHand);
            view.requests.ask_if(logo.on_hover_text(tr!("welcome-return")).clicked(), Request::Welcome);
            ui.add_space(10.0);
            ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
            tabs(ui, view);
            ui.separator();
            ui.menu_button(tr!("menu-presets"), |ui| presets(ui, view))
                .response
                .on_hover_text(tr!("menu-presets.tip"));
            ui.menu_button(tr!("menu-lessons"), |ui| lessons::menu(ui, view))
                .response
                .on_hover_text(tr!("menu-lessons.tip"));
            ui.menu_button(tr!("menu-file"), |ui| file(ui, view))
                .response
                .on_hover_text(tr!("menu-file.tip"));
            ui.menu_button(tr!("menu-view"), |ui| appearance(ui, view))
                .response
                .on_hover_text(tr!("menu-view.tip"));
            let tip = tr!("menu-experiment.tip");
            view.button(ui, tr!("menu-experiment"), tip, Dialog::Experiment);
            widgets::at_right(ui, |ui| right_end(ui, view));
        });
    });
}

fn tabs(ui: &mut Ui, view: &mut GameView) {
    for (tab, model) in lab::models().iter().enumerate() {
        let title = &model.title.to_string();
        let button = Button::new(RichText::new(title).size(16.0)).selected(tab == view.snapshot.tab);
        let tip = tr!("model-tab", model = title);
        view.requests
            .ask_if(ui.add_sized([74.0, 27.0], button).on_hover_text(tip).clicked(), Command::Tab(tab));
    }
}

fn right_end(ui: &mut Ui, view: &mut GameView) {
    view.button(ui, tr!("menu-help"), tr!("menu-help.tip"), Dialog::Help);
    languages::menu(ui, view.preferences);
    view.button(ui, tr!("menu-fit"), tr!("menu-fit.tip"), Request::Fit);
    ui.separator();
    for (is_enabled, label, tip, command) in [
        (view.snapshot.can_redo, tr!("menu-redo"), tr!("menu-redo.tip"), Command::Redo),
        (view.snapshot.can_undo, tr!("menu-undo"), tr!("menu-undo.tip"), Command::Undo),
    ] {
        enabled_if(ui, is_enabled, |ui| view.button(ui, label, tip, command));
    }
}

fn presets(ui: &mut Ui, view: &mut GameView) {
    let presets = lab::presets();
    for model in lab::models() {
        ui.label(RichText::new(model.title.to_string()).small().weak());
        for preset in presets.iter().filter(|preset| preset.model == model.name) {
            let (title, about) = (text::preset_title(&preset.title), text::preset_about(&preset.about));
            view.item(ui, title, "", about, Command::Open(Source::Name(preset.name)));
        }
    }
}

fn file(ui: &mut Ui, view: &mut GameView) {
    let is_life = view.snapshot.patterns().is_some();
    view.item(ui, tr!("file-open"), "Ctrl+O", tr!("file-open.tip"), Dialog::Open);
    enabled_if(ui, !view.preferences.recent.is_empty(), |ui| {
        let menu = ui.menu_button(tr!("file-recent"), |ui| {
            for path in view.preferences.recent.clone() {
                let (name, path) =
                    (path.file_name().unwrap_or_default().to_string_lossy(), path.to_string_lossy());
                view.item(ui, &name, "", &path, Command::Open(Source::Typed(path.to_string())));
            }
        });
        menu.response.on_disabled_hover_text(tr!("file-recent.tip"));
    });
    view.item(ui, tr!("file-autosaved"), "", tr!("file-autosaved.tip"), Dialog::Recent);
    view.item(ui, tr!("file-paste"), "Ctrl+V", tr!("file-paste.tip"), Command::Paste);
    view.item(ui, tr!("file-save"), "Ctrl+S", tr!("file-save.tip"), Dialog::Write("biotope"));
    ui.separator();
    ui.label(RichText::new(tr!("file-export")).small().weak());
    let mut exports = vec![
        (tr!("export-as.png"), "png"),
        (tr!("export-as.gif"), "gif"),
        (tr!("export-as.svg"), "svg"),
        (tr!("export-as.csv"), "csv"),
        (tr!("export-as.toml"), "toml"),
    ];
    if is_life {
        exports.extend([
            (tr!("export-as.rle"), "rle"),
            (tr!("export-as.cells"), "cells"),
            (tr!("export-as.mc"), "mc"),
        ]);
    }
    for (label, extension) in exports {
        view.item(ui, label, extension, tr!("export-as", extension = extension), Dialog::Write(extension));
    }
    view.item(ui, tr!("file-copy-command"), "", tr!("file-copy-command.tip"), Command::CopyCommandLine);
    ui.separator();
    if view.snapshot.tick > view.snapshot.scenario.pattern.generation {
        view.item(ui, tr!("file-finish"), "Q", tr!("file-finish.tip"), Dialog::Closing);
    } else {
        view.item(ui, tr!("file-quit"), "Q", tr!("file-quit.tip"), Request::Quit);
    }
}

fn appearance(ui: &mut Ui, view: &mut GameView) {
    view.item(ui, tr!("view-zoom-in"), "]", tr!("view-zoom-in.tip"), Request::Zoom(2.0));
    view.item(ui, tr!("view-zoom-out"), "[", tr!("view-zoom-in.tip"), Request::Zoom(0.5));
    view.item(ui, tr!("view-fit"), "F", tr!("view-fit.tip"), Request::Fit);
    ui.separator();
    view.item(ui, tr!("plot-large"), "", tr!("plot-enlarge.tip"), Dialog::Plot);
    view.item(ui, tr!("presentation"), "F2", tr!("plot-present.tip"), Request::Present);
    ui.separator();
    ui.checkbox(&mut view.tab.appearance.grid_lines, tr!("view-grid")).on_hover_text(tr!("view-grid.tip"));
    if view.snapshot.patterns().is_some() {
        ui.checkbox(&mut view.preferences.colour_by_age, tr!("view-by-age"))
            .on_hover_text(tr!("view-by-age.tip"));
        ui.checkbox(&mut view.tab.appearance.plain, tr!("view-plain")).on_hover_text(tr!("view-plain.tip"));
    }
    ui.checkbox(&mut view.preferences.light_theme, tr!("view-light")).on_hover_text(tr!("view-light.tip"));
    ui.checkbox(&mut view.preferences.reduced_motion, tr!("view-reduced-motion"))
        .on_hover_text(tr!("view-reduced-motion.tip"));
    ui.separator();
    ui.label(RichText::new(tr!("view-size")).small().weak());
    for scale in Preferences::SCALES {
        ui.radio_value(&mut view.preferences.scale, scale, tr!("percent", number = (scale * 100.0).round()))
            .on_hover_text(tr!("view-size.tip"));
    }
}
