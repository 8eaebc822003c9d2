//! Life 1.05, which places pictures, and Life 1.06, which lists coordinates. Both are absolute.

use super::{
    canvas::Canvas,
    draft::Draft,
    lines::{Line, Lines, strip_prefix},
    plaintext,
};
use crate::{
    grid::Point,
    models::life::pattern::{Pattern, PatternError},
};

/// The symbols of a pair of coordinates.
const PAIR: &str = "-+0123456789 \t";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Life 1.05.
    Pictures,
    /// Life 1.06.
    Pairs,
}

/// Reads from the first `#` line on.
pub fn read(mut lines: Lines, version: Version) -> Result<Pattern, PatternError> {
    let (mut draft, mut canvas) = (Draft::default(), Canvas::default());
    draft.pattern.positioned = true;
    let alphabet = if version == Version::Pairs { PAIR } else { plaintext::ALPHABET };
    let mut begun = false;
    while let Some(line) = lines.find(|line| !line.text.is_empty()) {
        let drawn = if let Some(text) = line.text.strip_prefix('#') {
            match directive(Line { text, ..line }, &mut draft)? {
                Some(corner) => canvas.start_at(corner),
                None => Ok(()),
            }
        } else if version == Version::Pictures && line.is_made_of(alphabet) {
            begun = true;
            canvas.picture_row(line.text)
        } else if version == Version::Pairs && (!begun || line.resembles(alphabet)) {
            begun = true;
            let cell =
                point(line.text).ok_or_else(|| line.fault("a cell is two whole numbers, as in `-3 10`"))?;
            canvas.start_at(cell).and_then(|()| canvas.run(1, 1))
        } else if begun {
            draft.pattern.warnings.extend(lines.end_in_prose(line, alphabet)?);
            break;
        } else {
            return Err(line.unexpected(alphabet));
        };
        drawn.map_err(|overflow| line.fault(overflow))?;
    }
    draft.finish(canvas.finish().map_err(PatternError::whole)?)
}

/// Takes what follows a `#`, and returns the corner of the picture that it starts, if any.
fn directive(line: Line, draft: &mut Draft) -> Result<Option<Point>, PatternError> {
    match line.text.split_at_checked(1) {
        Some(("P" | "p", "")) => return Ok(Some(Point::ORIGIN)),
        Some(("P" | "p", corner)) => {
            return point(corner)
                .map(Some)
                .ok_or_else(|| line.fault("`#P` takes two whole numbers, as in `#P -3 10`"));
        }
        Some(("N" | "n", "")) => draft.rule(line, "Life")?,
        Some(("R" | "r", rule)) => draft.rule(line, rule)?,
        _ if strip_prefix(line.text, "Life 1.0").is_some() => {}
        _ => draft.remark(line.text),
    }
    Ok(None)
}

pub fn point(text: &str) -> Option<Point> {
    let mut numbers = text.split([' ', '\t', ',']).filter(|number| !number.is_empty()).map(str::parse);
    let point = Point::new(numbers.next()?.ok()?, numbers.next()?.ok()?);
    numbers.next().is_none().then_some(point)
}
