//! Apgcodes such as `xq4_153`, which name an object by its kind and its cells.
//!
//! The cells are strips five tall, each column a base-32 digit with its top cell in the low bit.
//! `z` starts the next strip; `w`, `x` and `y`n stand for 2, 3 and 4 + n empty columns.

use std::collections::BTreeMap;

use super::{block_writer::BlockWriter, builder::PatternBuilder, lines::strip_prefix};
use crate::{
    grid::Point,
    models::life::pattern::{Blocks, LifeLike, Pattern, PatternError, Rule},
};

/// The apgcodes among a line's words, each with the rule that follows it in a Catagolue address.
pub(super) fn find(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_whitespace().filter_map(|word| {
        let word = word.trim_matches(|symbol: char| symbol.is_ascii_punctuation() && symbol != '_');
        let asked = |key| word.split(['?', '&', ';', '#']).find_map(|pair| strip_prefix(pair, key));
        if let Some(code) = asked("apgcode=").filter(|code| split(code).is_some()) {
            return Some((code, asked("rule=")));
        }
        let mut parts = word.split('/');
        Some((parts.find(|part| split(part).is_some())?, parts.next()))
    })
}

/// Whether a word is an apgcode or a web address with one, so is not the name of a preset or a library pattern.
pub fn is_code(word: &str) -> bool {
    split(word).is_some()
        || (word.contains("://") || word.contains("apgcode=")) && find(word).next().is_some()
}

/// The population, if the code states it, and the cells.
fn split(code: &str) -> Option<(Option<u64>, &str)> {
    let (prefix, cells) = code.split_once('_')?;
    let number = |kind| strip_prefix(prefix, kind)?.parse::<u64>().ok();
    number("xs")
        .or(number("xp"))
        .or(number("xq"))
        .map(|_| (number("xs"), cells))
        .filter(|_| !cells.contains('.'))
}

pub(super) fn read(
    code: &str,
    rule: Option<&str>,
    mut builder: PatternBuilder,
) -> Result<Pattern, PatternError> {
    builder.name(code);
    // An address may have `%2F` for a slash.
    let decoded = rule.and_then(|rule| form_urlencoded::parse(rule.as_bytes()).next());
    decoded.map(|(rule, _)| builder.rule(&rule)).transpose()?;
    let (population, cells) = split(code).unwrap_or_default();
    let blocks = decode(cells)?;
    match population {
        Some(stated) if stated != blocks.population() => {
            Err(PatternError::ApgcodePopulation { stated, drawn: blocks.population() })
        }
        _ => builder.finish(blocks),
    }
}

fn decode(cells: &str) -> Result<Blocks, PatternError> {
    if cells.is_empty() {
        return Err(PatternError::EmptyApgcode);
    }
    let mut writer = BlockWriter::default();
    let (mut x, mut top) = (0, 0);
    let mut symbols = cells.chars().map(|symbol| symbol.to_ascii_lowercase());
    while let Some(symbol) = symbols.next() {
        match symbol {
            'w' => x += 2,
            'x' => x += 3,
            'y' => {
                let more = symbols.next().and_then(|digit| digit.to_digit(36));
                x += 4 + i128::from(more.ok_or(PatternError::ApgcodeGap)?);
            }
            'z' => (x, top) = (0, top + 5),
            '_' => return Err(PatternError::ApgcodeStates),
            _ => {
                let column = symbol.to_digit(32).ok_or_else(|| PatternError::ApgcodeSymbol {
                    symbol: symbol.escape_debug().to_string(),
                })?;
                for y in (0..5).filter(|y| column >> y & 1 == 1) {
                    writer.cell(Point::new(x, top + y))?;
                }
                x += 1;
            }
        }
    }
    writer.finish()
}

/// What follows the `_` for an object with these phases: the shortest, then the first in alphabetical
/// order, of all their turns and flips.
pub fn canonical(phases: &[Blocks], rule: &Rule) -> String {
    // A hexagonal grid is drawn sheared, and has six turns where a square one has four.
    let (turns, turn): (_, fn(&(i64, i64)) -> _) =
        if rule.is_hexagonal() { (6, |&(x, y)| (x - y, x)) } else { (4, |&(x, y)| (-y, x)) };
    // Under a rule that tells directions apart, a turned object is another one.
    let orientations = if rule.life_like().is_none_or(LifeLike::has_lists) { 2 * turns } else { 1 };
    // A code is read as an even generation, which matters to a rule that alternates.
    let spellings = phases.iter().step_by(1 + usize::from(rule.alternates())).flat_map(|phase| {
        let cells: Vec<_> = phase.normalised().iter().map(|(x, y, _)| (x, y)).collect();
        std::iter::successors(Some(cells), move |cells| Some(cells.iter().map(turn).collect()))
            .take(turns)
            .flat_map(|cells| [encode(cells.iter().copied()), encode(cells.iter().map(|&(x, y)| (y, x)))])
            .take(orientations)
    });
    spellings.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default()
}

fn encode(cells: impl Iterator<Item = (i64, i64)> + Clone) -> String {
    let (left, top) =
        cells.clone().fold((i64::MAX, i64::MAX), |(left, top), (x, y)| (left.min(x), top.min(y)));
    let mut columns = BTreeMap::<_, u32>::new();
    for (x, y) in cells {
        *columns.entry(((y - top) / 5, x - left)).or_default() |= 1 << ((y - top) % 5);
    }
    let mut code = String::new();
    let (mut strip, mut next) = (0, 0);
    for ((row, x), column) in columns {
        while strip < row {
            code.push('z');
            (strip, next) = (strip + 1, 0);
        }
        while next < x {
            let gap = (x - next).min(39);
            match gap {
                1 => code.push('0'),
                2 => code.push('w'),
                3 => code.push('x'),
                _ => code.extend(['y'].into_iter().chain(char::from_digit(gap as u32 - 4, 36))),
            }
            next += gap;
        }
        code.extend(char::from_digit(column, 32));
        next += 1;
    }
    code
}
