//! The runs of an RLE file, up to `!` or to the prose that follows a missing one.

use rayon::prelude::*;

use super::{packed, parts};
use crate::{
    models::life::pattern::format::block_writer::BlockWriter,
    models::life::pattern::format::builder::PatternBuilder,
    models::life::pattern::format::lines::{Line, Lines},
    models::life::pattern::format::preamble::named_rule,
    models::life::pattern::{Blocks, PatternError, PatternWarning},
};

/// The symbols of an ordinary two-state body.
pub const ALPHABET: &str = "bo$!0123456789";

/// Whether a line can be taken for runs in a text with no header.
pub fn is_runs(text: &str) -> bool {
    let runs = text.split('!').next().unwrap_or(text);
    let lettered = || runs.bytes().all(|symbol| symbol.is_ascii_alphanumeric() || b".$".contains(&symbol));
    runs.chars().all(|symbol| ALPHABET.contains(symbol) || symbol == ' ')
        || (runs.contains('$') && lettered())
}

/// Reads `first`, if the header's line has runs, and then `lines` up to the end of the runs.
/// Returns the cells, and what follows the `!` on its line.
pub fn read<'a>(
    first: Option<Line<'a>>,
    lines: &mut Lines<'a>,
    start: usize,
    size: (u64, u64),
    builder: &mut PatternBuilder,
) -> Result<(Blocks, Option<Line<'a>>), PatternError> {
    let corner = builder.corner(size);
    let mut reader = RunReader { last_state: builder.last_state()?, ..RunReader::default() };
    reader.writer.start_at(corner).map_err(|error| error.on_line(start))?;
    let all = lines.clone();
    let (mut next, mut after_end) = (first, None);
    while !reader.ended {
        if next.is_none() {
            reader.plain_lines(lines)?;
        }
        let Some(line) = next.take().or_else(|| lines.next()) else { break };
        if let Some(remark) = line.text.strip_prefix('#') {
            if named_rule(remark).is_some() {
                return Err(line.error(PatternError::RuleAfterCells));
            }
            builder.remark(remark);
        } else if !reader.is_prose(line.text) {
            after_end = Some(Line {
                text: reader.symbols(line.text).map_err(|error| line.error(error))?.trim(),
                ..line
            });
        } else if reader.begun {
            let rest = std::mem::replace(lines, Lines::new(""));
            builder.pattern.warnings.extend(rest.end_in_prose(line, ALPHABET)?);
        } else {
            return Err(line.unexpected(ALPHABET));
        }
    }
    if !reader.ended {
        let rows = i128::from(reader.writer.y()) - corner.y + 1;
        if reader.count.is_some() || reader.prefix.is_some() {
            let last = all.filter(|line| !line.text.is_empty()).last().map_or(start, |line| line.number);
            return Err(PatternError::EndsInRun.on_line(last));
        } else if !reader.begun && size != (0, 0) {
            return Err(PatternError::NoRuns.on_line(start));
        } else if rows < size.1.into() {
            builder.warn(PatternWarning::NoEnd { row: rows, height: size.1 });
        }
    }
    Ok((reader.writer.finish()?, after_end))
}

/// Reads runs a symbol at a time. A run may be split across lines.
#[derive(Default)]
struct RunReader {
    writer: BlockWriter,
    last_state: u32,
    count: Option<u64>,
    /// A letter from `p` to `y` that awaits the rest of its state.
    prefix: Option<char>,
    begun: bool,
    ended: bool,
}

