//! Drawing a mask from `assets/sprites` in any colours, at any size and angle.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use image::{Rgba, RgbaImage, imageops};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;

use super::palette::{WHITE, opaque};

static MASKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// A tail beats from this many steps up to as many down.
pub const WIDEST_STROKE: i8 = 2;
/// How far the tip of a tail moves in one step, as a share of the sprite's height.
const STROKE_STEP: f32 = 0.04;
/// The share of a swimmer's length that bends.
const TAIL: f32 = 0.62;
/// In radians.
pub const TILT_STEP: f32 = 0.17;

/// What the red, green and blue of a mask stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colouring {
    pub body: Rgba<u8>,
    pub accent: Rgba<u8>,
    pub highlight: Rgba<u8>,
}

impl Colouring {
    /// For a mask with no accent. The colour is written `0xRRGGBB`.
    pub fn of(colour: u32) -> Self {
        Self { body: opaque(colour), accent: opaque(colour), highlight: WHITE }
    }
}

/// How a mask is stretched, bent and turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Posture {
    /// Its length and height, in pixels.
    pub size: [u16; 2],
    /// Nose down, in [`TILT_STEP`]s.
    pub tilt: i8,
    pub faces_west: bool,
    /// Tail down, up to [`WIDEST_STROKE`].
    pub stroke: i8,
}

impl Posture {
    pub fn upright(side: u32) -> Self {
        Self { size: [side as u16; 2], ..Self::default() }
    }
}

/// A sprite, whose pixels are premultiplied by their opacity. `name` is the stem of its file.
pub fn sprite(name: &str, colouring: Colouring, posture: Posture) -> RgbaImage {
    let [length, height] = posture.size.map(|pixels| f32::from(pixels.max(1)));
    let (longer, sizes) = (length.max(height), mask_sizes(name));
    let mask = sizes.iter().rfind(|mask| mask.width() as f32 >= 1.4 * longer).unwrap_or(&sizes[0]);
    let room = if posture.tilt == 0 { [length, height] } else { [(longer * 1.1).ceil(); 2] };
    let (sine, cosine) = (f32::from(posture.tilt) * TILT_STEP).sin_cos();
    let mirror = if posture.faces_west { -1.0 } else { 1.0 };
    RgbaImage::from_fn(room[0] as u32, room[1] as u32, |x, y| {
        let (x, y) = ((x as f32 + 0.5 - room[0] / 2.0) * mirror, y as f32 + 0.5 - room[1] / 2.0);
        let along = 0.5 + (x * cosine + y * sine) / length;
        let bend = (1.0 - along / TAIL).max(0.0).powi(2) * f32::from(posture.stroke) * STROKE_STEP;
        let down = 0.5 + (y * cosine - x * sine) / height - bend;
        imageops::sample_bilinear(mask, along, down).map_or(Rgba([0; 4]), |pixel| coloured(pixel, colouring))
    })
}

/// Divides each pixel by its opacity again. Clear pixels get a colour too, since scaling averages them in.
pub fn unmultiplied(mut sprite: RgbaImage, clear: Rgba<u8>) -> RgbaImage {
    for pixel in sprite.pixels_mut() {
        for channel in 0..3 {
            let own = (u16::from(pixel[channel]) * 255).checked_div(pixel[3].into());
            pixel[channel] = own.map_or(clear[channel], |own| own as u8);
        }
    }
    sprite
}

/// Decodes a picture that is compiled into the program.
pub fn embedded_png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).expect("embedded pictures are valid").into()
}

/// A premultiplied mask at its full size, and then at half of that again and again.
fn mask_sizes(name: &str) -> Arc<[RgbaImage]> {
    static DECODED: LazyLock<Mutex<FxHashMap<String, Arc<[RgbaImage]>>>> = LazyLock::new(Mutex::default);
    let decode = || {
        let file = MASKS.get_file(format!("{name}.png")).expect("every species names a mask");
        let mut mask = embedded_png(file.contents());
        for pixel in mask.pixels_mut() {
            let opacity = u16::from(pixel[3]);
            pixel.0[..3].iter_mut().for_each(|own| *own = (u16::from(*own) * opacity / 255) as u8);
        }
        let halve = |mask: &RgbaImage| {
            (mask.width() > 4).then(|| imageops::thumbnail(mask, mask.width() / 2, mask.height() / 2))
        };
        std::iter::successors(Some(mask), halve).collect()
    };
    DECODED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(name.to_owned())
        .or_insert_with(decode)
        .clone()
}

fn coloured(mask: Rgba<u8>, Colouring { body, accent, highlight }: Colouring) -> Rgba<u8> {
    let channel = |channel: usize| {
        let part = |of: usize, colour: Rgba<u8>| u32::from(mask[of]) * u32::from(colour[channel]);
        ((part(0, body) + part(1, accent) + part(2, highlight)) / 255).min(mask[3].into()) as u8
    };
    Rgba([channel(0), channel(1), channel(2), mask[3]])
}
