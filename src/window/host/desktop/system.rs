//! Asking the system to favour smooth frames. Elsewhere than on Linux these do nothing.
#![allow(
    unsafe_code,
    reason = "under software rendering, these two calls gain frames, as docs/speed.md measures"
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
