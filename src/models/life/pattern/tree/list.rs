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
pub struct NodeList(Vec<Node>);

impl NodeList {
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn push(&mut self, node: Node) -> Result<(), PatternError> {
        let has_states =
            matches!(self.0.first().unwrap_or(&node), Node::Branch { level: ..=Node::LEAF_LEVEL, .. });
        let (least, most) = (if has_states { 1 } else { Node::LEAF_LEVEL + 1 }, limits::TREE_DEPTH);
        match node {
            Node::Leaf(_) if has_states => return Err(PatternError::MisplacedLeaf),
            Node::Branch { level, .. } if !(least..=most).contains(&level) => {
                return Err(PatternError::Level { level, least, most });
            }
            _ => {}
        }
        for part in parts(node) {
            let found =
                self.0.get(part as usize - 1).ok_or(PatternError::UndefinedNode { node: part })?.level();
            if found != node.level() - 1 {
                return Err(PatternError::NodeLevel { node: part, found, needed: node.level() - 1 });
            }
        }
        self.0.push(node);
        Ok(())
    }

    /// Whether any node but the last is part of no other.
    pub fn has_unused(&self) -> bool {
        let mut used = vec![false; self.0.len()];
        self.0.iter().flat_map(|&node| parts(node)).for_each(|part| used[part as usize - 1] = true);
        used.iter().rev().skip(1).any(|used| !used)
    }

    /// The quarters of every node of level 1.
    pub fn states(&self) -> impl Iterator<Item = u32> {
        self.0.iter().filter(|node| node.level() == 1).flat_map(|node| node.quarters())
    }

    /// The cells of the leaves, or those whose state is `chosen`.
    pub fn to_tree(&self, chosen: impl Fn(u32) -> bool) -> Tree {
        // Below a leaf's level, a value is the cells as in a leaf's top-left corner.
        // From there up, it is a node's number.
        let (mut builder, mut values) = (TreeBuilder::default(), vec![0_u64]);
        for &node in &self.0 {
            let level = node.level();
            let parts = node
                .quarters()
                .map(|part| if level == 1 { chosen(part).into() } else { values[part as usize] });
            values.push(match node {
                Node::Leaf(bits) => builder.leaf(bits).into(),
                _ if level > Node::LEAF_LEVEL => builder.branch(level, parts.map(|id| id as NodeId)).into(),
                _ => {
                    let half = 1 << (level - 1);
                    let bits = parts[0] | parts[1] << half | (parts[2] | parts[3] << half) << (8 * half);
                    if level == Node::LEAF_LEVEL { builder.leaf(bits).into() } else { bits }
                }
            });
        }
        let root = match (self.0.last().map(|root| root.level()), values[self.0.len()]) {
            // A root that is smaller than a leaf goes in the middle of one.
            (Some(level @ ..Node::LEAF_LEVEL), bits) => builder.leaf(bits << (9 * (4 - (1 << (level - 1))))),
            (_, id) => id as NodeId,
        };
        builder.finish(root)
    }

    /// Adds the cells of states from 2 up, unless they are too many or too far away.
    pub fn add_dying(&self, blocks: &mut Blocks) -> Option<()> {
        let mut counts = vec![0_u64];
        for node in &self.0 {
            let count =
                |part: u32| if node.level() == 1 { (part >= 2).into() } else { counts[part as usize] };
            let parts = node.quarters().map(count);
            counts.push(parts.into_iter().fold(0, u64::saturating_add));
        }
        if counts[self.0.len()] > limits::PATTERN_DYING_CELLS {
            return None;
        }
        let (mut level, mut quarters) = self.0.last().map(|root| (root.level(), root.quarters()))?;
        let parts = |id: NodeId| id.checked_sub(1).map_or([0; 4], |index| self.0[index as usize].quarters());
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

/// The numbers of the nodes that a node is made of.
fn parts(node: Node) -> impl Iterator<Item = NodeId> {
    node.quarters().into_iter().filter(move |&part| part != 0 && node.level() > 1)
}
