//! When to try the other engine, judged by work done and never by the clock.
//!
//! Work is in rough nanoseconds. Tiles costs about the same from one generation to the next, but HashLife
//! pays to learn a pattern and may then fly, so the only way to know is to let it try. What it spends above
//! Tiles' rate is its deficit, and all deficits together are held to a small share of the run.

/// Moving a 64×64 block to the other engine and back.
const BLOCK_MOVE: f64 = 3_000.0;

/// Starting an engine.
const START: f64 = 50_000.0;

/// What Tiles is taken to spend on a block in a generation, until it is measured.
const BLOCK_STEP: f64 = 40.0;

/// The share of a run that may be lost: least for short runs, where there is little to win.
const LEAST_SHARE: f64 = 1.0 / 32.0;
const MOST_SHARE: f64 = 1.0 / 4.0;

/// A run of this much work would be allowed to lose all of it, but for [`MOST_SHARE`].
const LONG_RUN: f64 = 2e9;

/// More work than anyone waits for: about a day.
const HOPELESS: f64 = 1e14;

#[derive(Debug)]
pub struct Ledger {
    /// How many blocks held cells when they were last counted.
    blocks: f64,
    /// The work of one generation, as each engine last showed it.
    tiles_rate: f64,
    hashlife_rate: f64,
    /// The generations that are likely still to come.
    horizon: f64,
    spent: f64,
    /// By trials that are over.
    lost: f64,
    /// What HashLife has lost since it was last ahead.
    deficit: f64,
    /// The value of `spent` when Tiles was last measured.
    measured_at: f64,
}

impl Ledger {
    pub fn new(blocks: u64) -> Self {
        let blocks = blocks as f64;
        Self {
            blocks,
            tiles_rate: blocks * BLOCK_STEP,
            hashlife_rate: 0.0,
            horizon: 0.0,
            spent: 0.0,
            lost: 0.0,
            deficit: 0.0,
            measured_at: 0.0,
        }
    }

    pub fn expect(&mut self, generations: f64) {
        self.horizon = generations;
    }

    /// How many generations Tiles should run before the next look at the ledger.
    pub fn slice(&self) -> f64 {
        (self.spent / 8.0).max(START) / self.tiles_rate.max(1.0)
    }

    pub fn tiles_ran(&mut self, generations: f64, work: u64) {
        // Short runs are averaged, since a generation by itself says little.
        let weight = (generations / 8.0).min(1.0);
        self.tiles_rate += weight * (work as f64 / generations.max(1.0) - self.tiles_rate);
        self.spent += work as f64;
        self.measured_at = self.spent;
    }

    /// Whether HashLife may have a trial, which must be long enough to show more than the earlier ones.
    pub fn is_trial_due(&self) -> bool {
        self.allowance() >= (3.0 * self.moving_cost()).max(2.0 * self.lost)
    }

    /// Notes a trial that was due, but that HashLife could not have won.
    pub fn waive_trial(&mut self) {
        self.lost += self.allowance().max(0.0) / 2.0;
    }

    /// Notes that the cells were copied from one engine to the other.
    pub fn moved(&mut self, blocks: u64) {
        self.blocks = blocks as f64;
        self.lost += self.moving_cost() / 2.0;
    }

    /// The most that HashLife may spend on a leap of `span` generations before Tiles is looked at.
    pub fn budget(&self, span: f64) -> u64 {
        (2.0 * self.tiles_rate * span + (self.patience() - self.deficit).max(self.moving_cost())) as u64
    }

    /// Notes work on a leap of `span` generations, whether or not it `landed`.
    pub fn hashlife_ran(&mut self, span: f64, work: u64, landed: bool) {
        let (work, weight) = (work as f64, (span / 8.0).min(1.0));
        self.hashlife_rate += weight * (work / span - self.hashlife_rate);
        self.spent += work;
        self.deficit = (self.deficit + work - if landed { self.tiles_rate * span } else { 0.0 }).max(0.0);
    }

    /// Whether HashLife seems to be losing, or Tiles' rate is too old to tell.
    pub fn is_review_due(&self, span: f64) -> bool {
        let losing = self.hashlife_rate > self.tiles_rate && self.deficit > self.patience();
        let flying = span >= 1024.0 && 8.0 * self.hashlife_rate < self.tiles_rate;
        let stale = self.spent - self.measured_at > self.measured_at.max(8.0 * self.moving_cost());
        losing || stale && !flying
    }

    /// Takes Tiles' rate, or `None` if it can't hold the cells, and tells whether it should take over.
    pub fn review(&mut self, blocks: u64, tiles_rate: Option<f64>) -> bool {
        let old_rate = self.tiles_rate;
        (self.blocks, self.measured_at) = (blocks as f64, self.spent);
        self.tiles_rate = tiles_rate.unwrap_or((self.blocks * BLOCK_STEP).max(2.0 * self.hashlife_rate));
        if self.tiles_rate > old_rate {
            // The deficit was reckoned at too low a rate.
            let excess = |rate: f64| (self.hashlife_rate - rate).max(0.0);
            self.deficit *= excess(self.tiles_rate) / excess(old_rate).max(f64::MIN_POSITIVE);
        }
        let lost = tiles_rate.is_some()
            && self.hashlife_rate > self.tiles_rate
            && self.deficit > self.patience() * 0.75;
        if lost {
            self.lost += std::mem::take(&mut self.deficit);
        }
        lost
    }

    /// Whether Tiles would take longer than anyone waits.
    pub fn is_beyond_tiles(&self) -> bool {
        self.tiles_rate.max(1.0) * self.horizon > HOPELESS
    }

    /// The deficit that HashLife may run up.
    fn patience(&self) -> f64 {
        self.allowance().max(self.moving_cost())
    }

    /// What may still be lost. It grows with the work done too, since a forecast from a young soup is too high.
    fn allowance(&self) -> f64 {
        let forecast = self.spent + self.tiles_rate * self.horizon;
        (forecast / LONG_RUN).clamp(LEAST_SHARE, MOST_SHARE) * (self.spent * forecast).sqrt() - self.lost
    }

    fn moving_cost(&self) -> f64 {
        START + self.blocks * BLOCK_MOVE
    }
}
