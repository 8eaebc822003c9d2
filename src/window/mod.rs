//! The game's window, in three parts. Each imports only from those before it.
//!
//! The [`runner`] runs the worlds. The [`overlay`] shows its snapshots in egui panels, and turns what the user
//! does into commands. The [`host`] is the Bevy app, with the thread or the timer that pumps the runner.

mod host;
mod overlay;
mod runner;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use host::open;
