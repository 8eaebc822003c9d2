//! The squares that earlier picks of a hand may touch.

use super::compass::neighbours;
use crate::{grid::Size, sim::Position};

const SLOTS: usize = 1 << u16::BITS;

/// A byte for each square, which is 1 where claimed. As `bool`s they would be compiled to branches, which no
/// processor could predict. The spare bytes let a word be read from any slot.
type Slots = [u8; SLOTS + size_of::<u32>()];

/// On a large sea, squares far apart share a slot, which keeps the table in the cache. That only puts
/// off a few turns that could have been taken.
pub struct Claims(Box<Slots>);

impl Default for Claims {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl Claims {
    /// Releases every claim, for a new hand.
    #[inline]
    pub fn afresh(&mut self, size: Size) -> Claiming<'_> {
        self.0[..SLOTS.min(size.area() as usize)].fill(0);
        Claiming { slots: &mut self.0, size }
    }
}

/// The claims of one hand.
pub struct Claiming<'a> {
    slots: &'a mut Slots,
    size: Size,
}

impl Claiming<'_> {
    /// Claims a square and its neighbours, if it has a fish or is claimed already. Says whether that
    /// met an earlier claim.
    #[inline(always)]
    pub fn claim(&mut self, [x, y]: [u32; 2], has_fish: bool) -> bool {
        /// The bytes of a word that are a square's west neighbour, itself and its east neighbour.
        const ROW: u32 = 0x01_01_01;
        let Size { width, height } = self.size;
        let west = (y * width + x).wrapping_sub(1) as u16;
        let is_inside = |along: u32, side: u32| along.wrapping_sub(1) < side.saturating_sub(2);
        if !(is_inside(x, width) & is_inside(y, height) & (west < u16::MAX - 1)) {
            return claim_across_edges(self.slots, self.size, Position::new(x.into(), y.into()), has_fish);
        }
        let north = usize::from((west + 1).wrapping_sub(width as u16));
        let south = usize::from((west + 1).wrapping_add(width as u16));
        let (above, below) = (self.slots[north], self.slots[south]);
        let row = self.slots[usize::from(west)..].first_chunk_mut().expect("there are spare bytes");
        let beside = u32::from_le_bytes(*row);
        let needed = u32::from(has_fish) | beside >> 8 & 1;
        *row = (beside | (needed * ROW)).to_le_bytes();

        (self.slots[north], self.slots[south]) = (above | needed as u8, below | needed as u8);
        (needed * ROW) & (beside | u32::from(above | below)) != 0
    }
}

/// The same, a slot at a time, where the sea or the table wraps round.
#[cold]
fn claim_across_edges(slots: &mut Slots, size: Size, at: Position, has_fish: bool) -> bool {
    let [north, south, east, west] = neighbours(at, size);
    let places =
        [at, north, south, east, west].map(|at| (at.y * i64::from(size.width) + at.x) as usize % SLOTS);
    let before = places.map(|place| slots[place]);
    let needed = u8::from(has_fish) | before[0];
    places.into_iter().for_each(|place| slots[place] |= needed);
    needed & before.into_iter().fold(0, |met, before| met | before) != 0
}
