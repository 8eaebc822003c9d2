//! The game on a desktop, where a thread pumps the runner.

mod app;
mod fonts;
#[cfg(target_os = "linux")]
mod graphics;
mod keyboard;
mod monitor;
mod platform;
mod requirements;
mod shutdown;
mod system;
mod thread;

pub use app::open;
#[cfg(test)]
pub use platform::Desktop;
