//! Pattern files.
//!
//! Reading decodes the bytes, detects the format and hands the lines to that format's reader, which draws
//! the cells on a canvas and notes the rest in a draft. Whatever could be read two ways is refused.

pub mod apgcode;
mod canvas;
mod decode;
mod detect;
mod draft;
mod flat;
mod lif;
mod lines;
mod macrocell;
mod plaintext;
mod rle;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};

pub use self::{decode::text as decode_text, draft::printable};
use self::{detect::Found, lines::Lines};
use super::{Pattern, PatternError};

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
}

/// Reads a file or pasted text, telling its format by its content.
pub fn read(bytes: &[u8]) -> Result<Pattern, PatternError> {
    let text = decode::text(bytes)?;
    let lines = Lines::new(&text);
    match detect::format(&lines)? {
        Found::Rle(start) => rle::read(lines, start),
        Found::Plaintext(start) => plaintext::read(lines, start),
        Found::Lif(lines, version) => lif::read(lines, version),
        Found::Macrocell(lines) => macrocell::read(lines),
        Found::Apgcode { line, code, rule } => apgcode::read(line, code, rule),
    }
}

/// Writes a pattern with its name, author, comments, rule, position and generation.
///
/// If the format can't hold the pattern, nothing is written.
pub fn write(pattern: &Pattern, format: Format, out: &mut impl io::Write) -> Result<(), PatternError> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match format {
        Format::Rle => rle::write(pattern, &mut out)?,
        Format::Plaintext => plaintext::write(pattern, &mut out)?,
        Format::Macrocell => macrocell::write(pattern, &mut out)?,
    }
    Ok(out.flush()?)
}
