//! Macrocell: a shared quadtree, a node a line, with the root last.
//!
//! Two-state files have 8×8 leaves drawn in `.`, `*` and `$`. Multi-state files go down to nodes of level 1,
//! whose quarters are states.

#[cfg(test)]
mod tests;

use super::{
    builder::{self, PatternBuilder},
    lines::Lines,
};
use crate::{
    limits::MACROCELL_NODES,
    models::life::pattern::{Cells, Node, Pattern, PatternError, PatternWarning, tree::NodeList},
};

const ALPHABET: &str = " .*$0123456789";

/// Reads the lines from `[M2]` on.
pub fn read(mut lines: Lines<'_>, mut builder: PatternBuilder) -> Result<Pattern, PatternError> {
    let mut list = NodeList::default();
    builder.pattern.positioned = true;
    lines.next();
    while let Some(line) = lines.find(|line| !line.text.is_empty()) {
        let taken = if let Some(text) = line.text.strip_prefix('#') {
            header(text, &mut builder)
        } else if let Some(node) = parse(line.text) {
            match list.count() {
                MACROCELL_NODES => Err(PatternError::TooManyNodes { most: MACROCELL_NODES }),
                _ => node.and_then(|node| list.push(node)),
            }
        } else if list.count() == 0 || starts_like_a_node(line.text) {
            return Err(line.unexpected(ALPHABET));
        } else {
            builder.pattern.warnings.extend(lines.end_in_prose(line, ALPHABET)?);
            break;
        };
        taken.map_err(|error| line.error(error))?;
    }
    let cells = cells(list, &mut builder)?;
    builder.finish_with(cells)
}

/// The cells under the pattern's rule. In a file that has been cut short, the last node is not the root.
fn cells(list: NodeList, builder: &mut PatternBuilder) -> Result<Cells, PatternError> {
    if list.count() == 0 {
        return Ok(Cells::default());
    } else if !list.ends_in_root() {
        return Err(PatternError::NoRoot);
    } else if list.has_unused() {
        builder.warn(PatternWarning::UnusedNodes);
    }
    match (list.last_state(), builder.last_state()?) {
        (state, last) if state > last => Err(PatternError::State { state, last }),
        _ => Ok(Cells::Tree(list.into_tree())),
    }
}

/// Takes what follows a `#`.
fn header(text: &str, builder: &mut PatternBuilder) -> Result<(), PatternError> {
    match text.split_at_checked(1) {
        Some(("R" | "r", rule)) => builder.rule(rule.trim())?,
        Some(("G", number)) => builder.pattern.generation = builder::generation(number.trim())?,
        _ if text.starts_with("FRAME") => return Err(PatternError::Timeline),
        _ => builder.remark(text),
    }
    Ok(())
}

/// The node on a line, unless the line has other characters than a node's.
fn parse(text: &str) -> Option<Result<Node, PatternError>> {
    if text.bytes().all(|byte| matches!(byte, b'.' | b'*' | b'$')) {
        Some(leaf(text).ok_or(PatternError::Leaf))
    } else if text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
        Some(branch(text).ok_or(PatternError::Branch))
    } else {
        None
    }
}

fn starts_like_a_node(text: &str) -> bool {
    let numbers = text.split_whitespace().take_while(|word| word.parse::<u32>().is_ok());
    numbers.count() >= 2 || text.starts_with(['.', '*', '$']) && text.ends_with('$')
}

fn leaf(text: &str) -> Option<Node> {
    let (mut bits, mut x, mut y) = (0, 0, 0);
    for symbol in text.bytes() {
        match symbol {
            b'$' => (x, y) = (0, y + 1),
            b'*' if x >= 8 || y >= 8 => return None,
            b'*' => (bits, x) = (bits | 1 << (8 * y + x), x + 1),
            _ => x += 1_usize,
        }
    }
    Some(Node::Leaf(bits))
}

fn branch(text: &str) -> Option<Node> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse().ok());
    let mut next = || numbers.next().flatten();
    let node = Node::Branch { level: next()?, quarters: [next()?, next()?, next()?, next()?] };
    numbers.next().is_none().then_some(node)
}
