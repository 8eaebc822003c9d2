//! A model's colours and sprites, as the overlay uses them.

use bevy_egui::egui::{self, Color32, ColorImage, Image, Mesh, TextureHandle, TextureOptions, Vec2};

pub use super::theme::colour;
use super::{Palette, Stamp};
use crate::{
    models::life::pattern::Blocks,
    render::{Look, Painter},
    sim::{Habit, Settings},
};

const ICON_PIXELS: u32 = 48;

pub struct Art {
    pub painter: Painter,
    pub look: Look,
    icons: Vec<TextureHandle>,
}

impl Art {
    pub fn new(context: &egui::Context, settings: &Settings, look: Look) -> Self {
        let painter = Painter::new(settings, look);
        let icon = |species: usize| {
            let sprite = painter.sprite(species as u8, ICON_PIXELS);
            let image = ColorImage::from_rgba_unmultiplied([ICON_PIXELS as usize; 2], &sprite);
            context.load_texture("species", image, TextureOptions::LINEAR)
        };
        Self { icons: (0..settings.species().len()).map(icon).collect(), painter, look }
    }

    pub fn suits(&self, settings: &Settings, look: Look) -> bool {
        self.painter.suits(settings) && self.look == look
    }

    /// What the window is cleared to.
    pub fn background(&self) -> Color32 {
        Palette::new(self.look.light).panel
    }

    pub fn icon(&self, species: usize, side: f32) -> Image<'static> {
        let is_tile = self.painter.species()[species].habit == Habit::Tile;
        Image::new((self.icons[species].id(), Vec2::splat(side))).tint(if is_tile {
            self.plot_colour(species)
        } else {
            Color32::WHITE
        })
    }

    pub fn plot_colour(&self, species: usize) -> Color32 {
        colour(self.look.series_colour(&self.painter.species()[species]))
    }
}

/// Cells as squares of `side` points, with their origin at `corner`.
pub fn cells_mesh(cells: &Blocks, corner: egui::Pos2, side: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    let size = Vec2::splat(if side >= 4.0 { side - 1.0 } else { side.max(1.0) });
    for (x, y, state) in cells.iter() {
        let square = egui::Rect::from_min_size(corner + Vec2::new(x as f32, y as f32) * side, size);
        mesh.add_colored_rect(square, if state == 1 { colour } else { colour.gamma_multiply(0.45) });
    }
    mesh
}

/// Paints a shape as large as fits in `room`.
pub fn thumbnail(painter: &egui::Painter, room: egui::Rect, shape: &Stamp, colour: Color32) {
    let squares = Vec2::new(shape.bounds.width() as f32, shape.bounds.height() as f32).max(Vec2::splat(1.0));
    let side = (room.size() / squares).min_elem().min(room.height() / 3.6);
    let side = if side >= 2.0 { side.floor() } else { side };
    painter.add(cells_mesh(&shape.cells, (room.center() - squares * side / 2.0).round(), side, colour));
}
