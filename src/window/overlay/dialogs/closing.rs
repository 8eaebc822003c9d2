//! The closing statistics, before the window quits.

use bevy_egui::egui::Ui;

use super::report;
use crate::{
    text::tr,
    window::{
        overlay::{GameView, Request, widgets},
        runner::Command,
    },
};

/// Returns whether the dialog stays open.
pub fn show(ui: &mut Ui, view: &mut GameView) -> bool {
    view.requests.ask_if(view.snapshot.running, Command::Pause);
    let buttons = [(tr!("file-quit"), tr!("file-quit.tip")), (tr!("closing-stay"), tr!("dialog-close"))];
    let clicked = widgets::button_row(ui, &buttons);
    view.requests.ask_if(clicked == Some(0), Request::Quit);
    ui.separator();
    report::show(ui, view);
    clicked.is_none()
}
