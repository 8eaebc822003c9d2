//! A hash of a world that is the wrapping sum of a hash of each tile, so that tiles can be added in any
//! order.

use super::{
    lattice::TilePlace,
    patch::{Patch, SIDE},
};

/// The golden ratio's fraction, in 64 bits.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// An unrelated key for each word of a patch.
const KEYS: [u64; SIDE / 2] = {
    let mut keys = [GOLDEN; SIDE / 2];
    let mut index = 1;
    while index < keys.len() {
        keys[index] = mix(keys[index - 1], GOLDEN);
        index += 1;
    }
    keys
};

/// What a tile adds to the fingerprint, which is nothing if it is empty.
#[inline]
pub fn of_tile(place: TilePlace, layers: &[Patch]) -> u64 {
    let seed =
        mix(place.column as u64 ^ KEYS[1], KEYS[2]).wrapping_add(mix(place.row as u64 ^ KEYS[3], KEYS[4]));
    let mut sum = 0_u64;
    for (layer, key) in layers.iter().zip(KEYS) {
        let cells = of_patch(layer).wrapping_sub(of_patch(&Patch::EMPTY));
        sum = sum.wrapping_add(mix(cells, seed ^ key));
    }
    sum
}

#[inline(always)]
fn of_patch(patch: &Patch) -> u64 {
    let keyed = |index: usize| patch.word(index) ^ KEYS[index];
    (0..SIDE / 4).fold(0, |sum, pair| sum.wrapping_add(mix(keyed(2 * pair), keyed(2 * pair + 1))))
}

/// Folds the whole product of two words into one.
#[inline(always)]
const fn mix(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}
