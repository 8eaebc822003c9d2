//! Which dialogs are open, and the frame around each.

use bevy_egui::egui::{self, Align2, Modal, Vec2, Window};

use super::{
    chooser::Chooser,
    closing,
    comments::CreditsDialog,
    experiment::Experiment,
    file_names::world_stem,
    folder::FolderDialog,
    help,
    identify::IdentifyDialog,
    library::{self, Search},
    prompt::Prompt,
    report,
    soups::SoupsDialog,
};
use crate::{
    text::tr,
    window::{
        overlay::{
            Dialog, Document, GameView, MadeFile,
            plots::{self, PlotKind, Results},
            recent::{RecentRow, RecentWorlds},
        },
        runner::{Command, Notification, Preferences, Snapshot},
    },
};

/// In points. The dialog lies over the right of the canvas.
pub const IDENTIFY_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Dialogs {
    /// The floating ones, latest last.
    floating: Vec<Dialog>,
    modal: Option<Prompt>,
    search: Search,
    identify: IdentifyDialog,
    credits: CreditsDialog,
    pub folder: FolderDialog,
    soups: SoupsDialog,
    experiment: Experiment,
    pub recent: RecentWorlds,
}

impl Dialogs {
    pub fn is_open(&self, dialog: Dialog) -> bool {
        self.floating.contains(&dialog)
    }

    pub fn shows_report(&self) -> bool {
        self.is_open(Dialog::Report) || self.is_open(Dialog::Closing)
    }

    pub fn is_empty(&self) -> bool {
        self.floating.is_empty() && self.modal.is_none()
    }

    /// Those of the latest experiment.
    pub fn results(&self) -> Option<&Results> {
        self.experiment.results.as_ref()
    }

    pub fn is_modal(&self) -> bool {
        self.modal.is_some()
    }

    pub fn is_asking_before_quit(&self) -> bool {
        matches!(self.modal, Some(Prompt::AutosaveFolder { then_quits: true, .. }))
    }

    pub fn ask_autosave_folder(&mut self, then_quits: bool) {
        let folder = std::env::home_dir().unwrap_or_default().join("biotope").display().to_string();
        self.modal = Some(Prompt::AutosaveFolder { folder, then_quits });
    }

    pub fn ask_where(&mut self, MadeFile { name, extension, bytes }: MadeFile) {
        self.modal = Some(Prompt::MadeFile(Chooser::to_write(&name, extension), bytes));
    }

    /// Opens a dialog, or closes a floating one that is open already.
    pub fn open(&mut self, dialog: Dialog, snapshot: &Snapshot, preferences: &Preferences) {
        match dialog {
            Dialog::Open => self.modal = Some(Prompt::File(Chooser::to_open(preferences))),
            Dialog::Write(extension) => {
                self.modal = Some(Prompt::File(Chooser::to_write(&world_stem(snapshot), extension)));
            }
            Dialog::WriteDocument(document) => {
                let (name, extension) = match document {
                    Document::Runs => ("experiment".to_owned(), "csv"),
                    Document::Plot(PlotKind::Experiment, format) => {
                        ("experiment-chart".to_owned(), format.extension())
                    }
                    Document::Plot(_, format) => {
                        (format!("{}-plot", snapshot.model().name), format.extension())
                    }
                };
                self.modal = Some(Prompt::Document(Chooser::to_write(&name, extension), document));
            }
            Dialog::AutosaveFolder => self.ask_autosave_folder(false),
            _ if self.is_open(dialog) => self.floating.retain(|&other| other != dialog),
            _ => {
                self.recent.is_due |= dialog == Dialog::Recent;
                self.identify.is_due |= dialog == Dialog::Identify;
                self.credits.takes_focus |= dialog == Dialog::Comments;
                self.folder.is_due |= dialog == Dialog::Folder;
                self.search.takes_focus |= dialog == Dialog::Library;
                self.floating.push(dialog);
            }
        }
    }

    /// Returns whether there was one to close.
    pub fn close_latest(&mut self) -> bool {
        self.floating.pop().is_some()
    }

    pub fn close_all(&mut self) {
        self.floating.clear();
    }

    /// Shows an error in the file dialog, if that is waiting for an answer.
    pub fn takes_error(&mut self, error: &str) -> bool {
        let Some(chooser) = self.modal.as_mut().and_then(Prompt::chooser) else { return false };
        let is_waiting = chooser.is_waiting();
        if is_waiting {
            chooser.fail(error);
        }
        is_waiting
    }

