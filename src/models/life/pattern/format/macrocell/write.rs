//! Writing macrocell, in the form that Golly expects for the rule.

use std::{
    borrow::Cow,
    collections::hash_map::Entry,
    io::{self, Write},
};

use rustc_hash::FxHashMap;

use crate::models::life::pattern::{
    Blocks, Cells, Node, NodeId, Pattern, PatternError, Tree,
    format::listing::write_credits,
    tree::{CENTRE, group_in_fours},
};

pub fn write(pattern: &Pattern, out: &mut impl Write) -> Result<(), PatternError> {
    let has_states = pattern.rule.as_ref().is_some_and(|rule| rule.states() > 2);
    let flat =
        has_states.then(|| pattern.cells.to_blocks().ok_or(PatternError::TooVastForDying)).transpose()?;

    writeln!(out, "[M2] (biotope {})", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "#R {}", pattern.rule_string())?;
    if pattern.generation.bits() > 0 {
        writeln!(out, "#G {}", pattern.generation)?;
    }
    write_credits(pattern, out)?;
    if let Some(blocks) = flat {
        return Ok(write_states(&blocks, out)?);
    }
    let tree = match &pattern.cells {
        Cells::Blocks(blocks) => Cow::Owned(Tree::from_blocks(blocks)),
        Cells::Tree(tree) => Cow::Borrowed(tree),
    };
    for &node in tree.nodes() {
        match node {
            Node::Leaf(bits) => write_leaf(bits, out)?,
            Node::Branch { level, quarters } => write_branch(level, quarters, out)?,
        }
    }
    Ok(())
}

fn write_leaf(bits: u64, out: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::with_capacity(73);
    for row in &bits.to_le_bytes()[..=bits.ilog2() as usize / 8] {
        line.extend((0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
        line.push(b'$');
    }
    line.push(b'\n');
    out.write_all(&line)
}

fn write_branch(level: u32, [a, b, c, d]: [NodeId; 4], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{level} {a} {b} {c} {d}")
}

/// Writes the multi-state form, a level at a time.
fn write_states(blocks: &Blocks, out: &mut impl Write) -> io::Result<()> {
    let centre = (CENTRE.x as i64, CENTRE.y as i64);
    let cells = blocks.iter().map(|(x, y, state)| ((x - centre.0, y - centre.1), state.into()));
    let (mut layer, mut written) = (group_in_fours(cells), 0);
    for level in 1.. {
        let mut numbers = FxHashMap::default();
        let mut parts = Vec::with_capacity(layer.len());
        for (place, quarters) in layer {
            if let Entry::Vacant(entry) = numbers.entry(quarters) {
                write_branch(level, quarters, out)?;
                written += 1;
                entry.insert(written);
            }
            parts.push((place, numbers[&quarters]));
        }
        if parts.iter().all(|(place, _)| matches!(place, (-1..=0, -1..=0))) {
            // The root lies across the centre, which no other node does.
            let root = group_in_fours(parts.into_iter().map(|((x, y), id)| ((x + 1, y + 1), id)));
            return root.into_values().try_for_each(|quarters| write_branch(level + 1, quarters, out));
        }
        layer = group_in_fours(parts);
    }
    Ok(())
}
