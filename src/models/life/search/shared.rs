//! A search that any number of threads work on, a soup at a time.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use rustc_hash::FxHashMap;

use super::{SearchError, SoupCensus, Soups, settle::Worker};
use crate::{
    grid::Surface,
    models::life::identify::{DEFAULT_LIMIT, identify},
    sim::Stop,
};

/// A rule is explosive if half of its first so many soups never settle.
const TRIAL_SOUPS: u64 = 16;
/// How many of the longest-lived soups are reported.
const REPORTED: usize = 5;

pub struct SoupSearch {
    pub soups: Soups,
    /// Its soups are every `stride`th from the `first`.
    first: u64,
    stride: u64,
    pub length: u64,
    begun: AtomicU64,
    /// The trial soups so far, and those of them that never settled.
    trial: (u64, u64),
    resting: Mutex<Vec<Worker>>,
    /// The exact lifespans that have been worked out, by the soup's number.
    lifespans: FxHashMap<u64, u64>,
}

impl SoupSearch {
    /// Of the soups below `total`.
    pub fn new(soups: Soups, total: u64, first: u64, stride: u64) -> Self {
        let (length, begun) = (total.saturating_sub(first).div_ceil(stride), 0.into());
        Self {
            soups,
            first,
            stride,
            length,
            begun,
            trial: (0, 0),
            resting: Mutex::default(),
            lifespans: FxHashMap::default(),
        }
    }

    /// Runs the next of the soups that show whether the rule is explosive. Returns whether it has passed.
    pub fn try_rule(&mut self) -> Result<bool, SearchError> {
        let (soups, unsettled) = self.trial;
        if 2 * unsettled >= TRIAL_SOUPS {
            return Err(SearchError::Explosive { rule: self.soups.rule.to_string(), unsettled, soups });
        }
        let has_passed = 2 * (soups - unsettled) > TRIAL_SOUPS;
        if !has_passed {
            self.trial = (soups + 1, unsettled + u64::from(!Worker::default().count(&self.soups, soups)));
        }
        Ok(has_passed)
    }

    /// Runs soups while there are any and `goes_on` says so, which is asked after each. None is left half done.
    pub fn work(&self, goes_on: impl Fn() -> bool) {
        let mut worker = self.resting().pop().unwrap_or_default();
        loop {
            let index = self.begun.fetch_add(1, Ordering::Relaxed);
            if index >= self.length {
                break;
            }
            worker.count(&self.soups, self.first + index * self.stride);
            if !goes_on() {
                break;
            }
        }
        self.resting().push(worker);
    }

    pub fn begun(&self) -> u64 {
        self.begun.load(Ordering::Relaxed).min(self.length)
    }

    /// Takes in the rough census of soups that were run elsewhere. The search goes on after that many more.
    pub fn add(&mut self, census: SoupCensus) {
        *self.begun.get_mut() += census.soups;
        let mut worker = Worker::default();
        worker.census = census;
        self.resting().push(worker);
    }

    /// Of the soups so far, with lifespans that are only estimates. Such censuses add up to that of all their soups.
    pub fn rough_census(&self) -> SoupCensus {
        let mut census = SoupCensus::default();
        self.resting().iter().for_each(|worker| census.absorb(&worker.census));
        census
    }

    /// Of the soups so far.
    pub fn census(&mut self) -> SoupCensus {
        let mut census = self.rough_census();
        let exact = |(rough, number): (u64, u64)| {
            let time = || {
                let cells = self.soups.cells(number).into();
                let identity =
                    identify(&cells, &self.soups.rule, Surface::PLANE, DEFAULT_LIMIT, &Stop::default());
                identity.ok().and_then(|identity| identity.settles_at).unwrap_or(rough)
            };
            (*self.lifespans.entry(number).or_insert_with(time), number)
        };
        let timed: Vec<_> = census.longest_lived.drain(..).map(exact).collect();
        census.rank(timed);
        census.longest_lived.truncate(REPORTED);
        census
    }

    fn resting(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.resting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
