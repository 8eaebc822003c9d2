//! What the runner has given, until the window takes it.

use super::{Notification, Snapshot};

#[derive(Default)]
pub struct Output {
    /// Only the latest.
    pub snapshot: Option<Snapshot>,
    pub notifications: Vec<Notification>,
}

impl Output {
    pub fn add(&mut self, later: Self) {
        self.snapshot = later.snapshot.or(self.snapshot.take());
        self.notifications.extend(later.notifications);
    }
}
