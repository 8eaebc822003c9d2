//! Taking turns in birth order.

use crate::sim::Serial;

/// Those who will act in a stage, gathered in any order.
pub struct Queue<T> {
    members: Vec<T>,
    /// Each member's serial and index, which are quicker to sort than the members.
    tickets: Vec<(Serial, u32)>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { members: Vec::new(), tickets: Vec::new() }
    }
}

impl<T: Copy> Queue<T> {
    #[inline]
    pub fn join(&mut self, serial: Serial, member: T) {
        self.tickets.push((serial, self.members.len() as u32));
        self.members.push(member);
    }

    /// Rule 5: the eldest first.
    pub fn in_birth_order(self) -> Vec<T> {
        let Self { members, mut tickets } = self;
        tickets.sort_unstable_by_key(|&(serial, _)| serial);
        tickets.iter().map(|&(_, index)| members[index as usize]).collect()
    }

    /// The same, each with one whose turn comes soon after, so that its square can be fetched meanwhile.
    pub fn looking_ahead(self) -> impl Iterator<Item = (T, T)> {
        const AHEAD: usize = 6;
        let line = self.in_birth_order();
        (0..line.len()).map(move |place| (line[place], line[(place + AHEAD).min(line.len() - 1)]))
    }
}
