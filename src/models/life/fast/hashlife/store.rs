//! Every node, once each, within a fixed amount of memory.
//!
//! Nodes lie in the order of their making, so parts come before wholes and recent nodes are close together.

use std::ops;

use fearless_simd::{Level, Simd, dispatch};
use fixedbitset::FixedBitSet;

use super::{
    index::{self, Lookup, NodeIndex},
    node::{EMPTY, HashNode, LeafKind, NodeKey, Quarters},
};
use crate::{
    models::life::pattern::tree::{NodeId, Quadtree, StateQuadtree, StateSquare, WritableQuadtree},
    sim::memory::{AlignedVec, prefetch, reserve, reserve_aligned},
};

/// A node, its place in the index, and its share of the collector's tables.
const BYTES_A_NODE: usize = size_of::<HashNode>() + index::BYTES_A_NODE + 1;

/// Small worlds stay in an allocation of this many nodes, and never pay for a huge page.
const FIRST_NODES: usize = index::next_size(14_000);

/// The index's entries have room for no larger numbers.
const MOST_NODES: usize = 1 << 30;

/// There is no room for more nodes until some are collected.
#[derive(Debug)]
pub struct Full;

pub struct NodeStore {
    pub(super) instructions: Level,
    pub(super) kind: LeafKind,
    pub(super) nodes: AlignedVec<HashNode>,
    pub(super) leaves: FixedBitSet,
    pub(super) index: NodeIndex,
    /// The nodes that the index has room for.
    size: usize,
    /// The most nodes that may be held.
    capacity: usize,
}

