//! A hexagonal world is a square one whose rows are pushed aside: each lies half a cell west of the row above.

use image::{Rgba, RgbaImage};

/// How many cells east of the last of so many rows a row starts.
pub fn indent(row: f32, rows: f32) -> f32 {
    (rows - 1.0 - row) / 2.0
}

/// Pushes aside each of a picture's `rows` of cells, and fills the corners that this leaves.
pub fn slanted(picture: &RgbaImage, rows: u32, outside: Rgba<u8>) -> RgbaImage {
    let side = picture.height() as f32 / rows.max(1) as f32;
    let pixels = |y: usize| (indent(((y as f32 + 0.5) / side).floor(), rows as f32) * side).max(0.0) as usize;
    let mut slanted = RgbaImage::from_pixel(picture.width() + pixels(0) as u32, picture.height(), outside);
    let [from, to] = [picture.width(), slanted.width()].map(|width| 4 * width.max(1) as usize);
    for (y, (to, from)) in slanted.chunks_mut(to).zip(picture.chunks(from)).enumerate() {
        to[4 * pixels(y)..][..from.len()].copy_from_slice(from);
    }
    slanted
}
