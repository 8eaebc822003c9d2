//! Biotope: an artificial-life game and laboratory.

mod api;
mod board;
mod cli;
mod colony;
mod export;
mod grid;
mod lab;
mod life;
mod limits;
mod pattern;
mod sim;
mod wator;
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
