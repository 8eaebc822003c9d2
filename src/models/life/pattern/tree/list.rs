//! Nodes as a macrocell file or a save lists them, checked and then made into a tree.
//!
//! Two-state lists start from 8×8 leaves. Those with more states go down to level 1, whose quarters are states.

use super::{Node, NodeId, StateSquare, Tree, TreeBuilder};
use crate::{limits, models::life::pattern::PatternError};

/// Nodes numbered from 1, each after its parts. The last is the root.
#[derive(Default)]
pub struct NodeList {
    /// Of each node: its level, and whether it is part of a later one.
    listed: Vec<(u16, bool)>,
    /// The tree is built as the list comes, which halves its memory. `ids` has the builder's number for each node,
    /// or for one that is smaller than a leaf its place in `small`.
    builder: TreeBuilder,
    ids: Vec<NodeId>,
    small: Vec<[u32; 4]>,
    last_state: u32,
}

impl NodeList {
    pub fn count(&self) -> usize {
        self.listed.len()
    }

    pub fn push(&mut self, node: Node) -> Result<(), PatternError> {
        let (level, is_leaf) = (node.level(), !matches!(node, Node::Branch { .. }));
        let has_states =
            !self.small.is_empty() || self.ids.is_empty() && !is_leaf && level <= Node::LEAF_LEVEL;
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
        let id = match node {
            Node::Leaf(bits) | Node::States { bits, .. } => self.builder.leaf(bits),
            Node::Branch { level: ..Node::LEAF_LEVEL, quarters } => {
                self.last_state = quarters.into_iter().filter(|_| level == 1).fold(self.last_state, u32::max);
                self.small.push(quarters);
                self.small.len() as NodeId - 1
            }
            Node::Branch { level: Node::LEAF_LEVEL, quarters } => self.leaf_around(level, quarters),
            Node::Branch { quarters, .. } => {
                let quarters =
                    quarters.map(|part| part.checked_sub(1).map_or(0, |index| self.ids[index as usize]));
                self.builder.branch(level, quarters)
            }
        };
        self.ids.push(id);
        Ok(())
    }

    /// Adds a whole leaf of any states, as a save has them.
    pub fn push_states(&mut self, states: &StateSquare) {
        self.listed.push((Node::LEAF_LEVEL as u16, false));
        self.ids.push(self.builder.state_leaf(states));
    }

    /// The leaf that has a node of its own level or a lower one in its middle.
    fn leaf_around(&mut self, level: u32, quarters: [u32; 4]) -> NodeId {
        let (mut states, margin) = (StateSquare::default(), 4 - (1 << (level - 1)));
        self.paint(level, quarters, (margin, margin), &mut states);
        self.builder.state_leaf(&states)
    }

    fn paint(&self, level: u32, quarters: [u32; 4], (left, top): (usize, usize), states: &mut StateSquare) {
        for (corner, part) in quarters.into_iter().enumerate().filter(|&(_, part)| part != 0) {
            let (x, y) = (left + ((corner % 2) << (level - 1)), top + ((corner / 2) << (level - 1)));
            match level {
                1 => states[y][x] = part as u8,
                _ => self.paint(level - 1, self.small[self.ids[part as usize - 1] as usize], (x, y), states),
            }
        }
    }

    /// Whether no node is larger than the last.
    pub fn ends_in_root(&self) -> bool {
        self.listed.iter().map(|node| node.0).max() == self.listed.last().map(|node| node.0)
    }

    /// Whether any node but the last is part of no other.
    pub fn has_unused(&self) -> bool {
        self.listed.iter().rev().skip(1).any(|&(_, used)| !used)
    }

    /// The highest state in any node of level 1.
    pub fn last_state(&self) -> u32 {
        self.last_state
    }

    pub fn into_tree(mut self) -> Tree {
        let root = match self.listed.last().zip(self.ids.last()) {
            Some((&(level @ ..3, _), &place)) => self.leaf_around(level.into(), self.small[place as usize]),
            last => last.map_or(0, |(_, &id)| id),
        };
        self.builder.finish(root)
    }
}
