//! Cancelling long work from another thread, or at a time that was set beforehand.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicU64, Ordering},
};

use web_time::Instant;

const NEVER: u64 = 0;
const NOW: u64 = 1;

/// A flag that asks long work to return early. Its clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicU64>);

impl Stop {
    pub fn request(&self) {
        self.0.store(NOW, Ordering::Relaxed);
    }

    /// For work that shares its thread with whoever might want to stop it, as in a browser.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn request_at(&self, time: Instant) {
        self.0.store(microseconds(time), Ordering::Relaxed);
    }

    pub fn withdraw(&self) {
        self.0.store(NEVER, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        match self.0.load(Ordering::Relaxed) {
            NEVER => false,
            NOW => true,
            time => microseconds(Instant::now()) >= time,
        }
    }
}

/// A time as a number above [`NOW`].
fn microseconds(time: Instant) -> u64 {
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    NOW + 1 + time.saturating_duration_since(*FIRST_CALL).as_micros() as u64
}
