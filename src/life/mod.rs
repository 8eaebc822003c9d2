//! Conway's Life and its relatives.

pub mod engine;
