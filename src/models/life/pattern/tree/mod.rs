//! Cells held as a quadtree whose equal parts are shared.
//!
//! A node of level `n` is a square `2^n` cells a side. As in macrocell files, the root's south-east quarter
//! starts at [`Tree::CENTRE`]. Only live cells are held.

mod builder;
mod convert;
mod list;
mod nodes;
mod reshape;
#[cfg(test)]
mod tests;

pub use builder::TreeBuilder;
pub use convert::group_in_fours;
pub use list::NodeList;
pub use nodes::{Node, NodeId, Quadtree, Tree};
