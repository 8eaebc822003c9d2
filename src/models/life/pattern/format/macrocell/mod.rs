//! Macrocell: a shared quadtree, a node a line, with the root last.
//!
//! Two-state files have 8×8 leaves drawn in `.`, `*` and `$`. Multi-state files go down to nodes of level 1,
//! whose quarters are states.

mod states;
#[cfg(test)]
mod tests;
mod write;

pub use write::write;

use self::states::StateTree;
use super::{
    draft::{self, Draft},
    lines::{Line, Lines},
};
use crate::{
    limits,
    models::life::pattern::{Cells, Node, NodeId, Pattern, PatternError, TreeBuilder},
};

const ALPHABET: &str = " .*$0123456789";

/// Reads the lines from `[M2]` on.
pub fn read(mut lines: Lines<'_>) -> Result<Pattern, PatternError> {
    let (mut draft, mut nodes, mut shape) = (Draft::default(), None, Shape::default());
    draft.pattern.positioned = true;
    lines.next();
    while let Some(line) = lines.next() {
        if line.text.is_empty() {
        } else if let Some(text) = line.text.strip_prefix('#') {
            header(&mut draft, line, text)?;
        } else if let Some(node) = parse(line.text) {
            let node = node.map_err(|cause| line.fault(cause))?;
            let nodes = nodes.get_or_insert_with(|| Nodes::starting_with(node));
            nodes.add(node).and_then(|()| shape.add(node)).map_err(|cause| line.fault(cause))?;
        } else {
            if nodes.is_none() || starts_like_a_node(line.text) {
                return Err(line.unexpected(ALPHABET));
            }
            draft.pattern.warnings.extend(lines.end_in_prose(line, ALPHABET)?);
            break;
        }
    }
    shape.check(&mut draft)?;
    let cells = match nodes {
        None => Cells::default(),
        Some(Nodes::States(tree)) => tree.cells(&mut draft)?,
        Some(Nodes::Leaves(builder, ids)) => Cells::Tree(builder.finish(ids[ids.len() - 1])),
    };
    Ok(draft.finish_with(cells))
}

/// Takes a `#` line, given without the `#`.
fn header(draft: &mut Draft, line: Line, text: &str) -> Result<(), PatternError> {
    match text.split_at_checked(1) {
        Some(("R" | "r", rule)) => draft.rule(line, rule.trim())?,
        Some(("G", number)) => {
            let generation = draft::generation(number.trim());
            draft.pattern.generation =
                generation.ok_or_else(|| line.fault("the generation must be a whole number"))?;
        }
        _ if text.starts_with("FRAME") => {
            return Err(line.fault("timelines aren't supported; delete the timeline in Golly and save again"));
        }
        _ => draft.remark(text),
    }
    Ok(())
}

/// The node on a line, unless the line has other characters than a node's.
fn parse(text: &str) -> Option<Result<Node, String>> {
    if text.bytes().all(|byte| matches!(byte, b'.' | b'*' | b'$')) {
        Some(leaf(text).ok_or_else(|| "a leaf has at most 8 rows of 8 cells".into()))
    } else if text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
        Some(branch(text).ok_or_else(|| "a node is five numbers: its level, then its four quarters".into()))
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

/// The nodes so far, in whichever form the file has.
enum Nodes {
    /// With the builder's number for each of the file's.
    Leaves(TreeBuilder, Vec<NodeId>),
    States(StateTree),
}

impl Nodes {
    fn starting_with(node: Node) -> Self {
        match node {
            Node::Branch { level: ..=Node::LEAF_LEVEL, .. } => Self::States(StateTree::default()),
            _ => Self::Leaves(TreeBuilder::default(), vec![0]),
        }
    }

    fn add(&mut self, node: Node) -> Result<(), String> {
        match (self, node) {
            (Self::Leaves(builder, ids), _) => builder.add_checked(node, ids).map(|id| ids.push(id)),
            (Self::States(tree), Node::Branch { level, quarters }) => tree.add(level, quarters),
            (Self::States(_), Node::Leaf(_)) => Err("an 8x8 leaf can't follow nodes of level 1".into()),
        }
    }
}

/// Notices a file that has been cut short, whose last node is then not the root.
#[derive(Default)]
struct Shape {
    /// Whether each node is part of a later one.
    used: Vec<bool>,
    last_level: u32,
    top_level: u32,
}

impl Shape {
    /// Takes a node whose quarters are known to exist.
    fn add(&mut self, node: Node) -> Result<(), String> {
        if self.used.len() >= limits::MACROCELL_NODES {
            return Err(format!("there are more than the limit of {} nodes", limits::MACROCELL_NODES));
        }
        if let Node::Branch { level: 2.., quarters } = node {
            quarters.into_iter().filter(|&id| id != 0).for_each(|id| self.used[id as usize - 1] = true);
        }
        self.used.push(false);
        (self.last_level, self.top_level) = (node.level(), self.top_level.max(node.level()));
        Ok(())
    }

    fn check(&self, draft: &mut Draft) -> Result<(), PatternError> {
        if self.last_level < self.top_level {
            return Err(PatternError::whole(
                "the last node is not the largest; the file may have been cut short",
            ));
        }
        if self.used.iter().rev().skip(1).any(|used| !used) {
            draft.warn("some nodes are not part of the last one; the file may have been cut short");
        }
        Ok(())
    }
}
