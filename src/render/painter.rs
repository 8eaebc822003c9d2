//! Turning a frame into pixels.

use std::sync::Arc;

use image::{Pixel, Rgba, RgbaImage, imageops};
use rustc_hash::FxHashMap;

use super::{
    palette::{BLACK, Look, WHITE, mix},
    sprites::Sprites,
};
use crate::{
    grid::{Rect, View},
    sim::{Creature, Frame, Habit, Model, Seat, Settings, Simulation, Species, Texel},
};

/// With fewer pixels than this to a square, sprites can't be made out and squares are plain.
pub const SPRITE_PIXELS: u32 = 5;
/// A small world isn't enlarged past this many pixels to a square.
const LARGEST_SQUARE: u32 = 48;
/// How much of a round creature's colour its square gets, in 255ths.
const SQUARE_TINT: u8 = 44;

/// Where in its square a creature's sprite goes, and how it is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// From the square's centre to the sprite's, in squares.
    pub offset: f32,
    /// The sprite's side, in squares.
    pub scale: f32,
    /// Multiplies the sprite.
    pub tint: Rgba<u8>,
}

/// Paints the frames of one model under one look.
pub struct Painter {
    model: &'static Model,
    species: Arc<[Species]>,
    look: Look,
    sprites: Sprites,
}

impl Painter {
    pub fn new(settings: &Settings, look: Look) -> Self {
        let (model, species) = (settings.model(), settings.species().clone());
        // Several species in black, or in the colours of age, could not be told apart.
        let only_cells = species.len() == 1 && species[0].habit == Habit::Tile;
        let look = Look { plain: look.plain && only_cells, by_age: look.by_age && only_cells, ..look };
        Self { model, look, sprites: Sprites::new(&species, look), species }
    }

    /// Whether it paints the worlds of these settings. An edit can change their species.
    pub fn suits(&self, settings: &Settings) -> bool {
        self.model.name == settings.model().name && self.species == *settings.species()
    }

    pub fn adapt_to(&mut self, settings: &Settings) {
        if !self.suits(settings) {
            *self = Self::new(settings, self.look);
        }
    }

    pub fn species(&self) -> &Arc<[Species]> {
        &self.species
    }

    pub fn shows_ages(&self) -> bool {
        self.look.by_age
    }

    pub fn habit(&self, species: u8) -> Habit {
        self.species[usize::from(species)].habit
    }

    /// The colour of an empty square.
    pub fn bare_ground(&self) -> Rgba<u8> {
        if self.look.plain { WHITE } else { self.look.shade(self.model.ground) }
    }

    /// The colour of grid lines, to be blended over the ground.
    pub fn grid_line(&self) -> Rgba<u8> {
        Rgba(if self.look.light || self.look.plain { [0, 0, 0, 36] } else { [255, 255, 255, 20] })
    }

    /// The colour of a species at some age.
    fn body(&self, species: u8, maturity: u8) -> Rgba<u8> {
        match self.look {
            Look { plain: true, .. } => BLACK,
            Look { by_age: true, .. } => self.look.age_colour(maturity),
            _ => self.look.shade(self.species[usize::from(species)].body),
        }
    }

    /// A species' sprite, to be multiplied by a [`Pose::tint`].
    pub fn sprite(&self, species: u8, side: u32) -> RgbaImage {
        self.sprites.get(species, side)
    }

    /// Half of all swimmers face west until they are seen to move.
    pub fn starts_facing_west(&self, creature: &Creature) -> bool {
        self.habit(creature.species) == Habit::Swimmer && creature.serial.0 % 2 == 1
    }

    pub fn pose(&self, creature: &Creature) -> Pose {
        let grown = f32::from(creature.maturity) / 255.0;
        let alpha_from =
            |least: u8| least + (u16::from(creature.vigour) * u16::from(255 - least) / 255) as u8;
        let (scale, Rgba([red, green, blue, _]), alpha) = match self.habit(creature.species) {
            Habit::Tile => (1.0, self.body(creature.species, creature.maturity), creature.vigour),
            // A fish fills little of its picture, which may therefore overhang its square.
            Habit::Swimmer => (1.17, WHITE, alpha_from(190)),
            Habit::Round => (0.7 + 0.3 * grown, WHITE, alpha_from(150)),
            Habit::Ground => (0.4 + 0.3 * grown, WHITE, 190),
        };
        let tint = Rgba([red, green, blue, alpha]);
        match creature.seat {
            Seat::Alone => Pose { offset: 0.0, scale, tint },
            Seat::First => Pose { offset: -0.19, scale: scale * 0.7, tint },
            Seat::Second => Pose { offset: 0.19, scale: scale * 0.7, tint },
        }
    }

