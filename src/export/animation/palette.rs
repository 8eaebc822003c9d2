//! Choosing the colours of a GIF.

use rustc_hash::FxHashMap;

pub type Rgb = [u8; 3];

/// The palette's first entry lets the frame before show through. The next is the commonest colour.
pub const TRANSPARENT: u8 = 0;
/// Fewer colours than a GIF can hold make a much smaller file, and sprites need no more.
const MOST_COLOURS: usize = 47;

/// The colours met so far, and how many pixels had each.
#[derive(Default)]
pub struct Colours {
    places: FxHashMap<Rgb, u16>,
    counts: Vec<(Rgb, u64)>,
}

pub struct Palette {
    pub colours: Vec<Rgb>,
    /// For each colour counted, the entry that stands for it.
    pub nearest: Vec<u8>,
}

impl Colours {
    /// Counts pixels of a colour and returns its place. Past 65,536 colours, a new one counts as its nearest.
    pub fn count(&mut self, colour: Rgb, pixels: usize) -> u16 {
        let counts = &mut self.counts;
        let place = *self.places.entry(colour).or_insert_with(|| match u16::try_from(counts.len()) {
            Ok(place) => {
                counts.push((colour, 0));
                place
            }
            Err(_) => (0..=u16::MAX)
                .min_by_key(|&place| distance(counts[usize::from(place)].0, colour))
                .unwrap_or(0),
        });
        counts[usize::from(place)].1 += pixels as u64;
        place
    }

    /// Takes, again and again, the colour that is worst served so far. Flat areas so keep their exact colours.
    pub fn palette(&self) -> Palette {
        let mut palette = Palette { colours: vec![Rgb::default()], nearest: vec![0; self.counts.len()] };
        let mut errors = vec![u32::MAX; self.counts.len()];
        // The root gives a rare species a say against the ground.
        let weights: Vec<u64> = self.counts.iter().map(|(_, pixels)| pixels.isqrt()).collect();
        for entry in 1..=MOST_COLOURS as u8 {
            let unserved = (0..errors.len()).filter(|&place| errors[place] > 0);
            let Some(worst) = unserved.max_by_key(|&place| u64::from(errors[place]) * weights[place]) else {
                break;
            };
            let chosen = self.counts[worst].0;
            palette.colours.push(chosen);
            for (place, &(colour, _)) in self.counts.iter().enumerate() {
                if distance(colour, chosen) < errors[place] {
                    (errors[place], palette.nearest[place]) = (distance(colour, chosen), entry);
                }
            }
        }
        palette
    }
}

/// Squared, and weighted roughly as the eye does.
fn distance(a: Rgb, b: Rgb) -> u32 {
    [3, 4, 2]
        .iter()
        .zip(a.iter().zip(b))
        .map(|(weight, (a, b))| weight * u32::from(a.abs_diff(b)).pow(2))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_and_a_rare_bright_speck_both_keep_their_colours() {
        let mut colours = Colours::default();
        (0..=255).for_each(|grey| _ = colours.count([grey; 3], 100));
        let (ground, speck) = (colours.count([9, 30, 70], 1_000_000), colours.count([255, 0, 0], 4));
        let Palette { colours, nearest } = colours.palette();
        let shown = |place: u16| colours[usize::from(nearest[usize::from(place)])];
        assert_eq!((shown(ground), shown(speck), colours[1]), ([9, 30, 70], [255, 0, 0], [9, 30, 70]));
    }
}
