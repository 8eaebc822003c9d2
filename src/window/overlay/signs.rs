//! Signs of what happened: brief ones for a tick's meals, fights, births and deaths, and marks that stay.

use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Stroke, StrokeKind, Vec2};

use super::{Art, GameView, Palette};
use crate::{
    grid::Point,
    render::{Colouring, SIGNS},
    sim::{Happening, Mark, Position},
    text::tr,
};

/// Any further marks are left out.
const MOST_MARKS: usize = 3000;
/// In a running world, more infections than this aren't marked, since they would flash.
const MOST_INFECTED_IN_PLAY: usize = 300;
/// How long the signs of a single step show.
const SIGN_SECONDS: f32 = 1.1;
/// In a running world, more signs than this are smaller and fainter, so that they don't drown it.
const FEW_SIGNS: f32 = 25.0;
/// In points.
const SMALLEST_MARK: f32 = 8.0;
pub const HALO_COLOUR: u32 = 0xFFF27A;
const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

/// Each kind of mark, for the legend.
pub fn names() -> [(Happening, String); 7] {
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

pub fn paint(painter: &Painter, view: &GameView, ink: Color32) {
    marks(painter, view, ink);
    if !view.preferences.reduced_motion {
        brief_signs(painter, view);
    }
}

fn marks(painter: &Painter, view: &GameView, ink: Color32) {
    let (camera, snapshot) = (&view.tab.camera, view.snapshot);
    let marks = &snapshot.scene.marks;
    let is_playing = snapshot.running && snapshot.stage.is_none();
    let infections = marks.iter().filter(|mark| mark.happening == Happening::Infected).count();
    let is_calm = !view.preferences.reduced_motion && view.controls.speed <= 5;
    let is_shown = |mark: &&Mark| match mark.happening {
        Happening::Infected if is_playing => is_calm && infections <= MOST_INFECTED_IN_PLAY,
        _ => !is_playing,
    };
    if snapshot.stage.is_none() && camera.scale() < 5.0 {
        return;
    }
    let shown: Vec<_> = marks.iter().filter(is_shown).take(MOST_MARKS).copied().collect();
    for &Mark { happening, at } in &shown {
        let from = if let Happening::Moved { from } = happening { from } else { at };
        line_mark(painter, happening, camera.square(at.into()), camera.square(from.into()).center(), ink);
    }
    sprites(painter, view, &shown, 0.0, 1.0);
}

fn brief_signs(painter: &Painter, view: &GameView) {
    let (context, snapshot, scene) = (painter.ctx(), view.snapshot, &view.snapshot.scene);
    let now = context.input(|input| input.time);
    let began = context.data_mut(|data| {
        let seen = data.get_temp_mut_or_default::<(u64, f64)>("signs".into());
        *seen = if seen.0 == scene.step { *seen } else { (scene.step, now) };
        seen.1
    });
    let rate = view.controls.playing_speed(snapshot).steps_per_second;
    let seconds = if snapshot.running { SIGN_SECONDS.min(1.3 / rate) } else { SIGN_SECONDS };
    let age = (now - began) as f32 / seconds;
    if age >= 1.0 || scene.step == 0 || scene.signs.is_empty() {
        return;
    }
    context.request_repaint();
    // A paused world marks its fights for good.
    let is_shown = |mark: &&Mark| snapshot.running || mark.happening != Happening::Fought;
    let shown: Vec<_> = scene.signs.iter().filter(is_shown).take(MOST_MARKS).copied().collect();
    let strength =
        if snapshot.running { (FEW_SIGNS / shown.len() as f32).sqrt().clamp(0.3, 1.0) } else { 1.0 };
    sprites(painter, view, &shown, age, strength * (1.0 - age.powi(3)));
}

/// Paints the marks that have a sprite. They rise as their `age` goes from 0 to 1.
fn sprites(painter: &Painter, view: &GameView, marks: &[Mark], age: f32, opacity: f32) {
    let (camera, side) = (&view.tab.camera, view.tab.camera.scale());
    for (happening, mask, colour) in SIGNS {
        // Each kind has a corner of its own, so that it hides neither the creature nor another sign.
        let (offset, share) = match happening {
            Happening::Infected => (Vec2::ZERO, 1.3),
            Happening::Fought => (Vec2::new(0.0, -0.25 - 0.1 * age), 0.6 + 0.2 * age),
            Happening::Died => (Vec2::new(-0.26, -0.2 - 0.35 * age), 0.5),
            Happening::Born => (Vec2::new(-0.26, 0.26 - 0.2 * age), 0.55),
            _ => (Vec2::new(0.3, -0.26 - 0.2 * age), 0.44),
        };
        let size = (side * share).max(SMALLEST_MARK);
        let squares = marks.iter().filter(|mark| mark.happening == happening);
        let centres = squares.map(|mark| camera.square(mark.at.into()).center() + offset * side);
        scatter(painter, view.art, (mask, colour), centres, size, opacity);
    }
}

/// Lights up the creatures on some squares.
pub fn halos(painter: &Painter, view: &GameView, squares: impl IntoIterator<Item = Point>) {
    let (camera, visible) = (&view.tab.camera, view.tab.camera.visible(0.0));
    let centres = squares.into_iter().filter(|&at| visible.contains(at)).map(|at| camera.square(at).center());
    let size = (1.55 * camera.scale()).max(SMALLEST_MARK);
    scatter(painter, view.art, ("halo", HALO_COLOUR), centres, size, 1.0);
}

/// Paints one sprite in many places, as one mesh.
fn scatter(
    painter: &Painter,
    art: &Art,
    (mask, colour): (&str, u32),
    centres: impl Iterator<Item = Pos2>,
    size: f32,
    opacity: f32,
) {
    let mut mesh = Mesh::default();
    for centre in centres {
        let area = egui::Rect::from_center_size(centre, Vec2::splat(size));
        mesh.add_rect_with_uv(area, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity));
    }
    if !mesh.is_empty() {
        let pixels = ((size * painter.pixels_per_point()) as u32).clamp(8, 256).next_power_of_two();
        painter.add(Mesh { texture_id: art.texture(mask, Colouring::of(colour), pixels), ..mesh });
    }
}

