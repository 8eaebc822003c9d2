//! Finding a period in the population, which is a sign that the world has settled.

/// The most samples that are remembered.
const MOST_SAMPLES: usize = 1 << 20;

/// The fewest samples that must repeat earlier ones.
const FEWEST_REPEATS: usize = 6;

/// The population at every sample so far.
#[derive(Default)]
pub struct PopulationHistory(Vec<u64>);

impl PopulationHistory {
    /// The generations from one sample to the next.
    pub const INTERVAL: u64 = 4;

    pub fn record(&mut self, population: u64) {
        if self.0.len() == MOST_SAMPLES {
            self.0.drain(..MOST_SAMPLES / 2);
        }
        self.0.push(population);
    }

    /// The period, in generations, of the longest stretch up to now that goes round at least twice.
    pub fn period(&self) -> Option<u64> {
        let back = |samples: usize| self.0[self.0.len() - 1 - samples];
        // Knuth, Morris and Pratt's table, for the samples from now backwards.
        let mut borders = vec![0; self.0.len()];
        let mut period = None;
        for last in 1..self.0.len() {
            let mut border = borders[last - 1];
            while border > 0 && back(border) != back(last) {
                border = borders[border - 1];
            }
            border += usize::from(back(border) == back(last));
            borders[last] = border;
            let samples = last + 1 - border;
            if border >= samples.max(FEWEST_REPEATS) {
                period = Some(samples as u64 * Self::INTERVAL);
            }
        }
        period
    }
}
