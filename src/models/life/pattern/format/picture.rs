//! The ways of drawing cells as rows of text, and which of them a file uses.

use super::lines::{Lines, is_made_of};
use crate::grid::Point;

/// The symbols of plaintext and Life 1.05.
pub const PLAIN: &str = ".Oo*";

/// The symbols of dblife, in which a number repeats the next character.
pub const COUNTED: &str = ".Oo*0123456789";

/// Each alphabet with its live symbols, the likeliest first.
const ALPHABETS: [(&str, &str); 6] =
    [(PLAIN, "Oo*"), (".Xx", "Xx"), (".#", "#"), (".1", "1"), ("01", "1"), (COUNTED, "Oo*")];

/// The alphabet with the most rows of both live and dead cells, or else the one that all rows are written in.
pub fn alphabet(lines: Lines) -> &'static str {
    let mut scores = [(0_usize, true); ALPHABETS.len()];
    for line in lines.filter(|line| !line.text.is_empty() && !line.text.starts_with('!')) {
        if offset(line.text).is_some() {
            return COUNTED;
        }
        let mut used = [false; 256];
        line.text.bytes().for_each(|symbol| used[usize::from(symbol)] = true);
        let count = |symbols: &str| symbols.bytes().filter(|&symbol| used[usize::from(symbol)]).count();
        let different = used.iter().filter(|&&used| used).count();
        for ((mixed_rows, has_all), (symbols, live)) in scores.iter_mut().zip(ALPHABETS) {
            let is_row = count(symbols) == different;
            *mixed_rows += usize::from(is_row && (1..different).contains(&count(live)));
            *has_all &= is_row && (symbols != COUNTED || count(PLAIN) > 0);
        }
    }
    // One row of digits among prose may be a number. The last of equals wins, so the list is reversed.
    let likely = ALPHABETS
        .iter()
        .zip(scores)
        .filter(|&(&(_, live), (mixed_rows, has_all))| has_all || mixed_rows > usize::from(live == "1"));
    likely.rev().max_by_key(|&(_, score)| score).map_or(PLAIN, |(alphabet, _)| alphabet.0)
}

/// Whether a line is surely a row with a live cell, and not a word or a divider.
pub fn is_row(text: &str) -> bool {
    let has_dead = text.contains('.');
    let has_live = |live: &str| text.contains(|symbol| live.contains(symbol) && (has_dead || symbol == 'O'));
    text.len() > 2 && ALPHABETS.iter().any(|&(symbols, live)| is_made_of(text, symbols) && has_live(live))
}

/// The top-left corner that a dblife line such as `2k10h@!` gives.
/// `h`, `j`, `k` and `l` go west, south, north and east.
pub fn offset(text: &str) -> Option<Point> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "hjkl@".contains(first)) {
        return None;
    }
    let (moves, _comment) = text.split_once("@!")?;
    moves.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).try_fold(Point::ORIGIN, |corner, step| {
        let (count, direction) = step.split_at_checked(step.len() - 1)?;
        let count = if count.is_empty() { 1 } else { i128::from(count.parse::<u64>().ok()?) };
        match direction {
            "h" => Some(corner - Point::new(count, 0)),
            "j" => Some(corner + Point::new(0, count)),
            "k" => Some(corner - Point::new(0, count)),
            "l" => Some(corner + Point::new(count, 0)),
            _ => None,
        }
    })
}
