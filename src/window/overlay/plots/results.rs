//! What an experiment has found so far, and which outcome of it is charted.

use std::{io, sync::Arc};

use crate::{
    export::{CsvWriter, SweepChart},
    lab::{Measure, Outcome, Row, Summary, Sweep},
    render::Look,
};

pub struct Results {
    pub sweep: Arc<Sweep>,
    /// The last row of each run that is done, from the first run on.
    pub rows: Vec<Row>,
    summary: Summary,
    /// With no column, it is charted for all the living species.
    pub charted: Measure,
}

impl Results {
    /// It goes on charting the outcome of an earlier experiment, if it has that one.
    pub fn new(sweep: Arc<Sweep>, earlier: Option<&Self>) -> Self {
        let outcome = if sweep.varied().is_empty() { Outcome::Course } else { Outcome::Mean };
        let (summary, charted) = (Summary::new(&sweep, &Outcome::ALL), Measure { outcome, column: None });
        let mut results = Self { sweep, rows: Vec::new(), summary, charted };
        let is_alike = |old: &&Self| {
            old.sweep.columns() == results.sweep.columns() && !results.sweep.varied().is_empty()
        };
        let wanted = earlier.filter(is_alike).map_or(charted, |old| old.charted);
        let is_offered = results.outcomes().any(|outcome| outcome == wanted.outcome);
        results.charted = if is_offered { wanted } else { Measure { outcome: Outcome::Mean, column: None } };
        results
    }

    pub fn add(&mut self, row: Row) {
        self.summary.add(&self.sweep, &row);
        self.rows.extend(row.is_last.then_some(row));
    }

    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let is_kept = |outcome: &Outcome| *outcome != Outcome::Course || self.summary.has_courses();
        Outcome::ALL.into_iter().filter(is_kept).filter(|outcome| !outcome.measures(&self.sweep).is_empty())
    }

    pub fn chart(&self, look: Look) -> SweepChart<'_> {
        let mut measures = self.charted.outcome.measures(&self.sweep);
        // What can die out is what lives.
        let living = Outcome::Extinction.measures(&self.sweep);
        measures.retain(|measure| match (self.charted.column, measure.column) {
            (None, Some(_)) => living.is_empty() || living.iter().any(|one| one.column == measure.column),
            (charted, column) => charted == column,
        });
        SweepChart { sweep: &self.sweep, summary: &self.summary, measures, rows: &self.rows, look }
    }

    /// A row for each run.
    pub fn table(&self, decimal_comma: bool) -> io::Result<Vec<u8>> {
        let mut csv = CsvWriter::new(Vec::new(), decimal_comma);
        csv.sweep_header(&self.sweep)?;
        self.rows.iter().try_for_each(|row| csv.sweep_row(&self.sweep, row))?;
        csv.into_inner()
    }
}
