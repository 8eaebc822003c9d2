//! The left panel's controls for the cells in hand and for the selection.

use bevy_egui::egui::{self, Slider, Ui};

use super::{
    GameView, Request, Tool,
    widgets::{self, minor, section},
};
use crate::{
    grid::Rect,
    models::life::pattern::{PasteMode, Turn},
    text::{say, tr},
    window::runner::Reshape,
};

const MOST_FORECAST_TICKS: u32 = 2000;

/// Buttons that flip, turn and advance, and then `more`.
fn reshaping(ui: &mut Ui, view: &mut GameView, more: impl FnOnce(&mut Ui, &mut GameView)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (glyph, tip, reshape) in [
            ("↔", tr!("shape-flip-x"), Reshape::Turn(Turn::FlipX)),
            ("↕", tr!("shape-flip-y"), Reshape::Turn(Turn::FlipY)),
            ("⟲", tr!("shape-anticlockwise"), Reshape::Turn(Turn::Anticlockwise)),
            ("⟳", tr!("shape-clockwise"), Reshape::Turn(Turn::Clockwise)),
            ("⏵", tr!("shape-advance"), Reshape::Advance),
        ] {
            view.requests.ask_if(widgets::sign_button(ui, glyph, &tip, &tip), Request::Reshape(reshape));
        }
        more(ui, view);
    });
}

/// Shows nothing with no cells in hand.
pub fn in_hand(ui: &mut Ui, view: &mut GameView) {
    let Tool::Stamp(shape) = &view.controls.tool else { return };
    let cells = shape.cells.clone();
    reshaping(ui, view, |ui, view| {
        if widgets::button_row(ui, &[(tr!("shape-scatter"), tr!("shape-scatter.tip"))]).is_some() {
            view.requests.ask(Request::Scatter(vec![(*cells).clone()]));
        }
    });
    ui.horizontal(|ui| {
        ui.weak(tr!("paste-mode")).on_hover_text(tr!("paste-mode.tip"));
        ui.spacing_mut().item_spacing.x = 2.0;
        for mode in PasteMode::ALL {
            ui.selectable_value(&mut view.controls.paste_mode, mode, minor(say(mode)))
                .on_hover_text(tr!("paste-mode.tip"));
        }
    });
    ui.horizontal(|ui| {
        ui.weak(tr!("forecast"));
        ui.spacing_mut().slider_width = (ui.available_width() - 56.0).max(20.0);
        let slider =
            Slider::new(&mut view.controls.forecast_ticks, 0..=MOST_FORECAST_TICKS).logarithmic(true);
        ui.add(slider).on_hover_text(tr!("forecast.tip"));
    });
}

pub fn selection(ui: &mut Ui, view: &mut GameView, selection: Rect) {
    section(ui, tr!("selection"), |ui| {
        drop(ui.add(egui::Label::new(minor(widgets::dimensions(selection))).truncate()));
    });
    if view.snapshot.is_life() {
        let clipboard = [
            (tr!("selection-cut"), tr!("selection-cut.tip"), Request::Copy { cut: true }),
            (tr!("selection-copy"), tr!("selection-copy.tip"), Request::Copy { cut: false }),
            (tr!("selection-paste"), tr!("selection-paste.tip"), Request::Paste),
        ];
        view.button_row(ui, clipboard);
    }
    let clear = (tr!("selection-clear"), tr!("selection-clear.tip"), Request::ClearInside);
    let keep = (tr!("selection-keep"), tr!("selection-keep.tip"), Request::ClearOutside);
    view.button_row(ui, [clear, keep, (tr!("selection-fill"), tr!("selection-fill.tip"), Request::Fill)]);
    if view.snapshot.is_life() && !matches!(view.controls.tool, Tool::Stamp(_)) {
        reshaping(ui, view, |ui, view| {
            view.button_row(
                ui,
                [(tr!("selection-shrink"), tr!("selection-shrink.tip"), Request::Reshape(Reshape::Shrink))],
            );
        });
        let outside = Request::Reshape(Reshape::AdvanceOutside);
        view.button_row(
            ui,
            [(tr!("selection-advance-outside"), tr!("selection-advance-outside.tip"), outside)],
        );
    }
}
