//! What each state of a rule is called, and how it is drawn.

use serde::Serialize;

use super::Rule;
use crate::sim::{Message, Shades};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateLook {
    pub colour: Shades,
    /// Whether it is drawn as a living cell, and not as a flat tile.
    pub is_cell: bool,
}

#[derive(Serialize)]
#[serde(tag = "StateName")]
enum StateName {
    Empty,
    Alive,
    Dying { state: u8 },
    Numbered { state: u8 },
    Trail,
    MarkedAlive,
    MarkedDead,
    Start,
    Barrier,
    NoTrail,
    Label,
}

/// The colours of History's and Super's states from 1 on, in the dark theme and in the light.
#[rustfmt::skip]
const MARK_COLOURS: [(u32, u32); 25] = [
    (0x4FE3B5, 0x0B8F6B), (0x24468F, 0xB3C9F2), (0xFFFFFF, 0x1B1B1B), (0xD8433A, 0xEE8076), (0xFFDD45, 0xC79000),
    (0x7C858E, 0x7C858E), (0xFF6FC0, 0xD01F86), (0x7B3FB0, 0xC9A3EC), (0x62BDFF, 0x0C6FC4), (0x3B566E, 0xC2D3E0),
    (0x35F0F0, 0x008C99), (0x1C6661, 0xA5DDD6), (0xF2EEE2, 0x55504A), (0xC4583C, 0xF0A08A), (0xFF9C8A, 0xC9503A),
    (0x8F5A5E, 0xE8BCBF), (0xFFA42B, 0xD06A00), (0x9C8A5E, 0xE6D5A6), (0x9AE6FF, 0x2B87A8), (0x66707A, 0xCFD4D9),
    (0xB9E34A, 0x5E8A00), (0x9A6C82, 0xF2C8DC), (0x4DFF62, 0x0FA020), (0x1A2632, 0xEDE9D8), (0xC4A1FF, 0x6F42C8),
];

/// A dying cell cools from the first of these to the last.
const EMBERS: [(u32, u32); 4] =
    [(0xFFD25E, 0xD98200), (0xF0703C, 0xE0623A), (0xB03C86, 0xCF7FB4), (0x4A3F9E, 0xB9B6E6)];

/// For the states of a rule file that have no colour of their own. They show on dark and on light.
const SPARE_COLOURS: [u32; 12] = [
    0x22B88C, 0xF09A1E, 0x4A8DF0, 0xE8504A, 0xA873E8, 0xB5B820, 0xE873B8, 0x25AFCB, 0xB07A4A, 0x8A96A3,
    0x6DBB3C, 0x6F6FE0,
];

/// What a file's colours were chosen against, if it gives none for state 0.
const FILE_GROUND: u32 = 0x10161C;

impl Rule {
    pub fn state_name(&self, state: u8) -> Message {
        Message::of(match (self, state) {
            (Self::File(file), _) if let Some(Some(name)) = file.names.get(usize::from(state)) => {
                let key: String = name
                    .replace(' ', "-")
                    .chars()
                    .filter(|c| c.is_ascii_alphanumeric() || *c == '-')
                    .collect();
                return Message::label(format!("state-{}", if name.is_ascii() { &key } else { "" }), name);
            }
            (_, 0) => StateName::Empty,
            (Self::File(_), _) => StateName::Numbered { state },
            (Self::Marked(..), 2 | 10 | 12) => StateName::Trail,
            (Self::Marked(..), 3 | 7) => StateName::MarkedAlive,
            (Self::Marked(..), 4 | 8) => StateName::MarkedDead,
            (Self::Marked(..), 5) => StateName::Start,
            (Self::Marked(..), 6) => StateName::Barrier,
            (Self::Marked(..), 13..) if state % 2 == 1 => StateName::NoTrail,
            (Self::Marked(..), 13..) => StateName::Label,
            (Self::Marked(..), _) | (_, 1) => StateName::Alive,
            _ => StateName::Dying { state },
        })
    }

    /// How a state other than 0 is drawn.
    pub fn state_look(&self, state: u8) -> StateLook {
        let index = usize::from(state.max(1) - 1);
        let ((dark, light), is_cell) = match self {
            Self::File(file) => {
                let own = file.colours.get(usize::from(state)).copied().flatten();
                let colour = own.unwrap_or(SPARE_COLOURS[index % SPARE_COLOURS.len()]);
                ((colour, colour), false)
            }
            Self::Marked(..) => (MARK_COLOURS[index % MARK_COLOURS.len()], state % 2 == 1),
            _ if state <= 1 => (MARK_COLOURS[0], true),
            // A lone dying state takes a colour from the middle.
            _ if self.states() <= 3 => (ember(0.6), false),
            _ => (ember(f32::from(state - 2) / f32::from(self.states() - 3)), false),
        };
        StateLook { colour: Shades { dark, light }, is_cell }
    }

    /// The colour of empty squares, where a rule file has colours of its own.
    pub fn ground_colour(&self) -> Option<u32> {
        let Self::File(file) = self else { return None };
        file.colours.first().map(|colour| colour.unwrap_or(FILE_GROUND))
    }
}

/// The colours at a share of the way along [`EMBERS`].
fn ember(share: f32) -> (u32, u32) {
    let place = share * (EMBERS.len() - 1) as f32;
    let below = (place as usize).min(EMBERS.len() - 2);
    let between = |from: u32, to: u32| {
        let [from, to] = [from, to].map(|colour| colour.to_le_bytes().map(f32::from));
        u32::from_le_bytes(std::array::from_fn(|at| {
            (from[at] + (to[at] - from[at]) * (place - below as f32)) as u8
        }))
    };
    (between(EMBERS[below].0, EMBERS[below + 1].0), between(EMBERS[below].1, EMBERS[below + 1].1))
}
