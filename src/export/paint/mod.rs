//! Turning a frame into colours and pixels, for the window and for exported pictures alike.

mod picture;

use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, include_dir};
pub use picture::{Picture, Rgba, mix};
use rustc_hash::FxHashMap;

use crate::{
    grid::Rect,
    lab::Staging,
    sim::{About, Colour, Creature, Frame, Habit, Seat, Shades, Simulation, Species, Texel},
};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// With fewer pixels than this to a square, sprites can't be made out and squares are plain.
pub const SPRITE_PIXELS: u32 = 5;
/// A small world isn't blown up past this many pixels to a square.
const LARGEST_SQUARE: u32 = 48;

/// A cell's colour from birth to old age.
const AGES: [Shades; 3] = [
    Shades { dark: 0xFFF0A8, light: 0xE88A00 },
    Shades { dark: 0x4FE3B5, light: 0x0B9C74 },
    Shades { dark: 0x4A8DF0, light: 0x23459E },
];
/// How much of its colour, in 255ths, a round creature lends its square.
const WASH: u8 = 44;
const WHITE: Rgba = [255; 4];
const BLACK: Rgba = [0, 0, 0, 255];

/// How a world is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub light: bool,
    pub grid_lines: bool,
    /// Life's cells in black on white.
    pub plain: bool,
    /// Life's cells coloured by age.
    pub by_age: bool,
}

impl From<Staging> for Look {
    fn from(staging: Staging) -> Self {
        Self { grid_lines: staging.grid_lines, plain: staging.plain, ..Self::default() }
    }
}

impl Look {
    pub fn shade(self, shades: Shades) -> Rgba {
        opaque(if self.light { shades.light } else { shades.dark })
    }
}

fn opaque(colour: Colour) -> Rgba {
    (colour << 8 | 0xFF).to_be_bytes()
}

/// Where in its square a creature's sprite goes, and how it is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// From the square's centre to the sprite's, in squares.
    pub offset: f32,
    /// The sprite's side, in squares.
    pub scale: f32,
    /// Multiplies the sprite.
    pub tint: Rgba,
}

/// The colours and sprites of one model under one look.
pub struct Painter {
    about: &'static About,
    look: Look,
    /// By species and side.
    sprites: Mutex<FxHashMap<(u8, u32), Picture>>,
    /// Each species' sprite at full size.
    masters: Vec<Picture>,
}

impl Painter {
    pub fn new(about: &'static About, look: Look) -> Self {
        let look = Look { plain: look.plain && about.has_patterns, ..look };
        let master = |species: &Species| {
            let file =
                SPRITES.get_file(format!("{}.png", species.sprite)).expect("every species has a sprite");
            // A tile gets its colour from its tint, which follows its age.
            let body = if species.habit == Habit::Tile { WHITE } else { look.shade(species.body) };
            colourise(&Picture::embedded(file.contents()), body, look.shade(species.accent))
        };
        Self { about, look, sprites: Mutex::default(), masters: about.species.iter().map(master).collect() }
    }

