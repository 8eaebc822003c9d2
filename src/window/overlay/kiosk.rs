//! The classic menu's window: the board alone, an epoch every quarter of a second, and then it closes.

use std::io::Write;

use bevy_egui::egui::{Color32, Key, Mesh, Ui};

use super::{GameView, Request, annotations::fill_between};
use crate::window::runner::Command;

const EPOCH_SECONDS: f64 = 0.25;

pub struct Kiosk {
    epochs_left: u64,
    due: Option<f64>,
}

impl Kiosk {
    pub fn new(epochs: u64) -> Self {
        Self { epochs_left: epochs, due: None }
    }

    pub fn show(&mut self, ui: &Ui, view: &mut GameView) {
        (view.tab.appearance.plain, view.preferences.light_theme) = (true, true);
        view.tab.camera.set_canvas(ui.available_rect_before_wrap(), ui.pixels_per_point());
        ui.painter().add(border(ui, view));
        ui.ctx().request_repaint();
        let (now, mut ends) = ui.input(|input| (input.time, input.key_pressed(Key::Q)));
        // The first frames go to setting the renderer up.
        if ui.ctx().cumulative_frame_nr() > 4 && now >= *self.due.get_or_insert(now + EPOCH_SECONDS) {
            self.due = self.due.map(|due| (due + EPOCH_SECONDS).max(now));
            // The menu that started this process prints an epoch for each line. If it has gone, so do we.
            ends |= self.epochs_left == 0 || writeln!(std::io::stdout(), "epoch").is_err();
            if !ends {
                self.epochs_left -= 1;
                view.requests.ask(Command::Step);
            }
        }
        if ends {
            view.requests.ask(Request::Quit);
        }
    }
}

/// White around the board, and a black line along its edge. A mesh has no soft edges, which would be grey.
fn border(ui: &Ui, view: &GameView) -> Mesh {
    let (mut mesh, window) = (Mesh::default(), ui.ctx().viewport_rect());
    let board = view.tab.camera.area(view.snapshot.scene.view.rect());
    fill_between(&mut mesh, window, board, Color32::WHITE);
    fill_between(&mut mesh, board.expand(3.0), board.expand(1.0), Color32::BLACK);
    mesh
}
