//! Every node, once each, within a fixed amount of memory.
//!
//! Nodes lie in the order of their making, so parts come before wholes and recent nodes are close together.
//! An open-addressed index finds them by content. Each entry holds a node's number below some spare bits
//! of its hash, so that looking for a new node seldom touches an old one.

use std::ops::{Index, IndexMut};

use super::{
    bits::Bits,
    memory::{prefetch, reserve},
    node::{EMPTY, Node, Quarters},
};
use crate::pattern::NodeId;

/// A node, its two index entries, and its share of the collector's tables.
const BYTES_A_NODE: usize = size_of::<Node>() + 2 * size_of::<u32>() + 1;

/// Small worlds stay in an allocation of this many nodes, and never pay for a huge page.
const FIRST_NODES: usize = 1 << 14;

/// Set in the index entries of leaves.
const LEAF_FLAG: u32 = 1 << 31;

/// There is no room for more nodes until some are collected.
#[derive(Debug)]
pub struct Full;

pub struct Store {
    pub(super) nodes: Vec<Node>,
    pub(super) leaves: Bits,
    /// At most half full. Zero is a free entry.
    index: Vec<u32>,
    /// The bits of an entry that hold the node's number.
    id_mask: u32,
    /// The most nodes that may be held.
    capacity: usize,
}

