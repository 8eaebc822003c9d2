//! Biotope: an artificial-life game and laboratory.
//!
//! [`Board`] is Conway's Life on a board of rows and columns. [`Scenario`] opens any model, as the
//! command line does, and starts a [`Simulation`] of it. [`model`] has what a new model is made of. None of
//! these needs the default `window` feature.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(
        dead_code,
        unused_imports,
        reason = "much is there for the desktop's window, whose build finds what is truly unused"
    )
)]

mod api;
mod board;
#[cfg(not(target_family = "wasm"))]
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

pub use api::{Error, Scenario, Simulation, model, model::add_model};
pub use board::{Board, BoardBuilder, BoardError, Shape};
#[cfg(fuzzing)]
pub use lab::fuzzing;

/// The whole `biotope` program, with any models that were [added](add_model): it reads the process's arguments,
/// and opens the window or runs a command.
///
/// In a browser it does nothing, and the page starts the game afterwards.
pub fn main() -> std::process::ExitCode {
    #[cfg(target_family = "wasm")]
    return std::process::ExitCode::SUCCESS;
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    return cli::main(Some(window::open));
    #[cfg(not(any(feature = "window", target_family = "wasm")))]
    cli::main(None)
}
