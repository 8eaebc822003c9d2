//! The dialogs that wait for an answer.

use std::sync::Arc;

use bevy_egui::egui::{Button, Key, ScrollArea, TextEdit, Ui};

use super::{
    chooser::{Chooser, FileChoice},
    gif,
};
use crate::{
    export::Options,
    lab::Error,
    sim::Count,
    text::tr,
    window::{
        overlay::{
            Dialog, Document, GameView, MadeFile, Request,
            plots::{self, Results},
            widgets,
        },
        runner::{Command, Source},
    },
};

pub enum Prompt {
    File(Chooser),
    /// Where to write it.
    Document(Chooser, Document),
    MadeFile(Chooser, Arc<[u8]>),
    /// Which of its patterns to open.
    Archive {
        archive: String,
        names: Vec<String>,
    },
    /// With the cause.
    NoLink(String),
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
    pub fn chooser(&mut self) -> Option<&mut Chooser> {
        match self {
            Self::File(chooser) | Self::Document(chooser, _) | Self::MadeFile(chooser, _) => Some(chooser),
            _ => None,
        }
    }

    /// Returns whether it still waits for an answer.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, results: Option<&Results>) -> bool {
        match self {
            Self::File(chooser) => {
                let is_gif = chooser.is_for("gif");
                let options = |ui: &mut Ui| {
                    if is_gif {
                        gif::show(ui, view.snapshot, &mut view.controls.gif);
                    }
                };
                match chooser.show_with(ui, view.preferences, options) {
                    Some(FileChoice::Cancel) => return false,
                    Some(FileChoice::Open(typed)) => view.requests.ask(Command::Open(Source::Typed(typed))),
                    Some(FileChoice::Write(path)) => {
                        let (decimal_comma, gif) =
                            (view.preferences.decimal_comma, view.controls.gif.clone());
                        view.requests
                            .ask(Command::Export(path, Options { look: view.art.look, decimal_comma, gif }));
                    }
                    None => {}
                }
            }
            Self::Document(chooser, document) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Write(path)) => match contents(*document, ui, view, results) {
                    Ok(bytes) => view.requests.ask(Command::Write(path, bytes.into())),
                    Err(error) => chooser.fail(&error.to_string()),
                },
                choice => return choice.is_none(),
            },
            Self::MadeFile(chooser, bytes) => match chooser.show(ui, view.preferences) {
                Some(FileChoice::Write(path)) => view.requests.ask(Command::Write(path, bytes.clone())),
                choice => return choice.is_none(),
            },
            Self::Archive { archive, names } => {
                let chosen = choose_pattern(ui, names).map(|name| Source::Typed(format!("{archive}/{name}")));
                let is_cancelled = widgets::button_row(ui, &[(tr!("cancel"), tr!("dialog-close"))]).is_some();
                let Some(source) = chosen else { return !is_cancelled };
                view.requests.ask(Command::Open(source));
                return false;
            }
            Self::NoLink(cause) => {
                ui.heading(tr!("share"));
                ui.label(widgets::sentence(cause));
                let buttons =
                    [(tr!("share-as-file"), tr!("file-save.tip")), (tr!("cancel"), tr!("dialog-close"))];
                let clicked = widgets::button_row(ui, &buttons);
                let file = view.snapshot.lesson.as_ref().map_or(Dialog::Write("biotope").into(), |attempt| {
                    let bytes = attempt.lesson.text().as_bytes().into();
                    Request::Save(MadeFile { name: "lesson".to_owned(), extension: "toml", bytes })
                });
                view.requests.ask_if(clicked == Some(0), file);
                return clicked.is_none();
            }
            Self::DropCells { key, value, cells } => {
                ui.heading(tr!("drop-cells"));
                ui.label(tr!("drop-cells.question", key = key, value = value, cells = cells.to_string()));
                let buttons = [
                    (tr!("drop-cells-yes"), tr!("drop-cells-yes.tip")),
                    (tr!("cancel"), tr!("drop-cells-no")),
                ];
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
                ui.heading(tr!("unsaved"));
                widgets::problem(ui, cause);
                let label = ui.label(tr!("unsaved-folder"));
                let field = ui.add(TextEdit::singleline(folder).desired_width(f32::INFINITY).margin(6));
                let field = field.labelled_by(label.id).on_hover_text(tr!("unsaved-folder.tip"));
                let buttons = [
                    (tr!("unsaved-save"), tr!("unsaved-save.tip")),
                    (tr!("cancel"), tr!("unsaved-cancel")),
                    (tr!("unsaved-quit"), tr!("unsaved-quit.tip")),
                ];
                let clicked = widgets::button_row(ui, &buttons[..2 + usize::from(*then_quits)]);
                let pressed = |key| !field.has_focus() && ui.input(|input| input.key_pressed(key));
                let saves = clicked == Some(0) || pressed(Key::Enter);
                view.requests.ask_if(saves, Command::AutosaveTo(folder.trim().into()));
                view.requests.ask_if(clicked == Some(2) || *then_quits && pressed(Key::Q), Request::Quit);
                return clicked != Some(1);
            }
            Self::Panicked(message) => {
                ui.heading(tr!("panicked"));
                widgets::problem(ui, message);
                ui.label(tr!("panicked.kept", tick = view.snapshot.tick.to_string()));
                let buttons = [
                    (tr!("panicked-go-on"), tr!("panicked-go-on.tip")),
                    (tr!("panicked-save"), tr!("panicked-save.tip")),
                ];
                let clicked = widgets::button_row(ui, &buttons);
                view.requests.ask_if(clicked == Some(1), Dialog::Write("biotope"));
                return clicked.is_none();
            }
        }
        true
    }
}

fn contents(
    document: Document,
    ui: &Ui,
    view: &GameView,
    results: Option<&Results>,
) -> Result<Vec<u8>, Error> {
    let decimal_comma = view.preferences.decimal_comma;
    match document {
        Document::Runs => Ok(results.map_or(Ok(Vec::new()), |results| results.table(decimal_comma))?),
        Document::Plot(kind, format) => {
            plots::plot_file(ui.ctx(), kind, format, plots::plot_data(view, results), decimal_comma)
        }
    }
}

fn choose_pattern<'a>(ui: &mut Ui, names: &'a [String]) -> Option<&'a String> {
    ui.heading(tr!("archive-choose"));
    let list = ScrollArea::vertical().max_height(300.0).auto_shrink([false, true]);
    let rows = list.show_rows(ui, ui.spacing().interact_size.y, names.len(), |ui, rows| {
        names[rows].iter().filter(|name| ui.add(Button::selectable(false, *name).truncate()).clicked()).last()
    });
    rows.inner
}
