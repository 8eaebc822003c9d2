//! What a pattern file holds.

use num_bigint::BigUint;

use super::{Cells, PatternWarning, Rule};
use crate::grid::Board;

/// Cells, and all that a file says about them.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub name: Option<String>,
    pub author: Option<String>,
    /// A line each.
    pub comments: Vec<String>,
    /// `None` when the file names no rule.
    pub rule: Option<Rule>,
    /// `None` when the rule string names no board. Every cell is on the board.
    pub board: Option<Board>,
    pub generation: BigUint,
    pub cells: Cells,
    /// Whether the file fixed where the cells lie.
    pub positioned: bool,
    /// What the user should be told about how the file was read.
    pub warnings: Vec<PatternWarning>,
}

impl Pattern {
    /// The rule string with its board. Conway's stands in for a missing rule.
    pub fn rule_string(&self) -> String {
        self.rule.clone().unwrap_or_default().to_string_with_board(self.board.unwrap_or(Board::PLANE))
    }
}
