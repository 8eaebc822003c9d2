//! Plaintext (`.cells`) and dblife: `!` comments over a picture, most often of `.` and `O`.
//!
//! The format has no place for a rule, a position or a generation, so they go in comments.

use super::{
    block_writer::BlockWriter,
    builder::{self, PatternBuilder},
    lines::{Lines, value_of},
    picture, preamble,
};
use crate::models::life::pattern::{Pattern, PatternError, PatternWarning};

pub const KEYS: [&str; 5] = ["Name", "Author", "Rule", "Position", "Generation"];

/// Reads a pattern whose first row is on line `start`.
pub fn read(
    mut lines: Lines,
    start: usize,
    alphabet: &'static str,
    mut builder: PatternBuilder,
) -> Result<Pattern, PatternError> {
    for line in lines.by_ref().take(start - 1) {
        match (line.text.strip_prefix('!'), picture::offset(line.text)) {
            (Some(text), _) => comment(text, &mut builder).map_err(|error| line.error(error))?,
            (_, Some(corner)) => builder.position = Some((corner.x.into(), corner.y.into())),
            _ => preamble::read(line, &mut builder)?,
        }
    }
    let rows = || {
        lines.clone().filter(|line| !line.text.starts_with('!')).take_while(|line| line.is_made_of(alphabet))
    };
    let drawn = || rows().filter(|row| !row.text.is_empty());
    let indent = drawn().next().map(|row| row.indent);
    if let Some(row) = drawn().find(|row| Some(row.indent) != indent)
        && drawn().all(|row| !row.text.contains(['.', '0']))
    {
        return Err(row.error(PatternError::AmbiguousSpaces));
    }
    let sizes = (1..).zip(rows()).filter(|(_, row)| !row.text.is_empty());
    let size = sizes.fold((0, 0), |(width, _), (height, row)| (width.max(row.text.len() as u64), height));

    let mut writer = BlockWriter::default();
    writer.start_at(builder.corner(size))?;
    while let Some(line) = lines.next() {
        if let Some(text) = line.text.strip_prefix('!') {
            if builder.pattern.name.is_some() && matches!(field(text), Some(("Name", _))) {
                builder.warn(PatternWarning::LaterPattern { line: line.number });
                break;
            }
            comment(text, &mut builder).map_err(|error| line.error(error))?;
        } else if alphabet == picture::COUNTED && line.is_made_of(alphabet) {
            counted_row(line.text, &mut writer).map_err(|error| line.error(error))?;
        } else if line.is_made_of(alphabet) {
            writer.picture_row(line.text).map_err(|error| line.error(error))?;
        } else {
            builder.pattern.warnings.extend(lines.end_in_prose(line, alphabet)?);
            break;
        }
    }
    builder.finish(writer.finish()?)
}

/// Draws a row of dblife. A count at its end repeats the line break.
fn counted_row(row: &str, writer: &mut BlockWriter) -> Result<(), PatternError> {
    let count = |digits: &str| match digits.parse() {
        _ if digits.is_empty() => Ok(1),
        Ok(0) => Err(PatternError::ZeroCount),
        count => count.map_err(|_| PatternError::TooFar),
    };
    let mut rest = row;
    while let Some(at) = rest.find(|symbol: char| !symbol.is_ascii_digit()) {
        writer.run((!rest[at..].starts_with('.')).into(), count(&rest[..at])?)?;
        rest = &rest[at + 1..];
    }
    writer.end_rows(count(rest)?)
}

/// The key and value of a comment such as `Name: Glider`.
pub fn field(text: &str) -> Option<(&'static str, &str)> {
    let value =
        |key| [':', '='].into_iter().find_map(|separator| value_of(text.trim_start(), key, separator));
    KEYS.iter().find_map(|&key| Some((key, value(key)?)))
}

/// Takes what follows a `!`.
fn comment(text: &str, builder: &mut PatternBuilder) -> Result<(), PatternError> {
    match field(text) {
        Some(("Name", name)) => builder.name(name),
        Some(("Author", author)) => builder.author(author),
        Some(("Rule", rule)) => builder.rule(rule)?,
        Some(("Position", value)) if let Some(position) = builder::position(value) => {
            builder.position = Some(position);
        }
        Some(("Generation", value)) if let Ok(generation) = builder::generation(value) => {
            builder.pattern.generation = generation;
        }
        _ => builder.comment(text.strip_prefix('!').unwrap_or(text)),
    }
    Ok(())
}
