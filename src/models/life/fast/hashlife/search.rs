//! Finding many nodes at once, which is most of what HashLife does.
//!
//! A search waits for memory twice: for a bucket of the index, and then for a node. Each wait has a pass of its own,
//! so that those of all the keys overlap. Which keys are new can't be predicted, so the third pass finds them with
//! no branch, and only they are searched for one by one.

use fearless_simd::{Simd, dispatch};

use super::{
    index::Lookup,
    node::NodeKey,
    parts::{NewParts, Parts, Reach},
    stack::Stack,
    store::{Full, NodeStore},
};
use crate::{models::life::pattern::set_bits, sim::memory::prefetch};

impl NodeStore {
    /// Adds the node of each key to `parts`, with its future. `lookups` is only a buffer.
    #[inline(never)]
    pub fn find_all<K: NodeKey>(
        &mut self,
        keys: &Stack<K>,
        reach: Reach,
        lookups: &mut Stack<Lookup>,
        parts: &mut Parts,
    ) -> Result<(), Full> {
        self.make_room(keys.len())?;
        dispatch!(self.instructions, simd => {
            lookups.truncate(0);
            let (lookups, found) = (lookups.grow_by_groups(keys.len()), parts.grow(keys.len()));
            let (index, nodes) = (self.index.reader(), &self.nodes[..]);
            for (lookups, keys) in lookups.iter_mut().zip(keys.groups()) {
                for (lookup, key) in lookups.iter_mut().zip(keys) {
                    *lookup = index.query(key);
                }
            }
            for (ids, lookups) in found.ids.as_chunks_mut().0.iter_mut().zip(&*lookups) {
                *ids = index.guess(simd, lookups);
                ids.iter().for_each(|&id| prefetch(nodes, id as usize));
            }
            // Each reach has a loop of its own.
            match (reach, lookups.as_flattened()) {
                (Reach::Far, lookups) if !K::IS_LEAF => self.confirm(simd, keys, lookups, Reach::Far, found),
                (Reach::Near(_), lookups) if !K::IS_LEAF => self.confirm(simd, keys, lookups, reach, found),
                (_, lookups) => self.confirm(simd, keys, lookups, Reach::Still, found),
            }
        });
        Ok(())
    }

    /// Copies the futures of the guesses that are right, and searches again for the others and those with no future.
    #[inline(always)]
    fn confirm<S: Simd>(
        &mut self,
        simd: S,
        keys: &[impl NodeKey],
        lookups: &[Lookup],
        reach: Reach,
        mut found: NewParts<'_>,
    ) {
        for start in (0..keys.len()).step_by(64) {
            let (nodes, places, mut unfinished) = (&self.nodes[..], start..keys.len().min(start + 64), 0);
            let guesses = keys[places.clone()].iter().zip(&found.ids[places.clone()]);
            for ((key, &id), future) in guesses.zip(&mut found.futures[places]).rev() {
                let node = &nodes[id as usize];
                *future = reach.future(id, node);
                unfinished = unfinished << 1 | u64::from(!key.matches(node) | reach.lacks(*future));
            }
            for place in set_bits(unfinished).map(|offset| start + offset) {
                let id = self.find_or_add(simd, &keys[place], lookups[place]);
                found.set(place, id, reach, &mut self.nodes);
            }
        }
    }
}
