//! What is drawn over the world: grid lines, marks, the selection and the stamp.

use bevy_egui::egui::{self, Color32, Mesh, Painter, Shape, Stroke, StrokeKind, Vec2};

use super::{
    Camera, GameView, Palette, Tool, art,
    canvas::{self, Canvas},
    reef::relatives,
    signs, widgets,
};
use crate::{
    grid::{Point, Rect},
    text::tr,
    window::runner::{Followed, Reshape},
};

/// Grid lines closer than this many points would hide the world.
const CLOSEST_LINES: f32 = 5.0;
/// In points.
const RIM_WIDTH: f32 = 4.0;
/// A stamp of more cells than this shows only its outline under the pointer.
const MOST_PREVIEW_CELLS: u64 = 20_000;

pub fn paint(painter: &Painter, view: &GameView, pointer: &Canvas) {
    let (camera, snapshot, hovered) = (&view.tab.camera, view.snapshot, pointer.hovered());
    let on_light = art::colour(view.art.painter.bare_ground()).intensity() > 0.5;
    let palette = Palette::new(on_light);
    let outline = |rect: Rect, width: f32, colour: Color32| {
        frame(painter, camera, rect, 1.0, Stroke::new(width, colour));
    };

    if view.tab.appearance.grid_lines && camera.scale() >= CLOSEST_LINES && camera.slant() == 0.0 {
        let colour = art::colour(view.art.painter.grid_line());
        painter.add(grid(camera, colour, 1.0 / painter.pixels_per_point()));
    }
    rim(painter, view);
    signs::paint(painter, view, palette.text);
    relatives::paint(painter, view);
    for &place in &view.tab.highlights {
        let area = camera.area(place).expand(3.0).intersect(camera.canvas().expand(4.0));
        painter.rect_stroke(area, 1.0, Stroke::new(1.5, palette.warning), StrokeKind::Outside);
    }
    if let Some(Followed::Alive(at, _)) = snapshot.followed {
        signs::halos(painter, view, [at]);
        // A small square is hard to find, so it gets a ring too.
        if camera.scale() < 12.0 {
            painter.circle_stroke(camera.square(at).center(), 12.0, Stroke::new(2.0, palette.text));
        }
    }
    if let Some(selection) = view.tab.selection {
        let tint = |corners: [_; 4]| {
            Shape::convex_polygon(corners.into(), palette.accent.gamma_multiply(0.1), Stroke::NONE)
        };
        painter.extend(camera.outline(selection).map(tint));
        outline(selection, 1.5, palette.accent);
        if let Some(by) = pointer.dragged() {
            outline(Reshape::Move(by).rect(selection, snapshot.board), 1.5, palette.text);
        }
    }

    match (&view.controls.tool, hovered) {
        (Tool::Stamp(shape), Some(at)) => {
            let placing = shape.over(at, view.controls.paste_mode);
            let place = placing.rect;
            let forecast = snapshot.forecast.as_ref().filter(|forecast| forecast.of == placing);
            if let Some(forecast) =
                forecast.filter(|forecast| forecast.cells.population() <= MOST_PREVIEW_CELLS)
            {
                let (corner, colour) = (camera.corner(forecast.corner), palette.warning.gamma_multiply(0.4));
                painter.add(art::cells_mesh(&forecast.cells, corner, camera.scale(), camera.slant(), colour));
            }
            if shape.cells.population() <= MOST_PREVIEW_CELLS {
                let (corner, colour) = (camera.corner(place.corner()), palette.text.gamma_multiply(0.6));
                painter.add(art::cells_mesh(&shape.cells, corner, camera.scale(), camera.slant(), colour));
            }
            outline(place, 1.0, palette.accent.gamma_multiply(0.7));
        }
        (Tool::Draw | Tool::Erase, Some(at)) => {
            outline(canvas::brush_squares(at, view), 1.0, palette.text);
        }
        (_, Some(at)) => outline(Rect::at(at), 1.0, palette.muted),
        (_, None) => {}
    }
    if snapshot.is_life() && snapshot.lesson.is_none() {
        readout(painter, view, pointer);
    }
}

