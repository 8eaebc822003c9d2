//! Writing RLE as Golly does, in lines of at most 70 characters.

use std::io::{self, Write};

use crate::{
    grid::Rect,
    models::life::pattern::format::listing::{Listing, write_credits},
    models::life::pattern::{Pattern, PatternError, PatternWarning},
};

const LINE: usize = 70;

/// Golly reads the positions and counts of RLE into 32-bit integers.
const GOLLY_RANGE: Rect = Rect { left: -(1 << 31), top: -(1 << 31), right: 1 << 31, bottom: 1 << 31 };

pub fn write(pattern: &Pattern, out: &mut impl Write) -> Result<Option<PatternWarning>, PatternError> {
    let Listing { blocks, bounds, position } = Listing::new(pattern)?;
    let place = Rect::new(position.unwrap_or(bounds.corner()), bounds.width(), bounds.height());
    let fits_golly =
        place.union(GOLLY_RANGE) == GOLLY_RANGE && place.width().max(place.height()) <= GOLLY_RANGE.right;
    // Golly heeds this line only when it is the first.
    let position = position.map(|corner| format!(" Pos={},{}", corner.x, corner.y));
    let generation = (pattern.generation.bits() > 0).then(|| format!(" Gen={}", pattern.generation));
    if position.is_some() || generation.is_some() {
        writeln!(out, "#CXRLE{}{}", position.unwrap_or_default(), generation.unwrap_or_default())?;
    }
    write_credits(pattern, out)?;
    writeln!(out, "x = {}, y = {}, rule = {}", bounds.width(), bounds.height(), pattern.rule_string())?;

    let lettered = pattern.rule.as_ref().is_some_and(|rule| rule.states() > 2);
    let mut body = RunWriter { out, line: Vec::new() };
    let (left, mut y) = (bounds.left as i64, bounds.top as i64);
    let mut x = left;
    blocks.try_for_each_run(|run| {
        if run.y > y {
            body.run(run.y.abs_diff(y), b"$")?;
            (x, y) = (left, run.y);
        }
        if run.x > x {
            body.run(run.x.abs_diff(x), if lettered { b"." } else { b"b" })?;
        }
        x = run.x + run.length;
        let (count, letter) = (run.length.unsigned_abs(), b'A' + (run.state - 1) % 24);
        match (run.state - 1) / 24 {
            0 if run.state == 1 && !lettered => body.run(count, b"o"),
            0 => body.run(count, &[letter]),
            prefix => body.run(count, &[b'o' + prefix, letter]),
        }
    })?;
    body.run(1, b"!")?;
    body.line.push(b'\n');
    body.out.write_all(&body.line)?;
    Ok((!fits_golly).then_some(PatternWarning::TooLargeForGolly))
}

/// Breaks lines between runs.
struct RunWriter<'a, W> {
    out: &'a mut W,
    line: Vec<u8>,
}

impl<W: Write> RunWriter<'_, W> {
    #[inline]
    fn run(&mut self, count: u64, symbol: &[u8]) -> io::Result<()> {
        let start = self.line.len();
        if count < 10 {
            // Pushed and taken back, since a branch on a soup's counts can't be predicted.
            self.line.push(b'0' + count as u8);
            self.line.truncate(start + usize::from(count > 1));
        } else {
            write!(self.line, "{count}")?;
        }
        self.line.extend_from_slice(symbol);
        if self.line.len() > LINE {
            self.line.insert(start, b'\n');
            self.out.write_all(&self.line[..=start])?;
            self.line.drain(..=start);
        }
        Ok(())
    }
}
