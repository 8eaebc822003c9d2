//! A folder's pattern files, as thumbnails.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Align2, FontId, Key, TextEdit, TextureHandle, Ui, Vec2};
use rustc_hash::FxHashMap;

use crate::{
    text::tr,
    window::{
        overlay::{GameView, Palette, Request, art, widgets},
        runner::{Command, Listing, Preview, Source, name_of},
    },
};

const TILE: Vec2 = Vec2::new(112.0, 96.0);
/// With more thumbnails than this, all are dropped.
const MOST_THUMBNAILS: usize = 400;

#[derive(Default)]
pub struct FolderDialog {
    /// Whether to list the folder of the world in view at the next frame.
    pub is_due: bool,
    pub filter: String,
    /// Without the focus, what is typed would be taken for the game's keys.
    takes_focus: bool,
    typed_folder: String,
    listing: Listing,
    /// Each file's picture, or why it can't be opened.
    thumbnails: FxHashMap<PathBuf, Result<(Preview, Option<TextureHandle>), String>>,
    /// The files that the runner was last asked to picture.
    asked: Vec<PathBuf>,
}

impl FolderDialog {
    pub fn list(&mut self, listing: Listing) {
        (self.typed_folder, self.listing) = (listing.folder.to_string_lossy().into_owned(), listing);
        (self.thumbnails, self.asked) = Default::default();
    }

    pub fn add_thumbnail(&mut self, path: PathBuf, preview: Result<Preview, String>) {
        if self.thumbnails.len() >= MOST_THUMBNAILS {
            self.thumbnails.clear();
        }
        self.thumbnails.insert(path, preview.map(|preview| (preview, None)));
    }

    /// Returns whether the dialog stays open, which it does until a file is chosen.
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView) -> bool {
        let origin = view.snapshot.scenario.origin.as_ref().map(|origin| Path::new(&origin.source));
        let open_file = origin.filter(|path| path.is_absolute());
        if std::mem::take(&mut self.is_due) {
            self.takes_focus = true;
            let listed = Some(&*self.listing.folder).filter(|folder| folder.is_absolute());
            let recent = view.preferences.recent.first().and_then(|path| path.parent());
            let folder = open_file.and_then(Path::parent).or(listed).or(recent);
            view.requests.ask(Command::ListFolder(
                folder.map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned),
            ));
        }
        let mut stays = self.fields(ui, view);

        let files: Vec<_> = self.listing.filtered(&self.filter).collect();
        let folders = if self.filter.is_empty() { &self.listing.folders[..] } else { &[] };
        ui.label(widgets::minor(tr!("folder.count", files = files.len())).weak());
        let mut missing = Vec::new();
        widgets::gallery(ui, folders.len() + files.len(), TILE, |ui, index, size| {
            if let Some(folder) = folders.get(index) {
                let tile = widgets::tile(ui, size, &name_of(folder), false, |ui, room| sign(ui, room, "🗀"));
                return view.requests.ask_if(tile.clicked(), Command::ListFolder(folder.clone()));
            }
            let path = files[index - folders.len()];
            let thumbnail = self.thumbnails.get_mut(path);
            missing.extend(thumbnail.is_none().then(|| path.clone()));
            if file_tile(ui, size, path, open_file == Some(path), thumbnail) {
                view.requests.ask(Command::Open(Source::path(path)));
                stays = false;
            }
        });
        if missing.iter().any(|path| !self.asked.contains(path)) {
            view.requests.ask(Command::Thumbnails(missing.clone()));
        }
        self.asked = missing;
        stays
    }

    /// Returns whether the dialog stays open.
    fn fields(&mut self, ui: &mut Ui, view: &mut GameView) -> bool {
        let filter = ui.horizontal(|ui| {
            let parent = self.listing.folder.parent();
            if widgets::enabled_if(ui, parent.is_some(), |ui| {
                widgets::sign_button(ui, "⏶", &tr!("folder.up"), &tr!("folder.up"))
            }) {
                view.requests.0.extend(parent.map(|parent| Command::ListFolder(parent.to_owned()).into()));
            }
            let field = TextEdit::singleline(&mut self.typed_folder)
                .desired_width(0.62 * ui.available_width())
                .margin(6);
            if ui.add(field).on_hover_text(tr!("folder.path")).lost_focus()
                && ui.input(|input| input.key_pressed(Key::Enter))
            {
                view.requests.ask(Command::ListFolder(
                    std::path::absolute(self.typed_folder.trim()).unwrap_or_default(),
                ));
            }
            let filter = TextEdit::singleline(&mut self.filter).hint_text(tr!("folder.filter")).margin(6);
            ui.add(filter.desired_width(f32::INFINITY)).on_hover_text(tr!("library-search.tip"))
        });
        for (key, is_next) in [(Key::PageDown, true), (Key::PageUp, false)] {
            let is_pressed = filter.inner.has_focus() && ui.input(|input| input.key_pressed(key));
            view.requests.ask_if(is_pressed, Request::OpenNeighbour { is_next });
        }
        widgets::hold_focus(ui, &filter.inner, &mut self.takes_focus)
    }
}

/// Returns whether it was clicked.
fn file_tile(
    ui: &mut Ui,
    size: Vec2,
    path: &Path,
    is_open: bool,
    thumbnail: Option<&mut Result<(Preview, Option<TextureHandle>), String>>,
) -> bool {
    let (name, mut tip) = (name_of(path), String::new());
    let tile = widgets::tile(ui, size, &name, is_open, |ui, room| match thumbnail {
        Some(Ok((preview, texture))) => {
            art::picture(ui, room, &preview.picture, texture);
            tip.clone_from(&preview.title);
        }
        Some(Err(cause)) => {
            sign(ui, room, "✖");
            tip = widgets::sentence(cause);
        }
        None => sign(ui, room, "…"),
    });
    tile.on_hover_text(format!("{name}\n{tip}").trim_end()).clicked()
}

fn sign(ui: &Ui, room: egui::Rect, sign: &str) {
    let font = FontId::proportional(28.0);
    ui.painter().text(room.center(), Align2::CENTER_CENTER, sign, font, Palette::of(ui).muted);
}