/// The pointer's square, the selection's size and whatever moves the view, in a corner of the canvas.
fn readout(painter: &Painter, view: &GameView, pointer: &Canvas) {
    let parts = [
        pointer.hovered().map(widgets::coordinates),
        view.tab.selection.map(widgets::dimensions),
        view.tab
            .tracking
            .map(|_| tr!("view-track"))
            .or(view.controls.keeps_fitted.then(|| tr!("view-keep-fitted"))),
    ];
    let (text, palette) =
        (Vec::from_iter(parts.into_iter().flatten()).join("    "), Palette::new(view.art.look.light));
    if !text.is_empty() {
        let galley = painter.layout_no_wrap(text, egui::FontId::proportional(12.0), palette.text);
        let corner = view.tab.camera.canvas().left_bottom() + Vec2::new(12.0, -10.0);
        let room = egui::Align2::LEFT_BOTTOM.anchor_size(corner, galley.size());
        painter.rect_filled(room.expand2(Vec2::new(6.0, 3.0)), 5.0, palette.panel.gamma_multiply(0.85));
        painter.galley(room.min, galley, palette.text);
    }
}

/// Draws a line around some squares. It is a hexagon or a parallelogram where they are hexagons.
pub fn frame(painter: &Painter, camera: &Camera, rect: Rect, radius: f32, pen: Stroke) {
    let area = camera.area(rect);
    if camera.slant() == 0.0 {
        painter.rect_stroke(area.intersect(camera.canvas().expand(16.0)), radius, pen, StrokeKind::Outside);
    } else if rect.area() == 1 {
        let corners = [[0.5, -1.0], [1.0, 1.0], [1.0, 5.0], [0.5, 7.0], [0.0, 5.0], [0.0, 1.0]];
        painter.add(Shape::closed_line(
            corners.map(|[x, sixths]| area.lerp_inside([x, sixths / 6.0])).into(),
            pen,
        ));
    } else if let Some(corners) = camera.outline(rect) {
        painter.add(Shape::closed_line(corners.into(), egui::epaint::PathStroke::from(pen).outside()));
    }
}

/// The background, where sprites would overhang the board or the world would show through the panels.
///
/// The window is cleared to the panels' colour. Painting it as well would halve the frame rate of a
/// software renderer, so that is only done when it has to be.
pub fn background(window: egui::Rect, view: &GameView) -> Mesh {
    let (camera, palette) = (&view.tab.camera, Palette::new(view.art.look.light));
    let mut mesh = Mesh::default();
    let board = camera.area(view.snapshot.board);
    let margin = board.expand(camera.scale() * 0.4).intersect(camera.canvas());
    if margin.is_positive() && camera.scale() * 0.4 > RIM_WIDTH {
        fill_between(&mut mesh, margin, board, palette.panel);
    }
    let drawn = camera.area(view.snapshot.scene.view.rect());
    let overhang = drawn.expand(camera.scale().min(160.0) * 0.7).intersect(window);
    if overhang.is_positive() && !camera.canvas().contains_rect(overhang) {
        fill_between(&mut mesh, overhang, camera.canvas(), palette.panel);
    }
    mesh
}

/// Fills what is in one rectangle and not in another.
pub fn fill_between(mesh: &mut Mesh, outer: egui::Rect, inner: egui::Rect, colour: Color32) {
    let (min, max) = (outer.clamp(inner.min), outer.clamp(inner.max));
    let band = outer.with_min_y(min.y).with_max_y(max.y);
    for part in
        [outer.with_max_y(min.y), outer.with_min_y(max.y), band.with_max_x(min.x), band.with_min_x(max.x)]
    {
        mesh.add_colored_rect(part, colour);
    }
}

/// The rim of the board. Its corners are rounded by less than half a square, so they hide nothing.
fn rim(painter: &Painter, view: &GameView) {
    let (camera, palette) = (&view.tab.camera, Palette::new(view.art.look.light));
    let radius = (camera.scale() * 0.4).min(9.0);
    frame(painter, camera, view.snapshot.board, radius, Stroke::new(RIM_WIDTH, palette.rim));
}

fn grid(camera: &Camera, colour: Color32, width: f32) -> Mesh {
    let (visible, mut mesh) = (camera.visible(0.0), Mesh::default());
    let area = camera.area(visible);
    for x in visible.left..visible.right {
        let top = camera.corner(Point::new(x, visible.top));
        mesh.add_colored_rect(egui::Rect::from_min_size(top, Vec2::new(width, area.height())), colour);
    }
    for y in visible.top..visible.bottom {
        let left = camera.corner(Point::new(visible.left, y));
        mesh.add_colored_rect(egui::Rect::from_min_size(left, Vec2::new(area.width(), width)), colour);
    }
    mesh
}
