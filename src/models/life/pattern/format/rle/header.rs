//! The line `x = 3, y = 3, rule = B3/S23`.

use crate::models::life::pattern::{
    PatternError,
    format::{
        draft::Draft,
        lines::{Line, value_of},
    },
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
pub fn read<'a>(line: Line<'a>, draft: &mut Draft) -> Result<((u64, u64), &'a str), PatternError> {
    let (header, runs) = line.text.split_at(start_of_runs(line.text));
    let mut size = (0, 0);
    for (key, value) in pairs(header) {
        let length = || {
            value.parse().map_err(|_| {
                line.fault(format!("the header's `{key}` must be a whole number, as in x = 3, y = 3"))
            })
        };
        match key.to_ascii_lowercase().as_str() {
            "x" => size.0 = length()?,
            "y" => size.1 = length()?,
            "rule" | "rules" if !value.is_empty() => draft.rule(line, value)?,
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

/// Every `key = value`. A value may hold commas and spaces: it ends where the next key starts.
pub fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut pieces = text.split('=');
    let mut key = pieces.next().map(|lead| split_key(lead).1);
    let mut pieces = pieces.peekable();
    std::iter::from_fn(move || {
        let piece = pieces.next()?;
        // An `=` with nothing after it but more of them pads a value, and starts none.
        while pieces.next_if(|piece| piece.is_empty()).is_some() {}
        let (value, next) = if pieces.peek().is_some() { split_key(piece) } else { (piece, "") };
        Some((key.replace(next)?, value.trim().trim_end_matches([',', ';']).trim_end()))
    })
}

/// Takes the last word off.
fn split_key(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic()).len())
}
