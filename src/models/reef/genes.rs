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

/// How the genes of a species' members add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeneCounts {
    members: u32,
    sums: [u32; 2],
    /// For each gene, the members that have each value.
    by_value: [[u32; 101]; 2],
}

impl GeneCounts {
    pub const NONE: Self = Self { members: 0, sums: [0; 2], by_value: [[0; 101]; 2] };

    #[inline]
    pub fn add(&mut self, genes: [u8; 2]) {
        self.members += 1;
        for (gene, value) in genes.into_iter().enumerate() {
            self.sums[gene] += u32::from(value);
            self.by_value[gene][usize::from(value)] += 1;
        }
    }

    #[inline]
    pub fn subtract(&mut self, genes: [u8; 2]) {
        self.members -= 1;
        for (gene, value) in genes.into_iter().enumerate() {
            self.sums[gene] -= u32::from(value);
            self.by_value[gene][usize::from(value)] -= 1;
        }
    }

    pub fn members(&self) -> u64 {
        self.members.into()
    }

    /// The sum of each gene over the members.
    pub fn sums(&self) -> [u64; 2] {
        self.sums.map(u64::from)
    }

    /// For each gene, the members in each bin.
    pub fn bins(&self) -> [[u32; BINS]; 2] {
        self.by_value.each_ref().map(|counts| {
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
