//! Biotope: an artificial-life game and laboratory.
#![allow(missing_docs, dead_code, unused_imports, reason = "the layers are being laid")]

pub mod colony;
pub mod export;
pub mod grid;
pub mod lab;
pub mod life;
pub mod limits;
pub mod pattern;
pub mod sim;
pub mod wator;
