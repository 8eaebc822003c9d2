//! The line `x = 3, y = 3, rule = B3/S23`.

use crate::{
    models::life::pattern::PatternError,
    models::life::pattern::format::builder::PatternBuilder,
    models::life::pattern::format::lines::{pairs, value_of},
};

/// The text from the start of a header, if this line holds one.
pub fn find(text: &str) -> Option<&str> {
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
pub fn read<'a>(text: &'a str, builder: &mut PatternBuilder) -> Result<((u64, u64), &'a str), PatternError> {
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
