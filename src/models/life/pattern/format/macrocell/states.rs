//! The multi-state form of macrocell, which Golly writes for Generations rules and LifeHistory.

use crate::{
    limits,
    models::life::pattern::{
        Blocks, Cells, Node, NodeId, PatternError, Tree, TreeBuilder,
        format::draft::{BOUNDARY, Draft},
    },
};

/// Nodes as `(level, quarters)`. The quarters of level 1 are states.
#[derive(Default)]
pub struct StateTree {
    nodes: Vec<(u32, [NodeId; 4])>,
}

impl StateTree {
    pub fn add(&mut self, level: u32, quarters: [NodeId; 4]) -> Result<(), String> {
        if !(1..=limits::TREE_DEPTH).contains(&level) {
            return Err(format!("level {level} is outside the limit of 1 to {}", limits::TREE_DEPTH));
        }
        for number in quarters.into_iter().filter(|&number| level > 1 && number != 0) {
            match self.nodes.get(number as usize - 1) {
                None => return Err(format!("node {number} is not defined yet")),
                Some(&(found, _)) if found != level - 1 => {
                    return Err(format!(
                        "node {number} has level {found}, where level {} is needed",
                        level - 1
                    ));
                }
                Some(_) => {}
            }
        }
        self.nodes.push((level, quarters));
        Ok(())
    }

    /// The cells under the draft's rule. There is at least one node.
    pub fn cells(mut self, draft: &mut Draft) -> Result<Cells, PatternError> {
        let rule = draft.pattern.rule.clone().unwrap_or_default();
        let states = || self.nodes.iter().filter(|node| node.0 == 1).flat_map(|node| node.1);
        let known = if draft.history { u32::from(BOUNDARY) + 1 } else { rule.states().into() };
        if let Some(state) = states().find(|&state| state >= known) {
            return Err(PatternError::whole(format!(
                "state {state} is not one of the {known} states of {rule}"
            )));
        }
        if draft.history && states().any(|state| state == u32::from(BOUNDARY)) {
            draft.warn(
                "state 6 of LifeHistory blocks births, so this pattern may run otherwise than in Golly",
            );
        }
        let has_dying = !draft.history && states().any(|state| state >= 2);
        while self.nodes[self.nodes.len() - 1].0 < Node::LEAF_LEVEL {
            self.surround();
        }
        if draft.history {
            return Ok(Cells::Tree(self.tree_of(|state| state % 2 == 1)));
        }
        let live = self.tree_of(|state| state == 1);
        if !has_dying {
            return Ok(Cells::Tree(live));
        }
        let too_large =
            || PatternError::whole("the pattern is too large or too far away for a Generations rule");
        let mut blocks = live.to_blocks().ok_or_else(too_large)?;
        self.add_dying(&mut blocks).ok_or_else(too_large)?;
        Ok(blocks.into())
    }

    /// Puts the root in the middle of a square of twice its side.
    fn surround(&mut self) {
        let (level, quarters) = self.nodes[self.nodes.len() - 1];
        let around = std::array::from_fn(|corner| {
            let mut parts = [0; 4];
            parts[3 - corner] = quarters[corner];
            self.nodes.push((level, parts));
            self.nodes.len() as NodeId
        });
        self.nodes.push((level + 1, around));
    }

    /// The cells whose state is `chosen`.
    fn tree_of(&self, chosen: impl Fn(u32) -> bool) -> Tree {
        // Below a leaf, the cells as in a leaf's top-left corner. From there up, the builder's number.
        let (mut builder, mut values) = (TreeBuilder::default(), vec![0_u64]);
        for &(level, quarters) in &self.nodes {
            let parts =
                quarters.map(|part| if level == 1 { chosen(part).into() } else { values[part as usize] });
            values.push(if level > Node::LEAF_LEVEL {
                builder.branch(level, parts.map(|id| id as NodeId)).into()
            } else {
                let half = 1 << (level - 1);
                let bits = parts[0] | parts[1] << half | (parts[2] | parts[3] << half) << (8 * half);
                if level == Node::LEAF_LEVEL { builder.leaf(bits).into() } else { bits }
            });
        }
        builder.finish(values[self.nodes.len()] as NodeId)
    }

    /// Fails if the dying cells are too many or too far away.
    fn add_dying(&self, blocks: &mut Blocks) -> Option<()> {
        let mut counts = vec![0_u64];
        for &(level, quarters) in &self.nodes {
            let parts =
                quarters.map(|part| if level == 1 { (part >= 2).into() } else { counts[part as usize] });
            counts.push(parts.into_iter().fold(0, u64::saturating_add));
        }
        if counts[self.nodes.len()] > limits::PATTERN_DYING_CELLS {
            return None;
        }
        let (mut level, mut quarters) = self.nodes[self.nodes.len() - 1];
        let parts = |id: NodeId| id.checked_sub(1).map_or([0; 4], |index| self.nodes[index as usize].1);
        while level > Blocks::RANGE.width().ilog2() - 1 {
            let inner: [NodeId; 4] = std::array::from_fn(|corner| parts(quarters[corner])[3 - corner]);
            if (0..4).any(|corner| counts[inner[corner] as usize] != counts[quarters[corner] as usize]) {
                return None;
            }
            (level, quarters) = (level - 1, inner);
        }
        let reach = 1_i64 << (level - 1);
        let mut pending =
            vec![(level, quarters, Tree::CENTRE.x as i64 - reach, Tree::CENTRE.y as i64 - reach)];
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
