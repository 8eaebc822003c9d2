//! Plaintext (`.cells`): `!` comments over a picture of `.` and `O`.
//!
//! The format has no place for a rule, a position or a generation, so they go in comments.

use std::io::{self, Write};

use super::{
    canvas::Canvas,
    draft::{self, Draft, printable},
    flat::{Flat, rule_string},
    lines::{Line, Lines, value_of},
    rle,
};
use crate::{
    limits,
    models::life::pattern::{Pattern, PatternError},
};

/// The symbols of a picture.
pub const ALPHABET: &str = ".Oo*";

const KEYS: [&str; 5] = ["Name", "Author", "Rule", "Position", "Generation"];

/// Reads a pattern whose first row is on line `start`.
pub fn read(mut lines: Lines, start: usize) -> Result<Pattern, PatternError> {
    let mut draft = Draft::default();
    for line in lines.by_ref().take(start - 1) {
        match line.text.strip_prefix('!') {
            Some(text) => comment(Line { text, ..line }, &mut draft)?,
            None => rle::preamble(line, &mut draft)?,
        }
    }
    let rows = || {
        lines.clone().filter(|line| !line.text.starts_with('!')).take_while(|line| line.is_made_of(ALPHABET))
    };
    let drawn = || rows().filter(|row| !row.text.is_empty());
    let indent = drawn().next().map(|row| row.indent);
    if let Some(row) = drawn().find(|row| Some(row.indent) != indent)
        && drawn().all(|row| !row.text.contains('.'))
    {
        return Err(row.fault("spaces here could be dead cells or indentation; write dead cells as `.`"));
    }
    let sizes = (1..).zip(rows()).filter(|(_, row)| !row.text.is_empty());
    let size = sizes.fold((0, 0), |(width, _), (height, row)| (width.max(row.text.len() as u64), height));

    let mut canvas = Canvas::default();
    canvas.start_at(draft.corner(size)).map_err(PatternError::whole)?;
    while let Some(line) = lines.next() {
        if let Some(text) = line.text.strip_prefix('!') {
            comment(Line { text, ..line }, &mut draft)?;
        } else if line.is_made_of(ALPHABET) {
            canvas.picture_row(line.text).map_err(|overflow| line.fault(overflow))?;
        } else {
            draft.pattern.warnings.extend(lines.end_in_prose(line, ALPHABET)?);
            break;
        }
    }
    draft.finish(canvas.finish().map_err(PatternError::whole)?)
}

/// The key and value of a comment such as `Name: Glider`.
fn field(text: &str) -> Option<(&'static str, &str)> {
    let value =
        |key| [':', '='].into_iter().find_map(|separator| value_of(text.trim_start(), key, separator));
    KEYS.iter().find_map(|&key| Some((key, value(key)?)))
}

/// Takes what follows a `!`.
fn comment(line: Line, draft: &mut Draft) -> Result<(), PatternError> {
    match field(line.text) {
        Some(("Name", name)) => draft.name(name),
        Some(("Author", author)) => draft.author(author),
        Some(("Rule", rule)) => draft.rule(line, rule)?,
        Some(("Position", value)) if let Some(position) = draft::position(value) => {
            draft.position = Some(position);
        }
        Some(("Generation", value)) if let Some(generation) = draft::generation(value) => {
            draft.pattern.generation = generation;
        }
        _ => draft.comment(line.text.strip_prefix('!').unwrap_or(line.text)),
    }
    Ok(())
}

pub fn write(pattern: &Pattern, out: &mut impl Write) -> Result<(), PatternError> {
    let Flat { blocks, bounds, position } = Flat::new(pattern)?;
    if blocks.dying().len() > 0 {
        return Err(PatternError::whole(
            "plaintext can't hold the dying cells of a Generations rule; write RLE (.rle)",
        ));
    } else if bounds.width() > limits::PLAINTEXT_WIDTH.into()
        || bounds.grown(1).area() > limits::PATTERN_BYTES as u128
    {
        let (width, height) = (bounds.width(), bounds.height());
        return Err(PatternError::whole(format!(
            "{width}x{height} is too large for plaintext; write RLE (.rle)"
        )));
    }
    let values = [
        pattern.name.clone(),
        pattern.author.clone(),
        Some(rule_string(pattern)),
        position.map(|corner| format!("{},{}", corner.x, corner.y)),
        (pattern.generation.bits() > 0).then(|| pattern.generation.to_string()),
    ];
    for (key, value) in KEYS.iter().zip(values) {
        if let Some(value) = value {
            writeln!(out, "!{key}: {}", printable(&value))?;
        }
    }
    for comment in pattern.comments.iter().map(|comment| printable(comment)) {
        // A second `!` keeps a comment from being read back as a field.
        let mark = if field(&comment).is_some() { "!!" } else { "!" };
        writeln!(out, "{}", format!("{mark} {comment}").trim_end())?;
    }

    let (left, right) = (bounds.left as i64, bounds.right.max(bounds.left + 1) as i64);
    let (mut x, mut y) = (left, bounds.top as i64);
    blocks.try_for_each_run(|run| {
        while y < run.y {
            repeat(b'.', right - x, out)?;
            writeln!(out)?;
            (x, y) = (left, y + 1);
        }
        repeat(b'.', run.x - x, out)?;
        x = run.x + run.length;
        repeat(b'O', run.length, out)
    })?;
    repeat(b'.', right - x, out)?;
    Ok(writeln!(out)?)
}

fn repeat(symbol: u8, count: i64, out: &mut impl Write) -> io::Result<()> {
    (0..count).try_for_each(|_| out.write_all(&[symbol]))
}
