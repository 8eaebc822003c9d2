//! The product's dice again, so that a plain version plays the very same run.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound` for each of `bounds`, all from one word.
    #[inline]
    pub fn several<const N: usize>(&mut self, bounds: [usize; N]) -> [usize; N] {
        let mut word = self.0.next_u64();
        bounds.map(|bound| {
            let product = u128::from(word) * bound as u128;
            word = product as u64;
            (product >> 64) as usize
        })
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.several([bound])[0]
    }

    /// A bit for each of 64 things of this chance, set if it happens.
    #[inline]
    pub fn sixty_four(&mut self, chance: f64) -> u64 {
        let (mut happened, mut undecided) = (0, u64::MAX);
        let mut digits = ((chance * (1u64 << 53) as f64) as u64) << 11;
        while undecided != 0 && digits != 0 {
            let differing = undecided & self.0.next_u64();
            happened |= differing * (digits >> 63);
            (undecided, digits) = (undecided ^ differing, digits << 1);
        }
        happened
    }

    /// Takes a random item out of a list.
    pub fn draw(&mut self, urn: &mut Vec<usize>) -> usize {
        urn.swap_remove(self.below(urn.len()))
    }
}
