//! What a model counts, draws and paints.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use super::Message;

/// Something that is counted, drawn and painted with the brush.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    /// Its column in a CSV.
    pub(crate) key: &'static str,
    pub(crate) name: Message,
    /// The stem of a file in `assets/sprites`.
    pub(crate) sprite: String,
    pub(crate) body: Shades,
    /// The colour of the sprite's outline and markings.
    pub(crate) accent: Shades,
    pub(crate) habit: Habit,
    /// What is measured in its members. Each has a column of means.
    pub(crate) measures: &'static [&'static str],
}

impl Species {
    /// A species that is drawn as a square of one colour, written `0xRRGGBB`. `key` heads its column in a CSV.
    pub fn new(key: impl Into<String>, colour: u32) -> Self {
        Self {
            key: lasting(&key.into()),
            name: Message::default(),
            sprite: "cell".to_owned(),
            body: Shades { dark: colour, light: colour },
            accent: Shades { dark: 0xFFFFFF, light: 0xFFFFFF },
            habit: Habit::Tile,
            measures: &[],
        }
    }

    /// Gives it another colour in the light theme and in charts.
    #[must_use]
    pub fn on_light_ground(self, colour: u32) -> Self {
        Self { body: Shades { light: colour, ..self.body }, ..self }
    }

    /// A species with a sprite of its own.
    pub(crate) fn with_sprite(key: &str, sprite: &str, habit: Habit, body: Shades, accent: Shades) -> Self {
        Self { sprite: sprite.to_owned(), body, accent, habit, ..Self::new(key, 0) }
    }
}

/// A key that lasts as long as the program, as the public API promises of columns. Each is kept once.
pub fn lasting(key: &str) -> &'static str {
    static KEYS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut keys = KEYS.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = keys.get(key).copied().unwrap_or_else(|| key.to_owned().leak());
    keys.insert(kept);
    kept
}

/// How a species is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Fills its square, and can be coloured by age.
    Tile,
    /// Faces where it goes.
    Swimmer,
    /// Grows with age.
    Round,
    /// Lies on the ground and piles up, so it is plotted on an axis of its own.
    Ground,
}

/// A colour in sRGB, as `0xRRGGBB`.
pub type Rgb = u32;

/// A colour for each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shades {
    pub dark: Rgb,
    pub light: Rgb,
}
