//! The runs of an RLE file, up to `!` or to the prose that follows a missing one.

use super::{named_rule, packed};
use crate::models::life::pattern::{
    Blocks, PatternError, Rule,
    format::{
        canvas::{Canvas, Overflow},
        draft::{BOUNDARY, Draft},
        lines::{Line, Lines},
    },
};

/// The symbols of an ordinary two-state body.
pub const ALPHABET: &str = "bo$!0123456789";

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("unexpected `{}` among the runs, which are written with `{ALPHABET}`", .0.escape_debug())]
    Symbol(char),
    #[error("a cell has state {state}, but the rule's states end at {}; check the rule in the header", .states - 1)]
    State { state: u16, states: u16 },
    #[error("a count of 0 could mean one cell or none; remove it")]
    ZeroCount,
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

/// Whether a line can be taken for runs when no header vouches for it.
pub fn is_runs(text: &str) -> bool {
    let runs = text.split('!').next().unwrap_or(text);
    let lettered = || runs.bytes().all(|symbol| symbol.is_ascii_alphanumeric() || b".$".contains(&symbol));
    runs.chars().all(|symbol| ALPHABET.contains(symbol) || symbol == ' ')
        || (runs.contains('$') && lettered())
}

/// Reads `first`, if the header's line has runs, and then `lines` up to the end of the runs.
pub fn read(
    first: Option<Line>,
    lines: &mut Lines,
    start: usize,
    size: (u64, u64),
    draft: &mut Draft,
) -> Result<Blocks, PatternError> {
    let corner = draft.corner(size);
    let mut body = Body {
        states: if draft.history {
            u16::from(BOUNDARY) + 1
        } else {
            draft.pattern.rule.as_ref().map_or(2, Rule::states)
        },
        history: draft.history,
        ..Body::default()
    };
    body.canvas.start_at(corner).map_err(|overflow| PatternError::at(start, overflow))?;
    let all = lines.clone();
    let mut next = first;
    while !body.ended {
        if next.is_none() {
            body.plain_lines(lines)?;
        }
        let Some(line) = next.take().or_else(|| lines.next()) else { break };
        if let Some(remark) = line.text.strip_prefix('#') {
            if named_rule(remark).is_some() {
                return Err(line.fault("the rule comes after the first cells; move it above them"));
            }
            draft.remark(remark);
        } else if !body.is_prose(line.text) {
            let comment = body.symbols(line.text).map_err(|fault| line.fault(fault))?.trim();
            if comment.contains(char::is_alphanumeric) {
                draft.comment(comment);
            }
        } else if body.begun {
            let rest = std::mem::replace(lines, Lines::new(""));
            draft.pattern.warnings.extend(rest.end_in_prose(line, ALPHABET)?);
        } else {
            return Err(line.unexpected(ALPHABET));
        }
    }
    if !body.ended {
        let rows = i128::from(body.canvas.y()) - corner.y + 1;
        if body.count.is_some() || body.prefix.is_some() {
            return Err(PatternError::at(
                all.filter(|line| !line.text.is_empty()).last().map_or(start, |line| line.number),
                "the file ends in the middle of a run, so it seems cut short",
            ));
        } else if !body.begun && size != (0, 0) {
            return Err(PatternError::at(start, "no runs follow the header, so the file seems cut short"));
        } else if rows < size.1.into() {
            draft.warn(format!(
                "the file ends without `!` at row {rows} of {}, so it may be cut short",
                size.1
            ));
        }
    }
    if body.has_boundary {
        draft.warn(
            "LifeHistory's state 6 blocks births, but is plain dead here, so the pattern may run differently",
        );
    }
    body.canvas.finish().map_err(PatternError::whole)
}

/// The state of reading, which a line break doesn't disturb.
#[derive(Default)]
struct Body {
    canvas: Canvas,
    states: u16,
    history: bool,
    count: Option<u64>,
    /// A letter from `p` to `y` that awaits the rest of its state.
    prefix: Option<char>,
    begun: bool,
    ended: bool,
    has_boundary: bool,
}

