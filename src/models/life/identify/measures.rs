//! The figures of a pattern that repeats: its heat, populations and size, and each cell's own period.

use rustc_hash::FxHashMap;

use super::sandbox::{Abandoned, Sandbox};
use crate::{
    grid::{Rect, Surface},
    limits,
    models::life::pattern::Blocks,
};

/// Taken over one period.
#[derive(Clone, Debug, PartialEq)]
pub struct Measures {
    /// The cells that change in a generation, on average.
    pub heat: f64,
    pub least_population: u64,
    pub most_population: u64,
    /// The width and height of all the squares that it uses, or for a spaceship those of its widest and tallest phases.
    pub bounding_box: [i128; 2],
    /// For an oscillator that isn't too large: the period of each square of the box, row by row, and 0 where it stays dead.
    pub period_map: Option<Vec<Vec<u64>>>,
}

/// For each square, the phases in which it isn't dead, with its state.
type Histories = FxHashMap<(i64, i64), Vec<(u64, u8)>>;

impl Measures {
    pub fn of(
        sandbox: &Sandbox,
        cells: &Blocks,
        board: Surface,
        period: u64,
        moves: bool,
    ) -> Result<Self, Abandoned> {
        let (mut trial, mut phase) = (sandbox.trial(cells, board)?, cells.clone());
        let is_mapped =
            !moves && period > 1 && cells.population().saturating_mul(period) <= limits::PERIOD_MAP_CELLS;
        let (mut changes, mut least, mut most) = (0, u64::MAX, 0);
        let (mut used, mut largest, mut histories) =
            (cells.bounds().unwrap_or_default(), [0; 2], Histories::default());
        for time in 0..period {
            let (population, bounds) = (trial.population(), phase.bounds().unwrap_or(used));
            (least, most, used) = (least.min(population), most.max(population), used.union(bounds));
            largest = [largest[0].max(bounds.width()), largest[1].max(bounds.height())];
            for (x, y, state) in phase.iter().take_while(|_| is_mapped) {
                histories.entry((x, y)).or_default().push((time, state));
            }
            sandbox.advance(&mut trial, 1)?;
            let next = trial.cells();
            changes += next.differences(&phase);
            phase = next;
        }
        Ok(Self {
            heat: changes as f64 / period as f64,
            least_population: least,
            most_population: most,
            bounding_box: if moves { largest } else { [used.width(), used.height()] },
            period_map: (is_mapped && used.area() <= limits::PERIOD_MAP_SQUARES)
                .then(|| map(&histories, used, period)),
        })
    }
}

fn map(histories: &Histories, rect: Rect, period: u64) -> Vec<Vec<u64>> {
    let divisors: Vec<_> = (1..=period).filter(|&divisor| period.is_multiple_of(divisor)).collect();
    let own_period = |history: &Vec<(u64, u8)>| {
        let repeats = |&later: &u64| {
            history
                .iter()
                .all(|&(time, state)| history.binary_search(&((time + later) % period, state)).is_ok())
        };
        divisors.iter().copied().find(repeats)
    };
    let square = |x: i128, y: i128| histories.get(&(x as i64, y as i64)).and_then(own_period).unwrap_or(0);
    (rect.top..rect.bottom).map(|y| (rect.left..rect.right).map(|x| square(x, y)).collect()).collect()
}
