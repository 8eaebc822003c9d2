//! Choosing a file: by typing its path, from a list of its folder, or in the system's own dialog.
//! In a browser it only asks for the name of a download.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy_egui::egui::{
    Align, Button, Event, Key, Layout, PointerButton, Response, ScrollArea, TextEdit, Ui, text::CCursor,
    text::CCursorRange,
};

use crate::{
    export::find_extension,
    limits::IN_BROWSER,
    text::tr,
    window::{
        overlay::widgets::{self, button},
        runner::Preferences,
    },
};

const MOST_LISTED: usize = 5000;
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
    /// The folder listed, and its entries. Folders come first, and end in a separator.
    listing: (PathBuf, Vec<String>),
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
        if self.listing.0 != folder {
            self.listing = (folder.clone(), entries(&folder));
        }
        let selected = path.file_name().filter(|_| !path.is_dir()).and_then(|name| name.to_str());
        let Some((name, click)) = self.rows(ui, selected) else { return false };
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

    /// Returns the entry that was clicked.
    fn rows(&self, ui: &mut Ui, selected: Option<&str>) -> Option<(&str, Response)> {
        let ((folder, names), mut clicked) = (&self.listing, None);
        let height = (ui.ctx().content_rect().height() - 320.0).clamp(40.0, 280.0);
        let area = ScrollArea::vertical().id_salt(folder).auto_shrink(false);
        let area = area.max_height(height).min_scrolled_height(height);
        widgets::well(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ui.spacing().interact_size.y, names.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                    for name in &names[rows] {
                        let response = ui.add(Button::selectable(selected == Some(name), name).truncate());
                        if response.clicked() {
                            clicked = Some((name.as_str(), response));
                        }
                    }
                });
            });
        });
        clicked
    }

    /// Opens the system's dialog, on a thread of its own since it blocks.
    #[cfg(not(target_family = "wasm"))]
    fn browse(&mut self, ui: &Ui) {
        let dialog = rfd::FileDialog::new().set_directory(&self.listing.0);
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

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Align2, Area};
    use egui_kittest::{Harness, kittest::Queryable};
    use tempfile::TempDir;

    use super::*;

    /// A chooser in a folder that holds `old.svg` and `sub/inner.rle`, and the names of the files that it chose.
    struct Trial {
        harness: Harness<'static, (Chooser, Vec<String>)>,
        folder: TempDir,
    }

    impl Trial {
        fn new(extension: Option<&'static str>, name: &str) -> Self {
            let folder = tempfile::tempdir().unwrap();
            fs::create_dir(folder.path().join("sub")).unwrap();
            fs::write(folder.path().join("sub/inner.rle"), "").unwrap();
            fs::write(folder.path().join("old.svg"), "").unwrap();
            let show = |ui: &mut Ui, (chooser, chosen): &mut (Chooser, Vec<String>)| {
                // At the bottom, the buttons stay in place when a line is added above them.
                let area = Area::new("chooser".into()).anchor(Align2::LEFT_BOTTOM, [0.0; 2]).fade_in(false);
                let path = match area.show(ui.ctx(), |ui| chooser.show(ui, &mut Preferences::default())).inner
                {
                    Some(FileChoice::Write(path)) => path,
                    Some(FileChoice::Open(path)) => path.into(),
                    _ => return,
                };
                chosen.push(path.file_name().unwrap().display().to_string());
            };
            let state = (Chooser::new(extension, &folder.path().join(name)), Vec::new());
            let mut harness = Harness::builder().with_step_dt(0.01).build_ui_state(show, state);
            harness.run_steps(4);
            Self { harness, folder }
        }

        fn chosen(&mut self) -> &[String] {
            self.harness.run_steps(4);
            &self.harness.state().1
        }

        fn enter(&mut self) -> &[String] {
            self.harness.key_press(Key::Enter);
            self.chosen()
        }

        fn click(&mut self, label: &str) -> &[String] {
            self.harness.get_by_label(label).click();
            self.chosen()
        }

        fn pause(&mut self) {
            self.harness.run_steps(100);
        }

        fn browse_to(&mut self, name: &str) -> &[String] {
            let answer = Some(self.folder.path().join(name));
            self.harness.state_mut().0.system_dialog = Some(Arc::new(answer.into()));
            self.chosen()
        }
    }

    #[test]
    fn a_typed_name_replaces_a_file_only_after_a_second_enter() {
        for name in ["old.svg", "old"] {
            let mut trial = Trial::new(Some("svg"), name);
            for _repeat in 0..3 {
                trial.harness.key_down(Key::Enter);
                assert!(trial.chosen().is_empty());
            }
            trial.harness.key_up(Key::Enter);
            trial.harness.get_by_label("old.svg exists. Replace it?");
            assert_eq!(trial.enter(), ["old.svg"]);
        }
    }

    #[test]
    fn a_double_click_on_write_replaces_nothing() {
        let mut trial = Trial::new(Some("svg"), "old.svg");
        assert!(trial.click("Write").is_empty());
        assert!(trial.click("Replace").is_empty());
        trial.pause();
        assert_eq!(trial.click("Replace"), ["old.svg"]);
    }

    #[test]
    fn the_system_dialog_replaces_only_the_file_that_it_named() {
        assert_eq!(Trial::new(Some("svg"), "").browse_to("new"), ["new.svg"]);
        assert_eq!(Trial::new(Some("svg"), "").browse_to("old.svg"), ["old.svg"]);
        let mut trial = Trial::new(Some("svg"), "");
        assert!(trial.browse_to("old").is_empty());
        assert_eq!(trial.click("Replace"), ["old.svg"]);
    }

    #[test]
    fn a_name_of_another_format_is_refused() {
        for (extension, name) in
            [("svg", "x.png"), ("png", "old.svg"), ("biotope", "x.rle"), ("rle", "x.csv")]
        {
            let mut trial = Trial::new(Some(extension), name);
            assert!(trial.enter().is_empty() && trial.browse_to(name).is_empty());
            trial.harness.get_by_label_contains(&format!("must end in .{extension}"));
        }
        assert_eq!(Trial::new(Some("svg"), "X.SVG").enter(), ["X.SVG"]);
        assert_eq!(Trial::new(Some("rle"), "x.mc.gz").enter(), ["x.mc.gz"]);
    }

    #[test]
    fn a_double_click_opens_a_folder_and_not_the_file_that_takes_its_row() {
        let mut trial = Trial::new(None, "");
        trial.click("sub/");
        assert!(trial.click("inner.rle").is_empty());
        trial.pause();
        assert!(trial.click("inner.rle").is_empty());
        assert_eq!(trial.click("inner.rle"), ["inner.rle"]);
    }
}
