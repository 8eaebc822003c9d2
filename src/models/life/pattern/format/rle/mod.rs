//! Run-length encoding, the usual format: `#` lines, a header, then runs of cells.

mod body;
mod packed;
mod parts;

pub use self::body::{ALPHABET, is_runs};

use super::{
    builder::PatternBuilder,
    lines::{Line, Lines, is_made_of, pairs, strip_prefix, value_of},
    picture, preamble,
};
use crate::models::life::pattern::{Pattern, PatternError, PatternWarning};

/// Reads a pattern whose header, or else whose first run, is on line `start`.
pub fn read(mut lines: Lines, start: usize, mut builder: PatternBuilder) -> Result<Pattern, PatternError> {
    for line in lines.by_ref().take(start - 1) {
        preamble::read(line, &mut builder)?;
    }
    let (mut size, mut first_runs) = ((0, 0), None);
    let mut ahead = lines.clone();
    if let Some(line) = ahead.next()
        && let Some(text) = find_header(line.text)
    {
        let runs;
        (size, runs) = read_header(text, &mut builder).map_err(|error| line.error(error))?;
        first_runs = Some(Line { text: runs, ..line }).filter(|_| !runs.is_empty());
        lines = ahead.clone();
        // Comments may follow the header, and wrapping may push the rule on to a line of its own.
        while let Some(line) = ahead.next().filter(|line| first_runs.is_none() && precedes_runs(line.text)) {
            preamble::read(line, &mut builder)?;
            lines = ahead.clone();
        }
    }
    let (blocks, after_end) = body::read(first_runs, &mut lines, start, size, &mut builder)?;
    for line in after_end.into_iter().chain(lines) {
        if holds_cells(line.text) || strip_prefix(line.text, "#Life 1.0").is_some() {
            builder.warn(PatternWarning::LaterPattern { line: line.number });
            break;
        } else if let Some(remark) = line.text.strip_prefix('#') {
            builder.remark(remark);
        } else if line.text.contains(char::is_alphanumeric) {
            builder.comment(line.text);
        }
    }
    builder.finish(blocks)
}

fn precedes_runs(text: &str) -> bool {
    text.is_empty() || text.starts_with('#') || value_of(text, "rule", '=').is_some()
}

/// Whether a line that lies outside the pattern being read is part of another, in any format.
pub fn holds_cells(text: &str) -> bool {
    let is_runs = |word: &str| {
        let is_plain = is_made_of(word, body::ALPHABET) && word.contains(['$', '!']);
        let has_rows = word.contains('$') && word.ends_with('!') && body::is_runs(word);
        word.contains(['o', 'A']) && (is_plain || has_rows)
    };
    let is_cells =
        || find_header(text).is_some() || text.starts_with("[M2]") || text.split_whitespace().any(is_runs);
    picture::is_row(text) || !text.starts_with(['#', '!']) && is_cells()
}

/// The text from the start of a header such as `x = 3, y = 3, rule = B3/S23`, if this line holds one.
pub fn find_header(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('`').trim_start();
    if let Some(rest) = value_of(text, "x", '=') {
        let sized = rest.starts_with(|first: char| first.is_ascii_digit());
        return (sized || pairs(rest).next().is_some()).then_some(text);
    }
    // A header in the middle of a sentence counts only if it can't be a pair of coordinates.
    let (at, _) =
        text.match_indices(['x', 'X']).take(64).find(|&(at, _)| value_of(&text[at..], "x", '=').is_some())?;
    let header = &text[at..];
    let certain = header.contains('$') || pairs(header).any(|(key, _)| key.eq_ignore_ascii_case("rule"));
    (certain && !text.starts_with(['#', '!'])).then_some(header)
}

/// Reads a header. Returns the width and height that it states, and any runs on the same line.
fn read_header<'a>(
    text: &'a str,
    builder: &mut PatternBuilder,
) -> Result<((u64, u64), &'a str), PatternError> {
    let (header, runs) = text.split_at(start_of_runs(text));
    let mut size = (0, 0);
    for (key, value) in pairs(header) {
        // As in Golly, a negative size says no more than 0 does.
        let length = || match value.parse::<i128>() {
            Ok(length) => Ok(length.clamp(0, u64::MAX.into()) as u64),
            Err(_) => Err(PatternError::HeaderSize { key: key.to_owned() }),
        };
        match key.to_ascii_lowercase().as_str() {
            "x" => size.0 = length()?,
            "y" => size.1 = length()?,
            "rule" | "rules" if !value.is_empty() => builder.rule(value)?,
            _ => {}
        }
    }
    Ok((size, runs))
}

/// Where the first word starts that is made of runs and isn't a key's value.
fn start_of_runs(text: &str) -> usize {
    let (mut at, mut awaits_value) = (0, false);
    for piece in text.split_inclusive([' ', '\t']) {
        let word = piece.trim_end();
        let plain = word.bytes().all(|symbol| matches!(symbol, b'0'..=b'9' | b'b' | b'o'));
        let runs = (plain && (word.contains('o') || word.ends_with('b'))) || word.contains(['$', '!']);
        if runs && !awaits_value && !word.contains('=') {
            break;
        }
        awaits_value = word.ends_with('=') || (awaits_value && word.is_empty());
        at += piece.len();
    }
    at
}
