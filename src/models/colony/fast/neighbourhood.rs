//! The summary of a square in one byte, and the eight round a square in one word.
//!
//! An organism adds [`ONE`] and its colour's number to its square's byte. So the low four bits are the sum of
//! the colours there, and a second organism carries `ONE` over into [`TWO`]. With eight such bytes in a `u64`,
//! a few arithmetic steps test all the neighbours at once, with no branch to mispredict.

use crate::sim::Dice;

pub const COLOUR_SUM: u8 = 0b1111;
pub const ONE: u8 = 1 << 4;
/// The wall round the board has this too, since nothing can enter it.
pub const TWO: u8 = 1 << 5;
pub const HAS_FOOD: u8 = 1 << 6;
/// Set only while feeding, from the turn of a pair's elder to that of its younger.
pub const ELDER_SEEN: u8 = 1 << 7;

/// 1 in each byte.
const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONES << 7;

/// The summaries of a square's neighbours, in the order of `grid::NEIGHBOURS` from the lowest byte.
#[derive(Clone, Copy)]
pub struct NeighbourSummaries(u64);

impl NeighbourSummaries {
    #[inline]
    pub fn of(square: usize, summaries: &[u8], row_length: usize) -> Self {
        let row = |middle: usize| {
            let bytes = summaries[middle - 1..middle + 3].try_into().expect("the range is four long");
            u64::from(u32::from_le_bytes(bytes))
        };
        let (north, level, south) = (row(square - row_length), row(square), row(square + row_length));
        Self(north & 0xFF_FFFF | (level & 0xFF) << 24 | (level & 0xFF_0000) << 16 | south << 40)
    }

    /// The neighbours that have exactly this summary.
    #[inline]
    pub fn equal_to(self, summary: u8) -> Directions {
        // Only taking 0 from 128 leaves the top bit set.
        let differences = self.0 ^ (u64::from(summary) * ONES);
        Directions((TOP_BITS - differences) >> 7 & ONES)
    }

    /// The neighbours whose summaries have, of the bits in `mask`, just those in `wanted`.
    #[inline]
    pub fn matching(self, mask: u8, wanted: u8) -> Directions {
        Self(self.0 & (u64::from(mask) * ONES)).equal_to(wanted)
    }
}

/// Some of the eight directions, as a byte of 0 or 1 for each.
#[derive(Clone, Copy)]
pub struct Directions(u64);

impl Directions {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These, or if there are none the others.
    #[inline]
    pub fn or_else(self, others: impl FnOnce() -> Self) -> Self {
        if self.is_empty() { others() } else { self }
    }

    #[inline]
    pub fn filter(self, wanted: impl Fn(usize) -> bool) -> Self {
        let (mut rest, mut kept) = (self.0, 0);
        while rest != 0 {
            let bit = rest.trailing_zeros();
            kept |= u64::from(wanted(bit as usize / 8)) << bit;
            rest &= rest - 1;
        }
        Self(kept)
    }

    /// Those that tie for the least rank. All eight directions are ranked.
    #[inline]
    pub fn least(self, rank: impl Fn(usize) -> i64) -> Self {
        let included = self.0.to_le_bytes();
        let ranks: [i64; 8] =
            std::array::from_fn(|way| if included[way] == 1 { rank(way) } else { i64::MAX });
        let least = ranks.into_iter().fold(i64::MAX, i64::min);
        Self(self.0 & u64::from_le_bytes(ranks.map(|rank| u8::from(rank == least))))
    }

    /// One at random. Nothing is thrown when there are none.
    #[inline]
    pub fn pick(self, dice: &mut Dice) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        // Each byte counts the directions up to its own, and the first count above the rank reaches 128.
        let counts = self.0.wrapping_mul(ONES);
        let rank = dice.below((counts >> 56) as usize) as u64;
        Some(((counts + (127 - rank) * ONES) & TOP_BITS).trailing_zeros() as usize / 8)
    }
}
