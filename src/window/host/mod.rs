//! The desktop: a Bevy app that draws the world under the overlay, and a thread that pumps the runner.

mod app;
mod appearance;
mod creatures;
mod desktop;
mod ground;
mod input;
mod keyboard;
mod requirements;
mod screen;
mod shutdown;
mod system;
mod thread;

pub use app::open;
#[cfg(test)]
pub use desktop::Desktop;
use screen::{DrawWorld, GameResource, Screen};
