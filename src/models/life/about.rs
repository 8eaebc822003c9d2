//! Life's settings, and how it presents itself.

use crate::{
    limits::LIFE_SIDE,
    sim::{About, Habit, Kind, Setting, Shades, Species},
};

pub static ABOUT: About = About {
    name: "life",
    title: "Life",
    rules: &[
        "A cell is alive or dead, and has eight neighbours. All cells change at once.",
        "A dead cell with exactly three live neighbours is born.",
        "A live cell with two or three survives. With fewer it dies lonely, with more crowded.",
        "That rule is written B3/S23. The Rule setting takes others.",
    ],
    settings: &[
        Setting {
            key: "size",
            label: "Size",
            meaning: "Columns by rows, or `unbounded` for the endless plane",
            kind: Kind::Size { side: LIFE_SIDE, area: u64::MAX, unbounded: true },
            default: "unbounded",
            live: true,
        },
        Setting {
            key: "edges",
            label: "Edges",
            meaning: "Whether a bounded board wraps around, or is dead outside",
            kind: Kind::Choice(&["torus", "walls"]),
            default: "torus",
            live: true,
        },
        Setting {
            key: "rule",
            label: "Rule",
            meaning: "The neighbour counts for birth and survival, or a rule's name",
            kind: Kind::Rule,
            default: "B3/S23",
            live: true,
        },
        Setting {
            key: "density",
            label: "Starting soup",
            meaning: "The chance that each cell starts alive; on the plane, those of a 256x256 square",
            kind: Kind::Probability,
            default: "0",
            live: false,
        },
        Setting {
            key: "engine",
            label: "Engine",
            meaning: "How generations are computed; all give the same cells",
            kind: Kind::Choice(&["auto", "entities", "tiles", "hashlife"]),
            default: "auto",
            live: true,
        },
        Setting {
            key: "memory",
            label: "Memory, MiB",
            meaning: "The most memory that the tiles or hashlife engine may hold",
            kind: Kind::Whole { min: 1, max: 1 << 20 },
            default: "512",
            live: true,
        },
    ],
    species: &[Species {
        column: "population",
        name: "Cells",
        sprite: "cell",
        body: Shades { dark: 0x4FE3B5, light: 0x0B8F6B },
        accent: Shades { dark: 0xFFFFFF, light: 0xFFFFFF },
        habit: Habit::Tile,
    }],
    actions: &[],
    ground: Shades { dark: 0x0C1118, light: 0xFCFCF9 },
    has_patterns: true,
    has_phase_portrait: false,
};
