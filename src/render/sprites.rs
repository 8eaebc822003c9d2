//! The sprites of a model's species, coloured for a theme and scaled to any size.

use std::sync::{Mutex, PoisonError};

use image::{Rgba, RgbaImage, imageops};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;

use super::palette::{Look, WHITE};
use crate::sim::{Habit, Species};

static MASKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

pub struct Sprites {
    full_size: Vec<RgbaImage>,
    /// By species and side.
    scaled: Mutex<FxHashMap<(u8, u32), RgbaImage>>,
}

impl Sprites {
    pub fn new(species: &[Species], look: Look) -> Self {
        let sprite = |species: &Species| {
            // A tile gets its colour from its tint, which follows its age.
            let body = if species.habit == Habit::Tile { WHITE } else { look.shade(species.body) };
            let mask = MASKS.get_file(format!("{}.png", species.sprite)).expect("every species names a mask");
            coloured(embedded_png(mask.contents()), body, look.shade(species.accent))
        };
        Self { full_size: species.iter().map(sprite).collect(), scaled: Mutex::default() }
    }

    pub fn get(&self, species: u8, side: u32) -> RgbaImage {
        let scale = || imageops::thumbnail(&self.full_size[usize::from(species)], side, side);
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        scaled.entry((species, side)).or_insert_with(scale).clone()
    }
}

/// Decodes a picture that is compiled into the program.
pub fn embedded_png(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).expect("embedded pictures are valid").into()
}

/// In a mask, red stands for the body's colour, green for the accent and blue for white.
fn coloured(mut mask: RgbaImage, body: Rgba<u8>, accent: Rgba<u8>) -> RgbaImage {
    for pixel in mask.pixels_mut() {
        // Scaling averages clear pixels in too, so they get the body's colour.
        let [of_body, of_accent, of_white, _] =
            if pixel[3] == 0 { [255, 0, 0, 0] } else { pixel.0.map(u32::from) };
        for channel in 0..3 {
            let sum = of_body * u32::from(body[channel]) + of_accent * u32::from(accent[channel]);
            pixel[channel] = (sum / 255 + of_white).min(255) as u8;
        }
    }
    mask
}
