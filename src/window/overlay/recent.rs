//! The recent worlds: the offer of the latest at launch, and the list of them all.

use bevy_egui::egui::{self, Label, RichText, Sense, TextureHandle, Ui, Vec2};
use jiff::tz::TimeZone;

use super::{Dialog, GameView, Palette, art, widgets};
use crate::{
    text::{self, tr},
    window::runner::{Command, JobKind, RecentWorld, Source},
};

const PICTURE_SIZE: Vec2 = Vec2::new(96.0, 64.0);
const OFFER_WIDTH: f32 = 480.0;

#[derive(Default)]
pub struct RecentWorlds {
    /// Newest first.
    pub rows: Vec<RecentRow>,
    /// Until this is set, the first is shown at the foot of the canvas.
    pub is_offer_dismissed: bool,
    /// Whether to ask the runner for the list at the next frame.
    pub is_due: bool,
}

/// A world, and its picture once that has been shown.
pub struct RecentRow(pub RecentWorld, pub Option<TextureHandle>);

impl RecentWorlds {
    pub fn show_offer(&mut self, ui: &mut Ui, view: &mut GameView) {
        let Some(row) = self.rows.first_mut().filter(|_| !self.is_offer_dismissed) else { return };
        let is_done = &mut self.is_offer_dismissed;
        widgets::card(ui, Palette::of(ui).accent, |ui| {
            ui.set_width(OFFER_WIDTH.min(view.tab.camera.canvas().width() - 40.0).max(300.0));
            *is_done |= row.show(ui, view, |ui, view| {
                *is_done = widgets::dismiss(ui);
                view.button(ui, tr!("recent-all"), tr!("recent-all.tip"), Dialog::Recent);
            });
        });
    }

    /// The offer as the welcome page makes it, once.
    pub fn show_latest(&mut self, ui: &mut Ui, view: &mut GameView) {
        self.is_offer_dismissed = true;
        let Some(row) = self.rows.first_mut() else { return };
        widgets::well(ui).corner_radius(10).show(ui, |ui| {
            ui.set_width(OFFER_WIDTH.min(ui.available_width()));
            row.show(ui, view, |ui, view| {
                view.button(ui, tr!("recent-all"), tr!("recent-all.tip"), Dialog::Recent);
            });
        });
    }

    /// Returns whether the dialog stays open, which it does until a world is resumed.
    pub fn show_list(&mut self, ui: &mut Ui, view: &mut GameView) -> bool {
        if std::mem::take(&mut self.is_due) {
            (self.rows, self.is_offer_dismissed) = (Vec::new(), true);
            view.requests.ask(Command::ListRecentWorlds);
        }
        ui.weak(tr!("recent-about"));
        let mut stays = true;
        self.rows.iter_mut().for_each(|row| stays &= !row.show(ui, view, |_, _| {}));
        if view.snapshot.has_job(JobKind::ListRecentWorlds) {
            ui.label(tr!("recent-reading"));
        } else if self.rows.is_empty() {
            ui.label(tr!("recent-none"));
        }
        stays
    }
}

impl RecentRow {
    /// `buttons` go at the right end. Returns whether the world was resumed.
    fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut GameView,
        buttons: impl FnOnce(&mut Ui, &mut GameView),
    ) -> bool {
        let Self(RecentWorld { path, modified, preview }, texture) = self;
        let at = modified.to_zoned(TimeZone::system());
        let time = at.strftime("%H:%M").to_string();
        let date = tr!("date", year = at.year(), month = at.month(), day = at.day(), time = time);
        let mut resumes = false;
        ui.horizontal(|ui| {
            let narrowing = if ui.available_width() < 400.0 { Vec2::X * 52.0 } else { Vec2::ZERO };
            let (room, response) = ui.allocate_exact_size(PICTURE_SIZE - narrowing, Sense::hover());
            response.on_hover_text(path.to_string_lossy());
            ui.painter().rect_filled(room, 6.0, Palette::of(ui).well);
            let world = match preview {
                Ok(world) => world,
                Err(cause) => {
                    ui.vertical(|ui| (ui.weak(date), widgets::problem(ui, cause)));
                    return;
                }
            };
            art::picture(ui, room, &world.picture, texture);
            widgets::at_right(ui, |ui| {
                buttons(ui, view);
                resumes = widgets::primary(ui, tr!("recent-resume"), 76.0, tr!("recent-resume.tip"));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    ui.add_space(4.0);
                    ui.add(Label::new(RichText::new(text::preset_title(&world.title)).size(15.0)).truncate());
                    let tick = world.tick.to_string();
                    ui.weak(if world.is_edited {
                        tr!("recent-edited", tick = tick)
                    } else {
                        tr!("tick-now", tick = tick)
                    });
                    ui.weak(date);
                });
            });
        });
        view.requests.ask_if(resumes, Command::Open(Source::Autosave(path.clone())));
        resumes
    }
}
