//! What several runs say of one number: its mean, and a 95% confidence interval.

/// Student's t for a two-sided 95% interval, by degrees of freedom from 1.
const STUDENT: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];
/// The same for the normal distribution.
const NORMAL: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// How many runs had a value.
    pub runs: u32,
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// Values taken in one at a time, by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    runs: u32,
    mean: f64,
    /// The sum of squared deviations from the mean.
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.runs += 1;
        self.mean += deviation / f64::from(self.runs);
        self.squares += deviation * (value - self.mean);
    }

    /// With Student's interval, which for a single run is only its value.
    pub fn of_mean(self) -> Option<Estimate> {
        let Self { runs, mean, squares } = self;
        let margin = match runs.checked_sub(1)? {
            0 => 0.0,
            freedom => student(freedom) * (squares / f64::from(freedom) / f64::from(runs)).sqrt(),
        };
        Some(Estimate { runs, mean, low: mean - margin, high: mean + margin })
    }

    /// For values that are 0 or 100. Wilson's interval keeps a width when all the runs agree.
    pub fn of_percentage(self) -> Option<Estimate> {
        let (runs, share) = (f64::from(self.runs), (self.mean / 100.0).clamp(0.0, 1.0));
        let weight = NORMAL * NORMAL / runs;
        let margin = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
        let [low, high] = [-margin, margin]
            .map(|margin| (100.0 * (share + weight / 2.0 + margin) / (1.0 + weight)).clamp(0.0, 100.0));
        (self.runs > 0).then_some(Estimate { runs: self.runs, mean: 100.0 * share, low, high })
    }
}

/// Past the table, the first terms of the Cornish-Fisher expansion are right to three figures.
fn student(freedom: u32) -> f64 {
    let inverse = f64::from(freedom).recip();
    let expansion = NORMAL + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
    STUDENT.get(freedom as usize - 1).copied().unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expansion_meets_the_published_table() {
        for (freedom, published) in [(11, 2.201), (19, 2.093), (30, 2.042), (120, 1.980)] {
            assert!((student(freedom) - published).abs() < 0.001, "{freedom}");
        }
    }

    #[test]
    fn a_chance_has_wilsons_interval() {
        for (hits, runs, low, high) in [(0, 10, 0.0, 27.75), (5, 10, 23.66, 76.34), (20, 20, 83.89, 100.0)] {
            let mut sample = Sample::default();
            (0..runs).for_each(|run| sample.add(if run < hits { 100.0 } else { 0.0 }));
            let estimate = sample.of_percentage().unwrap();
            assert!((estimate.low - low).abs() + (estimate.high - high).abs() < 0.01, "{estimate:?}");
        }
    }
}
