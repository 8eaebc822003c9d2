//! Saying what a machine lacks for a window, where Bevy would panic.

use std::panic::{self, AssertUnwindSafe};

use crate::window::runner::panic_message;

const WAY_OUT: &str = "`biotope run` runs the same worlds with no window";

/// Sets Bevy up with `build`, unless there is no display or no graphics adapter.
pub fn checked<T>(build: impl FnOnce() -> T) -> Result<T, String> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
    {
        return Err(format!("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set; {WAY_OUT}"));
    }

    // Bevy reports both a display that it can't reach and a missing adapter only by panicking.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(hook);
    built.map_err(|panic| {
        let message = panic_message(&*panic);
        if message.contains("event loop") {
            format!("the display can't be reached; check DISPLAY or WAYLAND_DISPLAY, and that libX11, libXcursor and libXi are installed; {WAY_OUT}")
        } else if message.contains("libxkbcommon") {
            format!("the keyboard library is missing; install libxkbcommon-x11 (Debian: libxkbcommon-x11-0); {WAY_OUT}")
        } else if message.contains("find a GPU") {
            format!("there is no graphics adapter; install a Vulkan or OpenGL driver (Debian: mesa-vulkan-drivers, which needs no GPU); {WAY_OUT}")
        } else {
            format!("the window can't be opened ({message}); {WAY_OUT}")
        }
    })
}
