//! Biotope: an artificial-life game and laboratory.
#![allow(missing_docs, dead_code, unused_imports, reason = "the layers are being laid")]

mod api;
mod board;
mod cli;
pub mod colony;
pub mod export;
pub mod grid;
pub mod lab;
pub mod life;
pub mod limits;
pub mod pattern;
pub mod sim;
pub mod wator;
#[cfg(feature = "window")]
mod window;

pub use api::{Error, Scenario, Simulation};
pub use board::{Board, BoardBuilder, BoardError, Shape};
#[cfg(fuzzing)]
pub use lab::fuzzing;

/// The `biotope` program, which is no part of the library's API.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    #[cfg(feature = "window")]
    return cli::main(Some(window::open));
    #[cfg(not(feature = "window"))]
    cli::main(None)
}
