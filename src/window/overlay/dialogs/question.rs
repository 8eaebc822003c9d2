//! The dialogs that wait for an answer.

use bevy_egui::egui::Ui;

use super::{
    chooser::{Chooser, FileChoice},
    experiment::Experiment,
};
use crate::{
    sim::{Count, grouped},
    window::{
        controls::{Command, Dialog},
        overlay::{View, widgets},
        worker::{Order, Source},
    },
};

pub enum Question {
    File(Chooser),
    /// Where to write the experiment's results.
    ResultsFile(Chooser),
    DropCells {
        key: &'static str,
        value: String,
        cells: Count,
    },
    Failure(String),
}

impl Question {
    /// Returns whether the question still stands.
    pub fn ask(&mut self, ui: &mut Ui, view: &mut View, experiment: &Experiment) -> bool {
        match self {
            Self::File(chooser) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Cancel) => return false,
                Some(FileChoice::Open(typed)) => view.requests.ask(Order::Open(Source::Typed(typed))),
                Some(FileChoice::Write(path)) => view.requests.ask(Order::Write {
                    path,
                    look: view.art.look,
                    decimal_comma: view.preferences.decimal_comma,
                }),
                None => {}
            },
            Self::ResultsFile(chooser) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Write(path)) => {
                    match experiment.export(&path, view.preferences.decimal_comma) {
                        Ok(()) => {
                            view.requests.ask(Command::Tell(format!("Wrote {}.", path.display())));
                            return false;
                        }
                        Err(error) => chooser.fail(&error.to_string()),
                    }
                }
                choice => return choice.is_none(),
            },
            Self::DropCells { key, value, cells } => {
                ui.heading("Some cells won't fit");
                ui.label(format!(
                    "With {key} = {value}, {} cells would be dropped. Undo brings them back.",
                    grouped(&*cells)
                ));
                let clicked = widgets::button_row(
                    ui,
                    &[("Drop them", "Make the change"), ("Cancel", "Leave the world as it is (Esc)")],
                );
                if clicked == Some(0) {
                    view.requests.ask(Order::Set {
                        tab: view.bulletin.tab,
                        key,
                        value: value.clone(),
                        confirmed: true,
                    });
                }
                return clicked.is_none();
            }
            Self::Failure(message) => {
                ui.heading("The simulation failed");
                widgets::problem(ui, message);
                ui.label(format!(
                    "That is a fault in Biotope. The last good state, at tick {}, has been kept.",
                    grouped(&view.bulletin.tick)
                ));
                let clicked = widgets::button_row(
                    ui,
                    &[
                        ("Go on from there", "Close this (Esc)"),
                        ("Save it…", "Write the last good state to a file"),
                    ],
                );
                if clicked == Some(1) {
                    view.requests.ask(Command::Show(Dialog::Write("biotope")));
                }
                return clicked.is_none();
            }
        }
        true
    }
}
