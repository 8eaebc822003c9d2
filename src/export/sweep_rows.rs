//! Writing a sweep as CSV: the rows of its runs, or the numbers of its chart.

use std::io::{self, Write};

use super::{chart::SweepChart, csv_writer::CsvWriter};
use crate::{
    lab::{Estimate, Row, Sweep, VariedSetting},
    sim::{Count, Habit},
};

impl<W: Write> CsvWriter<W> {
    pub fn sweep_header(&mut self, sweep: &Sweep) -> io::Result<()> {
        self.header(sweep_columns(sweep))
    }

    pub fn sweep_row(&mut self, sweep: &Sweep, row: &Row) -> io::Result<()> {
        sweep_inputs(sweep, row.run).iter().try_for_each(|cell| self.value(cell))?;
        self.count(&sweep.tick_after(row.elapsed))?;
        (0..row.figures.len())
            .try_for_each(|index| self.figure(&sweep.columns()[index], index, &row.figures))?;
        row.means.iter().try_for_each(|&mean| self.decimal(mean))?;
        self.tick(row.settled_at())?;
        self.text(&row.settled.as_ref().map_or_else(String::new, |(_, how)| how.replace(',', "")))?;
        if sweep.is_detailed {
            mortal_species(sweep).try_for_each(|species| self.tick(row.extinct_at[species].as_ref()))?;
            self.decimal(row.period)?;
        }
        self.end_row()
    }

    /// A row for each point of a chart: its mean, and the ends of its interval.
    pub fn sweep_chart(&mut self, chart: &SweepChart) -> io::Result<()> {
        let &SweepChart { sweep, summary, .. } = chart;
        let fixed = ["outcome", "of", "runs", "mean", "low", "high"];
        let fixed = chart.is_course().then_some("tick").into_iter().chain(fixed).map(str::to_owned);
        self.header(varied_columns(sweep).chain(fixed))?;
        for combination in 0..sweep.combinations() {
            for &measure in &chart.measures {
                let estimates: Vec<_> = if chart.is_course() {
                    summary
                        .course(combination, measure)
                        .map(|(elapsed, estimate)| (Some(elapsed), estimate))
                        .collect()
                } else {
                    summary
                        .estimate(combination, measure)
                        .map(|estimate| (None, estimate))
                        .into_iter()
                        .collect()
                };
                for (elapsed, Estimate { runs, mean, low, high }) in estimates {
                    sweep.values(combination).try_for_each(|(_, value)| self.value(value))?;
                    elapsed.iter().try_for_each(|&elapsed| self.count(&sweep.tick_after(elapsed)))?;
                    self.text(measure.outcome.key())?;
                    self.text(measure.column.map_or("", |column| &sweep.columns()[column].key))?;
                    self.count(&runs.into())?;
                    [mean, low.max(0.0), high]
                        .into_iter()
                        .try_for_each(|number| self.decimal(Some(number)))?;
                    self.end_row()?;
                }
            }
        }
        Ok(())
    }

    fn decimal(&mut self, number: Option<f64>) -> io::Result<()> {
        self.value(&number.map_or_else(String::new, |number| format!("{number:.*}", Row::DECIMALS)))
    }

    fn tick(&mut self, tick: Option<&Count>) -> io::Result<()> {
        match tick {
            Some(tick) => self.count(tick),
            None => self.text(""),
        }
    }
}

/// The header of a sweep's rows.
pub fn sweep_columns(sweep: &Sweep) -> Vec<String> {
    let keys = || sweep.columns().iter().map(|column| column.key.clone());
    let mut columns = vec!["run".to_owned(), "seed".to_owned()];
    columns.extend(varied_columns(sweep));
    columns.push("tick".to_owned());
    columns.extend(keys());
    columns.extend(keys().map(|key| format!("mean_{key}")));
    columns.extend(["settled_at".to_owned(), "settled".to_owned()]);
    if sweep.is_detailed {
        columns.extend(
            mortal_species(sweep).map(|species| format!("extinct_at_{}", sweep.species()[species].key)),
        );
        columns.push("period".to_owned());
    }
    columns
}

fn varied_columns(sweep: &Sweep) -> impl Iterator<Item = String> {
    // `tuna` is both a setting and a series, and spreadsheets want each name once.
    sweep.varied().iter().map(|VariedSetting { key, .. }| {
        let is_series = sweep.columns().iter().any(|column| column.key == *key);
        if is_series { format!("initial_{key}") } else { key.clone() }
    })
}

/// The places of the species that have a column for the tick of their extinction.
pub fn mortal_species(sweep: &Sweep) -> impl Iterator<Item = usize> {
    (0..sweep.species().len()).filter(|&place| sweep.species()[place].habit != Habit::Ground)
}

/// The cells of a row that are known before its run: the run, the seed and the varied settings.
pub fn sweep_inputs(sweep: &Sweep, run: usize) -> Vec<String> {
    let mut cells = vec![run.to_string(), sweep.seed(run).to_string()];
    cells.extend(sweep.values(sweep.combination_of(run)).map(|(_, value)| value.to_owned()));
    cells
}
