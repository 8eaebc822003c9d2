//! Reading a sweep's CSV, as Biotope wrote it or as a spreadsheet saved it again.

use csv::StringRecord;
use num_traits::{CheckedSub, ToPrimitive};
use serde::Serialize;

use super::{
    csv_writer::{CsvWriter, FORMULA_STARTS},
    spreadsheet::{decimal, header_with, line_number, records, shortened, whole},
    sweep_rows::{mortal_species, sweep_columns, sweep_inputs},
};
use crate::{
    lab::{Error, Row, Sweep},
    sim::Count,
};

#[derive(Serialize)]
#[serde(tag = "SweepCsvError")]
enum SweepCsvError {
    NoHeader { columns: String },
    MissingColumn { column: String },
    ExtraColumn { column: String },
    OtherValue { line: usize, column: String, cell: String, expected: String },
    ExtraRow { line: usize },
    ExtraCell { line: usize, cell: String },
    NotANumber { line: usize, column: String, cell: String },
}

impl From<SweepCsvError> for Error {
    fn from(error: SweepCsvError) -> Self {
        Self::refused(error)
    }
}

/// A text that has a sweep's header, or nothing yet.
pub struct SweepCsv<'a> {
    /// Without a last line that has no line end, since a crash may have cut that short.
    whole_lines: &'a str,
    delimiter: u8,
    /// The sweep's columns, each with its place in a line.
    columns: Vec<(String, usize)>,
}

impl<'a> SweepCsv<'a> {
    pub fn new(text: &'a str, sweep: &Sweep) -> Result<Self, Error> {
        let names = sweep_columns(sweep);
        let whole_lines = &text[..text.rfind(['\n', '\r']).map_or(0, |end| end + 1)];
        // An empty file has no rows, and nor has one that was cut short within its header.
        let begins_header = |decimal_comma| {
            let mut csv = CsvWriter::new(Vec::new(), decimal_comma);
            let header = csv.sweep_header(sweep).and_then(|()| csv.into_inner());
            header.is_ok_and(|header| header.starts_with(text.trim().as_bytes()))
        };
        if begins_header(false) || begins_header(true) {
            return Ok(Self { whole_lines, delimiter: b',', columns: Vec::new() });
        }
        let no_header = || SweepCsvError::NoHeader { columns: names.join(",") };
        let (delimiter, header) = header_with(text, "seed").ok_or_else(no_header)?;
        let mut unmatched: Vec<_> = header.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
        let mut columns = Vec::new();
        for column in names {
            match unmatched
                .iter()
                .position(|(_, cell)| unmarked(cell).eq_ignore_ascii_case(unmarked(&column)))
            {
                Some(index) => columns.push((column, unmatched.remove(index).0)),
                None => return Err(SweepCsvError::MissingColumn { column }.into()),
            }
        }
        match unmatched.first() {
            Some((_, cell)) => Err(SweepCsvError::ExtraColumn { column: shortened(cell) }.into()),
            None => Ok(Self { whole_lines, delimiter, columns }),
        }
    }

    /// Whether a text has rows with the further columns of a detailed sweep.
    pub fn is_detailed(text: &str, sweep: &Sweep) -> bool {
        let mut detailed = sweep.clone();
        detailed.is_detailed = true;
        SweepCsv::new(text, &detailed).is_ok_and(|csv| csv.lines().next().is_some())
    }

    /// The seed of run 0, as the first row implies it.
    pub fn base_seed(&self) -> Result<Option<u64>, Error> {
        let Some(line) = self.lines().next() else { return Ok(None) };
        Ok(Some(line.parse::<u64>(1, whole)?.wrapping_sub(line.parse(0, whole)?)))
    }

    /// The first two runs that have rows, as far as there are any.
    pub fn first_runs(&self) -> Result<[Option<usize>; 2], Error> {
        let mut runs = self.lines().map(|line| line.parse::<usize>(0, whole));
        let first = runs.next().transpose()?;
        let second = runs.find(|run| run.as_ref().ok() != first.as_ref()).transpose()?;
        Ok([first, second])
    }

    /// The rows, which must be those of the first of `runs`, with the sweep's seeds, varied settings and ticks.
    /// The last run may lack its later rows.
    pub fn rows(
        &self,
        sweep: &Sweep,
        mut runs: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Result<Row, Error>> {
        let mut unfinished = None;
        self.lines().map(move |line| {
            let run = unfinished.map(|(run, _)| run).or_else(|| runs.next());
            let run = run.ok_or_else(|| SweepCsvError::ExtraRow { line: line.number() })?;
            let row = line.row(sweep, run, unfinished.map(|(_, elapsed)| elapsed))?;
            unfinished = (!row.is_last).then_some((run, row.elapsed));
            Ok(row)
        })
    }

    fn lines(&self) -> impl Iterator<Item = CsvLine<'_>> {
        let line = |(text, record)| CsvLine { text, record, columns: &self.columns };
        records(self.whole_lines, self.delimiter).skip(1).map(line)
    }
}

