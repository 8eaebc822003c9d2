//! Finds a node's number from the hash of its content.
//!
//! An entry holds the number below some spare bits of the hash, its tag, so that looking for a new node seldom
//! touches an old one. Entries come in buckets that can be searched without a branch, and a full bucket spills
//! into the next.
//!
//! The tag's first bit says which of two buckets an entry would be in if there were twice as many. So the index doubles
//! in one sweep, and only the nodes that had spilled are read.

use fearless_simd::{prelude::*, u32x4, u32x8, u64x2};

use super::node::{EMPTY, NodeKey};
use crate::{
    models::life::pattern::{NodeId, set_bits},
    sim::memory::{AlignedVec, prefetch, reserve_aligned},
};

/// Zero is a free entry.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u32; LANES]);

const LANES: usize = 8;

impl Bucket {
    #[inline(always)]
    fn free_lane<S: Simd>(&self, simd: S) -> Option<usize> {
        set_bits(u32x8::simd_from(simd, self.0).simd_eq(0).to_bitmask()).next()
    }
}

/// A crowded index is likelier to stay in a cache, so buckets are filled up to this.
const NODES_A_BUCKET: usize = 7;

/// Past so many nodes no cache holds the index and tags are short, so buckets are half full at most.
const CROWDED_UP_TO: usize = NODES_A_BUCKET << 20;

/// The most that a node takes of the index.
pub const BYTES_A_NODE: usize = 2 * size_of::<u32>();

/// The nodes that an index is sized for once it needs room for so many.
pub const fn next_size(nodes: usize) -> usize {
    nodes.div_ceil(NODES_A_BUCKET).next_power_of_two() * NODES_A_BUCKET
}

fn buckets_for(nodes: usize) -> usize {
    nodes.div_ceil(if nodes <= CROWDED_UP_TO { NODES_A_BUCKET } else { size_of::<Bucket>() / BYTES_A_NODE })
}

fn id_mask_for(nodes: usize) -> u32 {
    nodes.next_power_of_two() as u32 - 1
}

/// Set in the tags of branches, so that a leaf is never taken for one.
const BRANCH_FLAG: u32 = 1 << 31;

/// Set in the tags of entries that have spilled out of their own bucket.
const SPILLED_FLAG: u32 = 1 << 30;

/// The bits of an entry that hold part of the hash, and then the node's number.
const BELOW_FLAGS: u32 = SPILLED_FLAG - 1;
const FIRST_TAG_BIT: u32 = SPILLED_FLAG >> 1;

/// The searches whose guesses are made together.
pub const GROUP: usize = 4;

/// A search in progress.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    tag: u32,
    bucket: u32,
}

pub struct NodeIndex {
    buckets: AlignedVec<Bucket>,
    /// The bits of an entry that hold the node's number.
    id_mask: u32,
}

impl NodeIndex {
    /// An index that can be [reset](Self::reset) for up to so many nodes without allocating.
    pub fn reserve(nodes: usize) -> Option<Self> {
        Some(Self { buckets: reserve_aligned(buckets_for(nodes))?, id_mask: 0 })
    }

    /// The same, for a size that any system grants.
    pub fn small(nodes: usize) -> Self {
        Self { buckets: AlignedVec::with_capacity(align_of::<Bucket>(), buckets_for(nodes)), id_mask: 0 }
    }

    /// Empties the index, and sizes it for so many nodes.
    pub fn reset(&mut self, nodes: usize) {
        self.buckets.clear();
        self.buckets.resize(buckets_for(nodes), Bucket::default());
        self.id_mask = id_mask_for(nodes);
    }

