//! The colours of the shades from 0 to 100, in which water and creatures of one shade are equally light.

use image::Rgba;

use super::palette::{gradient, opaque};

/// The hues of water, from the darkest shade to the lightest.
const WATER_HUES: [u32; 4] = [0x0A2250, 0x0B6A9C, 0x35B9C8, 0xC8F5EA];
/// From this difference between a creature's shade and its water's, the creature is drawn in full.
const PLAIN_CONTRAST: f32 = 36.0;
/// How much is drawn of a creature that has its water's very shade.
const FAINTEST: f32 = 0.1;
/// What red, green and blue light each give to luminance.
const LUMINANCES: [f32; 3] = [0.2126, 0.7152, 0.0722];

pub fn water_colour(shade: u8) -> Rgba<u8> {
    in_shade(gradient(&WATER_HUES.map(opaque), f64::from(shade.min(100)) / 100.0), shade)
}

/// A colour, made as dark or as light as a shade.
pub fn in_shade(colour: Rgba<u8>, shade: u8) -> Rgba<u8> {
    // Shades are evenly spaced in CIE lightness, from 12 to 95.
    let wanted = ((28.0 + 0.83 * f32::from(shade.min(100))) / 116.0).powi(3);
    let light = linear(colour).map(|light| light.max(1e-4));
    let luminance = |light: [f32; 3]| (0..3).map(|channel| light[channel] * LUMINANCES[channel]).sum::<f32>();
    // It is scaled until a channel is full, and white makes up the rest.
    let gain = (wanted / luminance(light)).min(light.into_iter().fold(0.0, f32::max).recip());
    let scaled = light.map(|light| light * gain);
    let white = ((wanted - luminance(scaled)) / (1.0 - luminance(scaled))).max(0.0);
    let [red, green, blue] = scaled.map(|light| encoded(light + (1.0 - light) * white));
    Rgba([red, green, blue, 255])
}

/// How much of a creature is drawn, from 0 to 1. Its hue, outline and eyes would otherwise give it away.
pub fn visibility(shade: u8, water: u8) -> f32 {
    FAINTEST + (1.0 - FAINTEST) * (f32::from(shade.abs_diff(water)) / PLAIN_CONTRAST).min(1.0)
}

/// The light of an sRGB colour.
pub fn linear(Rgba([red, green, blue, _]): Rgba<u8>) -> [f32; 3] {
    [red, green, blue].map(|level| match f32::from(level) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    })
}

fn encoded(light: f32) -> u8 {
    let level = if light < 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
    (level * 255.0).round() as u8
}