struct CsvLine<'a> {
    /// The file up to the end of this line.
    text: &'a str,
    record: StringRecord,
    columns: &'a [(String, usize)],
}

impl CsvLine<'_> {
    /// `previous` is the ticks that had elapsed at the run's row before this one.
    fn row(&self, sweep: &Sweep, run: usize, previous: Option<u64>) -> Result<Row, SweepCsvError> {
        let inputs = sweep_inputs(sweep, run);
        if let Some(index) =
            (0..inputs.len()).find(|&index| !is_same(self.cell(index), unmarked(&inputs[index])))
        {
            return Err(self.other_value(index, &inputs[index]));
        }
        let has_column = |place: usize| self.columns.iter().any(|column| column.1 == place);
        let mut cells = self.record.iter().enumerate();
        if let Some((_, cell)) = cells.find(|&(place, cell)| !cell.is_empty() && !has_column(place)) {
            return Err(SweepCsvError::ExtraCell { line: self.number(), cell: shortened(cell) });
        }
        let (columns, tick) = (sweep.columns(), inputs.len());
        let [figures, means, settled] = [0, 1, 2].map(|group| tick + 1 + group * columns.len());
        let settled_at: Option<Count> = self.optional(settled, whole)?;
        let (due, ends_early) = (sweep.next_row_after(previous), sweep.until_settled && settled_at.is_some());
        let since_start = |tick: &Count| tick.checked_sub(&sweep.tick_after(0))?.to_u64();
        let early = settled_at.as_ref().filter(|_| ends_early).and_then(since_start);
        let elapsed = early.filter(|&early| Some(early) > previous).map_or(due, |early| early.min(due));
        let expected = sweep.tick_after(elapsed).to_string();
        if !is_same(self.cell(tick), &expected) {
            return Err(self.other_value(tick, &expected));
        }

        let mut row = Row { run, elapsed, is_last: ends_early || elapsed == sweep.ticks(), ..Row::default() };
        let rounded = |cell: &str| decimal(cell).map(Row::rounded);
        for (index, column) in columns.iter().enumerate() {
            if column.is_mean {
                row.figures.push(self.optional(figures + index, hundredths)?.unwrap_or_default());
                row.means.push(self.optional(means + index, rounded)?);
            } else {
                row.figures.push(self.parse(figures + index, whole)?);
                row.means.push(Some(self.parse(means + index, rounded)?));
            }
        }
        row.settled = settled_at.map(|tick| (tick, self.text(settled + 1)));
        if sweep.is_detailed {
            row.extinct_at = vec![None; sweep.species().len()];
            for (index, species) in (settled + 2..).zip(mortal_species(sweep)) {
                row.extinct_at[species] = self.optional(index, whole)?;
            }
            row.period = self.optional(self.columns.len() - 1, rounded)?;
        }
        Ok(row)
    }

    fn other_value(&self, index: usize, expected: &str) -> SweepCsvError {
        let (line, column, cell) = self.describe(index);
        SweepCsvError::OtherValue { line, column, cell, expected: expected.to_owned() }
    }

    /// A cell that may begin with a species' name, and so with an apostrophe of its own.
    fn text(&self, index: usize) -> String {
        let cell = self.record.get(self.columns[index].1).unwrap_or_default();
        let text = cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell);
        text.lines().collect::<Vec<_>>().join(" ")
    }

    /// By its place in the sweep's columns. Spreadsheets may leave out empty cells at the end of a line.
    fn cell(&self, index: usize) -> &str {
        unmarked(self.record.get(self.columns[index].1).unwrap_or_default())
    }

    fn parse<T>(&self, index: usize, parse: fn(&str) -> Option<T>) -> Result<T, SweepCsvError> {
        parse(self.cell(index)).ok_or_else(|| {
            let (line, column, cell) = self.describe(index);
            SweepCsvError::NotANumber { line, column, cell }
        })
    }

    fn optional<T>(&self, index: usize, parse: fn(&str) -> Option<T>) -> Result<Option<T>, SweepCsvError> {
        (!self.cell(index).is_empty()).then(|| self.parse(index, parse)).transpose()
    }

    /// A cell's line, column and text.
    fn describe(&self, index: usize) -> (usize, String, String) {
        (self.number(), self.columns[index].0.clone(), shortened(self.cell(index)))
    }

    fn number(&self) -> usize {
        line_number(self.text)
    }
}

/// Without the apostrophe that marks a cell as text.
fn unmarked(cell: &str) -> &str {
    cell.trim_start_matches('\'')
}

/// A spreadsheet may write `1000` as `1,000`, and `12.5%` as `12,50%` or as `0.125`.
fn is_same(cell: &str, expected: &str) -> bool {
    match (expected.parse::<Count>(), decimal(expected)) {
        (Ok(count), _) => whole(cell) == Some(count),
        (_, Some(number)) => decimal(cell) == Some(number),
        _ => cell.replace('.', ",").eq_ignore_ascii_case(&expected.replace('.', ",")),
    }
}

fn hundredths(cell: &str) -> Option<Count> {
    (decimal(cell)? * 100.0).round().to_u64().map(Count::from)
}
