//! Choosing which of a rule's states the brush draws.

use bevy_egui::egui::{Button, ScrollArea, Ui, Vec2, WidgetInfo, WidgetType};

use super::{GameView, Tool, widgets};
use crate::text::{say, tr};

/// In points.
const SWATCH: f32 = 26.0;
const GAP: f32 = 3.0;
/// The states past so many rows scroll.
const MOST_ROWS: f32 = 3.5;

/// Shows nothing under a rule of two states.
pub fn show(ui: &mut Ui, view: &mut GameView) {
    let kinds = &view.snapshot.settings.drawing().kinds;
    if kinds.len() < 2 {
        return;
    }
    let label = |index: usize| tr!("state-picker.state", state = index + 1, name = say(&kinds[index].name));
    widgets::section(ui, tr!("state-picker"), |ui| {
        let chosen = widgets::minor(say(&kinds[usize::from(view.controls.species)].name));
        ui.add(bevy_egui::egui::Label::new(chosen).truncate());
    });
    ScrollArea::vertical().id_salt("states").max_height(MOST_ROWS * (SWATCH + GAP)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.horizontal_wrapped(|ui| {
            for index in 0..kinds.len() {
                let is_chosen = usize::from(view.controls.species) == index;
                let response = ui.add(Button::new("").selected(is_chosen).min_size(Vec2::splat(SWATCH)));
                response
                    .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, label(index)));
                if ui.is_rect_visible(response.rect) {
                    view.art.icon(index, SWATCH).paint_at(ui, response.rect);
                }
                if response.on_hover_ui(|ui| drop(ui.label(label(index)))).clicked() {
                    (view.controls.species, view.controls.tool) = (index as u8, Tool::Draw);
                }
            }
        });
    });
}
