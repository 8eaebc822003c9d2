//! Life patterns, rule strings and file formats.

mod blocks;
mod tree;

pub use blocks::{Block, Blocks};
pub use tree::{Builder as TreeBuilder, Node, NodeId, Quadtree, Tree, bounds_of};
