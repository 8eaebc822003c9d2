//! Pattern files.
//!
//! Reading decodes the bytes, detects the format and hands the lines to that format's reader. Whatever could be
//! read two ways is refused, and whatever is passed over that would change the cells gets a warning.

pub mod apgcode;
mod block_writer;
mod builder;
mod decode;
mod detect;
mod lif;
mod lines;
mod macrocell;
mod picture;
mod plaintext;
mod preamble;
mod rle;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    builder::{printable, printable_lines},
    write::{PatternFormat, write},
};
use self::{detect::Detected, lines::Lines};
use super::{Pattern, PatternError, PatternWarning};

/// Reads a file or pasted text, telling its format by its content.
pub fn read(bytes: &[u8]) -> Result<Pattern, PatternError> {
    let bytes = decode::unzipped(bytes)?;
    let (text, replaced) = decode::text(&bytes)?;
    let lines = Lines::new(&text);
    let (start, detected) = detect::format(&lines)?;
    let mut pattern = match detected {
        Detected::Rle => rle::read(lines.clone(), start),
        Detected::Plaintext(alphabet) => plaintext::read(lines.clone(), start, alphabet),
        Detected::Lif(version) => lif::read(lines.starting_at(start), version),
        Detected::Macrocell => macrocell::read(lines.starting_at(start)),
        Detected::Apgcode { code, rule } => apgcode::read(code, rule).map_err(|error| error.on_line(start)),
    }?;
    let earlier = lines.take(start - 1).find(|line| rle::holds_cells(line.text));
    pattern.warnings.extend(earlier.map(|line| PatternWarning::EarlierPattern { line: line.number }));
    pattern
        .warnings
        .extend(detect::viewer_commands(&text).map(|command| PatternWarning::ScriptIgnored { command }));
    pattern.warnings.extend(replaced.map(PatternWarning::Text));
    Ok(pattern)
}
