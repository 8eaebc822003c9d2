//! Laying one colour over another, with all four channels in one integer.

use image::{Rgba, RgbaImage};

/// Every other channel of a pixel.
const EVEN: u32 = 0x00FF_00FF;
const OPAQUE: u32 = 0xFF00_0000;
/// All of something, as an amount.
pub const WHOLE: u32 = 256;

/// A colour whose red, green and blue are already multiplied by its opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink(u32);

impl Ink {
    pub const CLEAR: Self = Self(0);

    /// An opaque colour, thinned to an opacity from 0 to 1.
    pub fn new(colour: Rgba<u8>, opacity: f32) -> Self {
        Self(u32::from_le_bytes(colour.0)).thinned(amount(opacity))
    }

    /// Keeps so many 256ths of it.
    #[inline(always)]
    pub fn thinned(self, amount: u32) -> Self {
        Self(((self.0 & EVEN) * amount) >> 8 & EVEN | ((self.0 >> 8 & EVEN) * amount) & !EVEN)
    }

    /// The ink that is so many 256ths of the way to another.
    #[inline(always)]
    pub fn towards(self, other: Self, amount: u32) -> Self {
        Self(self.thinned(WHOLE - amount).0 + other.thinned(amount).0)
    }

    #[inline(always)]
    pub fn lay_on(self, opaque: &mut [u8; 4]) {
        let showing = Self(u32::from_le_bytes(*opaque)).thinned(WHOLE - (self.0 >> 24));
        *opaque = ((self.0 + showing.0) | OPAQUE).to_le_bytes();
    }
}

/// A share from 0 to 1, in 256ths.
pub fn amount(share: f32) -> u32 {
    ((share * WHOLE as f32).round() as u32).min(WHOLE)
}

/// Lays a sprite of premultiplied pixels on an opaque picture, around a centre that may be off it.
pub fn stamp(picture: &mut RgbaImage, sprite: &RgbaImage, centre: [f32; 2], opacity: f32) {
    let (picture_width, width) = (picture.width() as usize, sprite.width() as usize);
    // Where the sprite starts on the picture, where the picture starts on the sprite, and how far they overlap.
    let overlap = |centre: f32, length: u32, room: u32| {
        let start = (centre - length as f32 / 2.0 + 0.5).floor() as i64;
        let shared = (start + i64::from(length)).min(room.into()) - start.max(0);
        (shared > 0).then(|| [start.max(0), (-start).max(0), shared].map(|pixels| pixels as usize))
    };
    let across = overlap(centre[0], sprite.width(), picture.width());
    let down = overlap(centre[1], sprite.height(), picture.height());
    let (Some([left, skipped_columns, columns]), Some([top, skipped_rows, rows])) = (across, down) else {
        return;
    };
    let (under, over, amount) = (picture.as_chunks_mut::<4>().0, sprite.as_chunks::<4>().0, amount(opacity));
    for row in 0..rows {
        let under = &mut under[(top + row) * picture_width + left..][..columns];
        let over = &over[(skipped_rows + row) * width + skipped_columns..][..columns];
        for (under, &over) in under.iter_mut().zip(over) {
            Ink(u32::from_le_bytes(over)).thinned(amount).lay_on(under);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn laying_ink_is_within_two_levels_of_exact_blending() {
        let (over, under) = ([255, 90, 0, 255], [255, 200, 17, 255]);
        for opacity in (0..=100).map(|percent| percent as f32 / 100.0) {
            let mut pixel = under;
            Ink::new(Rgba(over), opacity).lay_on(&mut pixel);
            for channel in 0..4 {
                let exact = f32::from(over[channel]) * opacity + f32::from(under[channel]) * (1.0 - opacity);
                assert!((f32::from(pixel[channel]) - exact).abs() < 2.5, "{pixel:?} at {opacity}");
            }
        }
    }

    #[test]
    fn a_sprite_is_cut_off_at_every_edge() {
        let sprite = RgbaImage::from_pixel(4, 4, Rgba([255; 4]));
        for (centre, covered) in [([3.0, 3.0], 16), ([0.0, 0.0], 4), ([7.0, 3.0], 4), ([3.0, -9.0], 0)] {
            let mut picture = RgbaImage::from_pixel(6, 6, Rgba([0, 0, 0, 255]));
            stamp(&mut picture, &sprite, centre, 1.0);
            assert_eq!(picture.pixels().filter(|pixel| pixel[0] == 255).count(), covered, "{centre:?}");
        }
    }
}
