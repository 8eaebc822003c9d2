//! Life patterns, rule strings and file formats.

mod blocks;
mod cells;
mod format;
pub mod library;
mod messages;
mod rule;
mod stored;
#[cfg(test)]
pub mod testing;
pub mod tree;

pub use blocks::{Block, Blocks, set_bits};
pub use cells::{Cells, Pattern};
pub use format::{PatternFormat, apgcode, printable, printable_lines, read, write};
pub use messages::{PatternError, PatternWarning, dropped};
pub use rule::{Rule, RuleError, Transition};
pub use tree::{Node, NodeId, Tree, TreeBuilder};
