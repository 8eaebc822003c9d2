//! Dialogs. Those that only show something float over a world that goes on; those that ask are modal.

mod chooser;
mod comments;
mod experiment;
mod help;
mod identify;
mod library;
mod question;
mod report;

use bevy_egui::egui::{self, Align2, Modal, Vec2, Window};
use chooser::Chooser;
use question::Question;

use super::View;
use crate::{
    sim::grouped,
    window::{
        controls::Dialog,
        preferences::Preferences,
        worker::{Bulletin, News},
    },
};

/// In points. The dialog lies over the right of the canvas.
pub const IDENTIFY_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Dialogs {
    /// The floating ones, latest last.
    floating: Vec<Dialog>,
    modal: Option<Question>,
    search: library::Search,
    identify: identify::Identify,
    experiment: experiment::Experiment,
}

impl Dialogs {
    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.floating.contains(&dialog)
    }

    pub fn is_modal(&self) -> bool {
        self.modal.is_some()
    }

    /// Opens a dialog, or closes a floating one that is open already.
    pub fn open(&mut self, dialog: Dialog, bulletin: &Bulletin, preferences: &Preferences) {
        match dialog {
            Dialog::Open => self.modal = Some(Question::File(Chooser::to_open(preferences))),
            Dialog::Write(extension) => {
                let name =
                    format!("{}-{}", bulletin.about().name, grouped(&bulletin.tick).replace([',', '.'], ""));
                self.modal = Some(Question::File(Chooser::to_write(&name, extension)));
            }
            _ if self.is_open(dialog) => self.floating.retain(|&other| other != dialog),
            _ => {
                self.identify.is_due |= dialog == Dialog::Identify;
                self.search.takes_focus |= dialog == Dialog::Library;
                self.floating.push(dialog);
            }
        }
    }

    /// Returns whether there was one to close.
    pub fn close_latest(&mut self) -> bool {
        self.floating.pop().is_some()
    }

    /// Shows an error in the file dialog, if that is waiting for an answer.
    pub fn takes_error(&mut self, error: &str) -> bool {
        let Some(Question::File(chooser)) = &mut self.modal else { return false };
        let is_waiting = chooser.is_waiting();
        if is_waiting {
            chooser.fail(error);
        }
        is_waiting
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Filed => drop(self.modal.take_if(|question| matches!(question, Question::File(_)))),
            News::Ended if !self.is_open(Dialog::Report) => self.floating.push(Dialog::Report),
            News::WouldDrop { key, value, cells } => {
                self.modal = Some(Question::DropCells { key, value, cells });
            }
            News::Failed(message) => self.modal = Some(Question::Failure(message)),
            News::Identified { identity, tick, origin } => self.identify.answer(identity, tick, origin),
            _ => {}
        }
    }

    pub fn show(&mut self, context: &egui::Context, view: &mut View) {
        self.experiment.keep_up();
        let has_patterns = view.bulletin.about().has_patterns;
        self.floating.retain(|&dialog| has_patterns || dialog != Dialog::Identify);
        for dialog in self.floating.clone() {
            if !self.show_floating(context, dialog, view) {
                self.floating.retain(|&other| other != dialog);
            }
        }
        if let Some(mut question) = self.modal.take() {
            let modal = Modal::new("question".into()).frame(egui::Frame::window(&context.global_style()));
            let response = modal.show(context, |ui| {
                ui.set_width(520.0f32.min(context.content_rect().width() - 60.0).max(100.0));
                question.ask(ui, view, &self.experiment)
            });
            self.modal = (response.inner && !response.should_close()).then_some(question);
        }
    }

    /// Returns whether it stays open.
    fn show_floating(&mut self, context: &egui::Context, dialog: Dialog, view: &mut View) -> bool {
        let (canvas, screen) = (view.viewing.camera.canvas().shrink(10.0), context.content_rect());
        let (title, width, corner) = match dialog {
            Dialog::Help => ("Help", 720.0, Align2::CENTER_CENTER),
            Dialog::Report => (
                "Report",
                if view.bulletin.about().species.len() > 2 { 420.0 } else { 330.0 },
                Align2::RIGHT_TOP,
            ),
            Dialog::Comments => ("Comments", 660.0, Align2::CENTER_CENTER),
            Dialog::Library => ("Pattern library", 620.0, Align2::CENTER_CENTER),
            Dialog::Identify => ("Identify", IDENTIFY_WIDTH, Align2::RIGHT_TOP),
            _ => ("Experiment", 900.0f32, Align2::CENTER_CENTER),
        };
        let (mut is_open, mut stays) = (true, true);
        let room = (screen.size() - Vec2::new(48.0, 170.0)).max(Vec2::splat(60.0));
        let window = Window::new(title).open(&mut is_open).collapsible(false).resizable(false);
        let shown = window
            .pivot(corner)
            .default_pos(corner.pos_in_rect(&canvas))
            .default_height(room.y)
            .show(context, |ui| {
                ui.set_width(width.min(room.x));
                egui::ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
                    match dialog {
                        Dialog::Help => help::show(ui, view),
                        Dialog::Comments => stays = comments::show(ui, view),
                        Dialog::Report => report::show(ui, view),
                        Dialog::Library => stays = library::show(ui, view, &mut self.search),
                        Dialog::Identify => self.identify.show(ui, view),
                        _ => match self.experiment.show(ui, view) {
                            Some(experiment::Wish::Export(extension)) => {
                                self.modal =
                                    Some(Question::ResultsFile(Chooser::to_write("experiment", extension)));
                            }
                            Some(experiment::Wish::Watch) => stays = false,
                            None => {}
                        },
                    }
                });
            });
        shown.inspect(|shown| explain_closing(&shown.response));
        is_open && stays
    }
}

/// Gives a window's close button the tooltip that egui has no setting for.
fn explain_closing(window: &egui::Response) {
    let button =
        egui::Rect::from_center_size(window.rect.right_top() + Vec2::new(-25.0, 25.0), Vec2::splat(20.0));
    if window.ctx.rect_contains_pointer(window.layer_id, button) {
        egui::Tooltip::always_open(window.ctx.clone(), window.layer_id, window.id, button)
            .show(|ui| ui.label("Close (Esc)"));
    }
}
