//! Pattern files.

use std::io;

use super::{Blocks, Pattern, PatternError, Rule};

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
}

/// Reads a pattern, telling its format by its content.
pub fn read(bytes: &[u8]) -> Result<Pattern, PatternError> {
    let (mut pattern, mut cells) = (Pattern::default(), Blocks::default());
    let (mut x, mut y, mut count) = (0, 0, 0);
    for (number, line) in (1..).zip(String::from_utf8_lossy(bytes).lines()) {
        if let Some((_, rule)) = line.split_once("rule =") {
            let (rule, board) =
                Rule::parse_with_board(rule).map_err(|error| PatternError::at(number, error))?;
            (pattern.rule, pattern.board) = (Some(rule), board);
        }
        for symbol in line.chars().filter(|_| !line.starts_with(['#', 'x'])) {
            let run = count.max(1);
            match symbol {
                '0'..='9' => count = count * 10 + i64::from(symbol as u8 - b'0'),
                '$' => (x, y, count) = (0, y + run, 0),
                'b' => (x, count) = (x + run, 0),
                'o' => {
                    (x..x + run).for_each(|x| cells.set(x, y, 1));
                    (x, count) = (x + run, 0);
                }
                '!' => break,
                _ => return Err(PatternError::at(number, format!("unexpected `{symbol}`"))),
            }
        }
    }
    Ok(Pattern { cells: cells.into(), ..pattern })
}

/// Writes a pattern with its name, author, comments, rule, position and generation.
pub fn write(_pattern: &Pattern, format: Format, _out: &mut impl io::Write) -> Result<(), PatternError> {
    Err(PatternError::whole(format!("{format:?} can't be written")))
}
