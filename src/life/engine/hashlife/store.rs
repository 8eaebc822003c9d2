//! Every node, once each, within a fixed amount of memory.
//!
//! Nodes lie in the order of their making, so parts come before wholes and recent nodes are close together.
//! An open-addressed index finds them by content. Each entry holds a node's number below some spare bits
//! of its hash, so that looking for a new node seldom touches an old one.

use std::ops::{Index, IndexMut};

use super::{
    bits::Bits,
    key::Key,
    memory::{prefetch, reserve},
    node::{EMPTY, Node, Quarters},
};
use crate::pattern::NodeId;

/// A node, its two index entries, and its share of the collector's tables.
const BYTES_A_NODE: usize = size_of::<Node>() + 2 * size_of::<u32>() + 1;

/// Small worlds stay in an allocation of this many nodes, and never pay for a huge page.
const FIRST_NODES: usize = 1 << 14;

/// Set in the index entries of branches, among which is the empty node.
const BRANCH_FLAG: u32 = 1 << 31;

/// Where in the index a search starts, and the high bits of the entry that it is after.
#[derive(Clone, Copy, Default)]
pub struct Query {
    home: u32,
    tag: u32,
}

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

    /// The node with these quarters.
    pub fn branch(&mut self, quarters: Quarters) -> Result<NodeId, Full> {
        self.make_room(1)?;
        Ok(self.find(&quarters, self.query(&quarters)))
    }

    /// The node with these cells.
    pub fn leaf(&mut self, leaf: Node) -> Result<NodeId, Full> {
        self.make_room(1)?;
        Ok(self.find(&leaf, self.query(&leaf)))
    }

    /// Pushes the node for each key on to `found`. Three passes let the cache misses of all overlap.
    #[inline(never)]
    pub fn find_all(
        &mut self,
        keys: &[impl Key],
        queries: &mut Vec<Query>,
        found: &mut Vec<NodeId>,
    ) -> Result<(), Full> {
        self.make_room(keys.len())?;
        queries.clear();
        queries.extend(keys.iter().map(|key| {
            let query = self.query(key);
            prefetch(&self.index, query.home as usize);
            query
        }));
        for query in queries.iter() {
            let home = query.home as usize;
            // An entry with the right tag becomes a small number, and any other a large one.
            let likeliest = (self.index[home] ^ query.tag).min(self.index[self.after(home)] ^ query.tag);
            self.prefetch(std::hint::select_unpredictable(likeliest <= self.id_mask, likeliest, EMPTY));
        }
        found.extend(keys.iter().zip(queries).map(|(key, query)| self.find(key, *query)));
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, id: NodeId) {
        prefetch(&self.nodes, id as usize);
    }

    /// Allows for `more` nodes. No node changes its number.
    #[inline(always)]
    fn make_room(&mut self, more: usize) -> Result<(), Full> {
        let needed = self.len() + more;
        if needed <= self.index.len() / 2 { Ok(()) } else { self.grow(needed) }
    }

    #[inline(always)]
    fn query<K: Key>(&self, key: &K) -> Query {
        let hash = key.hash();
        Query {
            home: (((hash >> 32) * self.index.len() as u64) >> 32) as u32,
            tag: hash as u32 & !(self.id_mask | BRANCH_FLAG) | if K::IS_LEAF { 0 } else { BRANCH_FLAG },
        }
    }

    /// The node that matches, which is added if it is new. There must be room for it.
    #[inline(always)]
    fn find<K: Key>(&mut self, key: &K, Query { home, tag }: Query) -> NodeId {
        if K::IS_LEAF && key.matches(&Node::default()) {
            return EMPTY;
        }
        let mut place = home as usize;
        while self.index[place] != 0 {
            let id = self.index[place] ^ tag;
            if id <= self.id_mask && key.matches(&self[id]) {
                return id;
            }
            place = self.after(place);
        }
        let id = self.nodes.len();
        self.index[place] = tag | id as NodeId;
        self.nodes.push(key.node());
        if K::IS_LEAF {
            self.leaves.set(id);
        }
        id as NodeId
    }

    #[inline(always)]
    fn after(&self, place: usize) -> usize {
        if place + 1 == self.index.len() { 0 } else { place + 1 }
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
        for first in (0..self.len()).step_by(BATCH) {
            let ids = first..self.len().min(first + BATCH);
            let mut queries = [Query::default(); BATCH];
            for (id, query) in ids.clone().zip(&mut queries) {
                let node = &self.nodes[id];
                *query = if self.leaves.get(id) { self.query(node) } else { self.query(&node.quarters) };
                prefetch(&self.index, query.home as usize);
            }
            for (id, Query { home, tag }) in ids.zip(queries) {
                let mut place = home as usize;
                while self.index[place] != 0 {
                    place = self.after(place);
                }
                self.index[place] = tag | id as NodeId;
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
