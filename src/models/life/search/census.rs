//! What some soups have left. It is the same in whatever order they are added.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

/// So many of the soups that seem to last longest are kept, to be timed exactly.
const LONG_LIVED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: u64,
    /// The lowest number of a soup that was counted.
    pub first_soup: u64,
}

impl Tally {
    fn plus(self, other: Option<Self>) -> Self {
        other.map_or(self, |other| Self {
            count: self.count + other.count,
            first_soup: self.first_soup.min(other.first_soup),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoupCensus {
    pub soups: u64,
    /// The soups that never settled. Their objects aren't counted.
    pub unsettled: Option<Tally>,
    objects: FxHashMap<String, Tally>,
    /// Each soup's lifespan and number, the longest first.
    pub longest_lived: Vec<(u64, u64)>,
}

impl SoupCensus {
    /// By apgcode, the commonest first.
    pub fn objects(&self) -> Vec<(&str, Tally)> {
        let mut objects: Vec<_> = self.objects.iter().map(|(code, &tally)| (code.as_str(), tally)).collect();
        objects.sort_unstable_by_key(|&(code, tally)| (Reverse(tally.count), code.len(), code));
        objects
    }

    pub fn object_count(&self) -> u64 {
        self.objects.values().map(|tally| tally.count).sum()
    }

    pub fn add(&mut self, apgcode: &str, count: u64, first_soup: u64) {
        let tally = Tally { count, first_soup };
        match self.objects.get_mut(apgcode) {
            Some(known) => *known = tally.plus(Some(*known)),
            None => drop(self.objects.insert(apgcode.to_owned(), tally)),
        }
    }

    /// One with no lifespan never settled.
    pub(super) fn add_soup(&mut self, number: u64, lifespan: Option<u64>) {
        self.soups += 1;
        match lifespan {
            Some(lifespan) => self.rank([(lifespan, number)]),
            None => self.unsettled = Some(Tally { count: 1, first_soup: number }.plus(self.unsettled)),
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.soups += other.soups;
        self.unsettled = other.unsettled.map(|tally| tally.plus(self.unsettled)).or(self.unsettled);
        other.objects.iter().for_each(|(code, tally)| self.add(code, tally.count, tally.first_soup));
        self.rank(other.longest_lived.iter().copied());
    }

    pub(super) fn rank(&mut self, soups: impl IntoIterator<Item = (u64, u64)>) {
        self.longest_lived.extend(soups);
        self.longest_lived.sort_unstable_by_key(|&(lifespan, number)| (Reverse(lifespan), number));
        self.longest_lived.truncate(LONG_LIVED);
    }
}
