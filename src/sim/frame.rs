//! What a world looks like, free of colours and pixels.

use super::{Mark, Serial};
use crate::grid::{Point, View};

/// One view of a world: a raster, and when zoomed in the creatures that stand on it.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Within the board, but for the rest of a shrunk texel at its edge.
    pub view: View,
    /// In reading order. It shows creatures too, unless they are listed.
    pub ground: Vec<Texel>,
    /// `Some` to have them listed one by one, which is only asked of an unshrunk view.
    pub creatures: Option<Vec<Creature>>,
    pub marks: Vec<Mark>,
}

/// One point of the raster: a species' colour, laid over the bare ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Texel {
    pub species: u8,
    /// From 0, bare ground, to 255.
    pub strength: u8,
    /// As [`Creature::maturity`].
    pub maturity: u8,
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
    pub title: String,
    pub species: Option<u8>,
    /// Set for a creature that can be followed.
    pub serial: Option<Serial>,
    pub facts: Vec<(&'static str, String)>,
}
