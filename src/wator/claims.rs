//! The squares that earlier picks of a hand may touch.

use super::compass::neighbours;
use crate::{grid::Size, sim::Position};

/// On a large sea, squares far apart share a slot, which keeps the table in the cache. That only puts
/// off a few turns that could have been taken.
pub struct Claims {
    size: Size,
    /// 1 where claimed. As `bool`s these would be compiled to branches, which no processor could predict.
    slots: Box<[u8; 1 << u16::BITS]>,
}

impl Claims {
    pub fn new(size: Size) -> Self {
        Self { size, slots: Box::new([0; _]) }
    }

    pub fn release_all(&mut self) {
        let used = self.slots.len().min(self.size.area() as usize);
        self.slots[..used].fill(0);
    }

    /// Claims a square and its neighbours, if it has a fish or is claimed already. Says whether that
    /// met an earlier claim.
    #[inline(always)]
    pub fn claim(&mut self, at: Position, has_fish: bool) -> bool {
        let places = self.places(at);
        let before = places.map(|place| self.slots[usize::from(place)]);
        let needed = u8::from(has_fish) | before[0];
        for (place, before) in places.into_iter().zip(before) {
            self.slots[usize::from(place)] = before | needed;
        }
        needed & before.into_iter().fold(0, |met, before| met | before) != 0
    }

    /// Where the slots of a square and then of its neighbours are.
    #[inline(always)]
    fn places(&self, at: Position) -> [u16; 5] {
        let (width, height) = (i64::from(self.size.width), i64::from(self.size.height));
        let place = |at: Position| (at.y * width + at.x) as u16;
        if (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y) {
            [0, -width, width, 1, -1].map(|step| place(at).wrapping_add(step as u16))
        } else {
            let [north, south, east, west] = neighbours(at, self.size);
            [at, north, south, east, west].map(place)
        }
    }
}
