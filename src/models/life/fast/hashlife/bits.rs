//! A bit for each node.

use crate::models::life::pattern::set_bits;

#[derive(Default)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// New bits are clear.
    pub fn resize(&mut self, length: usize) {
        self.words.reserve_exact(length.div_ceil(64).saturating_sub(self.words.len()));
        self.words.resize(length.div_ceil(64), 0);
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    /// The indices of the set bits, rising.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(place, &word)| set_bits(word).map(move |bit| place * 64 + bit))
    }

    /// A function that tells how many set bits come before an index.
    pub fn ranks(&self) -> impl Fn(u32) -> u32 {
        let totals = |total: &mut u32, word: &u64| Some(std::mem::replace(total, *total + word.count_ones()));
        let before: Vec<u32> = self.words.iter().scan(0, totals).collect();
        move |index| {
            let place = index as usize / 64;
            before[place] + (self.words[place] & ((1 << (index % 64)) - 1)).count_ones()
        }
    }
}
