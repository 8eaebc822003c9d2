//! Finding a period in the population or in its growth, which is a sign that the world has settled or keeps emitting.

/// The most samples that are remembered.
const MOST_SAMPLES: usize = 1 << 20;

/// The fewest samples that must repeat earlier ones.
const FEWEST_REPEATS: usize = 6;

/// The longest period to look for in cells whose number has this one, since they can take a few times longer.
pub fn longest_period(of_population: u64) -> u64 {
    (4 * of_population).max(128)
}

/// The population at every sample so far.
pub struct PopulationHistory {
    /// The generations from one sample to the next.
    pub interval: u64,
    samples: Vec<u64>,
}

impl PopulationHistory {
    pub fn new(interval: u64) -> Self {
        Self { interval, samples: Vec::new() }
    }

    pub fn record(&mut self, population: u64) {
        if self.samples.len() == MOST_SAMPLES {
            self.samples.drain(..MOST_SAMPLES / 2);
        }
        self.samples.push(population);
    }

    fn back(&self, samples: usize) -> u64 {
        self.samples[self.samples.len() - 1 - samples]
    }

    /// The period of the longest stretch up to now that goes round at least twice, and its length. Both are in
    /// generations.
    pub fn period(&self) -> Option<(u64, u64)> {
        // Knuth, Morris and Pratt's table, for the samples from now backwards.
        let (mut borders, mut found) = (vec![0; self.samples.len()], None);
        for last in 1..self.samples.len() {
            let mut border = borders[last - 1];
            while border > 0 && self.back(border) != self.back(last) {
                border = borders[border - 1];
            }
            border += usize::from(self.back(border) == self.back(last));
            borders[last] = border;
            let samples = last + 1 - border;
            if border >= samples.max(FEWEST_REPEATS) {
                found = Some((samples as u64 * self.interval, (last + 1) as u64 * self.interval));
            }
        }
        found
    }

    /// The shortest time in which the population gains as much as in the time before. That has to hold over a
    /// third of the run.
    pub fn period_of_growth(&self) -> Option<u64> {
        let count = self.samples.len();
        let grows_steadily = |&period: &usize| {
            let checked = (count / 3).saturating_sub(2 * period).max(period / 4).max(4 * FEWEST_REPEATS);
            let is_even = |ago| self.back(ago) + self.back(ago + 2 * period) == 2 * self.back(ago + period);
            checked + 2 * period <= count && self.back(0) > self.back(period) && (0..checked).all(is_even)
        };
        (1..count / 2).find(grows_steadily).map(|period| period as u64 * self.interval)
    }
}
