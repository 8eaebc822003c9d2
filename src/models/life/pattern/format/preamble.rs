//! The lines above the cells of RLE or plaintext, which may give the rule, position, generation and credits.

use super::{
    builder::{self, PatternBuilder},
    lines::{Line, pairs, point, strip_prefix, value_of},
};
use crate::models::life::pattern::{PatternError, Rule};

/// Takes one line. Prose is passed over, unless it names a rule.
pub fn read(line: Line, builder: &mut PatternBuilder) -> Result<(), PatternError> {
    match line.text.strip_prefix('#') {
        Some(remark) => read_remark(remark, builder),
        None => {
            let in_prose = value_of(line.text, "rule", ':').filter(|rule| Rule::is_known(rule));
            value_of(line.text, "rule", '=').or(in_prose).map_or(Ok(()), |rule| builder.rule(rule))
        }
    }
    .map_err(|error| line.error(error))
}

/// Takes what follows a `#`.
fn read_remark(remark: &str, builder: &mut PatternBuilder) -> Result<(), PatternError> {
    match remark.split_at_checked(1) {
        _ if let Some(extension) = strip_prefix(remark, "CXRLE") => {
            for (key, value) in pairs(extension) {
                if key.eq_ignore_ascii_case("pos") {
                    builder.position = Some(builder::position(value).ok_or(PatternError::Position)?);
                } else if key.eq_ignore_ascii_case("gen") {
                    builder.pattern.generation = builder::generation(value)?;
                }
            }
        }
        Some(("P" | "R", offset)) if offset.is_empty() || point(offset).is_some() => {}
        _ if let Some(rule) = named_rule(remark) => builder.rule(rule)?,
        _ => builder.remark(remark),
    }
    Ok(())
}

/// The rule, supported or not, that what follows a `#` names.
pub fn named_rule(remark: &str) -> Option<&str> {
    let spelled_out =
        strip_prefix(remark.trim_start(), "rule").filter(|rest| rest.starts_with([' ', '\t', '=', ':']));
    let rest = spelled_out.or_else(|| strip_prefix(remark, "r"))?;
    let rule = rest.trim_start_matches([' ', '\t', '=', ':']);
    let stands_apart = rule.len() < rest.len() && point(rule).is_none();
    // A sentence that starts with "Rule" names none, even if a path or a rule comes up later in it.
    let opens_with_lists = |(word, _): (&str, &str)| word.contains('/') && word.contains(char::is_numeric);
    let is_meant = remark.starts_with("r ") || rule.split_once(' ').is_none_or(opens_with_lists);
    (stands_apart && is_meant || Rule::is_known(rule)).then_some(rule)
}
