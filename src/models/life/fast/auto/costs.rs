//! When to try the other engine, judged by work done and never by the clock.
//!
//! Work is in rough nanoseconds. Tiles costs about the same from one generation to the next, but HashLife is slow
//! until it has stored a pattern's futures and may then be far faster, so it can only be judged by a trial. What it
//! spends above Tiles' rate is its deficit, and all deficits together are limited to a share of the run.
//!
//! Machines and guns get a long trial. A soup that is shrinking gets a short one: HashLife finds little repetition
//! in it, and it soon gets cheaper for both engines.

/// Moving a 64×64 block to the other engine and back.
const BLOCK_MOVE: f64 = 3_000.0;

/// Starting an engine.
const START: f64 = 50_000.0;

/// What Tiles is taken to spend on a block in a generation, until it is measured.
const BLOCK_STEP: f64 = 24.0;

/// Both cost so many times more where a cell is a byte.
const BYTE_WEIGHT: f64 = 16.0;
/// Past this rate, Tiles' cells no longer fit in the cache and its work counts for more, up to a limit.
const CACHED_RATE: f64 = 100_000.0;
const UNCACHED_WEIGHT: f64 = 4.0;

/// The share of Tiles' remaining work that trials may waste on a world that isn't shrinking, in a long run.
const TRIAL_SHARE: f64 = 0.3;
const LONG_RUN: f64 = 16e6;

/// The share of a run that trials may waste on any world.
const SMALL_TRIAL_SHARE: f64 = 1.0 / 32.0;

/// A world is shrinking if doubling its age leaves less than this share of its cells, or of Tiles' rate.
const SHRINKING: f64 = 0.92;

/// More work than anyone waits for: about a day.
const TOO_LONG: f64 = 1e14;

#[derive(Debug, Default)]
pub struct Costs {
    holds_bits: bool,
    /// How many blocks held cells when they were last counted.
    blocks: f64,
    /// The work of one generation, as each engine last showed it.
    tiles_rate: f64,
    hashlife_rate: f64,
    /// The generations that are likely still to come.
    horizon: f64,
    spent: f64,
    /// Wasted by trials that are over.
    lost: f64,
    /// What HashLife has lost since it was last ahead.
    deficit: f64,
    /// The work of the last leap, if that was abandoned.
    abandoned: f64,
    /// The value of `spent` when Tiles was last measured.
    measured_at: f64,
    /// The population and Tiles' rate at the last sample.
    sample: Option<(f64, f64)>,
    /// `None` before the second sample.
    is_shrinking: Option<bool>,
}

impl Costs {
    pub fn new(blocks: u64, holds_bits: bool) -> Self {
        let costs = Self { holds_bits, blocks: blocks as f64, ..Self::default() };
        Self { tiles_rate: costs.guessed_rate(), ..costs }
    }

    pub fn expect(&mut self, generations: f64) {
        self.horizon = generations;
    }

    /// Takes the population, each time that the world's age has doubled.
    pub fn sample(&mut self, population: f64) {
        let now = (population, self.tiles_rate);
        self.is_shrinking = self.sample.map(|then| now.0 < SHRINKING * then.0 || now.1 < SHRINKING * then.1);
        self.sample = Some(now);
    }

    /// How many generations Tiles should run before the costs are next compared.
    pub fn slice(&self) -> f64 {
        (self.spent / 8.0).max(START) / self.tiles_rate
    }

    pub fn tiles_ran(&mut self, generations: f64, work: u64) {
        // Short runs are averaged, since a generation by itself says little.
        let weight = (generations / 8.0).min(1.0);
        let rate = self.weighed(work as f64 / generations.max(1.0));
        self.tiles_rate += weight * (rate - self.tiles_rate);
        self.spent += rate * generations;
        self.measured_at = self.spent;
    }

    /// Whether HashLife may have a trial, which must be long enough to show more than the earlier ones.
    pub fn is_trial_due(&self) -> bool {
        self.is_shrinking.is_some() && self.allowance() >= (3.0 * self.moving_cost()).max(self.lost)
    }

    /// Notes a trial that was due, but that HashLife could not have won.
    pub fn skip_trial(&mut self) {
        self.lost += self.allowance();
    }

    /// Notes that the cells were copied from one engine to the other.
    pub fn moved(&mut self, blocks: u64) {
        self.blocks = blocks as f64;
        self.lost += self.moving_cost() / 2.0;
        self.abandoned = 0.0;
    }