    pub fn about(&self) -> &'static About {
        self.about
    }

    pub fn habit(&self, species: u8) -> Habit {
        self.about.species[usize::from(species)].habit
    }

    /// The colour of an empty square.
    pub fn bare_ground(&self) -> Rgba {
        if self.look.plain { WHITE } else { self.look.shade(self.about.ground) }
    }

    /// The colour of grid lines, to be blended over the ground.
    pub fn grid_line(&self) -> Rgba {
        if self.look.light || self.look.plain { [0, 0, 0, 36] } else { [255, 255, 255, 20] }
    }

    /// The colour of a species at some age.
    pub fn body(&self, species: u8, maturity: u8) -> Rgba {
        let species = &self.about.species[usize::from(species)];
        let [young, grown, old] = AGES.map(|shades| self.look.shade(shades));
        match species.habit {
            Habit::Tile if self.look.plain => BLACK,
            Habit::Tile if self.look.by_age && maturity < 128 => mix(young, grown, maturity * 2),
            Habit::Tile if self.look.by_age => mix(grown, old, (maturity - 128) * 2),
            _ => self.look.shade(species.body),
        }
    }

    /// A species' sprite, to be multiplied by a [`Pose::tint`].
    pub fn sprite(&self, species: u8, side: u32) -> Picture {
        let mut sprites = self.sprites.lock().unwrap_or_else(PoisonError::into_inner);
        sprites
            .entry((species, side))
            .or_insert_with(|| self.masters[usize::from(species)].resized(side))
            .clone()
    }

    /// Half of all swimmers do, until they are seen to move.
    pub fn starts_facing_west(&self, creature: &Creature) -> bool {
        self.habit(creature.species) == Habit::Swimmer && creature.serial.0 % 2 == 1
    }

    pub fn pose(&self, creature: &Creature) -> Pose {
        let grown = f32::from(creature.maturity) / 255.0;
        let fading = |least: u8| [255, 255, 255, mix([least; 4], WHITE, creature.vigour)[0]];
        let (scale, tint) = match self.habit(creature.species) {
            Habit::Tile => {
                let [red, green, blue, _] = self.body(creature.species, creature.maturity);
                (1.0, [red, green, blue, creature.vigour])
            }
            // A fish fills little of its picture, which may therefore overhang its square.
            Habit::Swimmer => (1.17, fading(190)),
            Habit::Round => (0.7 + 0.3 * grown, fading(150)),
            Habit::Ground => (0.4 + 0.3 * grown, [255, 255, 255, 190]),
        };
        match creature.seat {
            Seat::Alone => Pose { offset: 0.0, scale, tint },
            Seat::First => Pose { offset: -0.19, scale: scale * 0.7, tint },
            Seat::Second => Pose { offset: 0.19, scale: scale * 0.7, tint },
        }
    }

    /// A frame's raster, with a pixel for each texel.
    pub fn ground(&self, frame: &Frame) -> Picture {
        let bare = self.bare_ground();
        let mut last = (Texel::default(), bare);
        let colour = |&texel: &Texel| {
            if texel.strength == 0 {
                return bare;
            }
            if texel != last.0 {
                let strength = if self.habit(texel.species) == Habit::Ground {
                    texel.strength / 2
                } else {
                    texel.strength
                };
                last = (texel, mix(bare, self.body(texel.species, texel.maturity), strength));
            }
            last.1
        };
        let mut pixels: Vec<_> = frame.ground.iter().map(colour).collect();
        // A wash of colour under round creatures lets territories read when their sprites are tiny.
        let washes = |creature: &&Creature| self.habit(creature.species) == Habit::Round;
        for creature in frame.creatures.iter().flatten().filter(washes) {
            if let Some(pixel) = frame.view.texel(creature.at).map(|index| &mut pixels[index]) {
                *pixel = mix(*pixel, self.body(creature.species, 0), WASH);
            }
        }
        Picture { width: frame.view.width, height: frame.view.height, rgba: pixels.into_flattened() }
    }

    /// A frame's raster with its creatures painted on, at `side` pixels to a texel.
    pub fn compose(&self, frame: &Frame, side: u32) -> Picture {
        let mut picture = self.enlarged(&self.ground(frame), side);
        let mut sprites = FxHashMap::default();
        for creature in frame.creatures.iter().flatten() {
            let Pose { offset, scale, tint } = self.pose(creature);
            let pixels = ((scale * side as f32).round() as u32).max(1);
            let faces_west = self.starts_facing_west(creature);
            let sprite = sprites.entry((creature.species, pixels, faces_west)).or_insert_with(|| {
                let sprite = self.sprite(creature.species, pixels);
                if faces_west { sprite.mirrored() } else { sprite }
            });
            let square = creature.at - frame.view.corner;
            let inset = ((0.5 + offset) * side as f32 - pixels as f32 / 2.0).round() as i32;
            let corner = [square.x, square.y].map(|along| (along as u32 * side).saturating_add_signed(inset));
            picture.blit(sprite, corner, tint);
        }
        picture
    }

    fn enlarged(&self, ground: &Picture, side: u32) -> Picture {
        let [red, green, blue, alpha] = self.grid_line();
        let lined = self.look.grid_lines && side >= SPRITE_PIXELS;
        let line = |pixel: Rgba| if lined { mix(pixel, [red, green, blue, 255], alpha) } else { pixel };
        let mut pixels = Vec::with_capacity(ground.rgba.len() / 4 * (side * side) as usize);
        for row in ground.rgba.as_chunks::<4>().0.chunks(ground.width.max(1) as usize) {
            row.iter().for_each(|&pixel| pixels.extend(std::iter::repeat_n(line(pixel), side as usize)));
            for _ in 1..side {
                for &pixel in row {
                    pixels.push(line(pixel));
                    pixels.extend(std::iter::repeat_n(pixel, side as usize - 1));
                }
            }
        }
        Picture { width: ground.width * side, height: ground.height * side, rgba: pixels.into_flattened() }
    }

    /// A rectangle of a world, as large as fits in about `longest` pixels each way.
    pub fn picture(&self, simulation: &Simulation, rect: Rect, longest: u32) -> Picture {
        let span = rect.width().max(rect.height()).max(1);
        let shrink = (0..).find(|&shrink| span >> shrink <= i128::from(longest.max(1))).unwrap_or(0);
        let side = (i128::from(longest) / span).clamp(1, LARGEST_SQUARE.into()) as u32;
        self.compose(&simulation.draw(rect, shrink, side >= SPRITE_PIXELS), side)
    }
}

/// Colours a mask whose red stands for the body, green for the accent and blue for white.
fn colourise(mask: &Picture, body: Rgba, accent: Rgba) -> Picture {
    Picture::from_fn(mask.width, mask.height, |x, y| {
        let [of_body, of_accent, of_white, alpha] = mask.pixel(x, y).map(u32::from);
        if alpha == 0 {
            return [body[0], body[1], body[2], 0];
        }
        let channel = |index: usize| {
            ((of_body * u32::from(body[index]) + of_accent * u32::from(accent[index])) / 255 + of_white)
                .min(255) as u8
        };
        [channel(0), channel(1), channel(2), alpha as u8]
    })
}
