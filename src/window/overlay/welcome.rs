//! The welcome page: a live picture of each world, with its lessons and challenges, and the latest work.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, CursorIcon, FontId, Image, Margin, RichText, ScrollArea, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
};
use image::RgbaImage;

use super::{Dialog, GameView, Palette, art, languages, lessons, recent::RecentWorlds, widgets};
use crate::{
    lab,
    sim::Model,
    text::{self, tr},
    window::runner::{Command, SHOWCASE_SQUARES, Source},
};

/// In points.
const WIDEST_PAGE: f32 = 1320.0;
const NARROWEST_COLUMN: f32 = 165.0;
const GAP: f32 = 16.0;
/// In pixels. The pictures are painted twenty times a second, on a phone too.
const WIDEST_PICTURE: u32 = 480;

#[derive(Default)]
pub struct Welcome {
    /// The pictures that the textures hold.
    pictures: Arc<[RgbaImage]>,
    textures: Vec<TextureHandle>,
    /// In pixels.
    pub picture_width: u32,
}

impl Welcome {
    pub fn show(&mut self, ui: &mut Ui, view: &mut GameView, recent: &mut RecentWorlds) {
        self.load_pictures(ui.ctx(), &view.snapshot.showcase);
        ui.painter().rect_filled(ui.max_rect(), 0.0, Palette::of(ui).panel);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let room = ui.available_rect_before_wrap();
            let side = ((room.width() - WIDEST_PAGE) / 2.0).max((room.width() * 0.03).min(32.0));
            ui.scope_builder(UiBuilder::new().max_rect(room.shrink2(Vec2::X * side)), |ui| {
                ui.add_space((room.height() * 0.1 - 50.0).clamp(12.0, 80.0));
                heading(ui, view);
                ui.add_space(8.0);
                recent.show_latest(ui, view);
                self.worlds(ui, view);
            });
        });
    }

    fn load_pictures(&mut self, context: &egui::Context, pictures: &Arc<[RgbaImage]>) {
        if Arc::ptr_eq(&self.pictures, pictures) {
            return;
        }
        self.pictures = pictures.clone();
        for (index, picture) in pictures.iter().enumerate() {
            let pixels = art::pixels(picture);
            match self.textures.get_mut(index) {
                Some(texture) => texture.set(pixels, TextureOptions::LINEAR),
                None => self.textures.push(context.load_texture("showcase", pixels, TextureOptions::LINEAR)),
            }
        }
    }

    fn worlds(&mut self, ui: &mut Ui, view: &mut GameView) {
        let models = lab::models();
        let fitting = (((ui.available_width() + GAP) / (NARROWEST_COLUMN + GAP)) as usize).max(1);
        // The rows are made as equal as they can be.
        let columns = models.len().div_ceil(models.len().div_ceil(fitting));
        for (row, models) in models.chunks(columns).enumerate() {
            ui.add_space(8.0);
            let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, GAP);
            ui.columns(columns, |cells| {
                for (column, (ui, model)) in cells.iter_mut().zip(models).enumerate() {
                    ui.spacing_mut().item_spacing.x = spacing;
                    self.picture_width =
                        ((ui.available_width() * ui.pixels_per_point()) as u32).min(WIDEST_PICTURE);
                    if world_card(ui, model, self.textures.get(row * columns + column)) {
                        view.requests.ask(Command::Open(Source::Name(lab::showcase(model))));
                        view.requests.ask(Command::Toggle);
                    }
                    lessons::list(ui, view, model);
                }
            });
            ui.spacing_mut().item_spacing.x = spacing;
        }
        ui.add_space(GAP);
    }
}

fn heading(ui: &mut Ui, view: &mut GameView) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("Biotope").size(34.0).color(Palette::of(ui).accent));
        widgets::at_right(ui, |ui| {
            languages::menu(ui, view.preferences);
            view.button(ui, tr!("menu-help"), tr!("menu-help.tip"), Dialog::Help);
            view.button(ui, tr!("file-open"), tr!("file-open.tip"), Dialog::Open);
        });
    });
    ui.label(RichText::new(tr!("welcome")).size(16.0));
}

/// A world's picture, title and invitation, as one button. Returns whether it was clicked.
fn world_card(ui: &mut Ui, model: &Model, picture: Option<&TextureHandle>) -> bool {
    let (palette, title) = (Palette::of(ui), model.title.to_string());
    let card = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        widgets::well(ui).corner_radius(10).inner_margin(0).show(ui, |ui| {
            let [columns, rows] = SHOWCASE_SQUARES.map(|squares| squares as f32);
            let (room, _) =
                ui.allocate_exact_size(ui.available_width() * Vec2::new(1.0, rows / columns), Sense::empty());
            let rounded = egui::CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 };
            picture.inspect(|&picture| Image::new(picture).corner_radius(rounded).paint_at(ui, room));
            egui::Frame::new().inner_margin(Margin { left: 12, right: 12, top: 3, bottom: 10 }).show(
                ui,
                |ui| {
                    let line =
                        ui.allocate_exact_size(Vec2::new(ui.available_width(), 24.0), Sense::empty()).0;
                    let (large, small) = (FontId::proportional(20.0), FontId::proportional(15.0));
                    ui.painter().text(line.left_center(), Align2::LEFT_CENTER, &title, large, palette.text);
                    ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, "▶", small, palette.accent);
                    // Every card has room for as many lines, so that the lists under them start level.
                    let lines = if ui.available_width() < 220.0 { 3 } else { 2 };
                    ui.set_min_height(17.0 * lines as f32);
                    ui.with_layout(egui::Layout::default(), |ui| {
                        widgets::excerpt(ui, invitation(model), 13.0, palette.muted, lines);
                    });
                },
            );
        });
    });
    let response = card.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));
    let outline = if response.contains_pointer() { (2.0, palette.accent) } else { (1.0, palette.line) };
    ui.painter().rect_stroke(response.rect, 10, outline, StrokeKind::Inside);
    response.clicked()
}

fn invitation(model: &Model) -> String {
    let preset = lab::presets().into_iter().find(|preset| preset.name == lab::showcase(model));
    preset.map(|preset| text::preset_about(&preset.about)).unwrap_or_default()
}