    pub fn receive(&mut self, notification: Notification) {
        match notification {
            Notification::FileDone => drop(self.modal.take_if(|prompt| prompt.chooser().is_some())),
            Notification::RunEnded if !self.is_open(Dialog::Report) => self.floating.push(Dialog::Report),
            Notification::WouldDrop { key, value, cells } => {
                self.modal = Some(Prompt::DropCells { key, value, cells });
            }
            Notification::ChooseInArchive { archive, names } => {
                self.modal = Some(Prompt::Archive { archive, names });
            }
            Notification::NoLink(cause) => self.modal = Some(Prompt::NoLink(cause)),
            Notification::Panicked(message) => self.modal = Some(Prompt::Panicked(message)),
            Notification::Listed(listing) => self.folder.list(listing),
            Notification::Thumbnail(path, preview) => self.folder.add_thumbnail(path, preview),
            Notification::Searched(soups, census) => self.soups.receive(soups, census),
            Notification::SweepStarted(sweep) => self.experiment.start(sweep),
            Notification::SweepRows(rows) => self.experiment.add(rows),
            Notification::RecentWorld(world) => {
                self.recent.rows.retain(|row| row.0.path != world.path);
                self.recent.rows.push(RecentRow(world, None));
            }
            _ => {}
        }
    }

    pub fn show(&mut self, context: &egui::Context, view: &mut GameView) {
        let is_life = view.snapshot.is_life();
        self.floating.retain(|&dialog| {
            is_life || !matches!(dialog, Dialog::Identify | Dialog::Search | Dialog::Comments)
        });
        for dialog in self.floating.clone() {
            if !self.show_floating(context, dialog, view) {
                self.floating.retain(|&other| other != dialog);
            }
        }
        if let Some(mut prompt) = self.modal.take() {
            let modal = Modal::new("prompt".into()).frame(egui::Frame::window(&context.global_style()));
            let response = modal.show(context, |ui| {
                ui.set_width(520.0f32.min(context.content_rect().width() - 60.0).max(100.0));
                prompt.show(ui, view, self.results())
            });
            let stays = response.inner && !response.should_close();
            let is_working = matches!(&prompt, Prompt::File(chooser) if chooser.is_waiting());
            view.requests.ask_if(is_working && !stays, Command::Cancel);
            self.modal = stays.then_some(prompt);
        }
    }

    /// Returns whether it stays open.
    fn show_floating(&mut self, context: &egui::Context, dialog: Dialog, view: &mut GameView) -> bool {
        let (canvas, screen) = (view.tab.camera.canvas().shrink(10.0), context.content_rect());
        let (title, width, corner) = match dialog {
            Dialog::Help => (tr!("dialog-help"), 720.0, Align2::CENTER_CENTER),
            Dialog::Report if view.snapshot.settings.species().len() > 2 => {
                (tr!("dialog-report"), 420.0, Align2::RIGHT_TOP)
            }
            Dialog::Report => (tr!("dialog-report"), 330.0, Align2::RIGHT_TOP),
            Dialog::Closing => (tr!("dialog-closing"), 480.0, Align2::CENTER_CENTER),
            Dialog::Recent => (tr!("dialog-autosaved"), 460.0, Align2::CENTER_CENTER),
            Dialog::Comments => (tr!("dialog-comments"), 660.0, Align2::CENTER_CENTER),
            Dialog::Library => (tr!("dialog-library"), 620.0, Align2::CENTER_CENTER),
            Dialog::Identify => (tr!("dialog-identify"), IDENTIFY_WIDTH, Align2::RIGHT_TOP),
            Dialog::Folder => (tr!("folder"), 760.0, Align2::CENTER_CENTER),
            Dialog::Search => (tr!("soups.title"), 700.0, Align2::CENTER_CENTER),
            Dialog::Plot => (tr!("dialog-plot"), 960.0, Align2::CENTER_CENTER),
            _ => (tr!("dialog-experiment"), 900.0f32, Align2::CENTER_CENTER),
        };
        let (mut is_open, mut stays) = (true, true);
        let room = (screen.size() - Vec2::new(48.0, 170.0)).max(Vec2::splat(60.0));
        let window = Window::new(title)
            .id(egui::Id::new(std::mem::discriminant(&dialog)))
            .open(&mut is_open)
            .collapsible(false)
            .resizable(false);
        let shown = window
            .pivot(corner)
            .default_pos(corner.pos_in_rect(&canvas))
            .default_height(room.y)
            .show(context, |ui| {
                ui.set_width(width.min(room.x));
                egui::ScrollArea::new([room.x < width, true])
                    .max_width(room.x)
                    .max_height(room.y)
                    .min_scrolled_height(room.y)
                    .show(ui, |ui| match dialog {
                        Dialog::Help => help::show(ui, view),
                        Dialog::Comments => stays = self.credits.show(ui, view),
                        Dialog::Folder => stays = self.folder.show(ui, view),
                        Dialog::Search => stays = self.soups.show(ui, view),
                        Dialog::Report => report::show(ui, view),
                        Dialog::Closing => stays = closing::show(ui, view),
                        Dialog::Library => stays = library::show(ui, view, &mut self.search),
                        Dialog::Identify => self.identify.show(ui, view),
                        Dialog::Recent => stays = self.recent.show_list(ui, view),
                        Dialog::Plot => plots::show_large(ui, view, self.results(), room.y.min(580.0)),
                        _ => self.experiment.show(ui, view),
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
            .show(|ui| ui.label(tr!("dialog-close")));
    }
}
