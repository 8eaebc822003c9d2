//! Life 1.05, which places pictures, and Life 1.06, which lists coordinates. Both are absolute.

use super::{
    block_writer::BlockWriter,
    builder::PatternBuilder,
    lines::{Lines, point, strip_prefix},
    picture,
};
use crate::{
    grid::Point,
    models::life::pattern::{Pattern, PatternError, PatternWarning},
};

/// The symbols of a pair of coordinates.
const PAIR: &str = "-+0123456789 \t";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LifVersion {
    /// Life 1.05.
    Pictures,
    /// Life 1.06.
    Pairs,
}

/// Reads from the first `#` line on.
pub fn read(
    mut lines: Lines,
    version: LifVersion,
    mut builder: PatternBuilder,
) -> Result<Pattern, PatternError> {
    let mut writer = BlockWriter::default();
    builder.pattern.positioned = true;
    let alphabet = if version == LifVersion::Pairs { PAIR } else { picture::PLAIN };
    let mut begun = false;
    while let Some(line) = lines.find(|line| !line.text.is_empty()) {
        let drawn = if begun && strip_prefix(line.text, "#Life 1.0").is_some() {
            builder.warn(PatternWarning::LaterPattern { line: line.number });
            break;
        } else if let Some(text) = line.text.strip_prefix('#') {
            directive(text, &mut builder, &mut writer)
        } else if version == LifVersion::Pictures && line.is_made_of(alphabet) {
            begun = true;
            writer.picture_row(line.text)
        } else if version == LifVersion::Pairs && (!begun || line.resembles(alphabet)) {
            begun = true;
            point(line.text).ok_or(PatternError::Coordinates).and_then(|cell| writer.cell(cell))
        } else if begun {
            builder.pattern.warnings.extend(lines.end_in_prose(line, alphabet)?);
            break;
        } else {
            return Err(line.unexpected(alphabet));
        };
        drawn.map_err(|error| line.error(error))?;
    }
    builder.finish(writer.finish()?)
}

/// Takes what follows a `#`.
fn directive(text: &str, builder: &mut PatternBuilder, writer: &mut BlockWriter) -> Result<(), PatternError> {
    match text.split_at_checked(1) {
        Some(("P" | "p", "")) => writer.start_at(Point::ORIGIN)?,
        Some(("P" | "p", corner)) => writer.start_at(point(corner).ok_or(PatternError::Corner)?)?,
        Some(("N" | "n", "")) => builder.rule("Life")?,
        Some(("R" | "r", rule)) => builder.rule(rule)?,
        _ if strip_prefix(text, "Life 1.0").is_some() => {}
        _ => builder.remark(text),
    }
    Ok(())
}
