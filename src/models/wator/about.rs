//! Wa-Tor's settings, species and rules in brief.

use crate::{
    limits::CREATURE_SETTING,
    sim::{About, Habit, Kind, Setting, Shades, Species},
};

const AT_LEAST_ONE: Kind = Kind::Whole { min: 1, max: CREATURE_SETTING };

pub static ABOUT: About = About {
    name: "wator",
    title: "Wa-Tor",
    rules: &[
        "The sea wraps round, and a square holds one fish at most.",
        "A turn falls on a random square. A tick has as many turns as the sea has squares.",
        "A tuna swims north, south, east or west into open water.",
        "A shark loses 1 energy each turn and starves at 0.",
        "A shark beside a tuna eats it and gets all its energy back. Otherwise it swims like a tuna.",
        "When its gestation runs out, a fish that has moved leaves a newborn behind it.",
    ],
    settings: &[
        Setting::habitat_size("The width and height of the sea, in squares", "100x100"),
        Setting {
            key: "tuna",
            label: "Tuna",
            meaning: "Tuna at the start: a count, or a share of the squares",
            kind: Kind::Amount,
            default: "30%",
            live: false,
        },
        Setting {
            key: "sharks",
            label: "Sharks",
            meaning: "Sharks at the start: a count, or a share of the squares",
            kind: Kind::Amount,
            default: "10%",
            live: false,
        },
        Setting {
            key: "tuna_gestation",
            label: "Tuna gestation",
            meaning: "A tuna's turns from one birth to the next",
            kind: AT_LEAST_ONE,
            default: "2",
            live: true,
        },
        Setting {
            key: "shark_energy",
            label: "Shark energy",
            meaning: "A shark's turns from a meal to starvation",
            kind: AT_LEAST_ONE,
            default: "3",
            live: true,
        },
        Setting {
            key: "shark_gestation",
            label: "Shark gestation",
            meaning: "A shark's turns from one birth to the next",
            kind: AT_LEAST_ONE,
            default: "5",
            live: true,
        },
        Setting {
            key: "order",
            label: "Order",
            meaning: "Who acts in a tick: random squares, every fish once, or all tuna and then all sharks",
            kind: Kind::Choice(&["random", "shuffled", "tuna-first"]),
            default: "random",
            live: true,
        },
    ],
    species: &[
        Species {
            column: "tuna",
            name: "Tuna",
            sprite: "tuna",
            body: Shades { dark: 0xFFC857, light: 0xE08A00 },
            accent: Shades { dark: 0xFFF3D0, light: 0x7A4700 },
            habit: Habit::Swimmer,
        },
        Species {
            column: "sharks",
            name: "Sharks",
            sprite: "shark",
            body: Shades { dark: 0xB9D3F2, light: 0x27466E },
            accent: Shades { dark: 0xFFFFFF, light: 0xDCE9F7 },
            habit: Habit::Swimmer,
        },
    ],
    actions: &[],
    ground: Shades { dark: 0x0B2A47, light: 0xD6ECF7 },
    has_patterns: false,
    has_phase_portrait: true,
};
