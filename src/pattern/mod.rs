//! Life patterns, rule strings and file formats.

mod blocks;
mod tree;

pub use blocks::{Block, Blocks};
