//! The Bevy app that draws the world under the overlay, and what pumps the runner on a desktop.

mod appearance;
mod creatures;
mod desktop;
mod ground;
mod input;
mod plugin;
mod screen;

#[cfg(test)]
pub use desktop::Desktop;
pub use desktop::open;
use screen::{DrawWorld, GameResource, Screen};
