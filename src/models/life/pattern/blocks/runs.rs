//! Blocks read row by row, as the text formats need them.

use super::Blocks;

/// Cells of one state, side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: i64,
    pub y: i64,
    pub length: i64,
    pub state: u8,
}

impl Blocks {
    /// Visits the longest runs that are not dead, in reading order, until `visit` fails.
    pub fn try_for_each_run<E>(&self, mut visit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        let mut open: Option<Run> = None;
        let mut join = |run: Run| match &mut open {
            Some(open) if (open.x + open.length, open.y, open.state) == (run.x, run.y, run.state) => {
                open.length += run.length;
                Ok(())
            }
            _ => open.replace(run).map_or(Ok(()), &mut visit),
        };
        let mut dying = self.dying().map(|(x, y, state)| Run { x, y, length: 1, state }).peekable();
        let blocks: Vec<_> = self.blocks().collect();
        for band in blocks.chunk_by(|a, b| a.1 == b.1) {
            for line in 0..64 {
                for &(column, row, block) in band {
                    for run in word_runs(block[line], column * 64, row * 64 + line as i64) {
                        while let Some(earlier) = dying.next_if(|cell| (cell.y, cell.x) < (run.y, run.x)) {
                            join(earlier)?;
                        }
                        join(run)?;
                    }
                }
            }
        }
        dying.try_for_each(join)?;
        open.map_or(Ok(()), visit)
    }
}

fn word_runs(mut word: u64, left: i64, y: i64) -> impl Iterator<Item = Run> {
    std::iter::from_fn(move || {
        let start = (word != 0).then(|| word.trailing_zeros())?;
        let carried = word.wrapping_add(1 << start);
        word &= carried;
        Some(Run {
            x: left + i64::from(start),
            y,
            length: (carried.trailing_zeros() - start).into(),
            state: 1,
        })
    })
}
