//! The census through time.

mod species_series;

use std::{ops::Range, sync::Arc};

use num_traits::ToPrimitive;

use super::{Census, Count, Species, approximate};
use crate::limits::RECORD_ROWS;

const CHUNK_ROWS: usize = 256;
/// Marks a word that is an index into [`Chunk::large`].
const LARGE: u64 = 1 << 63;

/// A census for each tick counted, in order of time.
///
/// Rows lie in shared chunks, so undo and the window can keep copies for next to nothing.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// All but the last are full.
    chunks: Vec<Arc<Chunk>>,
    rows: usize,
    /// The tick and the series.
    columns: usize,
    species: Arc<[Species]>,
    /// Those of them that the world had at the last row.
    present: Arc<[Species]>,
}

#[derive(Clone, Debug, Default)]
struct Chunk {
    words: Vec<u64>,
    large: Vec<Count>,
    /// For each series of a full chunk, the rows of its least and greatest counts.
    extremes: Vec<[usize; 2]>,
}

impl Record {
    pub fn len(&self) -> usize {
        self.rows
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub fn tick(&self, row: usize) -> Count {
        self.exact(row, 0)
    }

    /// A row's counts, and then any means.
    pub fn census(&self, row: usize) -> Census {
        (1..self.columns).map(|column| self.exact(row, column)).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = (Count, Census)> {
        (0..self.rows).map(|row| (self.tick(row), self.census(row)))
    }

    /// A row's tick, for plotting.
    pub fn time(&self, row: usize) -> f64 {
        self.rough(row, 0)
    }

    /// A row's count of one series, for plotting and statistics.
    pub fn value(&self, row: usize, series: usize) -> f64 {
        self.rough(row, series + 1)
    }

    /// How many rows are at or before `tick`.
    pub fn rows_through(&self, tick: &Count) -> usize {
        let (mut low, mut high) = (0, self.rows);
        if high > 0 && self.tick(high - 1) <= *tick {
            return high;
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.tick(middle) <= *tick { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The last row at or before `tick`, or else the first.
    pub fn row_at(&self, tick: &Count) -> usize {
        self.rows_through(tick).saturating_sub(1)
    }

    /// The record as it stood at `tick`.
    pub fn through(&self, tick: &Count) -> Self {
        let mut record = self.clone();
        record.truncate(self.rows_through(tick));
        record
    }

    /// Adds a row, in place of any at or after `tick`. A full record thins its older half.
    pub fn push(&mut self, tick: &Count, census: &[Count]) {
        self.drop_from(tick);
        if self.rows >= RECORD_ROWS {
            self.thin_older_half();
        }
        self.append(tick, census);
    }

    /// The rows of a series' least and greatest counts among `rows`, the earliest of each.
    pub fn extremes(&self, series: usize, rows: Range<usize>) -> [usize; 2] {
        let [mut least, mut most] = [rows.start; 2];
        let mut row = rows.start;
        while row < rows.end {
            let summary = &self.chunks[row / CHUNK_ROWS].extremes;
            let whole = row.is_multiple_of(CHUNK_ROWS) && row + CHUNK_ROWS <= rows.end && !summary.is_empty();
            let [low, high] = if whole { summary[series] } else { [row; 2] };
            least = if self.value(low, series) < self.value(least, series) { low } else { least };
            most = if self.value(high, series) > self.value(most, series) { high } else { most };
            row += if whole { CHUNK_ROWS } else { 1 };
        }
        [least, most]
    }

    /// `[tick, count]` points of one series, about `2 * buckets` at most.
    ///
    /// Each bucket keeps its least and greatest count: taking every n-th row would misreport a saw-tooth.
    pub fn curve(&self, series: usize, rows: Range<usize>, buckets: usize) -> Vec<[f64; 2]> {
        if rows.is_empty() {
            return Vec::new();
        }
        // Buckets on fixed boundaries keep a growing plot from shimmering.
        let width = rows.len().div_ceil(buckets).next_power_of_two();
        let mut kept = vec![rows.start, rows.end - 1];
        for start in (rows.start / width * width..rows.end).step_by(width) {
            kept.extend(self.extremes(series, start.max(rows.start)..rows.end.min(start + width)));
        }
        kept.sort_unstable();
        kept.dedup();
        kept.into_iter().map(|row| [self.time(row), self.value(row, series)]).collect()
    }

    fn append(&mut self, tick: &Count, census: &[Count]) {
        self.columns = 1 + census.len();
        if self.rows.is_multiple_of(CHUNK_ROWS) {
            self.chunks.push(Arc::default());
        }
        let last = self.rows / CHUNK_ROWS;
        let chunk = Arc::make_mut(&mut self.chunks[last]);
        for count in std::iter::once(tick).chain(census) {
            chunk.words.push(count.to_u64().filter(|&word| word < LARGE).unwrap_or_else(|| {
                chunk.large.push(count.clone());
                LARGE | (chunk.large.len() - 1) as u64
            }));
        }
        self.rows += 1;
        if self.rows.is_multiple_of(CHUNK_ROWS) {
            let extremes =
                (0..census.len()).map(|series| self.extremes(series, last * CHUNK_ROWS..self.rows)).collect();
            Arc::make_mut(&mut self.chunks[last]).extremes = extremes;
        }
    }

    fn drop_from(&mut self, tick: &Count) {
        let mut kept = self.rows_through(tick);
        if kept > 0 && self.tick(kept - 1) == *tick {
            kept -= 1;
        }
        self.truncate(kept);
    }

    fn truncate(&mut self, rows: usize) {
        if rows >= self.rows {
            return;
        }
        self.rows = rows;
        self.chunks.truncate(rows.div_ceil(CHUNK_ROWS));
        if let Some(chunk) = self.chunks.get_mut(rows / CHUNK_ROWS).map(Arc::make_mut) {
            chunk.words.truncate(rows % CHUNK_ROWS * self.columns);
            chunk.extremes.clear();
        }
    }

    /// Keeps, of each chunk in the older half, the first row and the extremes.
    fn thin_older_half(&mut self) {
        let full = std::mem::replace(self, Self::new(self.species.clone(), self.present.clone()));
        for (index, chunk) in full.chunks.iter().enumerate() {
            let first = index * CHUNK_ROWS;
            let kept = |row: &usize| {
                first >= full.rows / 2 || *row == first || chunk.extremes.as_flattened().contains(row)
            };
            for row in (first..full.rows.min(first + CHUNK_ROWS)).filter(kept) {
                self.append(&full.tick(row), &full.census(row));
            }
        }
    }

    fn word(&self, row: usize, column: usize) -> Result<u64, &Count> {
        let chunk = &self.chunks[row / CHUNK_ROWS];
        let word = chunk.words[row % CHUNK_ROWS * self.columns + column];
        if word < LARGE { Ok(word) } else { Err(&chunk.large[(word - LARGE) as usize]) }
    }

    fn exact(&self, row: usize, column: usize) -> Count {
        self.word(row, column).map_or_else(Count::clone, Count::from)
    }

    fn rough(&self, row: usize, column: usize) -> f64 {
        self.word(row, column).map_or_else(approximate, |word| word as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn saw_tooth(rows: u64) -> Record {
        let mut record = Record::default();
        (0..rows).for_each(|tick| record.push(&tick.into(), &[(100 + tick % 10).into()]));
        record
    }

    #[test]
    fn a_thinned_curve_keeps_the_teeth_of_a_saw() {
        let curve = saw_tooth(20_000).curve(0, 0..20_000, 20);
        assert!(curve.len() <= 42);
        assert_eq!(curve.iter().filter(|[_, count]| *count == 100.0).count(), 20);
        assert!(curve.iter().filter(|[_, count]| *count == 109.0).count() >= 20);
    }

    #[test]
    fn an_earlier_row_replaces_the_future_and_leaves_copies_alone() {
        let mut record = saw_tooth(600);
        let copy = record.clone();
        record.push(&300u32.into(), &[7u32.into()]);
        assert_eq!((record.len(), record.value(300, 0), record.extremes(0, 0..301)), (301, 7.0, [300, 9]));
        assert_eq!((copy.len(), copy.value(300, 0)), (600, 100.0));
    }

    #[test]
    fn counts_past_64_bits_stay_exact() {
        let (mut record, vast) = (saw_tooth(3), (Count::from(1u32) << 100) + 1u32);
        record.push(&vast, &[&vast * 3u32]);
        assert_eq!(record.rows().last(), Some((vast.clone(), vec![vast * 3u32])));
    }

    #[test]
    fn thinning_keeps_the_start_the_extremes_and_the_newer_half() {
        let mut record = saw_tooth(1024);
        record.thin_older_half();
        let ticks: Vec<f64> = (0..6).map(|row| record.time(row)).collect();
        assert_eq!((ticks, record.len()), (vec![0.0, 9.0, 256.0, 259.0, 260.0, 512.0], 5 + 512));
    }
}
