//! What a frame's raster adds to the scenery: food, and creatures that are too small for sprites.

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{
    actors::{FEATURE_PIXELS, quirks},
    ink::Ink,
    scenery::Tap,
    shade::visibility,
    skins::{Skin, Skins},
    sprites::Posture,
};
use crate::sim::{Frame, Habit, Texel};

/// How much of a tiny round creature's colour its square gets. It shows who holds which area.
const TERRITORY: f32 = 0.42;
/// How many shades lighter or darker than its water plankton is.
const PLANKTON_CONTRAST: u8 = 24;

/// The texels that aren't bare: each with its index, and the shade of any water there.
fn marked(frame: &Frame) -> impl Iterator<Item = (usize, Texel, Option<u8>)> {
    let view = frame.view;
    let column = move |index: usize| view.corner.x + (((index % view.width as usize) as i128) << view.shrink);
    let water_at = move |index| frame.water.map(|water| water.shade_at(column(index) as i64));
    let texels = frame.ground.iter().enumerate().filter(|(_, texel)| texel.strength > 0);
    texels.map(move |(index, &texel)| (index, texel, water_at(index)))
}

fn skin(skins: &Skins, texel: Texel, water: Option<u8>) -> Skin {
    let against = |water| if water < 60 { water + PLANKTON_CONTRAST } else { water - PLANKTON_CONTRAST };
    skins.skin(texel.species, texel.maturity, texel.shade.or(water.map(against)))
}

/// The ink of each texel that isn't bare, with its index.
fn inks(frame: &Frame, skins: &Skins) -> impl Iterator<Item = (usize, Ink)> {
    let mut colours = FxHashMap::default();
    marked(frame).map(move |(index, texel, water)| {
        let skin = skin(skins, texel, water);
        let colour = *colours.entry(skin).or_insert_with(|| skins.colouring(skin).body);
        let strength = f32::from(texel.strength) / 255.0;
        let opacity = match (texel.shade, water) {
            (Some(shade), Some(water)) => visibility(shade, water),
            (None, Some(_)) => strength / 2.0,
            _ => strength,
        };
        (index, Ink::new(colour, opacity))
    })
}

/// Colours a picture that has a pixel for each texel.
pub fn paint_texels(picture: &mut RgbaImage, frame: &Frame, skins: &Skins) {
    let pixels = picture.as_chunks_mut::<4>().0;
    inks(frame, skins).for_each(|(index, ink)| ink.lay_on(&mut pixels[index]));
}

/// The ink of every texel under sprites of `side` pixels, unless all are clear.
pub fn wash(frame: &Frame, skins: &Skins, side: f32) -> Option<Vec<Ink>> {
    let tiny = frame.creatures.iter().flatten().filter(|_| side < FEATURE_PIXELS);
    let territories =
        tiny.filter(|creature| skins.habit(creature.species) == Habit::Round).filter_map(|one| {
            Some((
                frame.view.texel(one.at)?,
                Ink::new(skins.colouring(Skin::of(one.species)).body, TERRITORY),
            ))
        });
    let mut wash = None;
    for (index, ink) in inks(frame, skins).chain(territories) {
        wash.get_or_insert_with(|| vec![Ink::CLEAR; frame.view.texels()])[index] = ink;
    }
    wash
}

/// Spreads a wash of so many columns over a whole picture, with no edges between its squares.
pub fn paint_wash(picture: &mut RgbaImage, wash: &[Ink], columns: usize) {
    let taps = |pixels: u32, texels: usize| {
        let place = move |pixel: u32| (f64::from(pixel) + 0.5) * texels as f64 / f64::from(pixels) - 0.5;
        (0..pixels).map(move |pixel| Tap::at(place(pixel).clamp(0.0, texels as f64 - 1.0), texels as u32))
    };
    let across: Vec<_> = taps(picture.width(), columns).collect();
    let down = taps(picture.height(), wash.len() / columns);
    for (row, tap) in picture.as_chunks_mut::<4>().0.chunks_mut(across.len()).zip(down) {
        let [above, below] = [tap.before, tap.after].map(|row| &wash[row * columns..][..columns]);
        let line: Vec<_> =
            above.iter().zip(below).map(|(above, &below)| above.towards(below, tap.amount)).collect();
        for (pixel, tap) in row.iter_mut().zip(&across) {
            line[tap.before].towards(line[tap.after], tap.amount).lay_on(pixel);
        }
    }
}

/// The sprite of the food on each square that has some, and its centre in pixels.
pub fn food(frame: &Frame, skins: &Skins, side: f32) -> impl Iterator<Item = (Skin, Posture, [f32; 2])> {
    let (corner, width) = (frame.view.corner, frame.view.width as usize);
    marked(frame).filter(|(_, texel, _)| skins.habit(texel.species) == Habit::Ground).map(
        move |(index, texel, water)| {
            let (x, y) = (index % width, index / width);
            let square =
                ((corner.y as u64).wrapping_add(y as u64) << 32) ^ (corner.x as u64).wrapping_add(x as u64);
            let [across, down, turn, _] = quirks(square);
            let pile = if water.is_some() { 0.6 } else { f32::from(texel.maturity) / 255.0 };
            let size = [(side * (0.55 + 0.4 * pile)).round() as u16; 2];
            let posture = Posture { size, tilt: 4 * (turn * 4.9) as i8, ..Posture::default() };
            let centre = [(x as f32 + 0.5 + 0.2 * across) * side, (y as f32 + 0.5 + 0.2 * down) * side];
            (skin(skins, texel, water), posture, centre)
        },
    )
}
