//! The settings of the reef and of each species, and what is wrong or unwise in them taken together.

use std::ops::Index;

use bevy_ecs::prelude::*;

use super::{
    events::{ReefError, ReefHint},
    genes::{GENES, SHADES},
};
use crate::{
    grid::Size,
    limits::CREATURE_SETTING,
    sim::{
        Amount, Chance, Checks, Form, Habit, Message, ModelSettings, SettingError, Shades, Species,
        SpeciesId, Syntax,
    },
};

pub const PLANKTON_KEY: &str = "plankton";

/// The bodies that a species can have: files in `assets/sprites`.
pub const SPRITES: [&str; 10] =
    ["fish", "tuna", "shark", "orca", "turtle", "ray", "squid", "jellyfish", "crab", "seahorse"];

/// The colours that have names, in the order that new species get them.
pub const COLOURS: [(&str, &str); 10] = [
    ("yellow", "#f5c542"),
    ("red", "#f0553f"),
    ("violet", "#a98bf5"),
    ("sky", "#56b4e9"),
    ("pink", "#f58fc2"),
    ("orange", "#f58a2a"),
    ("teal", "#2cc6b4"),
    ("blue", "#3f76e8"),
    ("green", "#8fcf45"),
    ("grey", "#9aa7b5"),
];

static COLOUR: Syntax = Syntax {
    parse: parse_colour,
    expected: || Message::label("reef-expected-colour".to_owned(), ""),
    examples: &COLOURS,
};

static SHADE_OR_NONE: Syntax = Syntax {
    parse: parse_shade_or_none,
    expected: || Message::label("reef-expected-shade".to_owned(), ""),
    examples: &[("none", "none"), ("10", "10"), ("50", "50"), ("90", "90")],
};

/// `assets/text/en/reef.ftl` has the label and the meaning of each.
#[derive(Resource, Clone, Debug)]
pub struct ReefSettings {
    pub size: Size,
    pub regrow: Chance,
    pub water: u8,
    pub water_east: Option<u8>,
    /// By id.
    pub species: Vec<SpeciesSettings>,
}

#[derive(Clone, Debug, Default)]
pub struct Diet {
    pub plankton: bool,
    pub prey: Vec<SpeciesId>,
}

#[derive(Clone, Debug)]
pub struct SpeciesSettings {
    pub name: String,
    pub start: u64,
    pub eats: Diet,
    pub meal: u32,
    pub upkeep: u32,
    pub breeds_at: u32,
    /// 0 is none.
    pub lifespan: u32,
    pub speed: u8,
    pub shade: u8,
    pub spread: u8,
    pub mutation: Chance,
    pub fishing: Chance,
    pub sprite: &'static str,
    /// As `0xRRGGBB`.
    pub colour: u32,
}

impl ModelSettings for ReefSettings {
    fn declare(form: &mut Form) -> Self {
        let size = form.size(100, 100);
        Self {
            size,
            regrow: form.chance("regrow", 0.08),
            water: form.whole("water", 30, 0..=100) as u8,
            water_east: form.text("water_east", "none", &SHADE_OR_NONE).parse().ok(),
            species: form.species("tuna", |form, name, all| SpeciesSettings::declare(form, name, all, size)),
        }
    }

    fn own_species(&self) -> Vec<Species> {
        self.species.iter().map(SpeciesSettings::describe).collect()
    }
}

impl SpeciesSettings {
    /// `all` are the names of all the species.
    fn declare(form: &mut Form, name: &str, all: &[String], size: Size) -> Self {
        let diet = |eats: Vec<String>| Diet {
            plankton: eats.iter().any(|food| food == PLANKTON_KEY),
            prey: (0..)
                .zip(all)
                .filter(|(_, name)| eats.contains(name))
                .map(|(id, _)| SpeciesId(id))
                .collect(),
        };
        Self {
            name: name.to_owned(),
            start: form.amount("start", Amount::Count(0)).of(size.area()),
            eats: diet(form.names("eats")),
            meal: form.whole("meal", 400, 0..=CREATURE_SETTING),
            upkeep: form.whole("upkeep", 30, 0..=CREATURE_SETTING),
            breeds_at: form.whole("breeds_at", 1200, 1..=CREATURE_SETTING),
            lifespan: form.whole("lifespan", 0, 0..=CREATURE_SETTING),
            speed: form.whole("speed", 50, 1..=100) as u8,
            shade: form.whole("shade", 70, 0..=100) as u8,
            spread: form.whole("spread", 0, 0..=100) as u8,
            mutation: form.chance("mutation", 0.0),
            fishing: form.chance("fishing", 0.0),
            sprite: form.choice("sprite", SPRITES[0], &SPRITES.map(|sprite| (sprite, sprite))),
            colour: rgb(&form.text("colour", COLOURS[0].1, &COLOUR)).unwrap_or_default(),
        }
    }

    /// How it is counted and drawn.
    pub fn describe(&self) -> Species {
        let both = |colour| Shades { dark: colour, light: colour };
        let species =
            Species::with_sprite(&self.name, self.sprite, Habit::Swimmer, both(self.colour), both(0x10202E));
        Species { measures: &GENES, ..species }
    }
}

impl ReefSettings {
    /// Plankton is counted, drawn and painted like a species after the others, but it is not an entity.
    pub fn plankton(&self) -> SpeciesId {
        SpeciesId(self.species.len() as u8)
    }
}

impl Index<SpeciesId> for ReefSettings {
    type Output = SpeciesSettings;

    fn index(&self, species: SpeciesId) -> &SpeciesSettings {
        &self.species[usize::from(species.0)]
    }
}

impl Checks for ReefSettings {
    /// Rule 3: refuses more founders than squares, naming the species that has the most.
    fn check(&self) -> Result<(), SettingError> {
        let founders = self.species.iter().map(|species| species.start).fold(0, u64::saturating_add);
        let (squares, Size { width, height }) = (self.size.area(), self.size);
        match self.species.iter().max_by_key(|species| species.start) {
            Some(largest) if founders > squares => Err(SettingError::new(
                &format!("{}.start", largest.name),
                ReefError::FoundersDoNotFit { founders, squares, width, height },
            )),
            _ => Ok(()),
        }
    }

    fn hint(&self) -> Option<Message> {
        let mut founded = self.species.iter().filter(|species| species.start > 0).peekable();
        if founded.peek().is_none() {
            return Some(Message::of(ReefHint::NoFounders));
        }
        let fasting = founded.find(|species| !species.eats.plankton && species.eats.prey.is_empty())?;
        Some(Message::of(ReefHint::EatsNothing { name: &fasting.name }))
    }
}

/// Reads `#rrggbb`.
pub fn rgb(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let is_sound = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_sound)
}

fn parse_colour(text: &str) -> Result<String, Message> {
    let named = COLOURS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, code)| code);
    let unknown = || Message::of(ReefError::NotAColour { text, names: COLOURS.map(|(name, _)| name).into() });
    rgb(named.unwrap_or(text)).map(|colour| format!("#{colour:06x}")).ok_or_else(unknown)
}

fn parse_shade_or_none(text: &str) -> Result<String, Message> {
    match text.strip_suffix(".0").unwrap_or(text).parse() {
        Ok(shade) if SHADES.contains(&shade) => Ok(u8::to_string(&shade)),
        _ if text.is_empty() || text.eq_ignore_ascii_case("none") => Ok("none".to_owned()),
        _ => Err(Message::of(ReefError::NotAShade { text })),
    }
}
