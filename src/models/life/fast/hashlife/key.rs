//! What a node is looked up by: a branch by its quarters, and a leaf by its cells.

use super::node::{Node, Quarters};

pub trait NodeKey {
    const IS_LEAF: bool;

    fn hash(&self) -> u64;

    fn matches(&self, node: &Node) -> bool;

    /// A new node with this key.
    fn node(&self) -> Node;
}

impl NodeKey for Quarters {
    const IS_LEAF: bool = false;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = *self;
        mix(pair(a, b) ^ 0x9e37_79b9_7f4a_7c15, pair(c, d) ^ 0xc2b2_ae3d_27d4_eb4f)
    }

    #[inline(always)]
    fn matches(&self, node: &Node) -> bool {
        node.quarters == *self
    }

    #[inline(always)]
    fn node(&self) -> Node {
        Node::branch(*self)
    }
}

impl NodeKey for Node {
    const IS_LEAF: bool = true;

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [.., e, f, g, h] = self.words();
        self.quarters.hash() ^ mix(pair(e, f) ^ 0xd6e8_feb8_6659_fd93, pair(g, h) ^ 0xa076_1d64_78bd_642f)
    }

    #[inline(always)]
    fn matches(&self, node: &Node) -> bool {
        node.words() == self.words()
    }

    #[inline(always)]
    fn node(&self) -> Node {
        *self
    }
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
