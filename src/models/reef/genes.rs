//! How the two genes are spread over a species.

use std::ops::RangeInclusive;

/// The names of the genes, in the order in which they are always listed.
pub const GENES: [&str; 2] = ["speed", "shade"];
pub const SPEEDS: RangeInclusive<u8> = 1..=100;
pub const SHADES: RangeInclusive<u8> = 0..=100;

/// A histogram's bins are this wide, and centred on its multiples.
pub const BIN_WIDTH: usize = 5;
pub const BINS: usize = 100 / BIN_WIDTH + 1;

/// For each gene, the thousandths of a species that fall in each bin. All are 0 if it has no members.
pub type GeneShares = [[u16; BINS]; 2];

/// For each gene, how many members of a species have each value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneCounts(pub [[u32; 101]; 2]);

impl GeneCounts {
    pub const NONE: Self = Self([[0; 101]; 2]);

    #[inline]
    pub fn add(&mut self, [speed, shade]: [u8; 2]) {
        self.0[0][usize::from(speed)] += 1;
        self.0[1][usize::from(shade)] += 1;
    }

    #[inline]
    pub fn subtract(&mut self, [speed, shade]: [u8; 2]) {
        self.0[0][usize::from(speed)] -= 1;
        self.0[1][usize::from(shade)] -= 1;
    }

    pub fn members(&self) -> u64 {
        self.0[0].iter().sum::<u32>().into()
    }

    /// The sum of each gene over the members.
    pub fn sums(&self) -> [u64; 2] {
        self.0
            .each_ref()
            .map(|counts| counts.iter().zip(0..).map(|(count, value)| count * value).sum::<u32>().into())
    }

    /// For each gene, the members in each bin.
    pub fn bins(&self) -> [[u32; BINS]; 2] {
        self.0.each_ref().map(|counts| {
            let mut bins = [0; BINS];
            for (value, count) in counts.iter().enumerate() {
                bins[(value + BIN_WIDTH / 2) / BIN_WIDTH] += count;
            }
            bins
        })
    }

    /// Rounded up, so that a rare gene still shows.
    pub fn shares(&self) -> GeneShares {
        let members = self.members().max(1);
        self.bins().map(|bins| bins.map(|count| (u64::from(count) * 1000).div_ceil(members) as u16))
    }
}
