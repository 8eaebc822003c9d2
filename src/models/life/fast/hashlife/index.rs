//! Finds a node's number from the hash of its content.
//!
//! An entry holds the number below some spare bits of the hash, its tag, so that looking for a new node seldom
//! touches an old one. Entries come in buckets that can be searched without a branch, and a full bucket spills
//! into the next.

use std::hint::select_unpredictable;

use super::node::{EMPTY, NodeKey};
use crate::{
    models::life::pattern::NodeId,
    sim::memory::{prefetch, reserve},
};

/// Filled from the front. Zero is a free entry.
type Bucket = [u32; 4];

/// Buckets are half full at most.
const NODES_A_BUCKET: usize = 2;

pub const BYTES_A_NODE: usize = size_of::<Bucket>() / NODES_A_BUCKET;

/// Set in the tags of branches, so that a leaf is never taken for one.
const BRANCH_FLAG: u32 = 1 << 31;

/// A search in progress.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    bucket: u32,
    tag: u32,
}

pub struct NodeIndex {
    buckets: Vec<Bucket>,
    /// The bits of an entry that hold the node's number.
    id_mask: u32,
}

impl NodeIndex {
    /// An index that can be [reset](Self::reset) for up to so many nodes without allocating.
    pub fn reserve(nodes: usize) -> Option<Self> {
        Some(Self { buckets: reserve(nodes.div_ceil(NODES_A_BUCKET))?, id_mask: 0 })
    }

    /// The same, for a size that any system grants.
    pub fn small(nodes: usize) -> Self {
        Self { buckets: Vec::with_capacity(nodes.div_ceil(NODES_A_BUCKET)), id_mask: 0 }
    }

    /// Empties the index, and sizes it for so many nodes.
    pub fn reset(&mut self, nodes: usize) {
        self.buckets.clear();
        self.buckets.resize(nodes.div_ceil(NODES_A_BUCKET), Bucket::default());
        self.id_mask = nodes.next_power_of_two() as u32 - 1;
    }

    /// A copy of what searches read, which a loop can keep in registers.
    #[inline(always)]
    pub fn reader(&self) -> IndexReader<'_> {
        IndexReader { buckets: &self.buckets, id_mask: self.id_mask }
    }

    /// The node that `matches`, or else `None` after `new` has been entered for it.
    #[inline(always)]
    pub fn find_or_enter(
        &mut self,
        query: Lookup,
        matches: impl Fn(NodeId) -> bool,
        new: NodeId,
    ) -> Option<NodeId> {
        let mut place = query.bucket as usize;
        loop {
            let bucket = &mut self.buckets[place];
            let mut filled = 0;
            for entry in *bucket {
                let id = entry ^ query.tag;
                if id <= self.id_mask && matches(id) {
                    return Some(id);
                }
                filled += usize::from(entry != 0);
            }
            if let Some(free) = bucket.get_mut(filled) {
                *free = query.tag | new;
                return None;
            }
            place = if place + 1 == self.buckets.len() { 0 } else { place + 1 };
        }
    }
}

#[derive(Clone, Copy)]
pub struct IndexReader<'a> {
    buckets: &'a [Bucket],
    id_mask: u32,
}

impl IndexReader<'_> {
    /// Starts a search, and the fetching of its bucket.
    #[inline(always)]
    pub fn query<K: NodeKey>(self, key: &K) -> Lookup {
        let hash = key.hash();
        let bucket = (((hash >> 32) * self.buckets.len() as u64) >> 32) as u32;
        prefetch(self.buckets, bucket as usize);
        let kind = if K::IS_LEAF { 0 } else { BRANCH_FLAG };
        Lookup { bucket, tag: hash as u32 & !(self.id_mask | BRANCH_FLAG) | kind }
    }

    /// A node of the right kind that is nearly always the one sought, if that exists. Otherwise the empty node.
    #[inline(always)]
    pub fn guess(self, Lookup { bucket, tag }: Lookup) -> NodeId {
        // An entry with the right tag becomes a small number, and any other a large one.
        let [a, b, c, d] = self.buckets[bucket as usize];
        let least = (a ^ tag).min(b ^ tag).min((c ^ tag).min(d ^ tag));
        select_unpredictable(least <= self.id_mask, least, EMPTY)
    }
}
