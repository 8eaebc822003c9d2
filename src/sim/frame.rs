//! What a world looks like, free of colours and pixels.

use std::sync::Arc;

use super::{Mark, Message, Position, Serial, Species};
use crate::grid::{Point, Rect, View};

/// One view of a world: a raster, and when zoomed in the creatures that stand on it.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Within the board, but for the rest of a shrunk texel at its edge.
    pub view: View,
    /// All the squares of the board, over which the scenery is stretched.
    pub board: Rect,
    /// In reading order. It shows creatures too, unless they are listed.
    pub ground: Vec<Texel>,
    /// `Some` to have them listed one by one, which is only asked of an unshrunk view.
    pub creatures: Option<Vec<Creature>>,
    pub marks: Vec<Mark>,
    /// `Some` where the ground has a shade that creatures can hide against.
    pub water: Option<Water>,
}

/// What a world's frames are drawn with.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// What the `species` of a frame, a card or the brush stands for: the species or, in Life, each state from 1 on.
    pub kinds: Arc<[Species]>,
    pub place: Place,
    /// Whether each row lies half a square west of the row above.
    pub is_hexagonal: bool,
}

/// Where a model's worlds are set, which decides their scenery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Dish,
    /// A dish of one colour in both themes, written `0xRRGGBB`.
    ColouredDish(u32),
    Sea,
    Soil,
    /// Its colours follow [`Frame::water`].
    Reef,
}

/// The shades of a sea, from 0, dark, to 100, light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Water {
    pub west: u8,
    pub east: u8,
    /// The first column of the east.
    pub east_from: i64,
}

impl Water {
    pub fn shade_at(self, column: i64) -> u8 {
        if column >= self.east_from { self.east } else { self.west }
    }
}

/// What a creature has inherited, and shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Genes {
    /// From 1 to 100.
    pub speed: u8,
    /// On the scale of [`Water`].
    pub shade: u8,
}

impl Frame {
    /// Gives each texel what `look` makes of one of its squares, so the cost follows the view.
    /// `look` is lent the list of creatures, if one is wanted.
    pub fn sample(&mut self, mut look: impl FnMut(Position, Option<&mut Vec<Creature>>) -> Texel) {
        let view = self.view;
        for (y, row) in (0i128..).zip(self.ground.chunks_mut(view.width as usize)) {
            for (x, texel) in (0i128..).zip(row) {
                // A texel's first square is on the board even when its others aren't.
                let Point { x, y } = view.corner + Point::new(x << view.shrink, y << view.shrink);
                *texel = look(Position::new(x as i64, y as i64), self.creatures.as_mut());
            }
        }
    }
}

/// One point of the raster: a species' colour, laid over the bare ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Texel {
    pub species: u8,
    /// From 0, bare ground, to 255.
    pub strength: u8,
    /// As [`Creature::maturity`].
    pub maturity: u8,
    /// As [`Genes::shade`].
    pub shade: Option<u8>,
}

/// One sprite's worth of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub serial: Serial,
    pub at: Point,
    pub species: u8,
    /// Its energy, from 0, about to starve, to 255.
    pub vigour: u8,
    /// Its age, from 0, newborn, to 255.
    pub maturity: u8,
    pub seat: Seat,
    pub genes: Option<Genes>,
}

impl From<Creature> for Texel {
    /// A creature that is too small for a sprite: fainter when it is weak, but always plain to see.
    fn from(creature: Creature) -> Self {
        const FAINTEST: u32 = 150;
        let strength = FAINTEST + u32::from(creature.vigour) * (255 - FAINTEST) / 255;
        let shade = creature.genes.map(|genes| genes.shade);
        Self { species: creature.species, strength: strength as u8, maturity: creature.maturity, shade }
    }
}

/// How far `part` is along `whole`, from 0 to 255.
pub fn level(part: u32, whole: u32) -> u8 {
    (u64::from(part.min(whole)) * 255 / u64::from(whole.max(1))) as u8
}

/// Where in its square a creature is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Alone,
    First,
    Second,
}

/// What the inspector says of a creature, or of the square under it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: Message,
    pub species: Option<u8>,
    /// Set for a creature that can be followed.
    pub serial: Option<Serial>,
    /// Each has a label and a value: see [`Message`].
    pub facts: Vec<Message>,
}
