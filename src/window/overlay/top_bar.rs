//! The top bar: the models' tabs, presets and menus.

use bevy_egui::egui::{Button, Color32, CursorIcon, RichText, ScrollArea, Ui};

use super::{
    Dialog, GameView, Palette, Request, compare, languages, lessons,
    widgets::{self, enabled_if},
};
use crate::{
    lab,
    limits::IN_BROWSER,
    text::{self, tr},
    window::runner::{Command, Preferences, Source, name_of},
};

/// The points that the logo, the separator and the globe take.
const FIXED_WIDTH: f32 = 135.0;

/// Where room is short, the buttons at the right show only signs. Where it is shorter still, all else is one menu.
pub fn show(ui: &mut Ui, view: &mut GameView) {
    let buttons = right_buttons(view);
    let mut labels: Vec<_> = lab::models().iter().map(|model| format!("{}  ", model.title)).collect();
    labels.extend([
        tr!("menu-presets"),
        tr!("menu-lessons"),
        tr!("menu-file"),
        tr!("menu-view"),
        tr!("menu-experiment"),
    ]);
    let room = ui.available_width() - FIXED_WIDTH - widgets::width_of_buttons(ui, &labels);
    let words: Vec<_> = buttons.iter().map(|button| button.label.clone()).collect();
    let has_words = room >= widgets::width_of_buttons(ui, &words);
    let has_menus = room >= 33.0 * buttons.len() as f32;
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 27.0;
        let logo = Button::new(RichText::new("Biotope").size(20.0).color(Palette::of(ui).accent));
        let logo = ui.add(logo.frame(false)).on_hover_cursor(CursorIcon::PointingHand);
        view.requests.ask_if(logo.on_hover_text(tr!("welcome-return")).clicked(), Request::Welcome);
        ui.add_space(6.0);
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        if has_menus {
            tabs(ui, view);
            ui.separator();
            menus(ui, view);
        } else {
            ui.menu_button(tr!("menu-all"), |ui| {
                ui.spacing_mut().interact_size.y = 30.0;
                tabs(ui, view);
                ui.separator();
                menus(ui, view);
            });
        }
        widgets::at_right(ui, |ui| {
            languages::menu(ui, view.preferences);
            for BarButton { sign, label, tip, request, is_enabled } in buttons {
                let shown = if has_words { &label } else { sign };
                let is_clicked =
                    enabled_if(ui, is_enabled, |ui| widgets::sign_button(ui, shown, &label, &tip));
                view.requests.ask_if(is_clicked, request);
            }
        });
    });
}

fn tabs(ui: &mut Ui, view: &mut GameView) {
    for (tab, model) in lab::models().iter().enumerate() {
        let title = &model.title.to_string();
        let button = Button::new(RichText::new(title).size(16.0)).selected(tab == view.snapshot.tab);
        let tip = tr!("model-tab", model = title);
        view.requests.ask_if(ui.add(button).on_hover_text(tip).clicked(), Command::Tab(tab));
    }
}

fn menus(ui: &mut Ui, view: &mut GameView) {
    let menus: [(_, _, fn(&mut Ui, &mut GameView)); _] = [
        (tr!("menu-presets"), tr!("menu-presets.tip"), presets),
        (tr!("menu-lessons"), tr!("menu-lessons.tip"), lessons::menu),
        (tr!("menu-file"), tr!("menu-file.tip"), file),
        (tr!("menu-view"), tr!("menu-view.tip"), appearance),
    ];
    let height = ui.ctx().content_rect().height() - 70.0;
    for (label, tip, contents) in menus {
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        ui.menu_button(label, |ui| list.show(ui, |ui| contents(ui, view))).response.on_hover_text(tip);
    }
    view.button(ui, tr!("menu-experiment"), tr!("menu-experiment.tip"), Dialog::Experiment);
}

struct BarButton {
    sign: &'static str,
    label: String,
    tip: String,
    request: Request,
    is_enabled: bool,
}

