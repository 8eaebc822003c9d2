//! Rules that are written as a truth table: `MAP` and base 64, or `W` and one of Wolfram's numbers.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};

use super::{Neighbourhood, RuleError, Transition};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The symbols in the table of each neighbourhood.
const LENGTHS: [(usize, Neighbourhood); 3] =
    [(86, Neighbourhood::Moore), (22, Neighbourhood::Hexagonal), (6, Neighbourhood::VonNeumann)];

/// A case's place in the table: the cell and the neighbours that count, in reading order, as a binary number.
fn place(neighbourhood: Neighbourhood, alive: bool, neighbours: u8) -> usize {
    let append = |number: usize, bit: u8| match neighbourhood.mask() >> bit & 1 {
        0 => number,
        _ => 2 * number + usize::from(neighbours >> bit & 1),
    };
    (4..8).fold(2 * (0..4).fold(0, append) + usize::from(alive), append)
}

/// Reads what follows `MAP`. Returns the number of states too, if a `/` and one follow.
pub fn read(text: &str) -> Result<(Neighbourhood, Transition, Option<&str>), RuleError> {
    let attempt = |(length, neighbourhood)| {
        let (table, rest) = text.split_at_checked(length)?;
        let rest = rest.trim_start_matches('=');
        let states =
            if rest.is_empty() { None } else { Some(rest.strip_prefix('/').filter(|rest| rest.len() < 5)?) };
        let bits = BASE64.decode(table).ok()?;
        let lives = |alive, neighbours| {
            let place = place(neighbourhood, alive, neighbours);
            bits[place / 8] << (place % 8) & 0x80 != 0
        };
        Some((neighbourhood, Transition::from_fn(lives), states))
    };
    LENGTHS.into_iter().find_map(attempt).ok_or(RuleError::Map)
}

/// What follows `MAP`.
pub fn spell(neighbourhood: Neighbourhood, transition: &Transition) -> String {
    let mut bits = vec![0; (2 << neighbourhood.mask().count_ones()) / 8];
    for (alive, neighbours) in (0..=u8::MAX).flat_map(|set| [(false, set), (true, set)]) {
        let place = place(neighbourhood, alive, neighbours);
        bits[place / 8] |= u8::from(transition.lives(alive, neighbours)) << (7 - place % 8);
    }
    BASE64.encode(bits)
}

/// Each row is the next generation of the row above it, and no cell dies.
pub fn wolfram(number: u8) -> Transition {
    Transition::from_fn(|alive, neighbours| alive || number >> (neighbours.reverse_bits() >> 5) & 1 == 1)
}

pub fn wolfram_number(transition: &Transition) -> Option<u8> {
    let bit = |above: u8| u8::from(transition.lives(false, (above << 5).reverse_bits())) << above;
    Some((0..8).map(bit).sum()).filter(|&number| number % 2 == 0 && wolfram(number) == *transition)
}
