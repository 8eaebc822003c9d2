//! Where in a tile cells have changed, and so which neighbours must not sleep.

use fearless_simd::{prelude::*, u32x8};

use super::kernel::{Quarters, top_and_bottom};

/// Four bytes with a bit for each lane of four rows: changes in the west column, in the east column, anywhere,
/// and in the top or bottom row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stir(u32);

/// The changes that each neighbour can see, in the order of [`NEIGHBOURS`](crate::pattern::NEIGHBOURS).
const SEEN: [u32; 8] = [0x01, 0x01 << 24, 0x01 << 8, 0xff, 0xff << 8, 0x80, 0x80 << 24, 0x80 << 8];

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

impl Stir {
    pub const NONE: Self = Self(0);
    /// A change that no neighbour can see.
    pub const INSIDE: Self = Self(0xff << 16);
    pub const EVERYWHERE: Self = Self(!0);

    #[inline(always)]
    pub fn between<S: Simd>(simd: S, old: &Quarters<S>, new: &Quarters<S>) -> Self {
        let (first, last) = (old[0] ^ new[0], old[3] ^ new[3]);
        let any = first | (old[1] ^ new[1]) | (old[2] ^ new[2]) | last;
        let zero = u32x8::splat(simd, 0);
        let west = (any << 31).cast_signed().simd_lt(0).to_bitmask();
        let east = any.cast_signed().simd_lt(0).to_bitmask();
        let calm = any.simd_eq(zero).to_bitmask();
        let calm_ends = top_and_bottom(simd, first, last).simd_eq(zero).to_bitmask();
        Self((west | east << 8 | calm << 16 | calm_ends << 24) as u32 ^ 0xffff_0000)
    }

    pub fn is_seen_from(self, direction: usize) -> bool {
        self.0 & SEEN[direction] != 0
    }

    /// A bit for each neighbour that can see the change.
    pub fn seen_from(self) -> u8 {
        (0..8).fold(0, |set, direction| set | u8::from(self.is_seen_from(direction)) << direction)
    }

    /// `directions` has a bit for each neighbour.
    #[inline(always)]
    pub fn is_seen_from_any(self, directions: u8) -> bool {
        self.0 & SEEN_BY_ANY[usize::from(directions)] != 0
    }
}

impl std::ops::BitOrAssign for Stir {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
