//! The symmetries that a soup can have, by Catagolue's names.

use std::str::FromStr;

use super::SearchError;

/// Takes a square to its image.
type Map = fn((i64, i64)) -> (i64, i64);

/// `C` only turns, and `D` has mirrors too. What follows `_` is how many cells lie at the centre, after `+` for
/// upright mirrors or `x` for diagonal ones.
const SYMMETRIES: [(&str, &[Map]); 16] = [
    ("C1", &[]),
    ("C2_1", &[|(x, y)| (-x, -y)]),
    ("C2_2", &[|(x, y)| (!x, -y)]),
    ("C2_4", &[|(x, y)| (!x, !y)]),
    ("C4_1", &[|(x, y)| (-y, x)]),
    ("C4_4", &[|(x, y)| (!y, x)]),
    ("D2_+1", &[|(x, y)| (x, -y)]),
    ("D2_+2", &[|(x, y)| (x, !y)]),
    ("D2_x", &[|(x, y)| (y, x)]),
    ("D4_+1", &[|(x, y)| (x, -y), |(x, y)| (-x, y)]),
    ("D4_+2", &[|(x, y)| (x, -y), |(x, y)| (!x, y)]),
    ("D4_+4", &[|(x, y)| (x, !y), |(x, y)| (!x, y)]),
    ("D4_x1", &[|(x, y)| (y, x), |(x, y)| (-y, -x)]),
    ("D4_x4", &[|(x, y)| (y, x), |(x, y)| (!y, !x)]),
    ("D8_1", &[|(x, y)| (y, x), |(x, y)| (-x, y)]),
    ("D8_4", &[|(x, y)| (y, x), |(x, y)| (!x, y)]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(usize);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMMETRIES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        SYMMETRIES[self.0].0
    }

    /// The most images that a square has, itself among them.
    pub fn order(self) -> u64 {
        self.images((2, 5)).len() as u64
    }

    /// A square, and then its images.
    pub fn images(self, square: (i64, i64)) -> Vec<(i64, i64)> {
        let (mut images, mut done) = (vec![square], 0);
        while let Some(&next) = images.get(done) {
            for image in SYMMETRIES[self.0].1.iter().map(|map| map(next)) {
                if !images.contains(&image) {
                    images.push(image);
                }
            }
            done += 1;
        }
        images
    }
}

impl FromStr for Symmetry {
    type Err = SearchError;

    fn from_str(name: &str) -> Result<Self, SearchError> {
        let found = Self::all().find(|symmetry| symmetry.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| SearchError::Symmetry { names: Self::all().map(Self::name).collect() })
    }
}
