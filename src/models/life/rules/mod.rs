//! The rules, with a file for each stage that has any. Cells neither move, feed nor fight.

pub mod breeding;
pub mod dying;
