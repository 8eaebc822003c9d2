//! The one source of randomness in a world.
//!
//! Ranges and chances are reduced here and not by `rand`, whose methods may change between releases.

use bevy_ecs::prelude::*;
use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

use super::{decode, encode};

/// A portable generator: the same seed gives the same throws on every platform.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The generator's four words of state.
    pub(crate) fn words(&self) -> [u64; 4] {
        // `rand` shows them only to serde.
        decode(&encode(&self.0)).expect("xoshiro256++ has four words of state")
    }

    pub(crate) fn from_words(words: [u64; 4]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(std::array::from_fn(|byte| {
            words[byte / 8].to_le_bytes()[byte % 8]
        })))
    }

    /// A seed for a run that wasn't given one, short enough to read out and type.
    pub(crate) fn fresh_seed() -> u64 {
        SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000
    }

    /// Sixty-four random bits.
    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from one word. The bias is under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// The same with no branch. Unless it `is_wanted`, the dice stay as they were and the number means nothing.
    #[inline(always)]
    pub(crate) fn below_if(&mut self, is_wanted: bool, bound: usize) -> usize {
        let mut thrown = self.clone();
        let number = thrown.below(bound);
        *self = std::hint::select_unpredictable(is_wanted, thrown, self.clone());
        number
    }

    /// One of `choices`. Nothing is thrown when there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }

    /// Whether something of this chance happens. Nothing is thrown for what never does.
    #[inline]
    pub fn happens(&mut self, chance: Chance) -> bool {
        chance != Chance::NEVER && (self.word() >> 11) < chance.0
    }

    /// Whether each of 64 things of this chance happens, as bits from the lowest, for about eight words.
    ///
    /// Each bit is a random fraction whose binary digits are thrown until one differs from the chance's.
    #[inline]
    pub(crate) fn sixty_four(&mut self, chance: Chance) -> u64 {
        if chance.0 >= 1 << 53 {
            return u64::MAX;
        }
        let (mut happened, mut undecided, mut digits) = (0, u64::MAX, chance.0 << 11);
        while undecided != 0 && digits != 0 {
            let differing = undecided & self.word();
            happened |= differing * (digits >> 63);
            undecided ^= differing;
            digits <<= 1;
        }
        happened
    }

    /// Whether each of any number of things of this chance happens. They are thrown 64 at a time.
    pub(crate) fn tosses(&mut self, chance: Chance) -> impl Iterator<Item = bool> {
        let words = std::iter::repeat_with(move || self.sixty_four(chance));
        words.flat_map(|word| (0..64).map(move |bit| word >> bit & 1 == 1))
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Takes a number in `0..bound` from a random word, and leaves the rest of its randomness there.
#[inline]
pub fn split_off(word: &mut u64, bound: u32) -> u32 {
    let product = u128::from(*word) * u128::from(bound);
    *word = product as u64;
    (product >> 64) as u32
}

/// A probability, as a whole number of 2^-53 parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(pub(crate) u64);

impl Chance {
    pub(crate) const NEVER: Self = Self(0);
    pub(crate) const HALF: Self = Self::new(0.5);

    /// The chance of a probability from 0 to 1.
    pub const fn new(probability: f64) -> Self {
        Self((probability * (1u64 << 53) as f64) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_reference_sequence() {
        let mut dice = Dice::new(0);
        assert_eq!([dice.word(), dice.word()], [5_987_356_902_031_041_503, 7_051_070_477_665_621_255]);
    }

    #[test]
    fn dice_go_on_from_their_words() {
        assert_eq!(Dice::from_words(Dice::new(7).words()), Dice::new(7));
    }

    #[test]
    fn every_face_comes_up_about_equally() {
        let (mut dice, mut faces) = (Dice::new(1), [0; 6]);
        (0..60_000).for_each(|_| faces[dice.below(6)] += 1);
        assert!(faces.iter().all(|count| (9_600..10_400).contains(count)), "{faces:?}");
    }

    #[test]
    fn sixty_four_things_each_happen_by_their_chance() {
        let mut dice = Dice::new(3);
        for probability in [0.0, 0.001, 0.08, 0.5, 0.7, 1.0] {
            let happened: u32 =
                (0..10_000).map(|_| dice.sixty_four(Chance::new(probability)).count_ones()).sum();
            let deviation = (640_000.0 * probability * (1.0 - probability)).sqrt();
            assert!(
                (f64::from(happened) - 640_000.0 * probability).abs() <= 4.0 * deviation,
                "{probability}"
            );
        }
    }

    #[test]
    fn chances_of_zero_and_one_are_certain() {
        let mut dice = Dice::new(2);
        assert!((0..1000).all(|_| dice.happens(Chance::new(1.0)) && !dice.happens(Chance::new(0.0))));
    }
}
