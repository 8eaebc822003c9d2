//! `@TREE`: a decision tree that asks for each neighbour's state in turn, and for the cell's own last.

use super::sections::{Section, number_of_states, value_of};
use crate::models::life::pattern::rule::{Neighbourhood, RuleError, RuleFileError};

/// The order of the questions, as places in [`NEIGHBOURS`](crate::grid::NEIGHBOURS). Four neighbours skip the corners.
const ORDER: [usize; 8] = [0, 2, 5, 7, 1, 3, 4, 6];

pub struct RuleTree {
    pub states: u16,
    pub neighbourhood: Neighbourhood,
    /// For each node and state, the next node or the answer. The root is the last node.
    branches: Vec<u32>,
}

impl RuleTree {
    pub fn next(&self, state: u8, neighbours: [u8; 8]) -> u8 {
        let (states, skipped) = (usize::from(self.states), self.neighbourhood.mask().count_zeros() as usize);
        let answers = ORDER[skipped..].iter().map(|&place| neighbours[place]).chain([state]);
        let follow = |node: usize, state: u8| self.branches[node * states + usize::from(state)] as usize;
        answers.fold(self.branches.len() / states - 1, follow) as u8
    }

    pub fn read(section: &Section) -> Result<Self, RuleError> {
        let (mut reader, mut last_line) = (TreeReader::default(), section.heading.0);
        for (number, text) in section.content() {
            reader.line(text).map_err(|error| error.on_line(number))?;
            last_line = number;
        }
        reader.finish().map_err(|error| error.on_line(last_line))
    }
}

#[derive(Default)]
struct TreeReader {
    states: Option<u16>,
    neighbourhood: Option<Neighbourhood>,
    stated_nodes: Option<usize>,
    /// Of each node: how many questions it and those under it ask.
    depths: Vec<u32>,
    branches: Vec<u32>,
}

impl TreeReader {
    fn line(&mut self, text: &str) -> Result<(), RuleFileError> {
        let header = |key| value_of(text, key).filter(|_| self.depths.is_empty());
        if let Some(value) = header("num_states") {
            self.states = Some(number_of_states(value)?);
        } else if let Some(value) = header("num_neighbors") {
            self.neighbourhood = Some(match value {
                "4" => Neighbourhood::VonNeumann,
                "8" => Neighbourhood::Moore,
                _ => return Err(RuleFileError::TreeNeighbours),
            });
        } else if let Some(value) = header("num_nodes") {
            self.stated_nodes = Some(value.parse().map_err(|_| RuleFileError::TreeRoot)?);
        } else {
            self.node(text)?;
        }
        Ok(())
    }

    fn node(&mut self, text: &str) -> Result<(), RuleFileError> {
        let states = self.states.ok_or(RuleFileError::Missing { key: "num_states" })?;
        let (malformed, last) =
            (RuleFileError::TreeNode { numbers: usize::from(states) + 1 }, u32::from(states) - 1);
        let numbers: Option<Vec<u32>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
        let Some([depth @ 1..=9, branches @ ..]) = numbers.as_deref() else { return Err(malformed) };
        if branches.len() != usize::from(states) {
            return Err(malformed);
        }
        for &branch in branches {
            if *depth == 1 && branch > last {
                return Err(RuleFileError::State { state: branch, last });
            } else if *depth > 1 && self.depths.get(branch as usize) != Some(&(depth - 1)) {
                return Err(RuleFileError::TreeChild { node: branch });
            }
        }
        self.depths.push(*depth);
        self.branches.extend(branches);
        Ok(())
    }

    fn finish(self) -> Result<RuleTree, RuleFileError> {
        let states = self.states.ok_or(RuleFileError::Missing { key: "num_states" })?;
        let neighbourhood = self.neighbourhood.ok_or(RuleFileError::Missing { key: "num_neighbors" })?;
        let has_root = self.depths.last() == Some(&(neighbourhood.mask().count_ones() + 1));
        if !has_root || self.stated_nodes.is_some_and(|nodes| nodes != self.depths.len()) {
            return Err(RuleFileError::TreeRoot);
        }
        Ok(RuleTree { states, neighbourhood, branches: self.branches })
    }
}
