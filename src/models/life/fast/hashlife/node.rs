//! The two kinds of node, which both fill half a cache line.

use crate::models::life::pattern::NodeId;

/// What the leaves of a store hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafKind {
    /// 16×16 cells of a Life-like rule with two states.
    Bits,
    /// 4×4 cells of any other rule: a word a row, and a byte a cell. Those with a bit of `counted` are alive.
    States { counted: u8 },
}

impl LeafKind {
    pub const fn level(self) -> u32 {
        match self {
            Self::Bits => 4,
            Self::States { .. } => 2,
        }
    }

    /// The most generations that four leaves decide.
    pub const fn generations(self) -> u32 {
        1 << (self.level() - 1)
    }
}

/// The empty square of every level.
pub const EMPTY: NodeId = 0;

/// A future that has not been worked out.
pub const UNKNOWN: NodeId = NodeId::MAX;

/// Stands for the future of a node that is listed to be worked out.
pub const PENDING: NodeId = UNKNOWN - 1;

/// North-west, north-east, south-west, south-east.
pub type Quarters = [NodeId; 4];

/// A square of four smaller ones. Its futures are nodes of the level below: its middle, some time later.
///
/// A leaf is kept in the same eight words: see [`HashNode::from_rows`]. Only a node's level tells which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct HashNode {
    pub quarters: Quarters,
    /// After as many generations as a quarter of the side, which is the most that the square decides.
    pub future: NodeId,
    /// After fewer generations than that.
    pub near_future: NodeId,
    /// Names the number of generations in `near_future`. Zero when there is none.
    pub near_span: u32,
    /// A packed [`NodeCount`](super::count::NodeCount). It is stored plus one, and is zero until it is taken.
    pub count: u32,
}

impl HashNode {
    #[inline(always)]
    pub const fn branch(quarters: Quarters) -> Self {
        Self { quarters, future: UNKNOWN, near_future: EMPTY, near_span: 0, count: 0 }
    }

    /// A leaf of [`LeafKind::Bits`]. Rows four apart lie side by side, as the kernel wants them: 0, 4, 8, 12, 1, 5 and so on.
    pub fn from_rows(rows: [u16; 16]) -> Self {
        let row = |place: usize| u32::from(rows[place % 4 * 4 + place / 4]);
        Self::from_words(std::array::from_fn(|word| row(2 * word) | row(2 * word + 1) << 16))
    }

    /// A leaf's rows from the top, with the leftmost cell in bit 0.
    pub fn rows(&self) -> [u16; 16] {
        let words = self.words();
        std::array::from_fn(|y| (words[y % 4 * 2 + y / 8] >> (y / 4 % 2 * 16)) as u16)
    }

    /// A leaf of [`LeafKind::States`].
    pub fn from_states(rows: [[u8; 4]; 4]) -> Self {
        Self { quarters: rows.map(u32::from_le_bytes), ..Self::default() }
    }

    pub fn states(&self) -> [[u8; 4]; 4] {
        self.quarters.map(u32::to_le_bytes)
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

/// What a node is looked up by: a branch by its quarters, and a leaf by its cells.
pub trait NodeKey: Copy + Default {
    const IS_LEAF: bool;

    fn hash(&self) -> u32;

    fn matches(&self, node: &HashNode) -> bool;

    /// A new node with this key.
    fn node(&self) -> HashNode;
}

impl NodeKey for Quarters {
    const IS_LEAF: bool = false;

    #[inline(always)]
    fn hash(&self) -> u32 {
        let [a, b, c, d] = *self;
        let (north, south) = (pair(a, b).wrapping_mul(FACTORS[0]), pair(c, d).wrapping_mul(FACTORS[1]));
        fold(north.wrapping_add(south))
    }

    #[inline(always)]
    fn matches(&self, node: &HashNode) -> bool {
        node.quarters == *self
    }

    #[inline(always)]
    fn node(&self) -> HashNode {
        HashNode::branch(*self)
    }
}

impl NodeKey for HashNode {
    const IS_LEAF: bool = true;

    #[inline(always)]
    fn hash(&self) -> u32 {
        let [a, b, c, d, e, f, g, h] = self.words();
        let first = mix(pair(a, b) ^ FACTORS[0], pair(c, d) ^ FACTORS[1]);
        fold(first ^ mix(pair(e, f) ^ FACTORS[2], pair(g, h) ^ FACTORS[3]))
    }

    #[inline(always)]
    fn matches(&self, node: &HashNode) -> bool {
        node.words() == self.words()
    }

    #[inline(always)]
    fn node(&self) -> HashNode {
        *self
    }
}

/// Odd numbers with no pattern in their bits.
const FACTORS: [u64; 4] =
    [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93, 0xa076_1d64_78bd_642f];

#[inline(always)]
fn fold(word: u64) -> u32 {
    (word ^ word >> 32) as u32
}

#[inline(always)]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
