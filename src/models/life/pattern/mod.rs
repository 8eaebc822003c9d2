//! Life patterns, rules and file formats.

mod blocks;
mod cells;
mod compose;
mod format;
pub mod library;
mod messages;
#[cfg(test)]
pub mod oracle;
mod rule;
mod stored;
#[cfg(test)]
pub mod testing;
pub mod tree;

pub use blocks::{Block, Blocks, set_bits};
pub use cells::{Cells, Credits, Pattern};
pub use compose::{PasteMode, Turn};
pub use format::{
    PatternFormat, ReadOptions, apgcode, is_archive, printable, printable_label, printable_lines, read,
    read_with, write,
};
pub use messages::{PatternError, PatternWarning, dropped};
#[cfg(fuzzing)]
pub use rule::RuleFile;
pub use rule::{
    LargerThanLife, LifeLike, Marks, Neighbours, Rule, RuleError, RuleFileError, Transition, add_rule_folder,
};
pub use tree::{Node, NodeId, Tree, TreeBuilder};
