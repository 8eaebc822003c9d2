//! Which colours each creature has.

use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::{
    palette::{BLACK, Look, WHITE},
    shade::in_shade,
    sprites::{self, Colouring, Posture, WIDEST_STROKE},
};
use crate::sim::{Habit, Species};

/// Shades and ages are rounded down to multiples of these, so that few sprites serve all creatures.
const SHADE_STEP: u8 = 5;
const MATURITY_STEP: u8 = 17;
/// How many shades lighter than a creature its eyes and markings are.
const HIGHLIGHT_SHADES: u8 = 35;

/// A species in one set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skin {
    pub species: u8,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tone {
    Own,
    Maturity(u8),
    Shade(u8),
}

impl Skin {
    /// A species in its own colours, as a legend shows it.
    pub fn of(species: u8) -> Self {
        Self { species, tone: Tone::Own }
    }
}

/// The species of a world, under one look.
#[derive(Clone, Debug, PartialEq)]
pub struct Skins {
    pub species: Arc<[Species]>,
    pub look: Look,
}

impl Skins {
    pub fn new(species: Arc<[Species]>, look: Look) -> Self {
        // Several species in black, or in the colours of age, could not be told apart.
        let only_cells = species.len() == 1 && species[0].habit == Habit::Tile;
        Self {
            species,
            look: Look { plain: look.plain && only_cells, by_age: look.by_age && only_cells, ..look },
        }
    }

    pub fn habit(&self, species: u8) -> Habit {
        self.species[usize::from(species)].habit
    }

    /// The stem of a species' file in `assets/sprites`.
    pub fn mask(&self, species: u8) -> &str {
        &self.species[usize::from(species)].sprite
    }

    pub fn skin(&self, species: u8, maturity: u8, shade: Option<u8>) -> Skin {
        let tone = match shade {
            Some(shade) => Tone::Shade((shade + SHADE_STEP / 2) / SHADE_STEP * SHADE_STEP),
            None if self.look.by_age => Tone::Maturity(maturity / MATURITY_STEP * MATURITY_STEP),
            None => Tone::Own,
        };
        Skin { species, tone }
    }

    pub fn colouring(&self, Skin { species, tone }: Skin) -> Colouring {
        let species = &self.species[usize::from(species)];
        let (body, accent) = (self.look.shade(species.body), self.look.shade(species.accent));
        let (body, highlight) = match tone {
            _ if self.look.plain => (BLACK, WHITE),
            Tone::Own => (body, WHITE),
            Tone::Maturity(maturity) => (self.look.age_colour(maturity), WHITE),
            Tone::Shade(shade) => (in_shade(body, shade), in_shade(WHITE, shade + HIGHLIGHT_SHADES)),
        };
        Colouring { body, accent, highlight }
    }

    /// A skin's sprite in each stroke, side by side and not premultiplied. See [`stroke_area`].
    pub fn strokes(&self, skin: Skin, side: u32) -> RgbaImage {
        let widest = if self.habit(skin.species) == Habit::Swimmer { WIDEST_STROKE } else { 0 };
        let mut strip = RgbaImage::new(side * (2 * widest as u32 + 1), side);
        for stroke in -widest..=widest {
            let sprite = self.sprite(skin, Posture { stroke, ..Posture::upright(side) });
            imageops::replace(&mut strip, &sprite, stroke_area(stroke, side)[0] as i64, 0);
        }
        sprites::unmultiplied(strip, self.colouring(skin).body)
    }

    /// As [`sprites::sprite`].
    pub fn sprite(&self, skin: Skin, posture: Posture) -> RgbaImage {
        sprites::sprite(self.mask(skin.species), self.colouring(skin), posture)
    }
}

/// The left, top, right and bottom of a stroke in [`Skins::strokes`]. The straight one comes first.
pub fn stroke_area(stroke: i8, side: u32) -> [f32; 4] {
    let place = f32::from(stroke.rem_euclid(2 * WIDEST_STROKE + 1));
    [place, 0.0, place + 1.0, 1.0].map(|sides| sides * side as f32)
}