impl Store {
    pub fn new(memory: usize) -> Self {
        let capacity = (memory / BYTES_A_NODE).clamp(1, 1 << 30);
        // While the nodes move to their full allocation, the first one counts too.
        let capacity = if capacity > 4 * FIRST_NODES { capacity - FIRST_NODES } else { capacity };
        let mut nodes = Vec::with_capacity(if capacity > 3 * FIRST_NODES { FIRST_NODES } else { capacity });
        nodes.push(Node::default());
        let index = Vec::with_capacity(2 * nodes.capacity());
        let mut store = Self { nodes, leaves: Bits::default(), index, id_mask: 0, capacity };
        store.resize(capacity.min(256));
        store
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The most bytes that have been in use.
    pub fn bytes(&self) -> usize {
        self.index.len() / 2 * BYTES_A_NODE
    }

    /// How many nodes may be added before [`Self::make_room`] is due.
    #[inline]
    pub fn room(&self) -> usize {
        self.index.len() / 2 - self.nodes.len()
    }

    /// Allows for `more` nodes. No node changes its number.
    #[inline]
    pub fn make_room(&mut self, more: usize) -> Result<(), Full> {
        if self.room() >= more { Ok(()) } else { self.grow(self.len() + more) }
    }

    /// The node with these quarters. There must be room for it.
    #[inline(always)]
    pub fn branch(&mut self, quarters: Quarters) -> NodeId {
        self.find_branch(quarters, hash_branch(quarters))
    }

    /// Several branches at once, so that their cache misses overlap.
    #[inline(always)]
    pub fn branches<const N: usize>(&mut self, quarters: [Quarters; N]) -> [NodeId; N] {
        let mut hashes = [0; N];
        for (hash, quarters) in hashes.iter_mut().zip(quarters) {
            *hash = hash_branch(quarters);
            prefetch(&self.index, self.home(*hash));
        }
        let mut ids = [EMPTY; N];
        for part in 0..N {
            ids[part] = self.find_branch(quarters[part], hashes[part]);
        }
        ids
    }

    /// The node with these cells. There must be room for it.
    #[inline(always)]
    pub fn leaf(&mut self, leaf: Node) -> NodeId {
        if leaf == Node::default() {
            return EMPTY;
        }
        let hash = hash_leaf(&leaf);
        self.find(hash, self.tag(hash, true), |node| *node == leaf).unwrap_or_else(|place| {
            self.leaves.set(self.nodes.len());
            self.insert(place, self.tag(hash, true), leaf)
        })
    }

    #[inline(always)]
    pub fn prefetch(&self, id: NodeId) {
        prefetch(&self.nodes, id as usize);
    }

    #[inline(always)]
    fn find_branch(&mut self, quarters: Quarters, hash: u64) -> NodeId {
        if quarters == [EMPTY; 4] {
            return EMPTY;
        }
        let tag = self.tag(hash, false);
        self.find(hash, tag, |node| node.quarters == quarters)
            .unwrap_or_else(|place| self.insert(place, tag, Node::branch(quarters)))
    }

    /// The node that matches, or else the free entry where it belongs.
    #[inline(always)]
    fn find(&self, hash: u64, tag: u32, matches: impl Fn(&Node) -> bool) -> Result<NodeId, usize> {
        let mut place = self.home(hash);
        loop {
            let entry = self.index[place];
            let id = entry ^ tag;
            if entry == 0 {
                return Err(place);
            } else if id <= self.id_mask && matches(&self[id]) {
                return Ok(id);
            }
            place = if place + 1 == self.index.len() { 0 } else { place + 1 };
        }
    }

    #[inline(always)]
    fn insert(&mut self, place: usize, tag: u32, node: Node) -> NodeId {
        debug_assert!(self.room() > 0);
        let id = self.nodes.len() as NodeId;
        self.index[place] = tag | id;
        self.nodes.push(node);
        id
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.index.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn tag(&self, hash: u64, leaf: bool) -> u32 {
        hash as u32 & !(self.id_mask | LEAF_FLAG) | if leaf { LEAF_FLAG } else { 0 }
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Full> {
        if needed > self.nodes.capacity() && self.capacity > self.nodes.capacity() {
            self.move_out();
        }
        if needed > self.capacity {
            return Err(Full);
        }
        let size = needed.max(self.index.len()).next_power_of_two();
        self.resize(size.min(self.nodes.capacity()).min(self.capacity));
        Ok(())
    }

    /// Claims address space for the whole capacity, or lowers that to what the system grants.
    fn move_out(&mut self) {
        while self.capacity > self.nodes.capacity() {
            // The spare part is given back at once, so that the rest of the program isn't left with nothing.
            let spare = reserve::<Node>((self.capacity / 2).min(1 << 22));
            if let (Some(_), Some(mut nodes), Some(mut index)) =
                (spare, reserve(self.capacity), reserve(2 * self.capacity))
            {
                nodes.extend_from_slice(&self.nodes);
                index.extend_from_slice(&self.index);
                (self.nodes, self.index) = (nodes, index);
                return;
            }
            self.capacity = (self.capacity / 4 * 3).max(self.nodes.capacity());
        }
    }

    /// Indexes the nodes afresh, after they have changed their numbers.
    pub(super) fn reindex(&mut self) {
        self.resize(self.index.len() / 2);
    }

    fn resize(&mut self, nodes: usize) {
        const BATCH: usize = 32;
        self.index.clear();
        self.index.resize(2 * nodes, 0);
        self.leaves.resize(nodes);
        self.id_mask = nodes.next_power_of_two() as u32 - 1;
        for first in (1..self.len()).step_by(BATCH) {
            let ids = first..self.len().min(first + BATCH);
            let mut hashes = [0; BATCH];
            for (id, hash) in ids.clone().zip(&mut hashes) {
                let node = &self.nodes[id];
                *hash = if self.leaves.get(id) { hash_leaf(node) } else { hash_branch(node.quarters) };
                prefetch(&self.index, self.home(*hash));
            }
            for (id, hash) in ids.zip(hashes) {
                let mut place = self.home(hash);
                while self.index[place] != 0 {
                    place = if place + 1 == self.index.len() { 0 } else { place + 1 };
                }
                self.index[place] = self.tag(hash, self.leaves.get(id)) | id as NodeId;
            }
        }
    }
}

impl Index<NodeId> for Store {
    type Output = Node;

    #[inline(always)]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<NodeId> for Store {
    #[inline(always)]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}

#[inline(always)]
fn hash_branch([a, b, c, d]: Quarters) -> u64 {
    mix(pair(a, b) ^ 0x9e37_79b9_7f4a_7c15, pair(c, d) ^ 0xc2b2_ae3d_27d4_eb4f)
}

#[inline(always)]
fn hash_leaf(leaf: &Node) -> u64 {
    let [a, b, c, d, e, f, g, h] = leaf.words();
    let second = mix(pair(e, f) ^ 0xd6e8_feb8_6659_fd93, pair(g, h) ^ 0xa076_1d64_78bd_642f);
    hash_branch([a, b, c, d]) ^ second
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
