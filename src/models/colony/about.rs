//! The colony's settings, species and rules in brief.

use crate::{
    limits::{CREATURE_SETTING, HABITAT_SIDE},
    sim::{About, Action, Colour, Habit, Kind, Setting, Shades, Species},
};

/// The species number of food, which follows the five colours.
pub const FOOD: u8 = 5;

const AT_LEAST_ONE: Kind = Kind::Whole { min: 1, max: CREATURE_SETTING };
const DISTANCE: Kind = Kind::Whole { min: 0, max: HABITAT_SIDE };

const fn founders(key: &'static str, label: &'static str, meaning: &'static str) -> Setting {
    Setting { key, label, meaning, kind: Kind::Amount, default: "20", live: false }
}

/// `body` and `accent` are for the dark theme and then the light.
const fn organism(key: &'static str, name: &'static str, body: [Colour; 2], accent: [Colour; 2]) -> Species {
    Species {
        column: key,
        name,
        sprite: key,
        body: Shades { dark: body[0], light: body[1] },
        accent: Shades { dark: accent[0], light: accent[1] },
        habit: Habit::Round,
    }
}

pub static ABOUT: About = About {
    name: "colony",
    title: "Colony",
    rules: &[
        "The board has walls. A square holds up to two organisms, and any amount of food.",
        "Move: without food underfoot, an organism pays 1 energy to step towards food, kin or a weaker rival.",
        "Feed: alone on food, it eats one unit and gains 2 energy.",
        "Fight: two colours on one square each deal the other 1 damage.",
        "Breed: two of one colour on a square have a child on a vacant square beside it.",
        "Die: the spent, the old and the infected die, and leave up to 2 food.",
        "Combat traits: white is immune to a colour, blue is disguised as one, and black may revive.",
        "Attribute traits: white lives twice as long, blue steps twice, and black has twins.",
        "Under either set, red hits harder and green is born with more energy.",
    ],
    settings: &[
        Setting::habitat_size("The width and height of the board, in squares", "20x20"),
        founders("white", "White", "White founders: a count, or a share of the squares"),
        founders("blue", "Blue", "Blue founders: a count, or a share of the squares"),
        founders("black", "Black", "Black founders: a count, or a share of the squares"),
        founders("red", "Red", "Red founders: a count, or a share of the squares"),
        founders("green", "Green", "Green founders: a count, or a share of the squares"),
        Setting {
            key: "energy",
            label: "Energy",
            meaning: "The energy that an organism is born with",
            kind: AT_LEAST_ONE,
            default: "3",
            live: true,
        },
        Setting {
            key: "lifespan",
            label: "Lifespan",
            meaning: "The age, in ticks, at which an organism dies",
            kind: AT_LEAST_ONE,
            default: "10",
            live: true,
        },
        Setting {
            key: "traits",
            label: "Traits",
            meaning: "Which sets of traits tell the colours apart",
            kind: Kind::Choice(&["none", "combat", "attributes", "both"]),
            default: "combat",
            live: true,
        },
        Setting {
            key: "food",
            label: "Initial food",
            meaning: "The chance that a square starts with food",
            kind: Kind::Probability,
            default: "0",
            live: false,
        },
        Setting {
            key: "food_amount",
            label: "Food amount",
            meaning: "The units on a square that starts with food",
            kind: AT_LEAST_ONE,
            default: "1",
            live: false,
        },
        Setting {
            key: "regrow",
            label: "Regrowth",
            meaning: "The chance, each tick, that a square without food gains a unit",
            kind: Kind::Probability,
            default: "0",
            live: true,
        },
        Setting {
            key: "epidemic",
            label: "Epidemics",
            meaning: "The chance, each tick, that an epidemic starts from a random organism",
            kind: Kind::Probability,
            default: "0",
            live: true,
        },
        Setting {
            key: "epidemic_target",
            label: "Target",
            meaning: "What an epidemic's victims share with the organism that it starts from",
            kind: Kind::Choice(&["colour", "age"]),
            default: "colour",
            live: true,
        },
        Setting {
            key: "lethality",
            label: "Lethality",
            meaning: "The chance that an organism within an epidemic's reach dies of it",
            kind: Kind::Probability,
            default: "0.5",
            live: true,
        },
        Setting {
            key: "radius",
            label: "Radius",
            meaning: "How many squares an epidemic reaches; 0 is everywhere",
            kind: DISTANCE,
            default: "0",
            live: true,
        },
        Setting {
            key: "cluster",
            label: "Cluster",
            meaning: "How far from its colour's home a founder may start; 0 is anywhere",
            kind: DISTANCE,
            default: "0",
            live: false,
        },
    ],
    species: &[
        organism("white", "White", [0xF4F1E8, 0xFFFFFF], [0x6B6F7A, 0x4A4E58]),
        organism("blue", "Blue", [0x4C9BFF, 0x1F6FE0], [0xDCEBFF, 0xDCEBFF]),
        organism("black", "Black", [0x08080B, 0x17171C], [0xD5D9E4, 0xA9AEBD]),
        organism("red", "Red", [0xFF5A45, 0xD62F1F], [0x5A0F08, 0xFFE0DA]),
        organism("green", "Green", [0x3DDC97, 0x1FB877], [0x0A4A30, 0x08452C]),
        Species {
            column: "food",
            name: "Food",
            sprite: "food",
            body: Shades { dark: 0xC9A24B, light: 0xC79A3A },
            accent: Shades { dark: 0xF0DCA8, light: 0x7A5A14 },
            habit: Habit::Ground,
        },
    ],
    actions: &[
        Action {
            label: "Epidemic by colour",
            meaning: "Infects the colour of a random organism, with the current lethality and radius",
        },
        Action {
            label: "Epidemic by age",
            meaning: "Infects those as old as a random organism, with the current lethality and radius",
        },
    ],
    ground: Shades { dark: 0x2C303A, light: 0xE4E0D5 },
    has_patterns: false,
    has_phase_portrait: false,
};
