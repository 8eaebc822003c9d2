//! Where in a tile cells have changed, and so which neighbours must not sleep.

use fearless_simd::{i8x32, prelude::*, u32x8};

use super::kernel::{PatchVectors, top_and_bottom};

/// Four bits for each lane of four rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes(u32);

/// A change in the west column, in the first lane.
const WEST: u32 = 1;
/// A change anywhere in it.
const ANY: u32 = 2;
/// A change in the top row, or in the last lane the bottom row.
const END: u32 = 4;
/// A change in the east column.
const EAST: u32 = 8;

const LAST_LANE: u32 = 1 << 28;
const EVERY_LANE: u32 = 0x1111_1111;

/// The changes that each neighbour can see, in the order of [`NEIGHBOURS`](crate::grid::NEIGHBOURS).
const SEEN: [u32; 8] = [
    WEST,
    END,
    EAST,
    WEST * EVERY_LANE,
    EAST * EVERY_LANE,
    WEST * LAST_LANE,
    END * LAST_LANE,
    EAST * LAST_LANE,
];

/// The same for every set of neighbours.
static SEEN_BY_ANY: [u32; 256] = {
    let mut seen = [0; 256];
    let mut set = 1;
    while set < seen.len() {
        seen[set] = seen[set & (set - 1)] | SEEN[set.trailing_zeros() as usize];
        set += 1;
    }
    seen
};

impl Changes {
    pub const NONE: Self = Self(0);
    /// A change that no neighbour can see.
    pub const INSIDE: Self = Self(ANY);

    #[inline(always)]
    pub fn between<S: Simd>(simd: S, old: &PatchVectors<S>, new: &PatchVectors<S>) -> Self {
        let (first, last) = (old[0] ^ new[0], old[3] ^ new[3]);
        let any = first | (old[1] ^ new[1]) | (old[2] ^ new[2]) | last;
        let ends = top_and_bottom(simd, first, last);
        // Each of a lane's four bits is put at the top of one of its bytes, for one instruction to collect.
        let (zero, top_of_byte) = (u32x8::splat(simd, 0), |byte: u32| u32x8::splat(simd, 0x80 << (8 * byte)));
        let tops = any << 7 & top_of_byte(0)
            | any.simd_eq(zero).select(zero, top_of_byte(1))
            | ends.simd_eq(zero).select(zero, top_of_byte(2))
            | any & top_of_byte(3);
        Self(tops.bitcast::<i8x32<S>>().simd_lt(0).to_bitmask() as u32)
    }

    /// The change as if it were everywhere, for a ragged tile, whose edges aren't those of its patch.
    #[inline(always)]
    pub fn spread(self) -> Self {
        if self == Self::NONE { self } else { Self(!0) }
    }

    #[inline]
    pub fn is_seen_from(self, direction: usize) -> bool {
        self.0 & SEEN[direction] != 0
    }

    /// A bit for each neighbour that can see the change.
    #[inline]
    pub fn seen_from(self) -> u8 {
        (0..8).fold(0, |set, direction| set | u8::from(self.is_seen_from(direction)) << direction)
    }

    /// `directions` has a bit for each neighbour.
    #[inline(always)]
    pub fn is_seen_from_any(self, directions: u8) -> bool {
        self.0 & SEEN_BY_ANY[usize::from(directions)] != 0
    }
}

impl std::ops::BitOrAssign for Changes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
