//! Run-length encoding, the usual format: `#` lines, a header, then runs of cells.

mod body;
mod header;
mod packed;
mod write;

pub use self::{
    body::{ALPHABET, is_runs},
    header::find as find_header,
    write::write,
};
use super::{
    builder::PatternBuilder,
    lines::{Line, Lines, is_made_of, strip_prefix, value_of},
    picture, preamble,
};
use crate::models::life::pattern::{Pattern, PatternError, PatternWarning};

/// Reads a pattern whose header, or else whose first run, is on line `start`.
pub fn read(mut lines: Lines, start: usize) -> Result<Pattern, PatternError> {
    let mut builder = PatternBuilder::default();
    for line in lines.by_ref().take(start - 1) {
        preamble::read(line, &mut builder)?;
    }
    let (mut size, mut first_runs) = ((0, 0), None);
    let mut ahead = lines.clone();
    if let Some(line) = ahead.next()
        && let Some(text) = header::find(line.text)
    {
        let runs;
        (size, runs) = header::read(text, &mut builder).map_err(|error| line.error(error))?;
        first_runs = Some(Line { text: runs, ..line }).filter(|_| !runs.is_empty());
        lines = ahead.clone();
        // Comments may follow the header, and wrapping may push the rule on to a line of its own.
        while let Some(line) = ahead.next().filter(|line| first_runs.is_none() && precedes_runs(line.text)) {
            preamble::read(line, &mut builder)?;
            lines = ahead.clone();
        }
    }
    let (blocks, after_end) = body::read(first_runs, &mut lines, start, size, &mut builder)?;
    for line in after_end.into_iter().chain(lines) {
        if holds_cells(line.text) || strip_prefix(line.text, "#Life 1.0").is_some() {
            builder.warn(PatternWarning::LaterPattern { line: line.number });
            break;
        } else if let Some(remark) = line.text.strip_prefix('#') {
            builder.remark(remark);
        } else if line.text.contains(char::is_alphanumeric) {
            builder.comment(line.text);
        }
    }
    builder.finish(blocks)
}

fn precedes_runs(text: &str) -> bool {
    text.is_empty() || text.starts_with('#') || value_of(text, "rule", '=').is_some()
}

/// Whether a line that lies outside the pattern being read is part of another, in any format.
pub fn holds_cells(text: &str) -> bool {
    let is_runs = |word: &str| {
        let is_plain = is_made_of(word, body::ALPHABET) && word.contains(['$', '!']);
        let has_rows = word.contains('$') && word.ends_with('!') && body::is_runs(word);
        word.contains(['o', 'A']) && (is_plain || has_rows)
    };
    let is_cells =
        || header::find(text).is_some() || text.starts_with("[M2]") || text.split_whitespace().any(is_runs);
    picture::is_row(text) || !text.starts_with(['#', '!']) && is_cells()
}
