//! A model's colours and sprites, as the overlay uses them.

use std::sync::{Mutex, PoisonError};

use bevy_egui::egui::{
    self, Color32, ColorImage, Image, Mesh, TextureHandle, TextureId, TextureOptions, Vec2,
};
use rustc_hash::FxHashMap;

pub use super::theme::colour;
use super::{Palette, Stamp};
use crate::{
    models::life::pattern::Blocks,
    render::{self, Colouring, Look, Painter, Posture, Skin},
    sim::Settings,
};

/// All textures are dropped when there are more than this, as after a drag through a colour picker.
const MOST_TEXTURES: usize = 256;

pub struct Art {
    pub painter: Painter,
    pub look: Look,
    context: egui::Context,
    /// By mask, colours and side in pixels. They have no mipmaps, so each is made at the size that it is shown.
    textures: Mutex<FxHashMap<(String, Colouring, u32), TextureHandle>>,
}

impl Art {
    pub fn new(context: &egui::Context, settings: &Settings, look: Look) -> Self {
        Self {
            painter: Painter::new(settings, look),
            look,
            context: context.clone(),
            textures: Mutex::default(),
        }
    }

    pub fn suits(&self, settings: &Settings, look: Look) -> bool {
        self.painter.suits(settings) && self.look == look
    }

    /// What the window is cleared to.
    pub fn background(&self) -> Color32 {
        Palette::new(self.look.light).panel
    }

    /// A species' sprite, `side` points square.
    pub fn icon(&self, species: usize, side: f32) -> Image<'static> {
        let (skins, species) = (&self.painter.skins, species as u8);
        let colouring = skins.colouring(Skin::of(species));
        // A black cell would not show on a dark panel.
        let body = if skins.look.plain { self.look.series_colour(&skins.species[0]) } else { colouring.body };
        self.image(skins.mask(species), Colouring { body, ..colouring }, side)
    }

    /// Paints that in the middle of `room` and as tall, and returns where.
    pub fn paint_icon(&self, ui: &egui::Ui, species: usize, room: egui::Rect) -> egui::Rect {
        let square = egui::Rect::from_center_size(room.center(), Vec2::splat(room.height()));
        self.icon(species, room.height()).paint_at(ui, square);
        square
    }

    /// A sprite of `assets/sprites` in a colour that is written `0xRRGGBB`, `side` points square.
    pub fn body(&self, mask: &str, colour: u32, side: f32) -> Image<'static> {
        self.image(mask, Colouring::of(colour), side)
    }

    fn image(&self, mask: &str, colouring: Colouring, side: f32) -> Image<'static> {
        let pixels = (side * self.context.pixels_per_point()).round() as u32;
        Image::new((self.texture(mask, colouring, pixels), Vec2::splat(side)))
    }

    pub fn texture(&self, mask: &str, colouring: Colouring, pixels: u32) -> TextureId {
        let mut textures = self.textures.lock().unwrap_or_else(PoisonError::into_inner);
        if textures.len() > MOST_TEXTURES {
            textures.clear();
        }
        let load = || {
            let sprite = render::sprite(mask, colouring, Posture::upright(pixels));
            let image = ColorImage::from_rgba_premultiplied([sprite.width() as usize; 2], &sprite);
            self.context.load_texture(mask, image, TextureOptions::LINEAR)
        };
        textures.entry((mask.to_owned(), colouring, pixels)).or_insert_with(load).id()
    }

    pub fn plot_colour(&self, species: usize) -> Color32 {
        colour(self.look.series_colour(&self.painter.species()[species]))
    }
}

/// Cells as squares of `side` points, with their origin at `corner`. See [`Camera::slant`](super::Camera::slant).
pub fn cells_mesh(cells: &Blocks, corner: egui::Pos2, side: f32, slant: f32, colour: Color32) -> Mesh {
    let square = |(x, y, state): (i64, i64, u8)| {
        let place = Vec2::new(x as f32 - slant * y as f32, y as f32);
        (place, if state == 1 { colour } else { colour.gamma_multiply(0.45) })
    };
    squares_mesh(cells.iter().map(square), corner, side)
}

/// Squares of `side` points, each so many sides from `corner`. Large ones have gaps between them.
pub fn squares_mesh(squares: impl Iterator<Item = (Vec2, Color32)>, corner: egui::Pos2, side: f32) -> Mesh {
    let mut mesh = Mesh::default();
    let size = Vec2::splat(if side >= 4.0 { side - 1.0 } else { side.max(1.0) });
    for (place, colour) in squares {
        mesh.add_colored_rect(egui::Rect::from_min_size(corner + place * side, size), colour);
    }
    mesh
}

/// Paints a shape as large as fits in `room`.
pub fn thumbnail(painter: &egui::Painter, room: egui::Rect, shape: &Stamp, colour: Color32) {
    let squares = Vec2::new(shape.bounds.width() as f32, shape.bounds.height() as f32).max(Vec2::splat(1.0));
    let side = (room.size() / squares).min_elem().min(room.height() / 3.6);
    let side = if side >= 2.0 { side.floor() } else { side };
    painter.add(cells_mesh(&shape.cells, (room.center() - squares * side / 2.0).round(), side, 0.0, colour));
}

pub fn pixels(picture: &image::RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([picture.width() as usize, picture.height() as usize], picture)
}

/// Paints a picture as large as fits in `room`. Its texture is made the first time.
pub fn picture(
    ui: &egui::Ui,
    room: egui::Rect,
    picture: &image::RgbaImage,
    texture: &mut Option<TextureHandle>,
) {
    let load = || ui.ctx().load_texture("picture", pixels(picture), TextureOptions::LINEAR);
    let texture = texture.get_or_insert_with(load);
    let size = texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem();
    Image::new(&*texture).paint_at(ui, egui::Rect::from_center_size(room.center(), size));
}
