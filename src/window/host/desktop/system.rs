//! Calls to Linux's C libraries, which elsewhere do nothing.
#![allow(
    unsafe_code,
    reason = "two of these calls gain frames under software rendering, as docs/speed.md measures, and none has a safe form"
)]

/// Has the allocator keep freed memory, which a software renderer would otherwise get anew for every frame.
pub fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two numbers, and only tunes when memory goes back to the system.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 16 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
    }
}

/// Has this thread, and those that it starts, run after the ones that draw when cores are short.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    // SAFETY: `nice` takes a number, and only changes how the calling thread is scheduled.
    unsafe {
        libc::nice(7);
    }
}

/// Mesa's drivers look for Wayland even under X11, and its library prints an error if `XDG_RUNTIME_DIR` is not set.
#[cfg(target_os = "linux")]
pub fn silence_wayland_probe() {
    extern "C" fn ignore(_: *const std::ffi::c_char, _: *const std::ffi::c_void) {}
    if std::env::var_os("XDG_RUNTIME_DIR").is_none_or(|folder| folder.is_empty())
        && let Some(library) = wayland_sys::client::wayland_client_option()
    {
        // SAFETY: the library stays loaded, no other thread uses it yet, and the handler reads neither argument.
        unsafe { (library.wl_log_set_handler_client)(ignore) };
    }
}
