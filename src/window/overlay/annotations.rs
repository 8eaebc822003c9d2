//! What is drawn over the world: grid lines, marks, the selection and the stamp.

use std::f32::consts::FRAC_PI_4;

use bevy_egui::egui::{self, Color32, Mesh, Painter, Shape, Stroke, StrokeKind, Vec2};

use super::{Camera, GameView, Palette, Tool, art, canvas};
use crate::{
    grid::Point,
    sim::{Happening, Mark, Position},
    text::tr,
    window::runner::Followed,
};

/// Grid lines closer than this many points would hide the world.
const CLOSEST_LINES: f32 = 5.0;
/// A stamp of more cells than this shows only its outline under the pointer.
const MOST_PREVIEW_CELLS: u64 = 20_000;
/// Any further marks are left out.
const MOST_MARKS: usize = 3000;
/// In a running world, more infections than this aren't marked, since they would flash.
const MOST_INFECTED_IN_PLAY: usize = 300;

/// Each kind of mark, for the legend.
pub fn marks() -> [(Happening, String); 7] {
    [
        (Happening::Picked, tr!("mark.picked")),
        (Happening::Moved { from: Position::new(0, 0) }, tr!("mark.moved")),
        (Happening::Ate, tr!("mark.ate")),
        (Happening::Fought, tr!("mark.fought")),
        (Happening::Born, tr!("mark.born")),
        (Happening::Infected, tr!("mark.infected")),
        (Happening::Died, tr!("mark.died")),
    ]
}

pub fn paint(painter: &Painter, view: &GameView, hovered: Option<Point>) {
    let (camera, snapshot) = (&view.tab.camera, view.snapshot);
    let on_light = art::colour(view.art.painter.bare_ground()).intensity() > 0.5;
    let palette = Palette::new(on_light);
    let near = camera.canvas().expand(4.0);
    let outline = |area: egui::Rect, width: f32, colour: Color32| {
        painter.rect_stroke(area.intersect(near), 1.0, Stroke::new(width, colour), StrokeKind::Outside);
    };

    if view.tab.appearance.grid_lines && camera.scale() >= CLOSEST_LINES {
        let colour = art::colour(view.art.painter.grid_line());
        painter.add(grid(camera, colour, 1.0 / painter.pixels_per_point()));
    }
    outline(camera.area(snapshot.board), 1.0, Palette::new(view.art.look.light).line);
    let is_slow = snapshot.stage.is_some();
    // Outside slow motion, marks show only on large squares and at slow speeds.
    if is_slow || camera.scale() >= 5.0 && (!snapshot.running || view.controls.speed <= 5) {
        let marks = &snapshot.scene.marks;
        let is_infection = |mark: &&Mark| matches!(mark.happening, Happening::Infected);
        let would_flash =
            snapshot.running && marks.iter().filter(is_infection).count() > MOST_INFECTED_IN_PLAY;
        let shown = marks.iter().filter(|mark| !(would_flash && is_infection(mark)));
        for &Mark { happening, at } in shown.take(MOST_MARKS) {
            let from = camera
                .square(if let Happening::Moved { from } = happening { from } else { at }.into())
                .center();
            let square = camera.square(at.into());
            let size = if is_slow { square.size().max(Vec2::splat(7.0)) } else { square.size() };
            mark(painter, happening, egui::Rect::from_center_size(square.center(), size), from, on_light);
        }
    }
    for &place in &view.tab.highlights {
        outline(camera.area(place).expand(3.0), 1.5, palette.warning);
    }
    if let Some(Followed::Alive(at, _)) = snapshot.followed {
        let radius = camera.scale() * 0.75 + 5.0;
        painter.circle_stroke(camera.square(at).center(), radius, Stroke::new(2.0, palette.text));
    }
    if let Some(selection) = view.tab.selection {
        painter.rect_filled(camera.area(selection).intersect(near), 0.0, palette.accent.gamma_multiply(0.1));
        outline(camera.area(selection), 1.5, palette.accent);
    }

    match (&view.controls.tool, hovered) {
        (Tool::Stamp(shape), Some(at)) => {
            let area = camera.area(shape.bounds.moved(shape.corner_over(at)));
            if shape.cells.population() <= MOST_PREVIEW_CELLS {
                let colour = palette.text.gamma_multiply(0.6);
                painter.add(art::cells_mesh(&shape.cells, area.min, camera.scale(), colour));
            }
            outline(area, 1.0, palette.accent.gamma_multiply(0.7));
        }
        (Tool::Draw | Tool::Erase, Some(at)) => {
            outline(camera.area(canvas::brush_squares(at, view)), 1.0, palette.text);
        }
        (_, Some(at)) => outline(camera.square(at), 1.0, palette.muted),
        (_, None) => {}
    }
}