    /// A copy of what searches read, which a loop can keep in registers.
    #[inline(always)]
    pub fn reader(&self) -> IndexReader<'_> {
        IndexReader { buckets: &self.buckets, id_mask: self.id_mask }
    }

    /// Sizes the index for so many nodes if that doubles it, and returns those that must be entered again.
    #[inline(always)]
    pub fn double<S: Simd>(&mut self, simd: S, nodes: usize) -> Option<Vec<NodeId>> {
        let (length, id_mask, none) = (self.buckets.len(), self.id_mask, u32x8::splat(simd, 0));
        if buckets_for(nodes) != 2 * length
            || id_mask_for(nodes) != 2 * id_mask + 1
            || id_mask >= FIRST_TAG_BIT
        {
            return None;
        }
        self.buckets.resize(2 * length, Bucket::default());
        self.id_mask = id_mask_for(nodes);
        let (buckets, mut spilled) = (&mut self.buckets[..], Vec::new());
        for place in (0..length).rev() {
            let entries = u32x8::simd_from(simd, buckets[place].0);
            let has_spilled = (entries & SPILLED_FLAG).simd_ne(0);
            spilled.extend(set_bits(has_spilled.to_bitmask()).map(|lane| entries[lane] & id_mask));
            let shorter_tags = (entries & !id_mask) << 1 & BELOW_FLAGS;
            let kept = has_spilled.select(none, entries & (BRANCH_FLAG | id_mask) | shorter_tags);
            let is_first = (entries & FIRST_TAG_BIT).simd_eq(0);
            buckets[2 * place] = Bucket(*is_first.select(kept, none));
            buckets[2 * place + 1] = Bucket(*is_first.select(none, kept));
        }
        Some(spilled)
    }

    /// The node that `matches`, or else `None` after `new` has been entered for it.
    ///
    /// Either is left in its own bucket, where a guess will find it, and an older entry spills in its place.
    #[inline(always)]
    pub fn find_or_enter<S: Simd>(
        &mut self,
        simd: S,
        home: Lookup,
        matches: impl Fn(NodeId) -> bool,
        new: NodeId,
    ) -> Option<NodeId> {
        let mut query = home;
        let (lane, found) = 'search: loop {
            let entries = &self.buckets[query.bucket as usize];
            let tags = u32x8::simd_from(simd, entries.0) & !self.id_mask;
            for lane in set_bits(tags.simd_eq(query.tag).to_bitmask()) {
                let id = entries.0[lane % LANES] ^ query.tag;
                if matches(id) {
                    break 'search (lane, Some(id));
                }
            }
            if let Some(lane) = entries.free_lane(simd) {
                break (lane, None);
            }
            query = self.spill(query);
        };
        let mut entry = home.tag | found.unwrap_or(new);
        if query.bucket != home.bucket {
            entry = std::mem::replace(&mut self.buckets[home.bucket as usize].0[new as usize % LANES], entry)
                | SPILLED_FLAG;
        }
        self.buckets[query.bucket as usize].0[lane % LANES] = entry;
        found
    }

    /// A search as it goes on past a full bucket.
    #[inline(always)]
    fn spill(&self, Lookup { tag, bucket }: Lookup) -> Lookup {
        let is_last = bucket as usize + 1 == self.buckets.len();
        Lookup { tag: tag | SPILLED_FLAG, bucket: if is_last { 0 } else { bucket + 1 } }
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
        // Scaled to the buckets, a hash's whole part is its bucket and its fraction makes the tag.
        let hash = u64::from(key.hash()) * self.buckets.len() as u64;
        let bucket = (hash >> 32) as u32;
        prefetch(self.buckets, bucket as usize);
        let kind = if K::IS_LEAF { 0 } else { BRANCH_FLAG };
        Lookup { bucket, tag: hash as u32 >> BELOW_FLAGS.leading_zeros() & !self.id_mask | kind }
    }

    /// For each search, a node of the right kind that is nearly always the one sought, if that exists. Otherwise the
    /// empty node.
    #[inline(always)]
    pub fn guess<S: Simd>(self, simd: S, [a, b, c, d]: &[Lookup; GROUP]) -> [NodeId; GROUP] {
        let (a, b, c, d) = (
            self.candidates(simd, a),
            self.candidates(simd, b),
            self.candidates(simd, c),
            self.candidates(simd, d),
        );
        // The least lane of each ends up in its own lane of one vector.
        let first: u64x2<S> = a.zip_low(b).min(a.zip_high(b)).bitcast();
        let second: u64x2<S> = c.zip_low(d).min(c.zip_high(d)).bitcast();
        let least =
            first.zip_low(second).bitcast::<u32x4<S>>().min(first.zip_high(second).bitcast::<u32x4<S>>());
        *least.simd_le(self.id_mask).select(least, u32x4::splat(simd, EMPTY))
    }

    /// A bucket in four lanes. An entry with the right tag becomes its node's number, and any other a larger one.
    #[inline(always)]
    fn candidates<S: Simd>(self, simd: S, lookup: &Lookup) -> u32x4<S> {
        let (low, high) =
            (u32x8::simd_from(simd, self.buckets[lookup.bucket as usize].0) ^ lookup.tag).split();
        low.min(high)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::models::life::fast::{hashlife::node::Quarters, tests::levels};

    #[test]
    fn a_doubled_index_finds_every_node_and_no_other() {
        let key = |id: NodeId| -> Quarters { [id % 7, id / 7, 0, id % 3] };
        for level in levels() {
            let (mut index, mut size, mut respilled) = (NodeIndex::small(next_size(4000)), next_size(1), 0);
            index.reset(size);
            dispatch!(level, simd => for new in 1..4000 {
                if new as usize == size {
                    size *= 2;
                    for id in index.double(simd, size).unwrap() {
                        index.find_or_enter(simd, index.reader().query(&key(id)), |_| false, id);
                        respilled += 1;
                    }
                    for id in 1..new {
                        let query = index.reader().query(&key(id));
                        assert_eq!(index.find_or_enter(simd, query, |found| found == id, new), Some(id));
                    }
                }
                let query = index.reader().query(&key(new));
                assert_eq!(index.find_or_enter(simd, query, |found| key(found) == key(new), new), None);
            });
            assert_eq!(
                index.buckets.iter().flat_map(|bucket| bucket.0).filter(|&entry| entry != 0).count(),
                3999
            );
            assert!((1..1000).contains(&respilled), "{respilled}");
        }
    }

    #[test]
    fn an_index_of_any_size_has_a_free_entry_and_keeps_to_its_bytes() {
        for nodes in
            (1..200).chain((8..30).flat_map(|power| [next_size(1 << power), next_size(1 << power) + 1]))
        {
            assert!(next_size(nodes) >= nodes);
            assert!(8 * buckets_for(nodes) > nodes && buckets_for(nodes) <= buckets_for(nodes + 1));
            assert!((buckets_for(nodes) - 1) * size_of::<Bucket>() < nodes * BYTES_A_NODE);
        }
    }
}
