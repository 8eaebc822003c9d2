//! The two kinds of node, which both fill half a cache line.

use crate::models::life::pattern::NodeId;

/// A leaf is 16×16 cells.
pub const LEAF_LEVEL: u32 = 4;

/// The empty square of every level.
pub const EMPTY: NodeId = 0;

/// A future that has not been worked out.
pub const UNKNOWN: NodeId = NodeId::MAX;

/// North-west, north-east, south-west, south-east.
pub type Quarters = [NodeId; 4];

/// A square of four smaller ones. Its futures are nodes of the level below: its middle, some time later.
///
/// A leaf is kept in the same eight words: see [`Node::from_rows`]. Only a node's level tells which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Node {
    pub quarters: Quarters,
    /// After as many generations as a quarter of the side, which is the most that the square decides.
    pub future: NodeId,
    /// After fewer generations than that.
    pub near_future: NodeId,
    /// Names the number of generations in `near_future`. Zero when there is none.
    pub near_span: u32,
    /// A packed [`NodeCount`](super::count::NodeCount). Zero until it is taken.
    pub count: u32,
}

impl Node {
    #[inline(always)]
    pub const fn branch(quarters: Quarters) -> Self {
        Self { quarters, future: UNKNOWN, near_future: EMPTY, near_span: 0, count: 0 }
    }

    /// A leaf. Rows four apart lie side by side, as the kernel wants them: 0, 4, 8, 12, 1, 5 and so on.
    pub fn from_rows(rows: [u16; 16]) -> Self {
        let row = |place: usize| u32::from(rows[place % 4 * 4 + place / 4]);
        Self::from_words(std::array::from_fn(|word| row(2 * word) | row(2 * word + 1) << 16))
    }

    /// A leaf's rows from the top, with the leftmost cell in bit 0.
    pub fn rows(&self) -> [u16; 16] {
        let words = self.words();
        std::array::from_fn(|y| (words[y % 4 * 2 + y / 8] >> (y / 4 % 2 * 16)) as u16)
    }

    #[inline(always)]
    pub const fn from_words([a, b, c, d, future, near_future, near_span, count]: [u32; 8]) -> Self {
        Self { quarters: [a, b, c, d], future, near_future, near_span, count }
    }

    #[inline(always)]
    pub const fn words(&self) -> [u32; 8] {
        let [a, b, c, d] = self.quarters;
        [a, b, c, d, self.future, self.near_future, self.near_span, self.count]
    }
}
