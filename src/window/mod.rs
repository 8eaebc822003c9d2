//! The game's window.
//!
//! The [`worker`] runs the worlds. The [`game`] shows its bulletins through the [`overlay`] and sends
//! back what the user asks for. The [`host`] is the Bevy app that gives the game a window, input and sprites.

mod camera;
mod controls;
mod game;
mod host;
mod overlay;
mod preferences;
mod system;
#[cfg(test)]
mod tests;
mod worker;

use std::any::Any;

use game::Game;
use overlay::Overlay;
use preferences::Folders;

use crate::{lab::Launch, sim::Report};

/// Shows the window until it is closed, and returns the closing report of a run that was played.
pub fn open(launch: Launch) -> Result<Option<Report>, String> {
    system::keep_freed_memory();
    let app = host::create()?;
    let (folders, overlay) = match launch.kiosk {
        Some(epochs) => (Folders::default(), Overlay::kiosk(epochs)),
        None => (Folders::usual(), Overlay::default()),
    };
    let game = Game::new(launch.run, folders, overlay)?;
    let worker = game.worker().clone();
    let outcome = host::run(app, game);
    // The worlds are autosaved however the window ended.
    let report = worker.finish();
    outcome.map(|()| report.filter(|_| launch.kiosk.is_none()))
}

/// What a caught panic said.
fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text =
        panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    text.unwrap_or("no cause was given").to_owned()
}
