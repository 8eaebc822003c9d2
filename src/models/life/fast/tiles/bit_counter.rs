//! Counting the set bits of many vectors.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use crate::models::life::fast::logic::{BitSum, BitVector};

/// Adders are cheaper than counting a vector's bits, so they first turn each eight vectors into one of eights.
pub struct BitCounter<S, V> {
    instructions: PhantomData<S>,
    /// For each place in a vector: the ones, twos and fours of its count.
    digits: [V; 3],
    /// The rest of the count, spread over the lanes.
    counted: V,
}

impl<S: Simd, V: BitVector + SimdInt<S, Element = u64>> BitCounter<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = V::splat(simd, 0);
        Self { instructions: PhantomData, digits: [zero; 3], counted: zero }
    }

    #[inline(always)]
    pub fn add(&mut self, bits: V) {
        self.counted += bits.count_ones();
    }

    #[inline(always)]
    pub fn add_eight(&mut self, [a, b, c, d, e, f, g, h]: [V; 8]) {
        let twos = [self.carry(0, a, b), self.carry(0, c, d), self.carry(0, e, f), self.carry(0, g, h)];
        let fours = [self.carry(1, twos[0], twos[1]), self.carry(1, twos[2], twos[3])];
        let eights = self.carry(2, fours[0], fours[1]);
        self.counted += eights.count_ones() << 3;
    }

    #[inline(always)]
    pub fn total(self) -> u64 {
        let [ones, twos, fours] = self.digits;
        (self.counted + ones.count_ones() + (twos.count_ones() << 1) + (fours.count_ones() << 2)).reduce_sum()
    }

    /// Adds two bits to a digit, and returns what it carries to the next.
    #[inline(always)]
    fn carry(&mut self, digit: usize, first: V, second: V) -> V {
        let sum = BitSum::of(first, second, self.digits[digit]);
        self.digits[digit] = sum.ones;
        sum.twos
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{dispatch, u64x4};

    use super::*;
    use crate::{models::life::fast::tests::levels, sim::Dice};

    #[test]
    fn every_bit_is_counted_once() {
        for (level, length) in
            levels().into_iter().flat_map(|level| (0..40).map(move |length| (level, length)))
        {
            let mut dice = Dice::new(length);
            let words: Vec<[u64; 4]> = (0..length).map(|_| [dice.word(), dice.word(), 0, !0]).collect();
            let total = dispatch!(level, simd => {
                let (mut counter, (eights, rest)) = (BitCounter::new(simd), words.as_chunks());
                eights.iter().for_each(|eight| counter.add_eight(eight.map(|words| u64x4::simd_from(simd, words))));
                rest.iter().for_each(|&words| counter.add(u64x4::simd_from(simd, words)));
                counter.total()
            });
            assert_eq!(
                total,
                words.as_flattened().iter().map(|word| u64::from(word.count_ones())).sum::<u64>()
            );
        }
    }
}
