//! Cells held as a quadtree whose equal parts are shared.
//!
//! A node of level `n` is a square `2^n` cells a side. As in macrocell files, the root's south-east quarter
//! starts at [`CENTRE`]. A leaf holds live cells as bits or, if it has higher states, as bytes.

mod builder;
mod list;
mod nodes;
mod quadtree;
mod states;
#[cfg(test)]
mod tests;

pub use builder::TreeBuilder;
pub use list::NodeList;
pub use nodes::{Node, Tree};
pub use quadtree::{BLOCK_LEVEL, CENTRE, NodeId, PlacedNode, Quadtree, Root, WritableQuadtree};
pub use states::{StateQuadtree, StateSquare};