    /// The most that HashLife may spend on a leap of `span` generations before Tiles is looked at.
    pub fn budget(&self, span: f64) -> u64 {
        let budget = 2.0 * self.tiles_rate * span + (self.tolerance() - self.deficit).max(self.moving_cost());
        // A leap starts again from the root, so in a deep tree it would never finish on the same budget.
        budget.max(2.0 * self.abandoned) as u64
    }

    /// Notes work on a leap of `span` generations, whether or not it `finished`.
    pub fn hashlife_ran(&mut self, span: f64, work: u64, finished: bool) {
        let (work, weight) = (work as f64, (span / 8.0).min(1.0));
        self.hashlife_rate += weight * (work / span - self.hashlife_rate);
        self.spent += work;
        self.abandoned = if finished { 0.0 } else { work };
        self.deficit = (self.deficit + work - if finished { self.tiles_rate * span } else { 0.0 }).max(0.0);
    }

    /// Whether HashLife seems to be losing, or Tiles' rate is too old to tell.
    pub fn is_review_due(&self, span: f64) -> bool {
        let losing = self.hashlife_rate > self.tiles_rate && self.deficit > self.tolerance();
        let far_ahead = span >= 1024.0 && 8.0 * self.hashlife_rate < self.tiles_rate;
        let stale = self.spent - self.measured_at > self.measured_at.max(8.0 * self.moving_cost());
        let can_repay = self.hashlife_rate * self.horizon > 2.0 * self.moving_cost();
        can_repay && (losing || stale && !far_ahead)
    }

    /// Takes a fresh count of blocks. Tiles' rate is taken to have grown with it.
    pub fn recount(&mut self, blocks: u64) {
        let blocks = blocks as f64;
        self.tiles_rate *= (blocks / self.blocks.max(1.0)).max(1.0);
        self.blocks = blocks;
    }

    /// Takes Tiles' rate, or `None` if it can't hold the cells, and tells whether it should take over.
    pub fn review(&mut self, tiles_rate: Option<f64>) -> bool {
        let old_rate = self.tiles_rate;
        self.measured_at = self.spent;
        self.tiles_rate =
            tiles_rate.map_or(self.guessed_rate().max(2.0 * self.hashlife_rate), |rate| self.weighed(rate));
        if self.tiles_rate > old_rate {
            // The deficit was reckoned at too low a rate.
            let excess = |rate: f64| (self.hashlife_rate - rate).max(0.0);
            self.deficit *= excess(self.tiles_rate) / excess(old_rate).max(f64::MIN_POSITIVE);
        }
        // A verdict that fell just short would be sought again, at the same cost, after the next leap.
        let is_behind = self.hashlife_rate > self.tiles_rate && 2.0 * self.deficit > self.tolerance();
        let lost = tiles_rate.is_some() && is_behind;
        if lost {
            self.lost += std::mem::take(&mut self.deficit);
        }
        lost
    }

    /// Whether Tiles would take longer than anyone waits.
    pub fn is_beyond_tiles(&self, generations: f64) -> bool {
        self.tiles_rate * generations > TOO_LONG
    }

    /// The deficit that HashLife may run up.
    fn tolerance(&self) -> f64 {
        self.allowance().max(self.moving_cost())
    }

    /// What may still be lost.
    fn allowance(&self) -> f64 {
        let remaining = self.tiles_rate * self.horizon;
        // A forecast from a young world can be far too high, so it is averaged with the work really done.
        let expected = (self.spent * remaining).sqrt();
        let is_promising = self.is_shrinking != Some(true) && remaining.min(expected) >= LONG_RUN;
        (SMALL_TRIAL_SHARE * expected).max(if is_promising { TRIAL_SHARE * remaining } else { 0.0 })
            - self.lost
    }

    fn moving_cost(&self) -> f64 {
        START + self.weighed_blocks() * BLOCK_MOVE
    }

    fn guessed_rate(&self) -> f64 {
        self.weighed(self.weighed_blocks() * BLOCK_STEP)
    }

    fn weighed_blocks(&self) -> f64 {
        self.blocks * if self.holds_bits { 1.0 } else { BYTE_WEIGHT }
    }

    /// What a rate of Tiles really costs. It is never nothing, or a settled world would stay there for ever.
    fn weighed(&self, tiles_rate: f64) -> f64 {
        // Bytes are worked out too slowly for the cache to matter.
        let weight =
            if self.holds_bits { (1.0 + tiles_rate / CACHED_RATE).min(UNCACHED_WEIGHT) } else { 1.0 };
        tiles_rate.max(1.0) * weight
    }
}