/// From right to left.
fn right_buttons(view: &GameView) -> Vec<BarButton> {
    let button = |sign, label, tip, request, is_enabled| BarButton { sign, label, tip, request, is_enabled };
    let mut buttons = vec![
        button("?", tr!("menu-help"), tr!("menu-help.tip"), Dialog::Help.into(), true),
        button("⛶", tr!("menu-fit"), tr!("menu-fit.tip"), Request::Fit, true),
        button("⟳", tr!("menu-redo"), tr!("menu-redo.tip"), Command::Redo.into(), view.snapshot.can_redo),
        button("⟲", tr!("menu-undo"), tr!("menu-undo.tip"), Command::Undo.into(), view.snapshot.can_undo),
    ];
    let share = button("🔗", tr!("share"), tr!("share.tip"), Command::Share.into(), true);
    buttons.extend(view.snapshot.can_share.then_some(share));
    buttons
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
    let is_life = view.snapshot.is_life();
    if is_life {
        let key = if IN_BROWSER { "" } else { "Ctrl+N" };
        view.item(ui, tr!("file-new"), key, tr!("file-new.tip"), Request::New);
    }
    view.item(ui, tr!("file-open"), "Ctrl+O", tr!("file-open.tip"), Dialog::Open);
    if !IN_BROWSER {
        view.item(ui, tr!("file-browse"), "Ctrl+B", tr!("file-browse.tip"), Dialog::Folder);
        enabled_if(ui, !view.preferences.recent.is_empty(), |ui| {
            let menu = ui.menu_button(tr!("file-recent"), |ui| {
                for path in view.preferences.recent.clone() {
                    view.item(
                        ui,
                        name_of(&path),
                        "",
                        path.to_string_lossy(),
                        Command::Open(Source::path(&path)),
                    );
                }
            });
            menu.response.on_disabled_hover_text(tr!("file-recent.tip"));
        });
    }
    view.item(ui, tr!("file-autosaved"), "", tr!("file-autosaved.tip"), Dialog::Recent);
    view.item(ui, tr!("file-paste"), "Ctrl+V", tr!("file-paste.tip"), Request::Paste);
    if is_life {
        ui.checkbox(&mut view.controls.pastes_cells_only, tr!("file-paste-cells"))
            .on_hover_text(tr!("file-paste-cells.tip"));
        view.item(ui, tr!("file-credits"), "I", tr!("file-credits.tip"), Dialog::Comments);
    }
    view.item(ui, tr!("select-all"), "Ctrl+A", tr!("tool-select.tip"), Request::SelectAll);
    view.item(ui, tr!("file-save"), "Ctrl+S", tr!("file-save.tip"), Dialog::Write("biotope"));
    if view.snapshot.can_share {
        view.item(ui, tr!("file-share"), "", tr!("share.tip"), Command::Share);
    }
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
    if view.snapshot.tick > *view.snapshot.first_tick() {
        view.item(ui, tr!("file-finish"), "Q", tr!("file-finish.tip"), Dialog::Closing);
    } else {
        view.item(ui, tr!("file-quit"), "Q", tr!("file-quit.tip"), Request::Quit);
    }
}

fn appearance(ui: &mut Ui, view: &mut GameView) {
    view.item(ui, tr!("view-zoom-in"), "]", tr!("view-zoom-in.tip"), Request::Zoom(2.0));
    view.item(ui, tr!("view-zoom-out"), "[", tr!("view-zoom-in.tip"), Request::Zoom(0.5));
    view.item(ui, tr!("view-fit"), "F", tr!("view-fit.tip"), Request::Fit);
    if view.snapshot.is_life() {
        ui.checkbox(&mut view.controls.keeps_fitted, tr!("view-keep-fitted"))
            .on_hover_text(tr!("view-keep-fitted.tip"));
        let tracks = ui
            .checkbox(&mut view.tab.tracking.is_some(), tr!("view-track"))
            .on_hover_text(tr!("view-track.tip"));
        view.requests.ask_if(tracks.changed(), Request::Track);
    }
    ui.separator();
    view.item(ui, tr!("plot-large"), "", tr!("plot-enlarge.tip"), Dialog::Plot);
    enabled_if(ui, view.snapshot.lesson.is_none() && view.snapshot.hunt.is_none(), |ui| {
        view.item(ui, tr!("compare"), "", tr!("compare.tip"), compare::toggle(view.snapshot));
    });
    view.item(ui, tr!("presentation"), "F2", tr!("plot-present.tip"), Request::Present);
    ui.separator();
    ui.checkbox(&mut view.tab.appearance.grid_lines, tr!("view-grid")).on_hover_text(tr!("view-grid.tip"));
    if view.snapshot.is_life() {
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
