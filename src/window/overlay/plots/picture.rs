//! A figure as pixels. egui lays it out off screen, so its labels have the window's fonts in every language.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Pos2, RawInput, Rect, Theme, Vec2,
    epaint::{Primitive, Vertex},
};
use image::{Rgba, RgbaImage};

use super::figure::show_figure;
use crate::render::Figure;

/// In points, of which each is two pixels.
const SIZE: Vec2 = Vec2::new(900.0, 540.0);
const PIXELS_PER_POINT: f32 = 2.0;
const TEXT: f32 = 14.0;

/// Dark on white, in the fonts of `window`.
pub fn figure_picture(window: &Context, figure: &Figure) -> RgbaImage {
    let context = Context::default();
    context.set_fonts(window.fonts(|fonts| fonts.definitions().clone()));
    context.set_theme(Theme::Light);
    let mut input =
        RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE)), ..RawInput::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(PIXELS_PER_POINT);
    let mut output = context.run_ui(input, |ui| drop(show_figure(ui, figure, SIZE, TEXT)));
    output.textures_delta.clear();

    let (glyphs, pixels) = (context.fonts(|fonts| fonts.image()), SIZE * PIXELS_PER_POINT);
    let mut picture = RgbaImage::from_pixel(pixels.x as u32, pixels.y as u32, Rgba([255; 4]));
    for clipped in context.tessellate(output.shapes, PIXELS_PER_POINT) {
        if let Primitive::Mesh(mesh) = clipped.primitive {
            for triangle in mesh.triangles() {
                fill(&mut picture, triangle.map(|index| mesh.vertices[index as usize]), &glyphs);
            }
        }
    }
    picture
}

/// Blends a triangle into the pixels whose middles it holds.
fn fill(picture: &mut RgbaImage, mut corners: [Vertex; 3], glyphs: &ColorImage) {
    // In whole 256ths of a pixel, two triangles agree exactly on the edge that they share.
    const UNITS: i64 = 256;
    let place = |corner: Vertex| {
        [corner.pos.x, corner.pos.y].map(|along| (along * PIXELS_PER_POINT * UNITS as f32).round() as i64)
    };
    let side = |[a, b, c]: [[i64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    if side(corners.map(place)) < 0 {
        corners.swap(1, 2);
    }
    let [a, b, c] = corners.map(place);
    let (area, edges) = (side([a, b, c]), [(b, c), (c, a), (a, b)]);
    let pixels = |axis: usize, size: u32| {
        let [least, greatest] =
            [i64::min, i64::max].map(|pick| pick(a[axis], pick(b[axis], c[axis])) / UNITS);
        least.max(0)..(greatest + 1).min(size.into())
    };
    for y in pixels(1, picture.height()) {
        for x in pixels(0, picture.width()) {
            let middle = [x, y].map(|along| along * UNITS + UNITS / 2);
            // A middle on an edge belongs to only one of the triangles that meet there.
            if edges.iter().any(|&(from, to)| side([from, to, middle]) < i64::from(from <= to)) {
                continue;
            }
            let weights = edges.map(|(from, to)| side([from, to, middle]) as f32 / area as f32);
            let between = |of: &dyn Fn(&Vertex) -> f32| {
                corners.iter().zip(weights).map(|(corner, weight)| of(corner) * weight).sum::<f32>()
            };
            let [column, row] = [0, 1].map(|axis| {
                ((between(&|corner| corner.uv[axis]) * glyphs.size[axis] as f32) as usize)
                    .min(glyphs.size[axis] - 1)
            });
            let [red, green, blue, alpha] =
                [0, 1, 2, 3].map(|channel| between(&|corner| corner.color[channel].into()).round() as u8);
            let ink = Color32::from_rgba_premultiplied(red, green, blue, alpha) * glyphs[(column, row)];
            let pixel = &mut picture[(x as u32, y as u32)];
            pixel.0 = Color32::from_rgb(pixel[0], pixel[1], pixel[2]).blend(ink).to_array();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Mesh, pos2};

    use super::*;

    #[test]
    fn two_translucent_triangles_cover_their_square_once() {
        let (mut picture, mut mesh) = (RgbaImage::from_pixel(10, 10, Rgba([255; 4])), Mesh::default());
        mesh.add_colored_rect(
            Rect::from_min_max(pos2(1.0, 1.0), pos2(4.0, 4.0)),
            Color32::from_black_alpha(128),
        );
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            fill(&mut picture, corners, &ColorImage::filled([1, 1], Color32::WHITE));
        }
        for (x, y, pixel) in picture.enumerate_pixels() {
            let grey = if (2..8).contains(&x) && (2..8).contains(&y) { 127 } else { 255 };
            assert_eq!(pixel.0, [grey, grey, grey, 255], "{x}, {y}");
        }
    }
}
