//! Biotope: an artificial-life game and laboratory.
//!
//! [`Board`] is Conway's Life on a board of rows and columns. [`Scenario`] opens any of the three models, as the
//! command line does, and starts a [`Simulation`] of it. Neither needs the default `window` feature.
#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "much is there for the window, whose build finds what is truly unused"
    )
)]

mod api;
mod board;
mod cli;
mod export;
mod grid;
mod lab;
mod limits;
mod models;
mod render;
mod sim;
mod text;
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
