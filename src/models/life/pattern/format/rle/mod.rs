//! Run-length encoding, the usual format: `#` lines, a header, then runs of cells.

mod body;
mod header;
mod packed;
mod write;

pub use body::{ALPHABET, is_runs};
pub use header::find as find_header;
pub use write::write;

use super::{
    draft::{self, Draft},
    lif,
    lines::{Line, Lines, strip_prefix, value_of},
};
use crate::models::life::pattern::{Pattern, PatternError, Rule};

/// Reads a pattern whose header, or else whose first run, is on line `start`.
pub fn read(mut lines: Lines, start: usize) -> Result<Pattern, PatternError> {
    let mut draft = Draft::default();
    for line in lines.by_ref().take(start - 1) {
        preamble(line, &mut draft)?;
    }
    let (mut size, mut first_runs) = ((0, 0), None);
    let mut ahead = lines.clone();
    if let Some(line) = ahead.next()
        && let Some(text) = header::find(line.text)
    {
        let runs;
        (size, runs) = header::read(Line { text, ..line }, &mut draft)?;
        first_runs = Some(Line { text: runs, ..line }).filter(|_| !runs.is_empty());
        lines = ahead.clone();
        // Comments may follow the header, and wrapping may push the rule on to a line of its own.
        while let Some(line) = ahead.next().filter(|line| first_runs.is_none() && precedes_runs(line.text)) {
            preamble(line, &mut draft)?;
            lines = ahead.clone();
        }
    }
    let blocks = body::read(first_runs, &mut lines, start, size, &mut draft)?;
    for line in lines {
        match line.text.strip_prefix('#') {
            Some(remark) => draft.remark(remark),
            None if header::find(line.text).is_some() => {
                draft
                    .warn(format!("another pattern starts at line {}; only the first was read", line.number));
                break;
            }
            None if line.text.contains(char::is_alphanumeric) => draft.comment(line.text),
            None => {}
        }
    }
    draft.finish(blocks)
}

fn precedes_runs(text: &str) -> bool {
    text.is_empty() || text.starts_with('#') || value_of(text, "rule", '=').is_some()
}

/// Takes a line before the runs. Prose is passed over, unless it names a rule.
pub fn preamble(line: Line, draft: &mut Draft) -> Result<(), PatternError> {
    let Some(remark) = line.text.strip_prefix('#') else {
        let in_prose = value_of(line.text, "rule", ':').filter(|rule| Rule::parse_with_board(rule).is_ok());
        return value_of(line.text, "rule", '=').or(in_prose).map_or(Ok(()), |rule| draft.rule(line, rule));
    };
    if let Some(pairs) = strip_prefix(remark, "CXRLE") {
        return extension(Line { text: pairs, ..line }, draft);
    }
    match remark.split_at_checked(1) {
        Some(("P" | "R", offset)) if offset.is_empty() || lif::point(offset).is_some() => {}
        _ if let Some(rule) = named_rule(remark) => draft.rule(line, rule)?,
        _ => draft.remark(remark),
    }
    Ok(())
}

/// The rule, supported or not, that what follows a `#` names.
fn named_rule(remark: &str) -> Option<&str> {
    let spelled_out =
        strip_prefix(remark.trim_start(), "rule").filter(|rest| rest.starts_with([' ', '\t', '=', ':']));
    let rest = spelled_out.or_else(|| strip_prefix(remark, "r"))?;
    let rule = rest.trim_start_matches([' ', '\t', '=', ':']);
    let stands_apart = rule.len() < rest.len() && lif::point(rule).is_none();
    // A sentence that starts with "Rule" names none, even if a path or a rule comes up later in it.
    let opens_with_lists = |(word, _): (&str, &str)| word.contains('/') && word.contains(char::is_numeric);
    let is_meant = remark.starts_with("r ") || rule.split_once(' ').is_none_or(opens_with_lists);
    (stands_apart && is_meant || Rule::parse_with_board(rule).is_ok()).then_some(rule)
}

/// Takes what follows `#CXRLE`.
fn extension(line: Line, draft: &mut Draft) -> Result<(), PatternError> {
    for (key, value) in header::pairs(line.text) {
        if key.eq_ignore_ascii_case("pos") {
            let position = draft::position(value);
            draft.position =
                Some(position.ok_or_else(|| line.fault("`Pos` takes two whole numbers, as in Pos=-3,10"))?);
        } else if key.eq_ignore_ascii_case("gen") {
            let generation = draft::generation(value);
            draft.pattern.generation =
                generation.ok_or_else(|| line.fault("`Gen` takes a whole number from 0 up"))?;
        }
    }
    Ok(())
}
