//! A run's timeline: its start, its edits and its census. Any of its states can be replayed from that.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use crate::{
    lab::{AnyEdit, Scenario},
    models::life::pattern::{Block, Cells},
    sim::{Count, Record},
};

/// Names a start and the edits made since. Worlds of one lineage are equal at equal ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Lineage(u64);

impl Lineage {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug)]
pub(super) struct LoggedEdit {
    pub tick: Count,
    pub edit: AnyEdit,
    lineage: Lineage,
}

/// Copies share their contents, so undo keeps whole timelines.
#[derive(Clone, Debug)]
pub(super) struct Timeline {
    pub scenario: Arc<Scenario>,
    pub seed: u64,
    /// In order of time. After a rewind, the log and the record reach into the future.
    pub log: Vec<Arc<LoggedEdit>>,
    pub record: Record,
    /// The future that the last edit after a rewind replaced.
    pub what_if: Option<Record>,
    start: Lineage,
}

/// Where a run stood, for undo to return to.
pub(super) struct Moment {
    pub timeline: Timeline,
    pub tick: Count,
}

impl Timeline {
    pub fn new(scenario: Scenario, seed: u64) -> Self {
        let (scenario, start) = (Arc::new(scenario), Lineage::fresh());
        Self { scenario, seed, log: Vec::new(), record: Record::default(), what_if: None, start }
    }

    pub fn first_tick(&self) -> &Count {
        &self.scenario.pattern.generation
    }

    /// The furthest tick reached.
    pub fn last_tick(&self) -> Count {
        self.record
            .len()
            .checked_sub(1)
            .map_or_else(|| self.first_tick().clone(), |row| self.record.tick(row))
    }

    /// The lineage of a world that has had the first `applied` edits.
    pub fn lineage(&self, applied: usize) -> Lineage {
        applied.checked_sub(1).map_or(self.start, |last| self.log[last].lineage)
    }

    /// Roughly the memory that its first cells and its record take.
    pub fn bytes(&self) -> usize {
        let cells = match &self.scenario.pattern.cells {
            Cells::Blocks(blocks) => blocks.blocks().len() * size_of::<Block>(),
            Cells::Tree(tree) => size_of_val(tree.nodes()),
        };
        cells + self.record.len() * (1 + self.record.columns().len()) * size_of::<u64>()
    }

    /// Logs an edit in place of all but the first `applied`.
    pub fn branch(&mut self, applied: usize, tick: Count, edit: AnyEdit) {
        self.log.truncate(applied);
        self.log.push(Arc::new(LoggedEdit { tick, edit, lineage: Lineage::fresh() }));
    }
}
