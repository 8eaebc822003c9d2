//! Choosing the colours of a GIF as its frames come.
//!
//! A colour keeps the entry that it is first given, and nothing is dithered, so what stands still never flickers.

use std::cmp::Reverse;

use image::RgbaImage;
use rustc_hash::FxHashMap;

/// The entry that lets the frame before show through.
pub const TRANSPARENT: u8 = 0;
/// A new colour shares an entry if their [`distance`] is at most this times the number of entries.
/// So the first colours are exact, and the table stays small, which makes a much smaller file.
const TOLERANCE: u32 = 60;

pub struct ColourTable {
    /// Red, green and blue.
    pub entries: Vec<[u8; 3]>,
    /// The entry of each colour met so far.
    assigned: FxHashMap<[u8; 4], u8>,
}

impl ColourTable {
    pub fn new() -> Self {
        Self { entries: vec![[0; 3]], assigned: FxHashMap::default() }
    }

    /// The entry of each pixel. New colours are given theirs in order, from the commonest.
    pub fn index(&mut self, picture: &RgbaImage) -> Vec<u8> {
        // Looking up a run of equal pixels at once is quicker, since most of a picture is flat.
        let runs = || picture.as_chunks::<4>().0.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
        let mut counts = FxHashMap::<[u8; 4], usize>::default();
        for (colour, length) in runs().filter(|(colour, _)| !self.assigned.contains_key(colour)) {
            *counts.entry(colour).or_default() += length;
        }
        let mut new: Vec<_> = counts.into_iter().collect();
        new.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        for (colour @ [red, green, blue, _], _) in new {
            let entry = self.entry_for([red, green, blue]);
            self.assigned.insert(colour, entry);
        }
        let mut entries = Vec::with_capacity(picture.len() / 4);
        runs().for_each(|(colour, length)| entries.resize(entries.len() + length, self.assigned[&colour]));
        entries
    }

    fn entry_for(&mut self, colour: [u8; 3]) -> u8 {
        let count = self.entries.len();
        let nearest = (1..count).map(|entry| (distance(self.entries[entry], colour), entry as u8)).min();
        match nearest {
            Some((distance, entry)) if distance <= TOLERANCE * count as u32 || count > u8::MAX.into() => {
                entry
            }
            _ => {
                self.entries.push(colour);
                count as u8
            }
        }
    }
}

/// Squared, and weighted roughly as the eye does.
fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn the_ground_and_a_late_bright_speck_both_keep_their_colours() {
        let (ground, speck) = ([9, 30, 70, 255], [255, 0, 0, 255]);
        let greys = RgbaImage::from_fn(256, 3, |x, y| Rgba(if y == 0 { [x as u8; 4] } else { ground }));
        let mut table = ColourTable::new();
        let first = table.index(&greys);
        let late = table.index(&RgbaImage::from_pixel(1, 1, Rgba(speck)));
        assert_eq!(table.entries[usize::from(first[256])], ground[..3]);
        assert_eq!(table.entries[usize::from(late[0])], speck[..3]);
        assert_eq!(table.index(&greys), first);
    }
}
