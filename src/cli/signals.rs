//! Stopping cleanly on Ctrl+C, SIGTERM and SIGHUP.

use std::time::{Duration, Instant};

use super::terminal;
use crate::{lab::remove_temporary_files, sim::Stop};

/// Signals that come this soon after the first are the same request: `timeout` and a closing shell send two.
const SAME_REQUEST: Duration = Duration::from_millis(500);

/// A stop that the first signal requests. A later one ends the process at once.
pub fn stop_on_signal() -> Stop {
    let stop = Stop::default();
    let (requested, mut first) = (stop.clone(), None);
    let on_signal = move || {
        if first.get_or_insert_with(Instant::now).elapsed() > SAME_REQUEST {
            remove_temporary_files();
            std::process::exit(1);
        }
        requested.request();
    };
    if ctrlc::set_handler(on_signal).is_err() {
        terminal::warn("Ctrl+C can't be caught here, and would lose the outputs");
    }
    stop
}

/// Blocks SIGHUP under `nohup`, which `ctrlc` would override, and SIGXFSZ, so that a file past the size limit
/// is an ordinary error. It must be called before any thread starts.
#[cfg(target_os = "linux")]
pub fn block_unwanted() {
    use nix::sys::signal::{SigSet, Signal};

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:\t")?, 16).ok());
    // The lowest bit stands for SIGHUP.
    let hangup = ignored.is_some_and(|mask| mask & 1 == 1).then_some(Signal::SIGHUP);
    SigSet::from_iter(hangup.into_iter().chain([Signal::SIGXFSZ])).thread_block().ok();
}