impl RunReader {
    /// Reads as many whole lines as hold only plain bytes: in most files, all but the last.
    fn plain_lines(&mut self, lines: &mut Lines) -> Result<(), PatternError> {
        while self.prefix.is_none() {
            let text = lines.rest().as_bytes();
            let mut length = parts::plain_stretch(text);
            if !matches!(text.get(length), None | Some(b'!')) {
                length =
                    text[..length].iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |end| end + 1);
            }
            if length == 0 {
                break;
            }
            let mut rest = &text[..length];
            let outcome = self.plain_in_parts(&mut rest).and_then(|()| self.plain(&mut rest));
            lines.pass(length - rest.len());
            outcome.map_err(|error| error.on_line(lines.last_read() + 1))?;
        }
        Ok(())
    }

    /// Shares the whole rows of a long text between threads. It leaves the rest, and any rows that hold an error.
    fn plain_in_parts(&mut self, rest: &mut &[u8]) -> Result<(), PatternError> {
        let Some((mut first_row, parts, last_row)) = parts::split(rest) else { return Ok(()) };
        let after_first = &rest[first_row.len()..];
        let outcome = self.plain(&mut first_row);
        *rest = &rest[rest.len() - after_first.len() - first_row.len()..];
        outcome?;
        let Some(rows) = parts::rows_before(&parts) else { return Ok(()) };
        let read = |(&(mut part), &rows): (&&[u8], &u64)| {
            let mut reader = Self { writer: self.writer.branch(rows, parts.len())?, ..*self };
            reader.plain(&mut part).and_then(|()| reader.writer.finish())
        };
        if let Ok(cells) = parts.par_iter().zip(&rows).map(read).collect::<Result<Vec<_>, _>>()
            && self.writer.end_rows(rows[parts.len()]).is_ok()
        {
            cells.into_iter().for_each(|cells| self.writer.join(cells));
            *rest = last_row;
        }
        Ok(())
    }

    /// Reads plain bytes. After an error, `rest` starts at its cause.
    fn plain(&mut self, rest: &mut &[u8]) -> Result<(), PatternError> {
        while let Some(&byte) = rest.first() {
            self.symbol(byte.into())?;
            // Until a symbol has been read singly, there may be nothing but line ends.
            let between_runs = self.begun && self.count.is_none();
            *rest = if between_runs { packed::draw(&rest[1..], &mut self.writer)? } else { &rest[1..] };
        }
        Ok(())
    }

    /// Whether a line is words rather than runs. Since any small letter may be a cell, words could pass for them.
    fn is_prose(&self, text: &str) -> bool {
        let runs = text.split('!').next().unwrap_or(text);
        let usual = |symbol: char| match self.last_state {
            1 => matches!(symbol, '0'..='9' | 'b' | 'o' | '$' | '.' | 'A' | 'x'..='z' | ' ' | '\t'),
            _ => matches!(symbol, '0'..='9' | 'b' | 'o' | '$' | '.' | 'A'..='X' | ' ' | '\t'),
        };
        let unbroken =
            runs.chars().all(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '$'));
        let is_likely = !self.begun
            || self.count.is_some()
            || runs.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '$')
            || (self.last_state >= 25
                && runs.ends_with(|last: char| last.is_ascii_uppercase() || matches!(last, '.' | 'p'..='y')));
        !(runs.chars().all(usual) || (unbroken && is_likely) || runs.matches('$').count() > 1)
    }

    /// Reads a line, and returns what follows its `!`.
    fn symbols<'a>(&mut self, text: &'a str) -> Result<&'a str, PatternError> {
        let mut symbols = text.chars();
        while !self.ended
            && let Some(symbol) = symbols.next()
        {
            self.symbol(symbol)?;
        }
        Ok(symbols.as_str())
    }

    fn symbol(&mut self, symbol: char) -> Result<(), PatternError> {
        let capital = |letter: char| letter as u32 - u32::from(b'A') + 1;
        if symbol.is_ascii_whitespace() {
            return Ok(());
        } else if let Some(prefix) = self.prefix.take() {
            return match symbol {
                'A'..='X' => self.cells(24 * (prefix as u32 - u32::from(b'o')) + capital(symbol)),
                _ => Err(PatternError::unexpected(prefix, ALPHABET)),
            };
        }
        self.begun = true;
        match symbol {
            '0'..='9' => {
                let count = u128::from(self.count.unwrap_or(0)) * 10 + u128::from(symbol as u8 - b'0');
                self.count = Some(count.try_into().map_err(|_| PatternError::TooFar)?);
            }
            '$' => {
                let count = self.take_count()?;
                self.writer.end_rows(count)?;
            }
            '!' => self.ended = true,
            'b' | '.' => self.cells(0)?,
            'o' => self.cells(1)?,
            'A'..='X' => self.cells(capital(symbol))?,
            'a'..='z' if self.last_state == 1 => self.cells(1)?,
            'p'..='y' => self.prefix = Some(symbol),
            _ => return Err(PatternError::unexpected(symbol, ALPHABET)),
        }
        Ok(())
    }

    fn cells(&mut self, state: u32) -> Result<(), PatternError> {
        if state > self.last_state {
            return Err(PatternError::State { state, last: self.last_state });
        }
        let count = self.take_count()?;
        self.writer.run(state as u8, count)
    }

    fn take_count(&mut self) -> Result<u64, PatternError> {
        match self.count.take() {
            Some(0) => Err(PatternError::ZeroCount),
            count => Ok(count.unwrap_or(1)),
        }
    }
}