/// Paints a mark if it is one that has no sprite. `from` is where a move began.
fn line_mark(painter: &Painter, happening: Happening, square: egui::Rect, from: Pos2, ink: Color32) {
    let (centre, radius) = (square.center(), square.width().max(SMALLEST_MARK) / 2.0);
    let pen = Stroke::new((radius / 5.0).clamp(1.0, 2.5), ink);
    match happening {
        Happening::Picked => {
            painter.rect_stroke(square.expand(1.0), radius / 3.0, Stroke::new(2.0, ink), StrokeKind::Outside);
            // A small square is hard to find, so it gets a ring too.
            if square.width() < 12.0 {
                painter.circle_stroke(centre, 22.0, Stroke::new(2.0, ink));
            }
        }
        // A step across the edge of a torus has no arrow.
        Happening::Moved { .. } if from.distance(centre) > 6.0 * radius => {
            painter.circle_stroke(centre, radius, pen);
        }
        Happening::Moved { .. } => painter.arrow(from, (centre - from) * 0.6, pen),
        _ => {}
    }
}

/// Shows a sample of a mark, and its name.
pub fn legend(ui: &mut egui::Ui, art: &Art, (happening, name): (Happening, &str)) {
    let palette = Palette::of(ui);
    let name = ui.painter().layout_no_wrap(name.to_owned(), egui::FontId::proportional(13.0), palette.muted);
    let (room, _) = ui.allocate_exact_size(Vec2::new(name.size().x + 30.0, 18.0), egui::Sense::hover());
    let square = egui::Rect::from_center_size(room.left_center() + Vec2::X * 10.0, Vec2::splat(13.0));
    line_mark(ui.painter(), happening, square, square.left_center() - Vec2::X * 6.0, palette.text);
    if let Some((_, mask, colour)) = SIGNS.into_iter().find(|sign| sign.0 == happening) {
        art.body(mask, colour, 17.0).paint_at(ui, square.expand(2.0));
    }
    ui.painter().galley(room.left_center() + Vec2::new(23.0, -name.size().y / 2.0), name, palette.muted);
}
