//! Where in a tile cells have changed, and so which neighbours must not sleep.

use fearless_simd::{i8x32, prelude::*, u32x8};

use super::kernel::{PatchVectors, top_and_bottom};

/// Four bits for each lane of four rows. The second is a change anywhere in the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes(u32);

/// A change in the west column, in the first lane.
const WEST: u32 = 1;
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

/// The same for every set of neighbours, as bits of [`Differences`].
static SEEN_BY_ANY: [DifferenceMasks; 256] = {
    let mut masks = [DifferenceMasks { any: [0; 8], ends: [0; 8] }; 256];
    let mut set = 1;
    while set < masks.len() {
        masks[set] = masks[set & (set - 1)];
        let mut lane = 0;
        while lane < 8 {
            let seen = SEEN[set.trailing_zeros() as usize] >> (4 * lane);
            masks[set].any[lane] |= (seen & WEST != 0) as u32 | ((seen & EAST != 0) as u32) << 31;
            masks[set].ends[lane] |= if seen & END != 0 { !0 } else { 0 };
            lane += 1;
        }
        set += 1;
    }
    masks
};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct DifferenceMasks {
    any: [u32; 8],
    ends: [u32; 8],
}

/// The columns in which two patches differ. Most visits need no more than this, which is cheaper than [`Changes`].
#[derive(Clone, Copy)]
pub struct Differences<S: Simd> {
    /// In each lane's four rows.
    any: u32x8<S>,
    /// In the top row in the first lane, and in the bottom row in the last.
    ends: u32x8<S>,
}

impl<S: Simd> Differences<S> {
    #[inline(always)]
    pub fn between(simd: S, old: &PatchVectors<S>, new: &PatchVectors<S>) -> Self {
        let (first, last) = (old[0] ^ new[0], old[3] ^ new[3]);
        Self {
            any: first | (old[1] ^ new[1]) | (old[2] ^ new[2]) | last,
            ends: top_and_bottom(simd, first, last),
        }
    }

    /// Adds a difference that no neighbour can see.
    #[inline(always)]
    pub fn add_inside(&mut self) {
        self.any |= 2;
    }

    /// Takes any difference to be everywhere, for a ragged tile, whose edges aren't those of its patch.
    #[inline(always)]
    pub fn spread(&mut self) {
        if !self.any.simd_eq(0).all_true() {
            let everywhere = u32x8::splat(self.any.simd, !0);
            *self = Self { any: everywhere, ends: everywhere };
        }
    }

    /// `directions` has a bit for each neighbour.
    #[inline(always)]
    pub fn is_seen_from_any(self, directions: u8) -> bool {
        let (simd, masks) = (self.any.simd, &SEEN_BY_ANY[usize::from(directions)]);
        let seen =
            self.any & u32x8::simd_from(simd, masks.any) | self.ends & u32x8::simd_from(simd, masks.ends);
        !seen.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn changes(self) -> Changes {
        let (Self { any, ends }, simd) = (self, self.any.simd);
        // Each of a lane's four bits is put at the top of one of its bytes, for one instruction to collect.
        let (zero, top_of_byte) = (u32x8::splat(simd, 0), |byte: u32| u32x8::splat(simd, 0x80 << (8 * byte)));
        let tops = any << 7 & top_of_byte(0)
            | any.simd_eq(zero).select(zero, top_of_byte(1))
            | ends.simd_eq(zero).select(zero, top_of_byte(2))
            | any & top_of_byte(3);
        Changes(tops.bitcast::<i8x32<S>>().simd_lt(0).to_bitmask() as u32)
    }
}

impl Changes {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_seen_from(self, direction: usize) -> bool {
        self.0 & SEEN[direction] != 0
    }

    /// A bit for each neighbour that can see the change.
    #[inline]
    pub fn seen_from(self) -> u8 {
        (0..8).fold(0, |set, direction| set | u8::from(self.is_seen_from(direction)) << direction)
    }
}

impl std::ops::BitOrAssign for Changes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{super::kernel::load, *};
    use crate::{
        grid::{NEIGHBOURS, Point, Rect},
        models::life::fast::tiles::patch::Patch,
    };

    #[test]
    fn a_changed_cell_is_seen_by_every_tile_that_it_touches() {
        let tile = Rect::new(Point::ORIGIN, 32, 32);
        for cell in tile.points().map(Rect::at) {
            dispatch!(Level::new(), simd => {
                let differences = Differences::between(simd, &load(simd, &Patch::EMPTY), &load(simd, &Patch::covering(cell)));
                let seen = differences.changes().seen_from();
                assert_ne!(differences.changes(), Changes::NONE);
                for (direction, (east, south)) in NEIGHBOURS.into_iter().enumerate() {
                    let neighbour = tile.moved(Point::new((32 * east).into(), (32 * south).into()));
                    assert!(seen >> direction & 1 == 1 || cell.grown(1).intersection(neighbour).is_empty(), "{cell:?}");
                }
                for directions in 0..=u8::MAX {
                    assert_eq!(differences.is_seen_from_any(directions), seen & directions != 0, "{cell:?}");
                }
            });
        }
    }
}
