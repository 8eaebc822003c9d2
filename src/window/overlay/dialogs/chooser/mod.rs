//! Choosing a file: by typing its path, from a list of its folder, or in the system's own dialog.
//! In a browser it only asks for the name of a download.

mod list;
#[cfg(test)]
mod tests;

use std::{
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy_egui::egui::{
    Align, Event, Key, Layout, PointerButton, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use self::list::FolderList;
use crate::{
    export::find_extension,
    limits::IN_BROWSER,
    text::tr,
    window::{
        overlay::widgets::{self, button},
        runner::Preferences,
    },
};

/// These all hold the same cells, so the export of one may be named as any other.
const PATTERN_EXTENSIONS: [&str; 6] = ["rle", "cells", "mc", "rle.gz", "cells.gz", "mc.gz"];

pub enum FileChoice {
    Open(String),
    Write(PathBuf),
    Cancel,
}

#[derive(Default)]
pub struct Chooser {
    /// The extension of what is to be written, or `None` to open a file.
    extension: Option<&'static str>,
    text: String,
    list: FolderList,
    problem: Option<String>,
    /// The existing file that the user has been asked about replacing.
    asked_about: Option<PathBuf>,
    /// Whether a choice has been made, and its outcome is still to come.
    is_waiting: bool,
    takes_focus: bool,
    has_picked: bool,
    /// Where the system's dialog leaves its answer, while it is open.
    system_dialog: Option<Arc<OnceLock<Option<PathBuf>>>>,
}

impl Chooser {
    pub fn to_open(preferences: &Preferences) -> Self {
        let recent =
            preferences.recent.first().and_then(|path| path.parent()).filter(|folder| folder.is_dir());
        Self::new(None, &recent.map_or_else(working_folder, Path::to_owned).join(""))
    }

    pub fn to_write(name: &str, extension: &'static str) -> Self {
        Self::new(Some(extension), &working_folder().join(format!("{name}.{extension}")))
    }

    fn new(extension: Option<&'static str>, path: &Path) -> Self {
        Self { extension, text: path.to_string_lossy().into_owned(), takes_focus: true, ..Self::default() }
    }

    pub fn is_for(&self, extension: &str) -> bool {
        self.extension == Some(extension)
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn fail(&mut self, problem: &str) {
        (self.problem, self.is_waiting, self.takes_focus) = (Some(problem.to_owned()), false, true);
    }

    fn set_path(&mut self, path: &Path) {
        (self.text, self.problem, self.takes_focus) = (path.to_string_lossy().into_owned(), None, true);
    }

    /// What was typed, without the quotes that a file manager adds, with `~` as the home folder, and with an extension.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        let at_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = if IN_BROWSER {
            text.replace(['/', '\\'], "-").into()
        } else {
            at_home.unwrap_or_else(|| text.into())
        };
        match self.extension {
            Some(extension) if path.extension().is_none() && !path.is_dir() => path.with_extension(extension),
            _ => path,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<FileChoice> {
        self.show_with(ui, preferences, |_| {})
    }

    /// `options` go between the list and the buttons.
    pub fn show_with(
        &mut self,
        ui: &mut Ui,
        preferences: &mut Preferences,
        options: impl FnOnce(&mut Ui),
    ) -> Option<FileChoice> {
        ui.heading(match self.extension {
            None => tr!("chooser-title-open"),
            Some("biotope") => tr!("chooser-title-save"),
            Some(_) => tr!("chooser-title-export"),
        });
        let mut is_chosen = self.field(ui) | (!IN_BROWSER && self.list(ui)) | self.poll_system_dialog();
        let path = self.path();
        if self.extension == Some("csv") {
            ui.checkbox(&mut preferences.decimal_comma, tr!("chooser-decimal-comma"))
                .on_hover_text(tr!("chooser-decimal-comma.tip"));
        }
        options(ui);
        self.asked_about.take_if(|asked| *asked != path);
        let is_asking = self.asked_about.is_some();
        if is_asking {
            let name = path.file_name().unwrap_or_default().display();
            ui.colored_label(ui.visuals().warn_fg_color, tr!("chooser-exists", name = name.to_string()));
        }
        self.problem.as_ref().inspect(|problem| widgets::problem(ui, problem));

        let mut is_cancelled = false;
        ui.horizontal(|ui| {
            #[cfg(not(target_family = "wasm"))]
            if widgets::button_if(
                ui,
                self.system_dialog.is_none(),
                tr!("chooser-browse"),
                tr!("chooser-browse.tip"),
            ) {
                self.browse(ui);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let verb = match self.extension {
                    _ if self.is_waiting => tr!("working"),
                    None => tr!("chooser-open"),
                    Some(_) if is_asking => tr!("chooser-replace"),
                    Some(_) if IN_BROWSER => tr!("chooser-download"),
                    Some(_) => tr!("chooser-write"),
                };
                is_chosen |= widgets::primary(ui, verb, 90.0, tr!("key-name.enter"));
                is_cancelled = button(ui, tr!("cancel"), tr!("key-name.escape"));
            });
        });

        // The second click of a double-click on Write is no answer to the question that the first one raised.
        let is_double_click = ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
        if is_cancelled {
            Some(FileChoice::Cancel)
        } else if is_chosen && !self.is_waiting && !(is_asking && is_double_click) {
            self.choose(path)
        } else {
            None
        }
    }

    /// Returns nothing if the path is a folder, has the wrong extension, or needs asking about first.
    fn choose(&mut self, path: PathBuf) -> Option<FileChoice> {
        if path.is_dir() {
            self.set_path(&path.join(""));
            return None;
        }
        if let Some(extension) = self.extension {
            let is_pattern = PATTERN_EXTENSIONS.contains(&extension);
            let allowed = if is_pattern { &PATTERN_EXTENSIONS[..] } else { &[extension] };
            if let Err(error) = find_extension(&path, allowed) {
                self.fail(&error.to_string());
                return None;
            }
            if path.exists() && self.asked_about.is_none() {
                self.set_path(&path);
                self.asked_about = Some(path);
                return None;
            }
        }
        (self.is_waiting, self.problem) = (true, None);
        Some(match self.extension {
            Some(_) => FileChoice::Write(path),
            None => FileChoice::Open(path.to_string_lossy().into_owned()),
        })
    }

    /// Returns whether Enter was pressed in it. A held Enter counts once.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let field =
            TextEdit::singleline(&mut self.text).id("path".into()).desired_width(f32::INFINITY).margin(6);
        let mut output = field.return_key(None).hint_text(tr!("chooser-path")).show(ui);
        if std::mem::take(&mut self.takes_focus) {
            output.response.request_focus();
            // At first all is selected, so that typing a whole path replaces it. After a click, typing adds to it.
            let end = CCursor::new(self.text.chars().count());
            let start = if self.has_picked { end } else { CCursor::new(0) };
            output.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            output.state.store(ui.ctx(), output.response.id);
        }
        if output.response.changed() {
            self.problem = None;
        }
        let field = output.response.response.on_hover_text(tr!("chooser-path.tip"));
        let is_enter =
            |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
        field.has_focus() && ui.input(|input| input.events.iter().any(is_enter))
    }

    /// Lists the folder that the path is in. Returns whether a file to open was double-clicked.
    fn list(&mut self, ui: &mut Ui) -> bool {
        let path = self.path();
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let folder = std::path::absolute(folder).unwrap_or_else(|_| working_folder());
        self.list.go_to(&folder);
        let selected = path.file_name().filter(|_| !path.is_dir()).and_then(|name| name.to_str());
        let Some((name, click)) = self.list.show(ui, selected) else { return false };
        // egui counts a double-click that comes soon after another click as a triple one.
        if selected == Some(name) && (click.double_clicked() || click.triple_clicked()) {
            return self.extension.is_none();
        } else if click.double_clicked() {
            // The first click opened a folder, and this one fell on an entry of that.
            return false;
        }
        let mut next = if name.starts_with("..") {
            folder.parent().unwrap_or(&folder).join("")
        } else {
            folder.join(name)
        };
        if name.ends_with(MAIN_SEPARATOR) && self.extension.is_some() {
            next.extend(selected);
        }
        self.set_path(&next);
        self.has_picked = true;
        false
    }

    /// Opens the system's dialog, on a thread of its own since it blocks.
    #[cfg(not(target_family = "wasm"))]
    fn browse(&mut self, ui: &Ui) {
        let dialog = rfd::FileDialog::new().set_directory(&self.list.folder);
        let name = self.extension.map(|_| self.path().file_name().unwrap_or_default().display().to_string());
        let (answer, context) = (self.system_dialog.insert(Arc::default()).clone(), ui.ctx().clone());
        std::thread::spawn(move || {
            answer.get_or_init(|| match name {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            });
            context.request_repaint();
        });
    }

    /// Returns whether the system's dialog has come back with a file.
    fn poll_system_dialog(&mut self) -> bool {
        let Some(answer) = self.system_dialog.as_ref().and_then(|answer| answer.get().cloned()) else {
            return false;
        };
        self.system_dialog = None;
        match &answer {
            Some(path) => self.set_path(path),
            None => self.fail(&tr!("chooser-no-answer")),
        }
        // It has asked about replacing that very path, which is another once an extension is added.
        self.asked_about = answer.clone().filter(|path| self.extension.is_some() && path.exists());
        answer.is_some()
    }
}

fn working_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}
