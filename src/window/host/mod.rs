//! The Bevy app that draws the world under the overlay, and what pumps the runner on a desktop or in a browser.

mod appearance;
#[cfg(target_family = "wasm")]
mod browser;
mod creatures;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod ground;
mod input;
mod pass;
mod plugin;
mod screen;

#[cfg(test)]
pub use desktop::Desktop;
#[cfg(not(target_family = "wasm"))]
pub use desktop::open;
use screen::{DrawWorld, GameResource, Screen};
