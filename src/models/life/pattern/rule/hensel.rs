//! Birth and survival lists: counts of neighbours, refined by Hensel's letters.
//!
//! A letter names one arrangement of so many neighbours, however it is turned or flipped.

use super::{Neighbourhood, RuleError};
use crate::grid::NEIGHBOURS;

const NW: u8 = 1;
const N: u8 = 1 << 1;
const NE: u8 = 1 << 2;
const W: u8 = 1 << 3;
const E: u8 = 1 << 4;
const SW: u8 = 1 << 5;
const S: u8 = 1 << 6;
const SE: u8 = 1 << 7;

/// The arrangements of up to four neighbours. Those of five to seven are named after their gaps.
#[rustfmt::skip]
const ARRANGEMENTS: [&[(char, u8)]; 5] = [
    &[],
    &[('c', NW), ('e', N)],
    &[('a', NW | N), ('c', NW | NE), ('e', N | W), ('i', W | E), ('k', NW | E), ('n', NE | SW)],
    &[
        ('a', NW | N | W), ('c', NW | NE | SW), ('e', N | W | E), ('i', NW | N | NE), ('j', N | NE | W),
        ('k', N | E | SW), ('n', NW | NE | W), ('q', N | NE | SW), ('r', NW | W | E), ('y', NW | E | SW),
    ],
    &[
        ('a', NW | N | NE | W), ('c', NW | NE | SW | SE), ('e', N | W | E | S), ('i', NW | NE | W | E),
        ('j', N | W | E | SW), ('k', NW | N | E | SW), ('n', NW | N | NE | SW), ('q', N | NE | E | SW),
        ('r', NW | N | W | E), ('t', NW | W | E | SW), ('w', N | NE | W | SW), ('y', NW | NE | E | SW),
        ('z', NE | W | E | SW),
    ],
];

/// The letters of a count in alphabetical order, each with one set of neighbours that it names.
fn letters(count: u32) -> impl Iterator<Item = (char, u8)> + Clone {
    let (row, gaps) = if count <= 4 { (count, 0) } else { (8 - count, u8::MAX) };
    ARRANGEMENTS[row as usize].iter().map(move |&(letter, neighbours)| (letter, neighbours ^ gaps))
}

/// The eight turns and flips of a set of neighbours.
fn images(neighbours: u8) -> impl Iterator<Item = u8> {
    let mapped = |neighbours: u8, map: fn((i64, i64)) -> (i64, i64)| {
        let source = |&offset| NEIGHBOURS.iter().position(|&other| other == map(offset));
        NEIGHBOURS
            .iter()
            .filter_map(source)
            .enumerate()
            .map(|(to, from)| (neighbours >> from & 1) << to)
            .sum()
    };
    std::iter::successors(Some(neighbours), move |&last| Some(mapped(last, |(x, y)| (-y, x))))
        .take(4)
        .flat_map(move |turned| [turned, mapped(turned, |(x, y)| (-x, y))])
}

/// Whether no turn or flip of a set of neighbours changes the answer, so that letters can spell it.
pub fn is_isotropic(includes: impl Fn(u8) -> bool) -> bool {
    let is_uniform = |(_, example)| images(example).all(|image| includes(image) == includes(example));
    (1..8).flat_map(letters).all(is_uniform)
}

/// For each set of neighbours, whether a lower-case list such as `2-a34q` includes it.
pub fn read(list: &str, neighbourhood: Neighbourhood) -> Result<[bool; 256], RuleError> {
    let mask = neighbourhood.mask();
    let mut included = [false; 256];
    let unexpected = |symbol: char| RuleError::Unexpected { symbol: symbol.escape_debug().to_string() };
    let mut rest = list;
    while let Some(digit) = rest.chars().next() {
        let count = digit.to_digit(10).ok_or_else(|| unexpected(digit))?;
        if count > mask.count_ones() {
            return Err(RuleError::Count { count, most: mask.count_ones() });
        }
        let refinement;
        (refinement, rest) =
            rest[1..].split_at(rest[1..].find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len() - 1));
        if !refinement.is_empty() && neighbourhood != Neighbourhood::Moore {
            return Err(RuleError::LettersOffMoore);
        }
        let (chosen, excludes) = match refinement.strip_prefix('-') {
            Some(chosen) => (chosen, true),
            None => (refinement, refinement.is_empty()),
        };
        let mut named = [false; 256];
        for letter in chosen.chars() {
            let (_, example) = letters(count).find(|&(known, _)| known == letter).ok_or_else(|| {
                let known = letters(count).map(|(known, _)| known).collect::<String>();
                if letter.is_ascii_lowercase() && !known.is_empty() {
                    RuleError::Letter { count, letter, known }
                } else {
                    unexpected(letter)
                }
            })?;
            images(example).for_each(|image| named[usize::from(image)] = true);
        }
        for neighbours in (0..=u8::MAX).filter(|neighbours| (neighbours & mask).count_ones() == count) {
            included[usize::from(neighbours)] |= named[usize::from(neighbours)] != excludes;
        }
    }
    Ok(included)
}

/// The shortest list that includes just these sets of neighbours.
pub fn spell(neighbourhood: Neighbourhood, includes: impl Fn(u8) -> bool) -> String {
    let mask = neighbourhood.mask();
    // A bit for each count of which some set is left out, and of which some is included.
    let mut counts = [0_u16; 2];
    (0..=u8::MAX).for_each(|set| counts[usize::from(includes(set))] |= 1 << (set & mask).count_ones());
    let term = |count: u32| {
        match counts.map(|counts| counts >> count & 1 == 1) {
            [false, _] => return Some(count.to_string()),
            [_, false] => return None,
            _ => {}
        }
        let those = |included| {
            letters(count)
                .filter(|&(_, example)| includes(example) == included)
                .map(|(letter, _)| letter)
                .collect::<String>()
        };
        let (with, without) = (those(true), those(false));
        Some(if with.len() <= without.len() + 1 {
            format!("{count}{with}")
        } else {
            format!("{count}-{without}")
        })
    };
    (0..=mask.count_ones()).filter_map(term).collect()
}
