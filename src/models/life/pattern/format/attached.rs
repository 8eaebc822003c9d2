//! Rule files that are written out in the same text as a pattern, as forum posts have them.

use std::borrow::Cow;

use super::{
    builder::AttachedRule,
    lines::{Lines, strip_prefix},
    rle,
};

/// The text with empty lines in place of its rules, and those rules.
///
/// A rule ends at the next, at the end of a forum's code box, or where a pattern follows its transitions. Sentences
/// at its end belong to the post.
pub fn split(text: &str) -> (Cow<'_, str>, Vec<AttachedRule<'_>>) {
    if memchr::memchr(b'@', text.as_bytes()).is_none() {
        return (text.into(), Vec::new());
    }
    let (mut lines, mut kept, mut rules) = (Lines::new(text), String::new(), Vec::new());
    let (mut is_in_rule, mut has_transitions) = (false, false);
    while let (before, Some(line)) = (lines.rest(), lines.next()) {
        let whole = &before[..before.len() - lines.rest().len()];
        let starts = |mark| strip_prefix(line.text, mark);
        if let Some(name) = starts("@RULE").filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])) {
            rules.push(AttachedRule {
                name: name.split_whitespace().next().unwrap_or_default(),
                lines: Vec::new(),
            });
            (is_in_rule, has_transitions) = (true, false);
        }
        has_transitions |= starts("@TABLE").or(starts("@TREE")).is_some();
        is_in_rule &= !(has_transitions && starts_pattern(line.text));
        match rules.last_mut().filter(|_| is_in_rule) {
            Some(rule) => {
                rule.lines.push((line.number, if line.text.starts_with("```") { "" } else { line.text }));
                kept.push('\n');
            }
            None => kept += whole,
        }
        is_in_rule &= !whole.contains("[/code]") && !line.text.starts_with("```");
    }
    for rule in &mut rules {
        while rule.lines.pop_if(|(_, text)| text.is_empty() || is_sentence(text)).is_some() {}
    }
    (if rules.is_empty() { text.into() } else { kept.into() }, rules)
}

fn is_sentence(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or(text).trim_end_matches([',', '.', '!', '?', ':']);
    text.ends_with(['.', '!', '?', ':'])
        && first.chars().all(|symbol| symbol.is_alphabetic() || symbol == '\'')
}

fn starts_pattern(text: &str) -> bool {
    rle::find_header(text).is_some()
        || ["[M2]", "#CXRLE", "#MCell", "#Life 1.0"].iter().any(|mark| text.starts_with(mark))
}

/// Whether what [`split`] left holds cells, and not only a title or some prose.
pub fn has_pattern(text: &str) -> bool {
    Lines::new(text).any(|line| starts_pattern(line.text) || rle::holds_cells(line.text))
}
