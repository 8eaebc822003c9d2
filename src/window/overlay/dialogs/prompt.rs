//! The dialogs that wait for an answer.

use bevy_egui::egui::{Key, TextEdit, Ui};

use super::{
    chooser::{Chooser, FileChoice},
    experiment::Experiment,
};
use crate::{
    export::Options,
    sim::{Count, grouped},
    window::{
        overlay::{Dialog, GameView, Request, widgets},
        runner::{Command, Source},
    },
};

pub enum Prompt {
    File(Chooser),
    /// Where to write the experiment's results.
    ResultsFile(Chooser),
    DropCells {
        key: &'static str,
        value: String,
        cells: Count,
    },
    AutosaveFolder {
        folder: String,
        then_quits: bool,
    },
    Panicked(String),
}

impl Prompt {
    /// Returns whether it still waits for an answer.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, experiment: &Experiment) -> bool {
        match self {
            Self::File(chooser) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Cancel) => return false,
                Some(FileChoice::Open(typed)) => view.requests.ask(Command::Open(Source::Typed(typed))),
                Some(FileChoice::Write(path)) => {
                    let options =
                        Options { look: view.art.look, decimal_comma: view.preferences.decimal_comma };
                    view.requests.ask(Command::Export(path, options));
                }
                None => {}
            },
            Self::ResultsFile(chooser) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Write(path)) => {
                    match experiment.export(&path, view.preferences.decimal_comma) {
                        Ok(()) => {
                            view.requests.ask(Request::Tell(format!("Wrote {}.", path.display())));
                            return false;
                        }
                        Err(error) => chooser.fail(&error.to_string()),
                    }
                }
                choice => return choice.is_none(),
            },
            Self::DropCells { key, value, cells } => {
                ui.heading("Some cells won't fit");
                let cells = grouped(&*cells);
                ui.label(format!(
                    "With {key} = {value}, {cells} cells would be dropped. Undo brings them back."
                ));
                let buttons =
                    [("Drop them", "Make the change"), ("Cancel", "Leave the world as it is (Esc)")];
                let clicked = widgets::button_row(ui, &buttons);
                let set = Command::Set { tab: view.snapshot.tab, key, value: value.clone(), confirmed: true };
                view.requests.ask_if(clicked == Some(0), set);
                return clicked.is_none();
            }
            Self::AutosaveFolder { folder, then_quits } => {
                let Some(cause) = &view.snapshot.autosave_failure else {
                    view.requests.ask_if(*then_quits, Request::Quit);
                    return false;
                };
                ui.heading("Your work is not saved");
                widgets::problem(ui, cause);
                let label = ui.label("Autosave to this folder instead:");
                let field = ui.add(TextEdit::singleline(folder).desired_width(f32::INFINITY).margin(6));
                let field = field.labelled_by(label.id).on_hover_text("It is made if it doesn't exist");
                let buttons = [
                    ("Save there", "Write the worlds that have changed (Enter)"),
                    ("Cancel", "Go back to the game; the autosave is tried again (Esc)"),
                    ("Quit anyway", "The worlds go to the temporary folder if they can (Q)"),
                ];
                let clicked = widgets::button_row(ui, &buttons[..2 + usize::from(*then_quits)]);
                let pressed = |key| !field.has_focus() && ui.input(|input| input.key_pressed(key));
                let saves = clicked == Some(0) || pressed(Key::Enter);
                view.requests.ask_if(saves, Command::AutosaveTo(folder.trim().into()));
                view.requests.ask_if(clicked == Some(2) || *then_quits && pressed(Key::Q), Request::Quit);
                return clicked != Some(1);
            }
            Self::Panicked(message) => {
                ui.heading("The simulation failed");
                widgets::problem(ui, message);
                let tick = grouped(&view.snapshot.tick);
                ui.label(format!(
                    "That is a fault in Biotope. The last good state, at tick {tick}, has been kept."
                ));
                let buttons = [("Go on from there", "Close this (Esc)"), ("Save it…", "Write it to a file")];
                let clicked = widgets::button_row(ui, &buttons);
                view.requests.ask_if(clicked == Some(1), Dialog::Write("biotope"));
                return clicked.is_none();
            }
        }
        true
    }
}
