//! Choosing a file: by typing its path, from a list of its folder, or in the system's own dialog.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use bevy_egui::egui::{
    Align, Button, Key, Layout, ScrollArea, TextEdit, Ui, text::CCursor, text::CCursorRange,
};

use crate::window::{
    overlay::widgets::{self, button},
    preferences::Preferences,
    worker::Errand,
};

const MOST_LISTED: usize = 5000;

pub enum Choice {
    Open(String),
    Write(PathBuf),
    Cancel,
}

pub struct Chooser {
    /// For writing, the extension that a name without one gets.
    extension: Option<&'static str>,
    text: String,
    /// The folder listed, and its entries. Folders come first, and end in a separator.
    listing: (PathBuf, Vec<String>),
    problem: Option<String>,
    /// Whether a choice has been made, and its outcome is still to come.
    is_waiting: bool,
    takes_focus: bool,
    has_browsed: bool,
    system_dialog: Option<Errand<Option<PathBuf>>>,
}

impl Chooser {
    pub fn to_open(preferences: &Preferences) -> Self {
        let recent =
            preferences.recent.first().and_then(|path| path.parent()).filter(|folder| folder.is_dir());
        Self::new(None, recent.map_or_else(working_folder, Path::to_owned).join(""))
    }

    pub fn to_write(name: &str, extension: &'static str) -> Self {
        Self::new(Some(extension), working_folder().join(format!("{name}.{extension}")))
    }