impl NodeStore {
    pub fn new(kind: LeafKind, memory: usize) -> Self {
        let most = (memory / BYTES_A_NODE).clamp(1, MOST_NODES);
        // While the nodes move to their full allocation, the first one counts too.
        let (first, capacity) =
            if most > 8 * FIRST_NODES { (FIRST_NODES, most - FIRST_NODES) } else { (most, most) };
        let mut nodes = AlignedVec::with_capacity(align_of::<HashNode>(), first);
        nodes.push(HashNode::default());
        let mut store = Self {
            instructions: Level::new(),
            kind,
            nodes,
            leaves: FixedBitSet::default(),
            index: NodeIndex::small(first),
            size: first.min(256),
            capacity,
        };
        store.reindex();
        store
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The memory that has been put to use.
    pub fn bytes(&self) -> usize {
        self.size * BYTES_A_NODE
    }

    #[inline(always)]
    pub fn prefetch(&self, id: NodeId) {
        prefetch(&self.nodes, id as usize);
    }

    /// Indexes the nodes afresh, after they have changed their numbers or the index its size.
    pub(super) fn reindex(&mut self) {
        self.index.reset(self.size);
        self.enter(self.len() - 1, |place| place as NodeId + 1);
    }

    /// Enters so many nodes in the index. They are fetched ahead, and then their buckets are.
    fn enter(&mut self, count: usize, id_at: impl Fn(usize) -> NodeId) {
        const LEAD: usize = 32;
        self.leaves.grow(self.size);
        let mut queries = [Lookup::default(); LEAD];
        dispatch!(self.instructions, simd => for place in 0..count + LEAD {
            let query = &mut queries[place % LEAD];
            if place >= LEAD {
                self.index.find_or_enter(simd, *query, |_| false, id_at(place - LEAD));
            }
            if place < count {
                prefetch(&self.nodes, id_at((place + LEAD).min(count - 1)) as usize);
                let (id, index) = (id_at(place) as usize, self.index.reader());
                let node = &self.nodes[id];
                *query = if self.leaves.contains(id) { index.query(node) } else { index.query(&node.quarters) };
            }
        });
    }

    pub(super) fn find(&mut self, key: &impl NodeKey) -> Result<NodeId, Full> {
        self.make_room(1)?;
        Ok(dispatch!(self.instructions, simd => self.find_or_add(simd, key, self.index.reader().query(key))))
    }

    /// There must be room for a new node.
    #[inline(always)]
    pub(super) fn find_or_add<S: Simd, K: NodeKey>(&mut self, simd: S, key: &K, query: Lookup) -> NodeId {
        if key.matches(&HashNode::default()) {
            return EMPTY;
        }
        let (nodes, new) = (&self.nodes, self.nodes.len());
        if let Some(id) =
            self.index.find_or_enter(simd, query, |id| key.matches(&nodes[id as usize]), new as NodeId)
        {
            return id;
        }
        self.nodes.push(key.node());
        if K::IS_LEAF {
            self.leaves.insert(new);
        }
        new as NodeId
    }

    /// Allows for `more` nodes. No node changes its number.
    #[inline(always)]
    pub(super) fn make_room(&mut self, more: usize) -> Result<(), Full> {
        let needed = self.len() + more;
        if needed <= self.size { Ok(()) } else { self.grow(needed) }
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Full> {
        if needed > self.capacity {
            return Err(Full);
        } else if needed > self.nodes.capacity() {
            self.move_out(needed)?;
        }
        self.size = index::next_size(needed).min(self.nodes.capacity()).min(self.capacity);
        match dispatch!(self.instructions, simd => self.index.double(simd, self.size)) {
            Some(spilled) => self.enter(spilled.len(), |place| spilled[place]),
            None => self.reindex(),
        }
        Ok(())
    }

    /// Claims address space for the whole capacity, or lowers that to what the system grants.
    fn move_out(&mut self, needed: usize) -> Result<(), Full> {
        while self.capacity >= needed {
            // The spare part is given back at once, so that the rest of the program isn't left with nothing.
            let spare = reserve::<HashNode>((self.capacity / 2).min(1 << 22));
            if let (Some(_), Some(mut nodes), Some(index)) =
                (spare, reserve_aligned(self.capacity), NodeIndex::reserve(self.capacity))
            {
                nodes.extend_from_slice(&self.nodes);
                (self.nodes, self.index) = (nodes, index);
                return Ok(());
            }
            self.capacity = self.capacity / 4 * 3;
        }
        self.capacity = self.nodes.capacity();
        Err(Full)
    }
}

impl ops::Index<NodeId> for NodeStore {
    type Output = HashNode;

    #[inline(always)]
    fn index(&self, id: NodeId) -> &HashNode {
        &self.nodes[id as usize]
    }
}

impl ops::IndexMut<NodeId> for NodeStore {
    #[inline(always)]
    fn index_mut(&mut self, id: NodeId) -> &mut HashNode {
        &mut self.nodes[id as usize]
    }
}

impl Quadtree for NodeStore {
    fn leaf_level(&self) -> u32 {
        self.kind.level()
    }

    fn quarters(&self, id: NodeId) -> Quarters {
        self[id].quarters
    }

    fn rows(&self, leaf: NodeId) -> impl Iterator<Item = u64> {
        let mut rows = [0; 16];
        if self.kind == LeafKind::Bits {
            rows = self[leaf].rows();
        } else {
            let bits =
                |states: [u8; 4]| states.iter().rfold(0, |bits, &state| bits << 1 | u16::from(state != 0));
            rows[..4].copy_from_slice(&self[leaf].states().map(bits));
        }
        rows.into_iter().take(1 << self.leaf_level()).map(u64::from)
    }
}

/// Only for leaves of [`LeafKind::States`].
impl StateQuadtree for NodeStore {
    fn states(&self, leaf: NodeId) -> StateSquare {
        std::array::from_fn(|y| self[leaf].quarters.get(y).map_or(0, |&row| u64::from(row)).to_le_bytes())
    }
}

impl WritableQuadtree for NodeStore {
    type Error = Full;

    /// Only for leaves of [`LeafKind::Bits`].
    fn add_leaf(&mut self, rows: &[u64], left: usize) -> Result<NodeId, Full> {
        self.find(&HashNode::from_rows(std::array::from_fn(|y| (rows[y] >> left) as u16)))
    }

    fn mask_leaf(&mut self, leaf: NodeId, rows: &[u64]) -> Result<NodeId, Full> {
        if self.kind == LeafKind::Bits {
            return self.add_leaf(rows, 0);
        }
        let states = self[leaf].states();
        self.add_state_leaf(|x, y| states[y][x] * (rows[y] >> x & 1) as u8)
    }

    fn add_branch(&mut self, _: u32, quarters: Quarters) -> Result<NodeId, Full> {
        self.find(&quarters)
    }
}