/// The backdrop around the board, and the panels' background where the world would show through them.
///
/// The window is cleared to the panels' colour. Painting them as well would halve the frame rate of a
/// software renderer, so that is only done when it has to be.
pub fn background(window: egui::Rect, view: &GameView) -> Mesh {
    let (camera, palette) = (&view.tab.camera, Palette::new(view.art.look.light));
    let mut mesh = Mesh::default();
    let mut fill_between = |outer: egui::Rect, inner: egui::Rect, colour: Color32| {
        let (min, max) = (outer.clamp(inner.min), outer.clamp(inner.max));
        let band = outer.with_min_y(min.y).with_max_y(max.y);
        for part in
            [outer.with_max_y(min.y), outer.with_min_y(max.y), band.with_max_x(min.x), band.with_min_x(max.x)]
        {
            mesh.add_colored_rect(part, colour);
        }
    };
    fill_between(camera.canvas(), camera.area(view.snapshot.board), palette.backdrop);
    if !camera.canvas().contains_rect(camera.area(view.snapshot.scene.view.rect())) {
        fill_between(window, camera.canvas(), palette.panel);
    }
    mesh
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

/// Shows a sample of a mark, and its name.
pub fn legend(ui: &mut egui::Ui, (happening, name): (Happening, &str), on_light: bool) {
    let (room, _) = ui.allocate_exact_size(Vec2::new(76.0, 18.0), egui::Sense::hover());
    let square = egui::Rect::from_center_size(room.left_center() + Vec2::X * 10.0, Vec2::splat(13.0));
    mark(ui.painter(), happening, square, square.left_center() - Vec2::X * 4.0, on_light);
    let (start, font) = (room.left_center() + Vec2::X * 24.0, egui::FontId::proportional(13.0));
    ui.painter().text(start, egui::Align2::LEFT_CENTER, name, font, Palette::of(ui).muted);
}

/// Paints one mark. Each kind has its own shape as well as its own colour.
fn mark(painter: &Painter, happening: Happening, square: egui::Rect, from: egui::Pos2, on_light: bool) {
    let (centre, radius, palette) = (square.center(), square.width() / 2.0, Palette::new(on_light));
    let pen = |colour: Color32| Stroke::new((radius / 5.0).clamp(1.0, 2.5), colour);
    match happening {
        Happening::Picked => {
            painter.rect_stroke(square.expand(1.0), 2.0, Stroke::new(2.0, palette.text), StrokeKind::Outside);
            // A small square is hard to find, so it gets a ring too.
            if square.width() < 12.0 {
                painter.circle_stroke(centre, 22.0, Stroke::new(2.0, palette.text));
            }
        }
        // A step across the edge of a torus has no arrow.
        Happening::Moved { .. } if from.distance(centre) > 6.0 * radius => {
            painter.circle_stroke(centre, radius, pen(palette.text));
        }
        Happening::Moved { .. } => painter.arrow(from, (centre - from) * 0.7, pen(palette.text)),
        Happening::Ate => {
            painter.circle_stroke(centre, radius * 1.1, pen(palette.warning));
        }
        Happening::Fought => {
            let reach = |index: u8| radius * if index % 2 == 1 { 1.35 } else { 0.7 };
            let spike = |index: u8| centre + Vec2::angled(f32::from(index) * FRAC_PI_4) * reach(index);
            let star = (0..8).map(spike).collect();
            painter.add(Shape::closed_line(star, pen(Color32::from_rgb(255, 150, 40))));
        }
        Happening::Born => {
            let colour = if on_light { palette.accent } else { Color32::WHITE };
            painter.rect_stroke(square, radius / 2.5, pen(colour), StrokeKind::Middle);
        }
        Happening::Infected => {
            painter.rect_filled(square, radius / 2.0, Color32::from_rgba_unmultiplied(190, 90, 255, 130));
        }
        Happening::Died => {
            let arm = square.shrink(radius / 3.0);
            painter.line_segment([arm.left_top(), arm.right_bottom()], pen(palette.error));
            painter.line_segment([arm.right_top(), arm.left_bottom()], pen(palette.error));
        }
    }
}