    fn new(extension: Option<&'static str>, path: PathBuf) -> Self {
        let text = path.to_string_lossy().into_owned();
        Self {
            extension,
            text,
            listing: Default::default(),
            problem: None,
            is_waiting: false,
            takes_focus: true,
            has_browsed: false,
            system_dialog: None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn fail(&mut self, problem: &str) {
        (self.problem, self.is_waiting, self.takes_focus) = (Some(problem.to_owned()), false, true);
    }

    /// What was typed, without the quotes that a file manager adds, and with `~` as the home folder.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        let at_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| text.into());
        match self.extension {
            Some(extension) if path.extension().is_none() && !path.is_dir() => path.with_extension(extension),
            _ => path,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Choice> {
        ui.heading(match self.extension {
            None => "Open a pattern, scenario or save",
            Some("biotope") => "Save the run",
            Some(_) => "Export",
        });
        let mut is_chosen = self.field(ui) | self.list(ui) | self.hear_system_dialog();
        let path = self.path();
        if path.extension().is_some_and(|extension| extension == "csv") && self.extension.is_some() {
            let label = "Semicolons and decimal commas";
            ui.checkbox(&mut preferences.decimal_comma, label)
                .on_hover_text("For spreadsheets in French, German and other such languages");
        }
        let replaces = self.extension.is_some() && path.is_file();
        if replaces {
            ui.colored_label(ui.visuals().warn_fg_color, "A file of that name exists, and will be replaced.");
        }
        self.problem.as_ref().inspect(|problem| widgets::problem(ui, problem));

        let mut is_cancelled = false;
        ui.horizontal(|ui| {
            if widgets::button_if(ui, self.system_dialog.is_none(), "Browse…", "Use the system's file dialog")
            {
                self.browse(ui);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let verb = self.extension.map_or("Open", |_| if replaces { "Replace" } else { "Write" });
                is_chosen |=
                    widgets::primary(ui, if self.is_waiting { "Working…" } else { verb }, 90.0, "(Enter)");
                is_cancelled = button(ui, "Cancel", "(Esc)");
            });
        });

        if is_cancelled {
            return Some(Choice::Cancel);
        } else if !is_chosen || self.is_waiting {
            return None;
        } else if path.is_dir() {
            (self.text, self.takes_focus) = (path.join("").to_string_lossy().into_owned(), true);
            return None;
        }
        (self.is_waiting, self.problem) = (true, None);
        Some(if self.extension.is_some() {
            Choice::Write(path)
        } else {
            Choice::Open(path.to_string_lossy().into_owned())
        })
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let field =
            TextEdit::singleline(&mut self.text).id("path".into()).desired_width(f32::INFINITY).margin(6);
        let mut output = field.hint_text("A path, a library pattern or an apgcode").show(ui);
        if std::mem::take(&mut self.takes_focus) {
            output.response.request_focus();
            // At first all is selected, so that typing a whole path replaces it. After a click, typing adds to it.
            let end = CCursor::new(self.text.chars().count());
            let start = if self.has_browsed { end } else { CCursor::new(0) };
            output.state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            output.state.store(ui.ctx(), output.response.id);
        }
        if output.response.changed() {
            self.problem = None;
        }
        let field = output.response.response.on_hover_text("Type a path, or pick one below (Enter)");
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Lists the folder that the path is in. Returns whether a file to open was double-clicked.
    fn list(&mut self, ui: &mut Ui) -> bool {
        let path = self.path();
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let folder = std::path::absolute(folder).unwrap_or_else(|_| working_folder());
        if self.listing.0 != folder {
            self.listing = (folder.clone(), entries(&folder));
        }
        let (mut picked, names) = (None, &self.listing.1);
        let height = (ui.ctx().content_rect().height() - 260.0).clamp(40.0, 280.0);
        widgets::well(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical()
                .id_salt(&folder)
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            area.show_rows(ui, ui.spacing().interact_size.y, names.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                    for name in &names[rows] {
                        let response = ui
                            .add(Button::selectable(path.ends_with(name) && !path.is_dir(), name).truncate());
                        picked = response
                            .clicked()
                            .then(|| (name.clone(), response.double_clicked()))
                            .or(picked.take());
                    }
                });
            });
        });
        let Some((name, twice)) = picked else { return false };
        let mut next = if name.starts_with("..") {
            folder.parent().unwrap_or(&folder).join("")
        } else {
            folder.join(&name)
        };
        let is_folder = name.ends_with(MAIN_SEPARATOR);
        if is_folder && self.extension.is_some() && !path.is_dir() {
            next.extend(path.file_name());
        }
        (self.text, self.problem) = (next.to_string_lossy().into_owned(), None);
        (self.takes_focus, self.has_browsed) = (true, true);
        twice && !is_folder && self.extension.is_none()
    }

    fn browse(&mut self, ui: &Ui) {
        let dialog = rfd::FileDialog::new().set_directory(&self.listing.0);
        let name = self
            .extension
            .map(|_| self.path().file_name().unwrap_or_default().to_string_lossy().into_owned());
        self.system_dialog = Some(Errand::spawn(ui.ctx(), move |_, deliver| {
            deliver(match name {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            });
        }));
    }

    /// Returns whether the system's dialog has come back with a file.
    fn hear_system_dialog(&mut self) -> bool {
        let Some((mut answers, is_over)) = self.system_dialog.as_ref().map(Errand::collect) else {
            return false;
        };
        if answers.is_empty() && !is_over {
            return false;
        }
        self.system_dialog = None;
        let Some(path) = answers.pop().flatten() else {
            self.problem = Some(
                "No file came from the system's dialog. If none showed, type a path or use the list."
                    .to_owned(),
            );
            return false;
        };
        self.text = path.to_string_lossy().into_owned();
        true
    }
}

fn working_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

fn entries(folder: &Path) -> Vec<String> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_LISTED);
    let named =
        found.filter_map(|entry| Some((!entry.path().is_dir(), entry.file_name().into_string().ok()?)));
    let mut named: Vec<_> = named.filter(|(_, name)| !name.starts_with('.')).collect();
    named.sort_by_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    let names = named
        .into_iter()
        .map(|(is_file, name)| if is_file { name } else { format!("{name}{MAIN_SEPARATOR}") });
    folder.parent().map(|_| format!("..{MAIN_SEPARATOR}")).into_iter().chain(names).collect()
}
