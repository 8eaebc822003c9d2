//! Nodes as a macrocell file or a save lists them, checked and then made into a tree.
//!
//! Two-state lists start from 8×8 leaves. Those with more states go down to level 1, whose quarters are states.

use super::{CENTRE, Node, NodeId, Tree, TreeBuilder};
use crate::{
    limits,
    models::life::pattern::{Blocks, PatternError},
};

/// Nodes numbered from 1, each after its parts. The last is the root.
#[derive(Default)]
pub struct NodeList {
    /// Of each node: its level, and whether it is part of a later one.
    listed: Vec<(u16, bool)>,
    /// A two-state list is built as it comes, which halves its memory. `ids` has the builder's number for each node.
    builder: TreeBuilder,
    ids: Vec<NodeId>,
    /// A list with more states is kept, since the rule says what they mean.
    with_states: Vec<Node>,
}

impl NodeList {
    pub fn count(&self) -> usize {
        self.listed.len()
    }

    pub fn push(&mut self, node: Node) -> Result<(), PatternError> {
        let (level, is_leaf) = (node.level(), matches!(node, Node::Leaf(_)));
        let has_states =
            self.ids.is_empty() && (!self.with_states.is_empty() || !is_leaf && level <= Node::LEAF_LEVEL);
        let (least, most) = (if has_states { 1 } else { Node::LEAF_LEVEL + 1 }, limits::TREE_DEPTH);
        if is_leaf && has_states {
            return Err(PatternError::MisplacedLeaf);
        } else if !is_leaf && !(least..=most).contains(&level) {
            return Err(PatternError::Level { level, least, most });
        }
        for part in node.quarters().into_iter().filter(|&part| part != 0 && level > 1) {
            let Some((found, used)) = self.listed.get_mut(part as usize - 1) else {
                return Err(PatternError::UndefinedNode { node: part });
            };
            if u32::from(*found) != level - 1 {
                return Err(PatternError::NodeLevel { node: part, found: *found, needed: level - 1 });
            }
            *used = true;
        }
        self.listed.push((level as u16, false));
        match node {
            _ if has_states => self.with_states.push(node),
            Node::Leaf(bits) => self.ids.push(self.builder.leaf(bits)),
            Node::Branch { quarters, .. } => {
                let quarters =
                    quarters.map(|part| part.checked_sub(1).map_or(0, |index| self.ids[index as usize]));
                self.ids.push(self.builder.branch(level, quarters));
            }
        }
        Ok(())
    }

    /// Whether no node is larger than the last.
    pub fn ends_in_root(&self) -> bool {
        self.listed.iter().map(|node| node.0).max() == self.listed.last().map(|node| node.0)
    }

    /// Whether any node but the last is part of no other.
    pub fn has_unused(&self) -> bool {
        self.listed.iter().rev().skip(1).any(|&(_, used)| !used)
    }

    /// The quarters of every node of level 1.
    pub fn states(&self) -> impl Iterator<Item = u32> {
        self.with_states.iter().filter(|node| node.level() == 1).flat_map(|node| node.quarters())
    }

    /// The cells of the leaves, or those whose state is `chosen`.
    pub fn take_tree(&mut self, chosen: impl Fn(u32) -> bool) -> Tree {
        let mut builder = std::mem::take(&mut self.builder);
        if let Some(&root) = self.ids.last() {
            return builder.finish(root);
        }
        // Below a leaf's level, a value is the cells as in a leaf's top-left corner.
        // From there up, it is a node's number.
        let mut values = vec![0_u64];
        for &node in &self.with_states {
            let level = node.level();
            let parts = node
                .quarters()
                .map(|part| if level == 1 { chosen(part).into() } else { values[part as usize] });
            values.push(if level > Node::LEAF_LEVEL {
                builder.branch(level, parts.map(|id| id as NodeId)).into()
            } else {
                let half = 1 << (level - 1);
                let bits = parts[0] | parts[1] << half | (parts[2] | parts[3] << half) << (8 * half);
                if level == Node::LEAF_LEVEL { builder.leaf(bits).into() } else { bits }
            });
        }
        let root = match (self.with_states.last().map(|root| root.level()), values[self.with_states.len()]) {
            // A root that is smaller than a leaf goes in the middle of one.
            (Some(level @ ..Node::LEAF_LEVEL), bits) => builder.leaf(bits << (9 * (4 - (1 << (level - 1))))),
            (_, id) => id as NodeId,
        };
        builder.finish(root)
    }

    /// Adds the cells of states from 2 up, unless they are too many or too far away.
    pub fn add_dying(&self, blocks: &mut Blocks) -> Option<()> {
        let mut counts = vec![0_u64];
        for node in &self.with_states {
            let count =
                |part: u32| if node.level() == 1 { (part >= 2).into() } else { counts[part as usize] };
            let parts = node.quarters().map(count);
            counts.push(parts.into_iter().fold(0, u64::saturating_add));
        }
        if counts[self.with_states.len()] > limits::PATTERN_DYING_CELLS {
            return None;
        }
        let (mut level, mut quarters) =
            self.with_states.last().map(|root| (root.level(), root.quarters()))?;
        let parts = |id: NodeId| {
            id.checked_sub(1).map_or([0; 4], |index| self.with_states[index as usize].quarters())
        };
        while level > Blocks::RANGE.width().ilog2() - 1 {
            let inner: [NodeId; 4] = std::array::from_fn(|corner| parts(quarters[corner])[3 - corner]);
            if (0..4).any(|corner| counts[inner[corner] as usize] != counts[quarters[corner] as usize]) {
                return None;
            }
            (level, quarters) = (level - 1, inner);
        }
        let reach = 1_i64 << (level - 1);
        let mut pending = vec![(level, quarters, CENTRE.x as i64 - reach, CENTRE.y as i64 - reach)];
        while let Some((level, quarters, left, top)) = pending.pop() {
            for (corner, part) in (0..).zip(quarters) {
                let (x, y) = (left + ((corner % 2) << (level - 1)), top + ((corner / 2) << (level - 1)));
                match level {
                    1 if part >= 2 => blocks.set(x, y, part as u8),
                    2.. if counts[part as usize] > 0 => pending.push((level - 1, parts(part), x, y)),
                    _ => {}
                }
            }
        }
        Some(())
    }
}