impl Body {
    /// Reads as many whole lines as hold only plain bytes: in most files, all but the last.
    fn plain_lines(&mut self, lines: &mut Lines) -> Result<(), PatternError> {
        if self.prefix.is_some() {
            return Ok(());
        }
        let text = lines.rest().as_bytes();
        let mut length = packed::plain_length(text);
        if !matches!(text.get(length), None | Some(b'!')) {
            length = text[..length].iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |end| end + 1);
        }
        let mut rest = &text[..length];
        let outcome = self.plain(&mut rest);
        lines.pass(length - rest.len());
        outcome.map_err(|fault| PatternError::at(lines.last_read() + 1, fault))
    }

    /// Reads plain bytes. After a fault, `rest` starts at its cause.
    fn plain(&mut self, rest: &mut &[u8]) -> Result<(), Fault> {
        while let Some(&byte) = rest.first() {
            self.symbol(byte.into())?;
            // Until a symbol has been read singly, there may be nothing but line ends.
            let between_runs = self.begun && self.count.is_none();
            *rest = if between_runs { packed::draw(&rest[1..], &mut self.canvas)? } else { &rest[1..] };
        }
        Ok(())
    }

    /// Whether a line is words rather than runs. Since any small letter may be a cell, words could pass for them.
    fn is_prose(&self, text: &str) -> bool {
        let runs = text.split('!').next().unwrap_or(text);
        let usual = |symbol: char| match self.states {
            2 => matches!(symbol, '0'..='9' | 'b' | 'o' | '$' | '.' | 'A' | 'x'..='z' | ' ' | '\t'),
            _ => matches!(symbol, '0'..='9' | 'b' | 'o' | '$' | '.' | 'A'..='X' | ' ' | '\t'),
        };
        let unbroken =
            runs.chars().all(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '$'));
        let vouched = !self.begun
            || self.count.is_some()
            || runs.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '$')
            || (self.states > 25
                && runs.ends_with(|last: char| last.is_ascii_uppercase() || matches!(last, '.' | 'p'..='y')));
        !(runs.chars().all(usual) || (unbroken && vouched) || runs.matches('$').count() > 1)
    }

    /// Reads a line, and returns what follows its `!`.
    fn symbols<'a>(&mut self, text: &'a str) -> Result<&'a str, Fault> {
        let mut symbols = text.chars();
        while !self.ended
            && let Some(symbol) = symbols.next()
        {
            self.symbol(symbol)?;
        }
        Ok(symbols.as_str())
    }

    fn symbol(&mut self, symbol: char) -> Result<(), Fault> {
        let capital = |letter: char| letter as u16 - u16::from(b'A') + 1;
        if symbol.is_ascii_whitespace() {
            return Ok(());
        } else if let Some(prefix) = self.prefix.take() {
            return match symbol {
                'A'..='X' => self.cells(24 * (prefix as u16 - u16::from(b'o')) + capital(symbol)),
                _ => Err(Fault::Symbol(prefix)),
            };
        }
        self.begun = true;
        match symbol {
            '0'..='9' => {
                let tens = self.count.unwrap_or(0).checked_mul(10);
                self.count = Some(
                    tens.and_then(|tens| tens.checked_add(symbol as u64 - u64::from(b'0')))
                        .ok_or(Overflow::Far)?,
                );
            }
            '$' => {
                let count = self.take_count()?;
                self.canvas.end_rows(count)?;
            }
            '!' => self.ended = true,
            'b' | '.' => self.cells(0)?,
            'o' => self.cells(1)?,
            'A'..='X' => self.cells(capital(symbol))?,
            'a'..='z' if self.states == 2 => self.cells(1)?,
            'p'..='y' => self.prefix = Some(symbol),
            _ => return Err(Fault::Symbol(symbol)),
        }
        Ok(())
    }

    fn cells(&mut self, state: u16) -> Result<(), Fault> {
        if state >= self.states {
            return Err(Fault::State { state, states: self.states });
        }
        let (state, count) = (state as u8, self.take_count()?);
        self.has_boundary |= self.history && state == BOUNDARY;
        Ok(self.canvas.run(if self.history { state & 1 } else { state }, count)?)
    }

    fn take_count(&mut self) -> Result<u64, Fault> {
        Some(self.count.take().unwrap_or(1)).filter(|&count| count > 0).ok_or(Fault::ZeroCount)
    }
}
