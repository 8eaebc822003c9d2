//! Life patterns, rule strings and file formats.

mod blocks;
mod cells;
mod error;
mod format;
pub mod library;
mod rule;
#[cfg(test)]
pub mod testing;
mod tree;

use num_bigint::BigUint;

pub use blocks::{Block, Blocks};
pub use cells::{Cells, dropped};
pub use error::PatternError;
pub use format::{Format, apgcode, decode_text, printable, read, write};
pub use rule::{Rule, Transition};
pub use tree::{Builder as TreeBuilder, Node, NodeId, Quadtree, Tree, bounds_of};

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
    pub warnings: Vec<String>,
}
