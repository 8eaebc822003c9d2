//! The part of a leap's generations that falls to each level of the tree.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::store::NodeStore;

/// What a node does towards a span. A node of level `n` sees only the span's remainder by `2^(n - 2)`.
#[derive(Clone, Copy, Default)]
pub struct LevelSpan {
    /// Equal remainders have equal names, and none is named 0. Those within the kernel's reach name themselves.
    pub name: u32,
    /// Whether the remainder's top bit is set, so that the node's parts go as far as they can.
    pub long: bool,
}

/// Names remainders, so that near futures outlive a change of span.
#[derive(Default)]
pub struct Spans {
    /// From a remainder's top bit and the name of the rest.
    names: FxHashMap<(u32, u32), u32>,
}

impl Spans {
    const MOST_NAMES: usize = 4096;

    /// The part of each level up to `top`.
    pub fn level_spans(&mut self, span: &BigUint, top: u32, store: &mut NodeStore) -> Vec<LevelSpan> {
        if self.names.len() > Self::MOST_NAMES {
            self.names.clear();
            store.forget_near_futures();
        }
        let (mut level_spans, mut name) = (vec![LevelSpan::default(); 3], 0);
        for bit in 0..top - 2 {
            let long = span.bit(bit.into());
            if long && bit < store.kind.generations().ilog2() {
                name |= 1 << bit;
            } else if long {
                let fresh = store.kind.generations() + self.names.len() as u32;
                name = *self.names.entry((bit, name)).or_insert(fresh);
            }
            level_spans.push(LevelSpan { name, long });
        }
        level_spans
    }
}
