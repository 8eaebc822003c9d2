//! The list of a folder's entries, under the path that is being typed.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use bevy_egui::egui::{Align, Button, Layout, Response, ScrollArea, Ui};

use crate::window::overlay::widgets;

const MOST_LISTED: usize = 5000;

#[derive(Default)]
pub struct FolderList {
    pub folder: PathBuf,
    /// Folders come first, and end in a separator.
    names: Vec<String>,
}

impl FolderList {
    /// Reads a folder, unless it is the one listed.
    pub fn go_to(&mut self, folder: &Path) {
        if self.folder != folder {
            *self = Self { folder: folder.to_owned(), names: entries(folder) };
        }
    }

    /// Returns the entry that was clicked.
    pub fn show(&self, ui: &mut Ui, selected: Option<&str>) -> Option<(&str, Response)> {
        let (Self { folder, names }, mut clicked) = (self, None);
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
