//! Listening to the population for a sign that the world has settled.

/// The most beats that are remembered.
const MEMORY: usize = 1 << 20;

/// The fewest beats that must repeat earlier ones.
const CONVINCING: usize = 6;

/// The population at every beat so far.
#[derive(Default)]
pub struct Rhythm(Vec<u64>);

impl Rhythm {
    /// The generations from one beat to the next.
    pub const BEAT: u64 = 4;

    pub fn record(&mut self, population: u64) {
        if self.0.len() == MEMORY {
            self.0.drain(..MEMORY / 2);
        }
        self.0.push(population);
    }

    /// The period, in generations, of the longest stretch up to now that goes round at least twice.
    pub fn period(&self) -> Option<u64> {
        let back = |beats: usize| self.0[self.0.len() - 1 - beats];
        // Knuth, Morris and Pratt's table, for the beats from now backwards.
        let mut borders = vec![0; self.0.len()];
        let mut period = None;
        for last in 1..self.0.len() {
            let mut border = borders[last - 1];
            while border > 0 && back(border) != back(last) {
                border = borders[border - 1];
            }
            border += usize::from(back(border) == back(last));
            borders[last] = border;
            let beats = last + 1 - border;
            if border >= beats.max(CONVINCING) {
                period = Some(beats as u64 * Self::BEAT);
            }
        }
        period
    }
}
