//! A map of the whole world in a corner of the canvas, while the view doesn't hold all of it.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Area, ColorImage, CursorIcon, Frame, Image, Order, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, WidgetType,
};

use super::{GameView, Palette};
use crate::{
    grid::{Point, Rect},
    text::tr,
    window::runner::Map,
};

/// Its longer side and its shortest, in points.
const LONGEST: f32 = 136.0;
const SHORTEST: f32 = 24.0;
/// The view's outline is no smaller than this many points.
const SMALLEST_OUTLINE: f32 = 5.0;

/// Shows the map. A click or a drag on it moves the view there.
pub fn show(context: &egui::Context, view: &mut GameView) {
    let Some(map) = view.snapshot.scene.map.clone() else { return };
    let canvas = view.tab.camera.canvas();
    let texels = Vec2::new(map.view.width as f32, map.view.height as f32);
    let longest = LONGEST.min(canvas.size().min_elem() / 3.5);
    let size = (texels * longest / texels.max_elem()).max(Vec2::splat(SHORTEST)).round();
    let area = Area::new("minimap".into()).order(Order::Middle).pivot(Align2::RIGHT_TOP).fade_in(false);
    area.fixed_pos(canvas.right_top() + Vec2::new(-10.0, 10.0)).show(context, |ui| {
        let palette = Palette::of(ui);
        let frame =
            Frame::new().fill(palette.panel).stroke((1.0, palette.line)).corner_radius(7).inner_margin(3);
        frame.show(ui, |ui| {
            let (room, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!("minimap")));
            let whole = map.view.rect();
            if let Some(pointer) = response.interact_pointer_pos() {
                view.tab.camera.centre_on(square_at((pointer - room.min) / size, whole));
                context.request_repaint();
            }
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tr!("minimap.tip"));
            Image::new((texture(ui, &map, size.x / texels.x).id(), size)).corner_radius(4).paint_at(ui, room);

            let visible = view.tab.camera.visible(0.0);
            let [min, max] = [visible.corner(), Point::new(visible.right, visible.bottom)]
                .map(|square| room.lerp_inside(share_of(square, whole)));
            let outline = egui::Rect::from_center_size(
                min.lerp(max, 0.5),
                (max - min).max(Vec2::splat(SMALLEST_OUTLINE)),
            );
            // One of the two shows on any ground.
            ui.painter().rect_stroke(outline, 2, (3.0, egui::Color32::BLACK), StrokeKind::Middle);
            ui.painter().rect_stroke(outline, 2, (1.5, egui::Color32::WHITE), StrokeKind::Middle);
        });
    });
}

/// The map's texture, which is kept until there is another map. `scale` is in points to a texel.
fn texture(ui: &Ui, map: &Arc<Map>, scale: f32) -> TextureHandle {
    let kept = ui.data(|data| data.get_temp::<(Arc<Map>, TextureHandle)>(ui.id()));
    if let Some((_, texture)) = kept.filter(|(old, _)| Arc::ptr_eq(old, map)) {
        return texture;
    }
    let pixels = ColorImage::from_rgba_premultiplied(
        [map.view.width, map.view.height].map(|side| side as usize),
        &map.picture,
    );
    let options = if scale >= 2.5 { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
    let texture = ui.ctx().load_texture("minimap", pixels, options);
    ui.data_mut(|data| data.insert_temp(ui.id(), (map.clone(), texture.clone())));
    texture
}

/// How far across and down a rectangle a square is, from 0 to 1.
fn share_of(square: Point, whole: Rect) -> Vec2 {
    let share = |along: i128, length: i128| (along as f64 / length as f64).clamp(0.0, 1.0) as f32;
    Vec2::new(share(square.x - whole.left, whole.width()), share(square.y - whole.top, whole.height()))
}

fn square_at(share: Vec2, whole: Rect) -> Point {
    let along = |share: f32, length: i128| ((f64::from(share) * length as f64) as i128).clamp(0, length - 1);
    whole.corner() + Point::new(along(share.x, whole.width()), along(share.y, whole.height()))
}