    /// A frame's raster, with a pixel for each texel.
    pub fn ground(&self, frame: &Frame) -> RgbaImage {
        let bare = self.bare_ground();
        let mut picture = RgbaImage::from_pixel(frame.view.width, frame.view.height, bare);
        let pixels = picture.as_chunks_mut::<4>().0;
        let mut colours = FxHashMap::default();
        for (pixel, texel) in pixels.iter_mut().zip(&frame.ground).filter(|(_, texel)| texel.strength > 0) {
            let Texel { species, strength, maturity, .. } = *texel;
            let maturity = if self.look.by_age { maturity } else { 0 };
            *pixel = *colours.entry([species, strength, maturity]).or_insert_with(|| {
                let strength = if self.habit(species) == Habit::Ground { strength / 2 } else { strength };
                mix(bare, self.body(species, maturity), strength).0
            });
        }
        // Tinted squares show who holds which area when sprites are tiny.
        let is_round = |creature: &&Creature| self.habit(creature.species) == Habit::Round;
        for creature in frame.creatures.iter().flatten().filter(is_round) {
            if let Some(index) = frame.view.texel(creature.at) {
                pixels[index] = mix(Rgba(pixels[index]), self.body(creature.species, 0), SQUARE_TINT).0;
            }
        }
        picture
    }

    /// A frame's raster with its creatures painted on, at `side` pixels to a texel.
    pub fn compose(&self, frame: &Frame, side: u32) -> RgbaImage {
        let mut picture = self.squares(&self.ground(frame), side);
        let mut sprites = FxHashMap::default();
        for creature in frame.creatures.iter().flatten() {
            let Pose { offset, scale, tint } = self.pose(creature);
            let pixels = ((scale * side as f32).round() as u32).max(1);
            let faces_west = self.starts_facing_west(creature);
            let sprite = sprites.entry((creature.species, pixels, faces_west, tint)).or_insert_with(|| {
                let mut sprite = self.sprite(creature.species, pixels);
                let multiply = |own: u8, tint: u8| (u16::from(own) * u16::from(tint) / 255) as u8;
                sprite.pixels_mut().for_each(|pixel| pixel.apply2(&tint, multiply));
                if faces_west { imageops::flip_horizontal(&sprite) } else { sprite }
            });
            let square = creature.at - frame.view.corner;
            let inset = ((0.5 + offset) * side as f32 - pixels as f32 / 2.0).round() as i64;
            let [left, top] = [square.x, square.y].map(|along| along as i64 * i64::from(side) + inset);
            imageops::overlay(&mut picture, sprite, left, top);
        }
        picture
    }

    /// Paints a square for each pixel of the ground, with any grid line along its top and left.
    fn squares(&self, ground: &RgbaImage, side: u32) -> RgbaImage {
        let line = (self.look.grid_lines && side >= SPRITE_PIXELS).then(|| self.grid_line());
        RgbaImage::from_fn(ground.width() * side, ground.height() * side, |x, y| {
            let colour = ground[(x / side, y / side)];
            line.filter(|_| x % side == 0 || y % side == 0).map_or(colour, |line| mix(colour, line, line[3]))
        })
    }

    /// A rectangle of a world, as large as fits in about `longest` pixels each way. Any part of it that is
    /// off the board is bare ground.
    pub fn picture(&self, simulation: &Simulation, rect: Rect, longest: u32) -> RgbaImage {
        let span = rect.width().max(rect.height()).max(1);
        let shrink = (0..).find(|&shrink| span >> shrink <= i128::from(longest.max(1))).unwrap_or(0);
        let side = (i128::from(longest) / span).clamp(1, LARGEST_SQUARE.into()) as u32;
        let (view, frame) =
            (View::covering(rect, shrink), simulation.draw(rect, shrink, side >= SPRITE_PIXELS));
        let on_board = self.compose(&frame, side);
        if frame.view == view {
            return on_board;
        }
        let mut picture = RgbaImage::from_pixel(view.width * side, view.height * side, self.bare_ground());
        let corner = frame.view.corner - view.corner;
        let [left, top] = [corner.x, corner.y].map(|along| (along >> shrink) as i64 * i64::from(side));
        imageops::replace(&mut picture, &on_board, left, top);
        picture
    }
}
